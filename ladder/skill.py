"""The arithmetic of ratings, on the scale that chess players know."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from openskill.models import PlackettLuce

from ladder.grades import log_odds

PROVISIONAL_GAMES = 10
# A dealt map is rated within this many points of its player.
REACH = 200
# A lead of 400 points makes a win ten times as likely as a loss.
_POINTS = 400 / math.log(10)


class Skill(NamedTuple):
    mu: float = 1500
    sigma: float = 300


def _undamped(*_: Any) -> float:
    # openskill's own damping keeps a rating jumpy for hundreds of games.
    return 1.0


# `beta` makes the model's curve that of _POINTS, once a player's sigma has settled near 50.
_MODEL = PlackettLuce(beta=115, tau=6, gamma=_undamped)
_FIXED_SIGMA = 30


def fixed_skill(rating: float) -> Skill:
    """Of a map or a computer, which no game changes."""
    return Skill(rating, _FIXED_SIGMA)


def skill_of_map(win_rate: float) -> Skill:
    """The panel itself is rated 1500, so a map that it wins half the time is too."""
    return fixed_skill(Skill().mu - _POINTS * log_odds(win_rate))


def win_rate_to_match(rating: float) -> float:
    """The panel's win rate on a map of this rating."""
    return 1 / (1 + math.exp((rating - Skill().mu) / _POINTS))


def rate(skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
    """Everyone's skill after a game. The lowest rank is the best, and ranks may be shared."""
    teams = [[_MODEL.rating(float(mu), float(sigma))] for mu, sigma in skills]
    rated = _MODEL.rate(teams, ranks=[float(rank) for rank in ranks])
    return [Skill(each.mu, each.sigma) for [each] in rated]
