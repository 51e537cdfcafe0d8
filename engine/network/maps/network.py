"""What a layout makes, before anything is dealt."""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]

LINK_LENGTH: Final = 100
MAX_LINKS: Final = 8  # of one node


class Network(NamedTuple):
    xy: Ints
    links: Ints
    # A row for each copy of the deal, giving the node on which it puts each node of the first.
    copies: Ints


def single_copy(nodes: int) -> Ints:
    return np.arange(nodes)[np.newaxis]
