"""Turning finished games into stats, stars, ratings and standings."""

from typing import Any

from django.db import transaction
from django.db.models import F, Subquery
from django.dispatch import receiver

from engine.ruleset import Outcome
from game import history, results
from game.access import COACHING
from game.models import Game, Player, Result, ResultCursor
from game.players import guest_merged
from ladder import computers, dailies, levels, ratings, sizes, skill
from ladder.models import Attempt, GradedMap, RatingChange, Record, Standing
from ladder.ratings import Entrant

LISTENER = "ladder"


@results.listener(LISTENER)
def settle(game: Game) -> None:
    """Safe to repeat."""
    if game.is_called_off:
        return
    outcome, shelf = history.final_outcome(game), _find_shelf(game)
    entrants = [
        Entrant(seat.number, seat.player, outcome.ranks[seat.number])
        for seat in game.seats.select_related("player").order_by("number")
    ]
    attempt = Attempt.objects.filter(game=game).select_related("map", "daily", "player").first()
    if attempt:
        _close(attempt, game, outcome, counts=shelf is not None)
    if shelf is None:
        return
    size, layout = shelf
    _record(game, size, layout, entrants, outcome)
    if attempt is None:
        if game.kind == Game.Kind.TABLE and len(entrants) > 1:
            ratings.rate_game(ratings.PEOPLE, size, game, entrants)
        elif game.kind == Game.Kind.RATED:
            computer = {computers.skill_of_opponent(sizes.SIZES[size], game): 2}
            ratings.rate_game(
                ratings.MAPS, size, game, _alone(entrants[0].player, outcome), computer
            )
    elif attempt.level_id:
        levels.post_standing(attempt.player, size)
    elif attempt.daily:
        dailies.post_standing(attempt, attempt.daily, game.result.number)
    else:
        opponent = {skill.skill_of_map(attempt.map.win_rate): 2}
        ratings.rate_game(ratings.MAPS, size, game, _alone(attempt.player, outcome), opponent)


def is_settled(game: Game) -> bool:
    cursor = ResultCursor.objects.filter(name=LISTENER).values("number")
    return Result.objects.filter(game=game, number__lte=Subquery(cursor)).exists()


@transaction.atomic
def forget_everything() -> None:
    """Drop all that came from games. They are then read again, from the first, like new ones."""
    cursor = _lock_cursor()
    Record.objects.all().delete()
    Standing.objects.all().delete()
    RatingChange.objects.filter(player__isnull=False).delete()
    cursor.number = 0
    cursor.save()


def _find_shelf(game: Game) -> tuple[str, str] | None:
    """The size and layout that a game counts under; None if it doesn't count."""
    is_in_earnest = game.counts_for_ladder or game.kind == Game.Kind.CASUAL
    is_assisted = any(assist in game.assists_used for assist in COACHING)
    has_known_world = game.rules.has_fog and not game.hides_map_number
    return sizes.classify(game) if is_in_earnest and not (is_assisted or has_known_world) else None


def _alone(player: Player | None, outcome: Outcome) -> list[Entrant]:
    """Ranked above or below an opponent of rank 2."""
    return [Entrant(0, player, 1 if outcome.is_won_by(0) else 3)]


def _close(attempt: Attempt, game: Game, outcome: Outcome, counts: bool) -> None:
    is_won = outcome.is_won_by(0)
    if counts and attempt.result_number is None:
        GradedMap.objects.filter(pk=attempt.map_id).update(
            people_games=F("people_games") + 1, people_wins=F("people_wins") + int(is_won)
        )
    has_stars = counts and is_won and attempt.level_id is not None
    attempt.stars = levels.count_stars(outcome.rounds, attempt.par) if has_stars else 0
    attempt.is_won, attempt.rounds, attempt.counts = is_won, outcome.rounds, counts
    attempt.result_number, attempt.deadline = game.result.number, None
    attempt.save()


def _record(game: Game, size: str, layout: str, entrants: list[Entrant], outcome: Outcome) -> None:
    records = (
        Record(
            game=game,
            seat=entrant.seat,
            player=entrant.player,
            size=size,
            layout=layout,
            result_number=game.result.number,
            is_won=outcome.is_won_by(entrant.seat),
            rounds=outcome.rounds,
        )
        for entrant in entrants
        if entrant.player
    )
    Record.objects.bulk_create(records, ignore_conflicts=True)


@receiver(guest_merged)
def _carry_over(guest: Player, player: Player, **_: Any) -> None:
    # Or a game being settled just now could be credited to the guest, and go with it.
    _lock_cursor()
    guest.records.update(player=player)
    played = set(guest.attempts.filter(level__isnull=False).values_list("size", flat=True))
    guest.attempts.update(player=player)
    for size in played:
        levels.post_standing(player, size)


def _lock_cursor() -> ResultCursor:
    return ResultCursor.objects.select_for_update().get_or_create(name=LISTENER)[0]
