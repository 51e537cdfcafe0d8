"""Naming what sets Red's opening apart from the other factions'."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from engine.network.kernel.groups import income
from engine.network.state import State, deal


def name_problem(state: State) -> str:
    leads = {
        name: (values[0] - values.mean()) / values.std()
        for name, values in _measure(state).items()
        if values.std()
    }
    return max(leads, key=leads.__getitem__, default="An even start")


def _measure(state: State) -> Mapping[str, NDArray[np.float64]]:
    """How well each description fits each faction."""
    dealt, _ = deal(state.settings, state.map_number)
    owners, armies, factions = dealt.owners, dealt.armies, state.settings.factions
    links = np.concatenate([dealt.links, dealt.links[:, ::-1]])
    near, far = links[owners[links[:, 0]] != owners[links[:, 1]]].T

    def count(is_counted: NDArray[np.bool_]) -> NDArray[np.float64]:
        return np.bincount(owners[near[is_counted]], minlength=factions).astype(float)

    incomes = np.array([income(state.board, state.position, seat) for seat in range(factions)])
    is_stack = armies[near] > 1
    easy_prey = count(is_stack & (armies[far] < 2))
    return {
        "A head start": incomes.astype(float),
        "Scattered forces": -incomes.astype(float),
        "Open country": easy_prey,
        "Boxed in": -easy_prey,
        "Strong neighbours": count(is_stack & (armies[far] >= armies[near])),
        "Soft flanks": count(~is_stack & (armies[far] > 1)),
    }
