"""Whether ratings find the order of players whose strength is known."""

import random
from collections import defaultdict

from scipy.stats import spearmanr

from ladder import skill
from ladder.skill import Skill

_WEAKEST, _STRONGEST = 1100, 2200
# A map suits people differently from the panel, by about this many points.
_MAP_SURPRISE = 100


def simulate_ratings(players: int, games: int) -> dict[int, float]:
    """The rank correlation of rating with true strength, after each number of rated games."""
    chance = random.Random(1)
    strengths = [chance.uniform(_WEAKEST, _STRONGEST) for _ in range(players)]
    ratings = defaultdict(list)
    for strength in strengths:
        own = Skill()
        for game in range(1, games + 1):
            graded = skill.win_rate_to_match(own.mu + chance.uniform(-skill.REACH, skill.REACH))
            dealt = skill.skill_of_map(graded)
            truth = chance.gauss(dealt.mu, _MAP_SURPRISE)
            is_won = chance.random() < 1 / (1 + 10 ** ((truth - strength) / 400))
            own, _ = skill.rate([own, dealt], [1, 2] if is_won else [2, 1])
            ratings[game].append(own.mu)
    return {game: spearmanr(each, strengths).statistic for game, each in ratings.items()}
