"""The duplicate challenge: the coach plays a person's map, with dice of its own."""

import contextlib
import statistics
from typing import Any

from django.db import transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.urls import reverse

from engine.ruleset import PLAIN_BOT
from game import history, moves
from game.access import Assist
from game.history import Played
from game.models import Game, Player
from game.refusals import Refusal
from game.registry import AnyRuleSet
from game.starting import draft_game, start_game
from replays.coaching import jobs, reviews
from replays.coaching.models import Duplicate
from replays.coaching.registry import COACHES, find_coach
from replays.scrubber import make_replay_data

TRIALS = 30
# Usual results are measured from the first seat against plain bots.
SEAT = 0


def can_compare(game: Game) -> bool:
    return (
        game.ruleset in COACHES
        and game.kind not in (Game.Kind.PRACTICE, Game.Kind.DUPLICATE)
        and game.people_seats == [SEAT]
        and set(game.computers) == {None, PLAIN_BOT}
    )


def find_comparison_url(game: Game) -> str | None:
    return reverse("comparison", args=[game.public_id]) if can_compare(game) else None


def draft_challenge(rules: AnyRuleSet, settings: Any, map_number: int, visibility: str) -> Game:
    """The person's game, in which the coach is a rival and so gives no advice."""
    assists = [Assist.SWEEP.value, Assist.ODDS.value]
    game = draft_game(rules, settings, map_number, visibility=visibility, assists_allowed=assists)
    game.duplicate = Duplicate()
    return game


@transaction.atomic
def start_challenge(game: Game, player: Player) -> None:
    _call_coach(start_game(game, {SEAT: player}))


@transaction.atomic
def start_comparison(game: Game) -> None:
    """Ask for all that a finished game's comparison still lacks. Safe to repeat."""
    duplicate = _call_coach(game)
    reviews.start_review(game, SEAT)
    if duplicate.coach_game.finished_at:
        reviews.start_review(duplicate.coach_game, SEAT)


def advance(duplicate: Duplicate, is_time_up: jobs.Timer) -> bool:
    """The coach's game, and then its trials. Says whether both are done. Safe to repeat."""
    game = duplicate.coach_game
    # Refused only when a repeat of this step got there first.
    with contextlib.suppress(Refusal):
        while game.finished_at is None and (run := _play_round(game)):
            moves.commit(game, run)
            if is_time_up():
                return False
    if game.finished_at is None:
        return False
    if not duplicate.trials:
        reviews.start_review(game, SEAT)
    trials, state = duplicate.trials, history.first_moment(game).state
    while len(trials) < TRIALS:
        trials.append(find_coach(game).play_trial(state, len(trials)))
        if is_time_up():
            break
    Duplicate.objects.filter(pk=duplicate.pk).update(trials=trials)
    return len(trials) == TRIALS


def describe(game: Game) -> dict[str, Any]:
    """How far the comparison is and, once it is ready, all of it. The game must be finished."""
    duplicate = Duplicate.objects.select_related("job", "coach_game").filter(game=game).first()
    if duplicate is None:
        return {"status": "none", "progress": 0}
    parts = [reviews.describe(each, SEAT) for each in (game, duplicate.coach_game)]
    trials = duplicate.trials
    progress = statistics.mean([*(part["progress"] for part in parts), len(trials) / TRIALS])
    if progress < 1:
        # A job that is still playing the coach's game will ask for its review.
        is_playing = hasattr(duplicate, "job")
        is_covered = (
            parts[0]["status"] != "none",
            parts[1]["status"] != "none" or is_playing,
            len(trials) == TRIALS or is_playing,
        )
        return {"status": "running" if all(is_covered) else "none", "progress": progress}
    rounds = [rounds for is_won, rounds in trials if is_won]
    return {
        "status": "done",
        "progress": 1,
        "reports": [part["report"] for part in parts],
        "coach": make_replay_data(duplicate.coach_game, None),
        "usual": {
            "games": TRIALS,
            "wins": len(rounds),
            "rounds": statistics.median_low(rounds) if rounds else None,
        },
    }


def _call_coach(game: Game) -> Duplicate:
    # Locked, so that two requests at once make one game for the coach.
    Game.objects.select_for_update(no_key=True).get(pk=game.pk)
    duplicate = Duplicate.objects.filter(game=game).first()
    if duplicate is None:
        coach_game = start_game(_draft_coach_game(game), {})
        duplicate = Duplicate.objects.create(game=game, coach_game=coach_game)
    if len(duplicate.trials) < TRIALS:
        jobs.add(duplicate=duplicate)
    return duplicate


def _draft_coach_game(game: Game) -> Game:
    """The coach sits as a person does, so that its game ends by the same rules."""
    return draft_game(
        game.rules,
        game.parsed_settings,
        int(game.map_number),
        kind=Game.Kind.DUPLICATE,
        visibility=Game.Visibility.PRIVATE,
        assists_allowed=[],
        hides_map_number=game.hides_map_number,
        embargo=game.embargo,
        embargo_until=game.embargo_until,
    )


def _play_round(game: Game) -> list[Played]:
    """The coach's turn, and the bots' answer."""
    moment, run = history.load_latest(game), []
    while game.rules.seat_to_move(moment.state) == SEAT:
        action = find_coach(game).choose_action(moment.state)
        run.append(history.advance(game, moment, SEAT, action))
        moment = run[-1].after
    while (seat := history.computer_to_move(game, moment)) is not None:
        run.append(history.advance_computer(game, moment, seat))
        moment = run[-1].after
    return run


@receiver(post_delete, sender=Duplicate)
def _delete_coach_game(instance: Duplicate, **_: Any) -> None:
    Game.objects.filter(pk=instance.coach_game_id).delete()
