import random

import pytest

from engine.conquest.ruleset import CONQUEST
from engine.ruleset import EVERYTHING, IllegalAction
from tests.engine.conquest import contract
from tests.engine.conquest.drawn import as_json
from tests.engine.conquest.melee import SEEDS, handed_over, melee


@pytest.mark.parametrize("seed", SEEDS)
def test_every_unit_is_in_one_place_and_every_state_survives_storage(seed):
    for move in melee(seed):
        contract.check_consistency(move.after.position)
        assert CONQUEST.load(CONQUEST.dump(move.after)) == move.after


@pytest.mark.slow
def test_the_random_games_use_every_sort_of_action_and_event():
    moves = [move for seed in range(6) for move in melee(seed)]
    verbs = {move.action.verb for move in moves}
    assert verbs >= {*contract.PLAIN_VERBS, "move", "go", "patrol", "build", "rally", "undo", "ack"}
    events = as_json(CONQUEST.view_events(moves, EVERYTHING))
    assert {event["type"] for event in events} >= {"step", "battle", "capture", "halt", "crash"}


@pytest.mark.parametrize("seed", SEEDS)
def test_every_viewer_can_follow_the_game_from_its_events(seed):
    moves = melee(seed)
    for viewer in (0, 1, None, EVERYTHING):
        view = as_json(CONQUEST.view(moves[0].before, viewer))
        for move in moves:
            for event in as_json(CONQUEST.view_events([move], viewer)):
                contract.follow(view, event)
            assert view == as_json(CONQUEST.view(move.after, viewer))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_card_offers_exactly_what_is_legal(seed):
    chance = random.Random(seed)
    for move in melee(seed)[::10]:
        state, seat = move.before, move.seat
        for unit in chance.sample(units := state.position.units_of(seat), min(2, len(units))):
            offered = contract.list_card(as_json(CONQUEST.answer(state, seat, f"unit {unit.id}")))
            texts = [f"move {unit.id} {direction}" for direction in range(8)]
            texts += [f"{verb} {unit.id}" for verb in contract.PLAIN_VERBS]
            texts += [f"board {unit.id} {each.id}" for each in state.position.units_at(unit.tile)]
            assert {text for text in texts if is_legal(state, seat, text)} == set(offered)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_computer_can_take_over_any_position_that_a_person_leaves(seed):
    for index, move in enumerate(melee(seed)[::15]):
        state, level = handed_over(move.before), CONQUEST.computer_levels[index % 3]
        action = CONQUEST.parse_action(str(CONQUEST.computer_action(state, level, index)))
        after, _ = CONQUEST.apply(state, move.seat, action, index)
        contract.check_consistency(after.position)
        assert after.position.seat != move.seat


def is_legal(state, seat, text):
    try:
        CONQUEST.apply(state, seat, CONQUEST.parse_action(text), 1)
    except IllegalAction:
        return False
    return True
