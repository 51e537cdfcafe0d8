"""Dealing rated maps."""

import secrets

from django.db import transaction
from django.db.models import CharField, QuerySet
from django.db.models.functions import Cast

from game.models import Game, Player, Seat
from game.refusals import Refusal
from ladder import attempts, maps, ratings, skill, standings
from ladder.models import Attempt, GradedMap

POOL_SIZE = 24
# Each game leaves a replay that the next person could study, so a map is dealt only so often.
GAMES_A_MAP = 20


def list_pool(size: str) -> QuerySet[GradedMap]:
    return GradedMap.objects.filter(size=size, is_in_pool=True, people_games__lt=GAMES_A_MAP)


def find_open(player: Player | None, size: str) -> Attempt | None:
    return attempts.list_open(player).filter(size=size, game__kind=Game.Kind.RATED).first()


def start_rated(size: str, player: Player) -> Game:
    """Or go back to the one that is still open. Raises Refusal."""
    if player.user_id is None:
        raise Refusal("forbidden", "Sign in to play rated games.")
    if unfinished := find_open(player, size):
        return unfinished.game
    # Chosen outside the transaction, so that nobody's move waits for the panel.
    graded = _choose_map(size, player)
    with transaction.atomic():
        attempts.lock(player)
        if unfinished := find_open(player, size):
            return unfinished.game
        game = attempts.draft(
            graded, player, Game.Kind.RATED, counts_for_ladder=True, hides_map_number=True
        )
        return attempts.start(game, graded, player)


def add_to_pool(graded: GradedMap) -> GradedMap:
    graded.is_in_pool = True
    graded.save()
    return graded


def _choose_map(size: str, player: Player) -> GradedMap:
    """One near their rating that they have never played. If the pool has none, it gets one."""
    rating = ratings.skill_in(standings.find(ratings.table_of(ratings.MAPS, size), player)).mu
    easiest, hardest = (skill.skill_of_map(maps.win_rate_at(size, end)).mu for end in (0, 1))
    aim = min(max(rating, easiest), hardest)
    near = [skill.win_rate_to_match(aim + offset) for offset in (skill.REACH, -skill.REACH)]
    seen = Seat.objects.filter(player=player).values("game__map_number")
    unseen = list_pool(size).alias(text=Cast("number", CharField())).exclude(text__in=seen)
    if choices := list(unseen.filter(win_rate__range=near)):
        return secrets.choice(choices)
    return add_to_pool(maps.find_map(size, skill.win_rate_to_match(aim)))
