"""A page of Conquest without a browser. It knows only the opening and the events."""

import copy

from benchmarks.client import Tab, read_opening


def tiles_of(runs):
    pairs = zip(runs[::2], runs[1::2], strict=True)
    return {tile for first, count in pairs for tile in range(first, first + count)}


def unpack(view):
    return copy.deepcopy(view) | {"sight": tiles_of(view["sight"])}


def reduce(view, event):
    if event["type"] in ("turn", "end"):
        view.update(seat=event.get("seat"), round=event.get("round", view["round"]))
    if event["type"] != "change":
        return
    view.update({name: event[name] for name in ("out", "countdown", "dispatch") if name in event})
    view["cities"] |= event.get("cities", {})
    units = view["units"] | event.get("units", {})
    view["units"] = {key: unit for key, unit in units.items() if unit}
    view["sight"] -= tiles_of(event.get("dimmed", []))
    view["sight"] |= tiles_of(event.get("lit", []))
    for first, letters in event.get("terrain", []):
        known = view["terrain"]
        view["terrain"] = known[:first] + letters + known[first + len(letters) :]


class ConquestPage(Tab):
    def __init__(self, visitor, opening):
        self.seat, self.view = opening["seat"], unpack(opening["view"])
        self._applied = 0
        super().__init__(visitor, opening)

    def receive(self):
        message = super().receive()
        for move in self.moves[self._applied :]:
            for event in move["events"]:
                reduce(self.view, event)
        self._applied = len(self.moves)
        for unit in self.view["units"].values():
            if unit["owner"] != self.seat:
                assert unit["tile"] in self.view["sight"]
                assert set(unit) == {"kind", "owner", "tile", "health"}
        return message

    def load_afresh(self):
        return unpack(read_opening(self.visitor, self.opening["url"])["view"])

    def act(self, action):
        answer = self.move(action)
        assert answer["type"] == "moves", (action, answer)

    def end_turn(self):
        self.act("end")
        self.wait_for_turn()

    def find_out(self, question):
        return self.ask({"type": "ask", "question": question, "after": self.cursor})["answer"]

    def list_units(self, kind):
        own = (unit for unit in self.view["units"].values() if unit["owner"] == self.seat)
        return [unit for unit in own if unit["kind"] == kind]

    def list_cities(self):
        cities = self.view["cities"].items()
        return [int(tile) for tile, city in cities if city["owner"] == self.seat]

    def list_events(self, kind=None):
        events = (event for move in self.moves for event in move["events"])
        return [event for event in events if kind in (None, event["type"])]
