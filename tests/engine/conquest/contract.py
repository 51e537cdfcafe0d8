"""Conquest's part of the rule set contract suite."""

from collections import Counter

from engine.conquest.events import Battle, Crash, Out, Turn
from engine.conquest.kinds import GARRISON_ROOM
from engine.conquest.regions import region_of
from engine.conquest.ruleset import CONQUEST
from engine.ruleset import EVERYTHING

RULES = CONQUEST
SETTINGS = [
    {"size": "32x32", "layout": "continents", "players": 2},
    {"size": "32x32", "layout": "regular", "players": 3, "handicaps": "200,200,50"},
    {"size": "32x32", "layout": "islands", "players": 4},
]
PLAIN_VERBS = "leave fortify wake dive surface explore sentry await fill cancel".split()  # noqa: SIM905


def list_actions(options):
    return ["end", *["undo"] * options["undo"], *list_card(options["unit"])]


def list_card(card):
    """All that it offers, except the orders that still need a tile."""
    if not card:
        return []
    steps = [f"move {card['id']} {step['direction']}" for step in card["steps"]]
    return steps + [text for text in card["commands"] if text.split()[0] not in ("go", "patrol")]


def invent_action(chance, options):
    number = options["unit"]["id"] if options["unit"] else 3999
    step = f"move {number} {chance.randrange(8)}"
    return chance.choice([step, step, f"{chance.choice(PLAIN_VERBS)} {number}", "undo"])


def tiles_in(runs):
    pairs = zip(runs[::2], runs[1::2], strict=True)
    return {tile for first, count in pairs for tile in range(first, first + count)}


def follow(view, event):
    match event["type"]:
        case "change":
            _change(view, event)
        case "step":
            assert event["unit"] is None or view["units"][event["unit"]]["tile"] == event["source"]
        case "turn":
            view.update(seat=event["seat"], round=event["round"])
        case "end":
            view["seat"] = None


def _change(view, event):
    units = view["units"] | event.get("units", {})
    view["units"] = {key: unit for key, unit in units.items() if unit}
    view["cities"] |= event.get("cities", {})
    for first, letters in event.get("terrain", []):
        old = view["terrain"]
        view["terrain"] = old[:first] + letters + old[first + len(letters) :]
    if "lit" in event or "dimmed" in event:
        sight = tiles_in(view["sight"]) - tiles_in(event.get("dimmed", []))
        sight |= tiles_in(event.get("lit", []))
        firsts = sorted(tile for tile in sight if tile - 1 not in sight)
        lasts = sorted(tile for tile in sight if tile + 1 not in sight)
        view["sight"] = [n for a, b in zip(firsts, lasts, strict=True) for n in (a, b - a + 1)]
    view.update({name: event[name] for name in ("out", "countdown", "dispatch") if name in event})


def check_conservation(before, after, events):
    """Units come only from cities as a turn ends, and go only in a battle, a crash or a defeat."""
    old, new = before.position, after.position
    check_consistency(new)
    seen = CONQUEST.view_events(events, EVERYTHING)
    if str(events[0].action) == "undo":
        return
    for number in new.units.keys() - old.units.keys():
        assert any(isinstance(event, Turn | Out) for event in seen) or new.seat is None
        assert number > old.players[new.units[number].owner].units_built * 4 + 3
    if old.units.keys() - new.units.keys():
        assert any(isinstance(event, Battle | Crash | Out) for event in seen)


def check_consistency(position):
    units, cities, terrain = position.units, position.cities, position.world.terrain
    places = [(number, tile) for tile, number in position.standing.items()]
    places += [(number, city.tile) for city in cities.values() for number in city.garrison]
    places += [(number, unit.tile) for unit in units.values() for number in unit.cargo]
    assert Counter(places) == Counter((unit.id, unit.tile) for unit in units.values())
    assert position.orders.keys() <= units.keys()
    for unit in units.values():
        assert 0 < unit.health <= unit.kind.health and 0 <= unit.moves <= unit.kind.moves
        assert unit.owner not in position.out and len(unit.cargo) <= unit.kind.room
        assert 0 < unit.fuel <= unit.kind.fuel or unit.fuel == unit.kind.fuel == 0
        assert all(units[number].aboard == unit.id for number in unit.cargo)
        if unit.aboard:
            assert unit.id in units[unit.aboard].cargo and units[unit.aboard].owner == unit.owner
            assert not unit.cargo and not unit.fortified
        elif unit.tile in cities:
            assert cities[unit.tile].owner == unit.owner and not unit.submerged
        else:
            assert terrain[unit.tile] in unit.kind.terrain
    assert all(len(city.garrison) <= GARRISON_ROOM for city in cities.values())
    for seat, player in enumerate(position.players):
        standing = position.standing.items()
        assert player.presence == region_of(at for at, n in standing if units[n].owner == seat)
        assert player.holdings == region_of(city.tile for city in position.cities_of(seat))
