"""Two states that differ only in what a player can't see are the same to that player."""

import random

import pytest

from engine.conquest.regions import region_of
from engine.conquest.ruleset import CONQUEST
from engine.conquest.settings import Settings
from engine.conquest.state import State
from engine.ruleset import EVERYTHING, IllegalAction
from tests.engine.conquest.contract import check_consistency, tiles_in
from tests.engine.conquest.drawn import as_json
from tests.engine.conquest.melee import SEEDS, handed_over, invent, melee
from tests.engine.conquest.twins import twin_of


def sample(seed, every):
    """States with no step left to undo, and the seat to move in each."""
    moves = melee(seed)[::every]
    return [(State(move.before.position, move.before.position), move.seat) for move in moves]


def computer_game(seed):
    state, states = CONQUEST.set_up(Settings("32x32", "islands"), 1 + seed, people=()), []
    while (seat := state.position.seat) is not None and len(states) < 90:
        states.append((state, seat))
        state, _ = CONQUEST.apply(state, seat, CONQUEST.computer_action(state, "general", 1), 1)
    return states


def attempt(work, *arguments):
    try:
        return as_json(work(*arguments))
    except IllegalAction as refusal:
        return str(refusal)


def experience(state, seat, action):
    after, moves = CONQUEST.apply(state, seat, action, 7)
    return CONQUEST.view_events(moves, seat), CONQUEST.options(after, seat)


def uncovered(state, seat, action):
    """The tiles about which the action teaches the player anything. None if someone goes out."""
    torus, found = state.position.world.torus, 0
    for event in as_json(experience(state, seat, action)[0]):
        found |= region_of(tiles_in(event.get("lit", [])))
        if event["type"] == "step":
            is_sonar = event["kind"] == "destroyer"
            found |= torus.disc(event["target"], 3) if is_sonar else torus.around(event["target"])
        elif event["type"] == "battle":
            found |= 1 << event["defender"]["tile"]
        elif event["type"] == "out":
            return None
    return found


@pytest.mark.parametrize("seed", SEEDS)
def test_views_options_routes_and_other_answers_are_the_same(seed):
    chance = random.Random(seed)
    for state, seat in sample(seed, 40):
        twin = twin_of(state, seat, chance)
        check_consistency(twin.position)
        assert CONQUEST.view(twin, EVERYTHING) != CONQUEST.view(state, EVERYTHING)
        assert as_json(CONQUEST.view(twin, seat)) == as_json(CONQUEST.view(state, seat))
        assert CONQUEST.options(twin, seat) == CONQUEST.options(state, seat)
        questions = [f"city {tile}" for tile in (*state.position.cities, *twin.position.cities)]
        for number in state.position.units:
            questions += [f"{verb} {number}" for verb in ("unit", "reach", "route")]
            questions += [f"route {number} {chance.randrange(1024)}" for _ in range(2)]
        for question in questions:
            real, other = (attempt(CONQUEST.answer, each, seat, question) for each in (state, twin))
            assert real == other, question


@pytest.mark.parametrize("seed", SEEDS)
def test_refusals_are_the_same(seed):
    chance, refusals = random.Random(seed), set()
    for state, seat in sample(seed, 40):
        twin = twin_of(state, seat, chance)
        for number in state.position.units:
            tile = chance.randrange(1024)
            for text in (f"move {number} {tile % 8}", f"go {number} {tile}", f"build {tile} tank"):
                action = CONQUEST.parse_action(text)
                real = refusal_of(state, seat, action)
                assert real == refusal_of(twin, seat, action)
                refusals.add(real and real.split()[-1])
    assert {None, "there.", "tile."} <= refusals


def refusal_of(state, seat, action):
    try:
        CONQUEST.apply(state, seat, action, 7)
    except IllegalAction as refusal:
        return str(refusal)
    return None


@pytest.mark.parametrize("seed", SEEDS)
def test_events_tell_only_of_what_an_action_uncovers(seed):
    chance, compared = random.Random(seed), 0
    for state, seat in sample(seed, 5):
        action = CONQUEST.parse_action(invent(state, chance))
        if action.subject is None or refusal_of(state, seat, action):
            continue
        if (found := uncovered(state, seat, action)) is not None:
            twin = twin_of(state, seat, chance, spared=found)
            assert as_json(experience(twin, seat, action)) == as_json(
                experience(state, seat, action)
            )
            compared += 1
    assert compared > 25


@pytest.mark.parametrize("seed", SEEDS)
def test_a_move_that_a_player_cannot_see_gives_them_no_event(seed):
    unseen = 0
    for move in melee(seed):
        viewer = 1 if move.seat == 0 else 0
        events = as_json(CONQUEST.view_events([move], viewer))
        view = as_json(CONQUEST.view(move.before, viewer))
        if any(event["type"] == "turn" for event in events):
            continue
        sight = tiles_in(view["sight"])
        for event in events:
            places = [event.get(name) for name in ("source", "target", "tile")]
            places += [event[side]["tile"] for side in ("attacker", "defender") if side in event]
            assert {*places} - {None} <= sight
        if move.action.verb in ("build", "rally", "fortify", "ack") and not move.before.undoable:
            assert events == []
        unseen += not events
    assert unseen > 50


@pytest.mark.parametrize("seed", SEEDS)
def test_the_computer_makes_the_same_choices(seed):
    chance, commands = random.Random(seed), 0
    states = [(handed_over(state), seat) for state, seat in sample(seed, 50)]
    for index, (state, seat) in enumerate(states + computer_game(seed)[::7]):
        level = CONQUEST.computer_levels[index % 3]
        turn = CONQUEST.computer_action(state, level, 7)
        stranger = twin_of(state, seat, chance)
        assert CONQUEST.thinking(stranger, seat, level) == CONQUEST.thinking(state, seat, level)
        first = CONQUEST.computer_action(stranger, level, 7).commands[0]
        assert first[:2] == turn.commands[0][:2]
        # From then on, the two may differ in whatever the turn doesn't uncover.
        orders = turn._replace(commands=tuple(each for each in turn.commands if each.verb != "end"))
        if (found := uncovered(state, seat, orders)) is not None:
            twin = twin_of(state, seat, chance, spared=found)
            assert CONQUEST.computer_action(twin, level, 7) == turn
            commands += len(turn.commands)
    assert commands > 100
