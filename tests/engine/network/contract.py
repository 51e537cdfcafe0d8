"""Network's part of the rule set contract suite."""

import itertools

from engine.network.events import Battle, Reinforce
from engine.network.ruleset import NETWORK
from engine.network.settings import LAYOUTS, SIZES

RULES = NETWORK
SETTINGS = [
    {"size": size, "layout": layout, "factions": 4 + index % 5, "short": index % 4 == 3}
    for index, (layout, size) in enumerate(itertools.product(LAYOUTS, SIZES))
]


def list_actions(options):
    attacks = options["attacks"].items()
    return ["end", *(f"{source}>{target}" for source, targets in attacks for target in targets)]


def invent_action(chance, options):
    source = chance.randrange(32)
    return f"{source}>{max(0, source + chance.randint(-7, 7))}"


def follow(view, event):
    match event["type"]:
        case "battle":
            view["armies"][event["source"]] = event["sourceArmies"]
            view["armies"][event["target"]] = event["targetArmies"]
            view["owners"][event["target"]] = event["seat" if event["captured"] else "defender"]
            view["incomes"] = event["incomes"]
        case "reinforce":
            for node, armies in event["nodes"]:
                view["armies"][node] = armies
        case "turn":
            view.update(seat=event["seat"], round=event["round"])
        case "end":
            view["seat"] = None


def check_conservation(before, after, events):
    income = sum(event.income for event in events if isinstance(event, Reinforce))
    battles = [event.volleys for event in events if isinstance(event, Battle)]
    losses = [
        sum(earlier) - sum(later) for b in battles for earlier, later in itertools.pairwise(b)
    ]
    assert set(losses) <= {0, 1, 2}
    assert sum(after.armies) == sum(before.armies) + income - sum(losses)
    assert min(after.armies) >= 0
