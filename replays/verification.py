"""Proving that a replay file is consistent. Nothing here needs a database."""

from itertools import pairwise
from typing import Any, NamedTuple

from engine.ruleset import PLAIN_BOT, Outcome, RulesError
from game import dice
from game.registry import GAME_TYPES, AnyRuleSet
from replays.file_format import BadReplay, ReplayFile, check_version


class Verified(NamedTuple):
    rules: AnyRuleSet
    settings: Any
    map_number: int
    secrets: list[dice.Secret]
    final_state: Any


def verify(replay: ReplayFile) -> Verified:
    """Check the dice against their commitments, and rebuild the game. Raises BadReplay."""
    if replay.game not in GAME_TYPES:
        raise BadReplay(f"This Netwars has no game called {replay.game[:30]!r}.")
    rules = GAME_TYPES[replay.game].rules
    check_version("rules", replay.rules_version, rules.version)
    if replay.map_number is None:
        raise BadReplay("The file was saved while its map number was hidden. Download it again.")
    map_number, secrets = int(replay.map_number), _check_secrets(replay)
    if unknown := {seat.computer for seat in replay.seats} - {None, *rules.computer_levels}:
        raise BadReplay(f"This Netwars has no computer player called {unknown.pop()!r}.")
    people = [number for number, seat in enumerate(replay.seats) if seat.computer is None]
    try:
        settings = rules.parse_settings(replay.settings)
        if len(replay.seats) != (count := rules.count_seats(settings)):
            raise BadReplay(f"The file lists {len(replay.seats)} seats, but its game has {count}.")
        state = rules.set_up(settings, map_number, people)
    except RulesError as error:
        raise BadReplay(f"The game can't be set up. {error}") from None
    for number, (seat, text) in enumerate(replay.moves, 1):
        try:
            action = rules.parse_action(text)
            _check_plain_bot(replay, rules, state, seat, action)
            state, _ = rules.apply(state, seat, action, dice.seed_for(secrets, number))
        except RulesError as error:
            raise BadReplay(f"Move {number} ({text[:20]!r}) is illegal. {error}") from None
    _check_result(replay, rules.outcome(state))
    return Verified(rules, settings, map_number, secrets, state)


def _check_secrets(replay: ReplayFile) -> list[dice.Secret]:
    firsts = [each.first_move for each in replay.secrets]
    if firsts[0] != 1 or any(later <= earlier for earlier, later in pairwise(firsts)):
        raise BadReplay("The secrets must begin at move 1 and follow each other in order.")
    if firsts[-1] > max(len(replay.moves), 1):
        raise BadReplay(f"A secret begins after the last move, which is {len(replay.moves)}.")
    secrets = []
    for each in replay.secrets:
        secrets.append(dice.Secret(first_move=each.first_move, key=each.key.lower()))
        if dice.commit_to(secrets[-1]) != each.commitment.lower():
            raise BadReplay(
                f"The dice from move {each.first_move} have been changed: "
                "their secret doesn't match its commitment."
            )
    return secrets


def _check_plain_bot(
    replay: ReplayFile, rules: AnyRuleSet, state: Any, seat: int, action: Any
) -> None:
    """A scripted bot never chooses, so any other move in its name was put there by someone."""
    if not rules.has_scripted_bot:
        return
    if seat != rules.seat_to_move(state) or not rules.is_computer(state, seat):
        return
    is_plain = replay.seats[seat].computer in (None, PLAIN_BOT)
    if is_plain and action != rules.computer_action(state, PLAIN_BOT, 0):
        raise RulesError("A plain bot wouldn't have played it.")


def _check_result(replay: ReplayFile, outcome: Outcome | None) -> None:
    last = len(replay.moves)
    if outcome is None:
        raise BadReplay(f"The game isn't over after move {last}: moves are missing or changed.")
    if outcome != replay.result:
        raise BadReplay(f"The result in the file isn't the one that follows move {last}.")
