from collections import Counter

import numpy as np
import pytest
from click.testing import CliRunner

from engine.network.coach.brain import WEIGHTS_FILE, new_brain, new_tree, shipped_brain
from engine.network.coach.core.backward import POLICY_WEIGHT
from engine.network.coach.core.outcomes import margin_of, outcomes_of
from engine.network.coach.training.experience import gather
from engine.network.coach.training.learner import Learner, matrices, random_weights
from engine.network.kernel.battle import fight
from engine.network.odds import capture_chance
from netwars_site.commands.train import command
from tests.engine.network.drawn import draw


def list_outcomes(attackers, defenders):
    outcomes = outcomes_of(shipped_brain()["battles"], attackers, defenders)
    return [
        (margin_of(outcomes, kind, attackers, defenders), outcomes["chances"][kind])
        for kind in range(outcomes["kinds"])
    ]


def test_the_outcomes_of_a_battle_add_up_to_its_capture_chance():
    for attackers in range(2, 33, 3):
        for defenders in range(0, 33, 2):
            captures = sum(p for margin, p in list_outcomes(attackers, defenders) if margin > 0)
            assert captures == pytest.approx(capture_chance(attackers, defenders), abs=0.002)


@pytest.mark.parametrize(("attackers", "defenders"), [(2, 1), (5, 0), (4, 4), (5, 2)])
def test_small_battles_have_the_outcomes_that_the_dice_give(attackers, defenders):
    position = draw("R1-G1").position
    ends = (fight(position, attackers, defenders, None) for _ in range(10_000))
    seen = Counter(left - 1 - held for left, held in ends)
    expected = {margin: count / 10_000 for margin, count in seen.items()}
    assert dict(list_outcomes(attackers, defenders)) == pytest.approx(expected, abs=0.015)


@pytest.mark.parametrize(("attackers", "defenders"), [(100, 1), (2, 90), (70, 60), (900, 1000)])
def test_stacks_beyond_the_table_keep_their_lead(attackers, defenders):
    outcomes = list_outcomes(attackers, defenders)
    assert all(-defenders <= margin < attackers for margin, _ in outcomes)
    assert sum(margin * p for margin, p in outcomes) == pytest.approx(attackers - defenders, abs=1)


def test_the_weights_are_under_a_megabyte():
    assert WEIGHTS_FILE.stat().st_size < 1_000_000


def test_the_gradient_of_every_matrix_is_the_slope_of_the_loss():
    random = np.random.default_rng(1)
    brain = new_brain(random_weights(random))
    brain["weights"]["outputs"] *= 10
    brain["weights"]["attack"] = random.normal(size=brain["weights"]["attack"].shape)
    batch = [(gather(brain, new_tree(), 100, 8, random), np.arange(0, 100, 4))]
    learner = Learner(brain, [])
    gradient, _ = learner.find_gradient(batch)
    for weights, slopes in zip(matrices(brain["weights"]), matrices(gradient), strict=True):
        length = np.linalg.norm(slopes)
        losses = []
        for step in (0.002, -0.004):
            weights += step * slopes / length
            losses.append(learner.find_gradient(batch)[1] @ (1, POLICY_WEIGHT))
        weights += 0.002 * slopes / length
        assert (losses[0] - losses[1]) / 0.004 == pytest.approx(length, rel=0.03)


def train(folder, options):
    arguments = f"--folder {folder} --output {folder}/weights.npy --samples 100 {options}"
    return CliRunner().invoke(command, arguments, catch_exceptions=False)


def test_training_that_is_stopped_and_resumed_ends_with_the_same_weights(tmp_path):
    written = []
    for name, lengths in (("whole", [3]), ("resumed", [2, 3]), ("short", [2])):
        for generations in lengths:
            assert train(tmp_path / name, f"--generations {generations}").exit_code == 0
        written.append((tmp_path / name / "weights.npy").read_bytes())
    assert written[0] == written[1] != written[2]


def test_training_refuses_to_mix_two_runs(tmp_path):
    train(tmp_path, "--generations 1")
    result = train(tmp_path, "--generations 2 --seed 5")
    assert result.exit_code == 2
    assert "holds another run" in result.stderr
