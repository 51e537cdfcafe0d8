"""Positions drawn as text, in the north-west corner of a 32×32 sea.

`~ . ^` are sea, plain and mountain, `N` a neutral city, and a digit that seat's city.
"""

import msgspec

from engine.conquest import fog
from engine.conquest.kinds import Kind
from engine.conquest.pieces import City, Player
from engine.conquest.position import Position
from engine.conquest.regions import region_of
from engine.conquest.ruleset import CONQUEST
from engine.conquest.settings import Settings
from engine.conquest.state import State
from engine.conquest.torus import torus_of
from engine.conquest.turns import fresh_moves
from engine.conquest.world import PLAIN, SEA, new_world

TORUS = torus_of(32, 32)
at = TORUS.tile
N, NE, E, SE, S, SW, W, NW = range(8)
# Out of everyone's sight, so that nobody is eliminated by accident.
HOMES = {0: at(10, 21), 1: at(21, 21), 2: at(21, 12)}


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


class Scene:
    def __init__(
        self, picture="", *, players=2, people=(0, 1, 2), homeless=(), charted=False, handicaps=()
    ):
        letters = {HOMES[seat]: str(seat) for seat in range(players) if seat not in homeless}
        for y, row in enumerate(picture.split()):
            letters |= {at(x, y): letter for x, letter in enumerate(row)}
        cities = {tile: City(tile) for tile in sorted(letters) if letters[tile].isalnum()}
        terrain = (PLAIN if n in cities else letters.get(n, SEA) for n in range(TORUS.size))
        position = Position(
            Settings("32x32", players=players, handicaps=handicaps),
            new_world(TORUS, "".join(terrain), region_of(cities)),
            [Player(seat in people) for seat in range(players)],
            cities,
            has_people=bool(people),
        )
        for tile in cities:
            if letters[tile].isdigit():
                fog.change_owner(position, tile, int(letters[tile]))
        if charted:
            position.players[0].explored = TORUS.everywhere
            position.players[0].known_cities = {n: city.owner for n, city in cities.items()}
        self.state, self.moves = State(position, position), []

    @property
    def position(self):
        return self.state.position

    def __getitem__(self, number):
        """The unit with this id, or None if it is dead."""
        return self.position.units.get(number)

    def place(self, number):
        return TORUS.place(self[number].tile)

    def city(self, x, y):
        return self.position.cities[at(x, y)]

    def put(self, kind, x, y, seat=0, *, aboard=None, **fields):
        """Returns its id."""
        position = self.position
        self.state = State(position, position)
        # It is made on a spare tile, since its own may be taken by its carrier.
        unit = position.create(seat, Kind(kind), at(16, 28))
        position.lift(unit)
        position.put(unit, at(x, y), self[aboard])
        for name, value in fields.items():
            setattr(unit, name, value)
        unit.moves = fields.get("moves", fresh_moves(unit) if seat == position.seat else 0)
        if position.is_on_map(unit):
            fog.look(position, seat, unit.tile, unit.sight)
        return unit.id

    def do(self, *words, seat=None, dice=0):
        action = CONQUEST.parse_action(" ".join(map(str, words)))
        mover = self.position.seat if seat is None else seat
        self.state, self.moves = CONQUEST.apply(self.state, mover, action, dice)

    def walk(self, number, *directions):
        for direction in directions:
            self.do("move", number, direction)

    def attack(self, number, direction, *, wins=True):
        """With the first dice that give this result."""
        before = self.state
        for dice in range(1000):
            self.state = before
            self.do("move", number, direction, dice=dice)
            if (self[number] is not None) == wins:
                return
        raise AssertionError("No dice give that result.")

    def next_round(self, rounds=1):
        """Everyone ends their turn, until the same seat moves again."""
        for _ in range(rounds * len(self.position.seats_in_play)):
            self.do("end")

    def compute(self, level="general", dice=0, rounds=1):
        """Seat 0 plays as a computer, and the others do nothing. Returns its last turn."""
        for number in range(rounds):
            while self.position.seat != 0:
                self.do("end")
            action = CONQUEST.computer_action(self.state, level, dice + number)
            self.do(action, dice=dice + number)
        return action.commands

    def view(self, viewer=0):
        return as_json(CONQUEST.view(self.state, viewer))

    def events(self, viewer=0, only=None):
        """What the viewer saw of the last action."""
        events = as_json(CONQUEST.view_events(self.moves, viewer))
        return [event for event in events if only in (None, event["type"])]

    def options(self, viewer=0):
        return as_json(CONQUEST.options(self.state, viewer))

    def ask(self, *words, viewer=0):
        return as_json(CONQUEST.answer(self.state, viewer, " ".join(map(str, words))))

    def offer(self, number, direction):
        steps = self.ask("unit", number)["steps"]
        return next((step for step in steps if step["direction"] == direction), None)

    def dispatch(self, viewer=0):
        return [line["text"] for line in self.view(viewer)["dispatch"]]
