"""A plain way of playing Conquest from a page: attack what is near, march on cities, explore."""


def play_turn(page):
    ordered = set()
    while page.options and (card := page.options["unit"]):
        if attack := next((way for way in card["steps"] if way["effect"] == "attack"), None):
            page.act(f"move {card['id']} {attack['direction']}")
        elif card["id"] in ordered or page.move(_choose_order(page, card))["type"] == "refused":
            page.act(f"sentry {card['id']}")
        ordered.add(card["id"])
    if page.result is None:
        page.end_turn()


def _choose_order(page, card):
    foreign = [tile for tile, city in page.view["cities"].items() if city["owner"] != page.seat]
    routes = [
        route for tile in foreign[:3] if (route := page.find_out(f"route {card['id']} {tile}"))
    ]
    nearest = min(routes, key=lambda route: len(route["tiles"]), default=None)
    return f"go {card['id']} {nearest['goal']}" if nearest else f"explore {card['id']}"
