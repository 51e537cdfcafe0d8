"""What every rule set promises the site, checked along seeded random games."""

import random

import msgspec
import pytest

from engine.ruleset import PLAIN_BOT, RESIGN, TIMEOUT, IllegalAction, MalformedAction
from tests.engine.conquest import contract as conquest
from tests.engine.network import contract as network

# Each module says how to play its game at random, and how a page follows its events.
CASES = [(game, fields) for game in (network, conquest) for fields in game.SETTINGS]


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@pytest.fixture(scope="module", params=CASES, ids=lambda case: "-".join(map(str, case[1].values())))
def played(request):
    """A game between two people and computers, as (before, seat, action, dice, after, events)."""
    game, fields = request.param
    rules, chance = game.RULES, random.Random(str(fields))
    state = rules.set_up(rules.parse_settings(fields), chance.randrange(1, 2**32), people=[0, 1])
    steps = []
    while (seat := rules.seat_to_move(state)) is not None:
        dice = chance.getrandbits(64)
        if rules.is_computer(state, seat):
            action = rules.computer_action(state, PLAIN_BOT, dice)
        else:
            legal = game.list_actions(as_json(rules.options(state, seat)))
            action = rules.parse_action(RESIGN if len(steps) > 150 else chance.choice(legal))
        after, events = rules.apply(state, seat, action, dice)
        steps.append((state, seat, action, dice, after, events))
        state = after
    return game, rules, steps


def test_dump_and_load_round_trip_and_play_on_alike(played):
    _, rules, steps = played
    for before, seat, action, dice, after, events in steps:
        loaded = rules.load(rules.dump(before))
        assert rules.dump(loaded) == rules.dump(before)
        again, same_events = rules.apply(loaded, seat, rules.parse_action(str(action)), dice)
        assert (rules.dump(again), same_events) == (rules.dump(after), events)


@pytest.mark.parametrize("viewer", [0, None])
def test_the_old_view_plus_the_events_is_the_new_view(played, viewer):
    game, rules, steps = played
    for before, _, _, _, after, events in steps:
        view = as_json(rules.view(before, viewer))
        for event in as_json(rules.view_events(events, viewer)):
            game.follow(view, event)
        assert view == as_json(rules.view(after, viewer))


def test_nothing_appears_from_nowhere(played):
    game, _, steps = played
    for before, _, _, _, after, events in steps:
        game.check_conservation(before, after, events)


def test_an_action_is_refused_unless_it_was_offered_and_never_changes_the_old_state(played):
    game, rules, steps = played
    chance = random.Random(1)
    for before, seat, *_ in steps:
        if rules.is_computer(before, seat):
            continue
        dumped = rules.dump(before)
        options = as_json(rules.options(before, seat))
        offered = game.list_actions(options)
        for text in [game.invent_action(chance, options) for _ in range(5)] + offered[:2]:
            if text in offered:
                rules.apply(before, seat, rules.parse_action(text), 1)
            else:
                with pytest.raises(IllegalAction):
                    rules.apply(before, seat, rules.parse_action(text), 1)
        assert rules.dump(before) == dumped


def test_only_the_seat_to_move_has_options_or_may_act(played):
    _, rules, steps = played
    start = steps[0][0]
    assert rules.options(start, 1) is None
    assert rules.options(start, None) is None
    with pytest.raises(IllegalAction, match="turn"):
        rules.apply(start, 1, steps[0][2], 1)


def test_a_person_may_resign_out_of_turn_and_ranks_last(played):
    _, rules, steps = played
    state, _ = rules.apply(steps[0][0], 1, rules.parse_action(RESIGN), 1)
    if rules.outcome(state) is None:
        state, _ = rules.apply(state, 0, rules.parse_action(RESIGN), 1)
    while (seat := rules.seat_to_move(state)) is not None:
        state, _ = rules.apply(state, seat, rules.computer_action(state, PLAIN_BOT, 1), 1)
    ranks = rules.outcome(state).ranks
    assert ranks[1] == len(ranks)


def test_a_timeout_passes_the_turn(played):
    _, rules, steps = played
    assert rules.seat_to_move(rules.apply(steps[0][0], 0, rules.parse_action(TIMEOUT), 1)[0]) == 1


def test_only_the_last_state_has_an_outcome_and_it_takes_no_move(played):
    _, rules, steps = played
    assert all(rules.outcome(before) is None for before, *_ in steps)
    _, seat, action, _, last, _ = steps[-1]
    assert min(rules.outcome(last).ranks) == 1
    with pytest.raises(IllegalAction, match="over"):
        rules.apply(last, seat, action, 1)


def test_nonsense_is_malformed(played):
    with pytest.raises(MalformedAction):
        played[1].parse_action("\0 nonsense")
