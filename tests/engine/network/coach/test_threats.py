import random

import numpy as np

from engine.network.coach.certainty import find_certain_attacks
from engine.network.coach.core.raids import NO_RAID, sample_raids
from engine.network.coach.core.rounds import pack
from engine.network.coach.threats import Threat, preview_threats
from engine.network.settings import Settings
from tests.engine.network.coach.dealt import decisions
from tests.engine.network.drawn import draw


def preview(text, **options):
    state = draw(text, **options)
    return preview_threats(state.board, state.position)


def test_the_first_bots_first_attack_is_certain_and_counts_the_reinforcements():
    assert preview("R1-G3-G1") == [Threat(1, 1, 0, certain=True, chance=1)]
    assert preview("R2-G3-G1") == []


def test_an_attack_after_a_battle_depends_on_it():
    (threat,) = preview("R0-B1-G3")
    assert (threat.seat, threat.source, threat.target, threat.certain) == (1, 1, 0, False)
    assert 0.6 < threat.chance < 0.9


def test_a_battle_far_away_leaves_a_later_attack_certain():
    assert preview("G3-B1-B1-B1-R1-Y5") == [Threat(2, 5, 4, certain=True, chance=1)]


def test_nothing_is_certain_after_a_bot_that_may_win_or_a_person():
    for options in ({"win_at": 3}, {"people": [0, 1]}):
        threats = preview("G3-B1-B1-Y1-R1-Y5", **options)
        assert [(threat.seat, threat.certain) for threat in threats] == [(2, False)]


def scrambled_lines(count):
    chance = random.Random(0)
    for _ in range(count):
        stacks = [
            f"{chance.choice('RGYB')}{chance.choice((0, 1, 1, 2, 3, 4, 6))}" for _ in range(9)
        ]
        links = [chance.sample(range(10), 2) for _ in range(3)]
        yield draw("-".join(["R1", *stacks]), also_linked=links, win_at=chance.choice((7, 10)))


def test_a_certain_attack_happens_on_all_dice():
    states = [state for number in range(12) for state in decisions(number, seat=number % 5)]
    states += [*decisions(1, Settings("large", "organic")), *scrambled_lines(1500)]
    proved = later = 0
    for state in states:
        if certain := find_certain_attacks(state.board, state.position):
            raids = np.full((150, state.board.factions), NO_RAID)
            sample_raids(state.board, state.position, state.position.copy(), raids)
            for seat, attack in certain.items():
                assert set(raids[:, seat].tolist()) == {pack(*attack)}
                proved += 1
                later += seat != (state.seat + 1) % state.board.factions
    assert proved > 300
    assert later > 100
