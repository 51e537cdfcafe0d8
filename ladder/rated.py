"""Dealing rated maps."""

import secrets

from django.db import transaction
from django.db.models import CharField, F, QuerySet
from django.db.models.functions import Abs, Cast

from game.models import Game, Player, Seat
from game.refusals import Refusal
from ladder import attempts, maps, ratings, skill, standings
from ladder.models import Attempt, GradedMap

POOL_SIZE = 24
# Each game leaves a replay that the next person could study, so a map is dealt only so often.
GAMES_A_MAP = 20
_NEAREST = 5


def list_pool(size: str) -> QuerySet[GradedMap]:
    return GradedMap.objects.filter(size=size, is_in_pool=True, people_games__lt=GAMES_A_MAP)


def find_open(player: Player | None, size: str) -> Attempt | None:
    return attempts.list_open(player).filter(size=size, game__kind=Game.Kind.RATED).first()


def start_rated(size: str, player: Player) -> Game:
    """Or go back to the one that is still open. Raises Refusal."""
    if player.user_id is None:
        raise Refusal("forbidden", "Sign in to play rated games.")
    while True:
        with transaction.atomic():
            attempts.lock(player)
            if unfinished := find_open(player, size):
                return unfinished.game
            rating = ratings.skill_in(standings.find(ratings.table_of(ratings.MAPS, size), player))
            wanted = skill.win_rate_to_match(rating.mu)
            if graded := _choose_unseen(size, player, wanted):
                game = attempts.draft(
                    graded, player, Game.Kind.RATED, counts_for_ladder=True, hides_map_number=True
                )
                return attempts.start(game, graded, player)
        # Outside the transaction, so that nobody's move waits for the panel.
        add_to_pool(maps.find_map(size, wanted))


def add_to_pool(graded: GradedMap) -> None:
    graded.is_in_pool = True
    graded.save()


def _choose_unseen(size: str, player: Player, win_rate: float) -> GradedMap | None:
    seen = Seat.objects.filter(player=player).values("game__map_number")
    unseen = list_pool(size).alias(text=Cast("number", CharField())).exclude(text__in=seen)
    nearest = list(unseen.order_by(Abs(F("win_rate") - win_rate))[:_NEAREST])
    return secrets.choice(nearest) if nearest else None
