"""Playing games between computers, without recording them."""

import random
from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from engine.conquest import turns
from engine.conquest.ai.levels import LEVELS
from engine.conquest.ai.player import play_turn
from engine.conquest.creation import make_map
from engine.conquest.play import Play
from engine.conquest.settings import Settings
from engine.conquest.world import MOUNTAIN, PLAIN

# Ends every turn without doing anything, while its city goes on building Tanks.
IDLE: Final = "idle"
PLAYERS: Final = (*LEVELS, IDLE)


class Result(Struct):
    map: int
    # Who played each seat.
    levels: list[str]
    winner: int | None
    rounds: int
    cities: list[int]


def play_game(settings: Settings, number: int, levels: Sequence[str], last_round: int) -> Result:
    """The number picks the map and seeds the dice."""
    position, dice = turns.set_up(settings, make_map(settings, number), ()), random.Random(number)
    while (seat := position.seat) is not None and position.round <= last_round:
        play = Play(position, dice.getrandbits(64))
        if levels[seat] == IDLE:
            turns.end_turn(play, seat)
        else:
            play_turn(play, LEVELS[levels[seat]])
    cities = [player.holdings.bit_count() for player in position.players]
    return Result(number, list(levels), position.winner, min(position.round, last_round), cities)


def starts_overseas(settings: Settings, number: int) -> bool:
    """Whether no land joins the first seat's start city to any other."""
    world, (home, *others) = make_map(settings, number)
    island = world.torus.flood(1 << home, world.region(PLAIN + MOUNTAIN))
    return not any(island >> city & 1 for city in others)
