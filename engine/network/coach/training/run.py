"""A whole training run: generations of play and learning, saved after each one."""

import pickle
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final, NamedTuple

import numpy as np

from engine.network.coach.brain import new_brain, new_tree
from engine.network.coach.training.experience import Experience, gather
from engine.network.coach.training.learner import BATCH, Learner, new_optimisers, random_weights
from engine.network.coach.training.optimiser import Soap

_WINDOW: Final = 32  # the generations that are learned from, at most
_PASSES: Final = 7  # how often a sample is learned from, on average
_PEAK_RATE: Final = 0.002
_COOLING: Final = 0.4  # the last share of the run, in which the rate falls to nothing
_FIRST_EFFORT: Final = 16
_LAST_EFFORT: Final = 72


class Plan(NamedTuple):
    samples: int  # in each generation
    seed: int


class OtherPlan(ValueError):
    """The folder holds a run that was started with other options."""


@dataclass
class _Progress:
    plan: Plan
    weights: Any
    generation: int = 0
    optimisers: list[Soap] = field(default_factory=new_optimisers)


class Run:
    """Takes up the run in the folder, if there is one, exactly where it stopped."""

    def __init__(self, folder: Path, plan: Plan) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        if (folder / "progress").exists():
            self.progress: _Progress = self._load("progress")
        else:
            self.progress = _Progress(plan, random_weights(np.random.default_rng(plan.seed)))
        if self.progress.plan != plan:
            raise OtherPlan(f"{folder} holds another run: {self.progress.plan}.")

    def train(self, generations: int) -> Iterator[tuple[float, float]]:
        """Yields the value and policy losses of each generation that is left."""
        progress, plan = self.progress, self.progress.plan
        brain, tree = new_brain(progress.weights), new_tree()
        progress.weights = brain["weights"]
        learner = Learner(brain, progress.optimisers)
        first = progress.generation
        window: list[Experience] = [
            self._load(f"samples-{past % (_WINDOW + 1)}")
            for past in range(max(first - _WINDOW, 0), first)
        ]
        for generation in range(first, generations):
            random = np.random.default_rng([plan.seed, generation + 1])
            effort = min(_FIRST_EFFORT + generation // 2, _LAST_EFFORT)
            window.append(gather(brain, tree, plan.samples, effort, random))
            # Early samples go stale quickly.
            window = window[-min(2 + generation // 4, _WINDOW) :]
            rate = _PEAK_RATE * min(
                (generation + 1) / 3, 1, (1 - generation / generations) / _COOLING
            )
            steps = range(max(_PASSES * plan.samples // BATCH, 1))
            losses = np.mean([learner.step(window, rate, random) for _ in steps], axis=0)
            progress.generation += 1
            self._save(f"samples-{generation % (_WINDOW + 1)}", window[-1])
            self._save("progress", progress)
            yield losses[0], losses[1]

    def _load(self, name: str) -> Any:
        return pickle.loads((self._folder / name).read_bytes())

    def _save(self, name: str, value: object) -> None:
        draft = self._folder / "draft"
        draft.write_bytes(pickle.dumps(value))
        draft.replace(self._folder / name)
