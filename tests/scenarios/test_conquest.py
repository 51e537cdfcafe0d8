"""Conquest over real sockets on 25 seeded maps, knowing only what a page is sent."""

import json
from collections import Counter

import pytest

from benchmarks.client import Visitor, read_opening
from tests.scenarios.conquest_page import ConquestPage
from tests.scenarios.conquest_player import play_turn

MAPS = range(1, 26)


@pytest.fixture(scope="module")
def staged(site):
    """For each scene, a function that opens its game on each map in turn."""
    visitor = Visitor(site.url)
    own = visitor.post("/play/classic/grid/1/").json()["url"].split("/")[2]
    code = f"from tests.scenarios.conquest_scenes import stage_all; stage_all({own!r}, {MAPS})"
    addresses = json.loads(site.run_python(code))

    def open_each(scene):
        for address in addresses[scene]:
            page = ConquestPage(visitor, read_opening(visitor, address))
            yield page
            assert page.view == page.load_afresh(), address
            page.socket.close()

    return open_each


def test_a_ship_ordered_into_port_gets_there_when_its_route_said(staged):
    for page in staged("homecoming"):
        [ship], [port] = page.list_units("destroyer"), page.list_cities()
        route = page.find_out(f"route {ship['id']} {port}")
        page.act(f"go {ship['id']} {route['goal']}")
        for _ in range(route["turns"][-1]):
            assert ship["id"] not in page.view["cities"][str(port)]["garrison"]
            page.end_turn()
        assert ship["id"] in page.view["cities"][str(port)]["garrison"]
        assert page.list_units("destroyer")[0]["order"] is None
        steps = [step["target"] for step in page.list_events("step") if step["owner"] == 0]
        assert steps == route["tiles"]


def test_a_city_under_attack_is_shown_and_reported_and_a_computer_outlives_its_attacker(staged):
    met = Counter()
    for page in staged("siege"):
        [city] = page.list_cities()
        page.end_turn()
        assaults = [each for each in page.list_events("battle") if each["defender"]["tile"] == city]
        assert assaults, page.opening["url"]
        assert {move["action"] for move in page.moves if move["seat"]} == {""}
        topics = {line["topic"] for line in page.view["dispatch"] if line["tile"] == city}
        has_fallen = assaults[-1]["defender"]["left"] == 0
        assert page.view["cities"][str(city)]["owner"] == int(has_fallen)
        assert ("city" if has_fallen else "attacked") in topics
        assert (page.view["countdown"] is not None) == has_fallen
        # The computer lost the unit that it was moving, and its turn went on.
        met["carried on"] += len(assaults) > 1 and assaults[0]["attacker"]["left"] == 0
        met["fell" if has_fallen else "held"] += 1
        page.act("ack")
        assert page.view["dispatch"] == []
    assert min(met["carried on"], met["fell"], met["held"]) > 0, met


@pytest.mark.slow
def test_a_page_that_only_follows_events_keeps_the_true_view_through_a_war(staged):
    met = Counter()
    for page in staged("opening"):
        while page.result is None and page.view["round"] <= 30:
            play_turn(page)
        met.update(event["type"] for event in page.list_events())
        met["enemy steps"] += sum(step["owner"] for step in page.list_events("step"))
    assert min(met[kind] for kind in ("battle", "capture", "halt", "enemy steps")) > 0, met
