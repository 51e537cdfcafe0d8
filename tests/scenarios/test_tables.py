"""Whole games between people, over real sockets and on a clock that the test moves."""

from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from benchmarks.client import Visitor, open_tab, read_opening, seat_together
from benchmarks.site import running_site

DAY = 86_400


@pytest.fixture(scope="module")
def site():
    root = str(Path(__file__).parents[2])
    with running_site(
        DJANGO_SETTINGS_MODULE="tests.scenarios.fast_forward", PYTHONPATH=root
    ) as own:
        yield own


def fast_forward(site, seconds):
    offset, draft = site.folder / "clock-offset", site.folder / "draft"
    draft.write_text(str(seconds + (float(offset.read_text()) if offset.exists() else 0)))
    draft.replace(offset)


def sit_down(site, **fields):
    visitors = [Visitor(site.url), Visitor(site.url)]
    url = seat_together(site, visitors, **fields)
    return [open_tab(visitor, url) for visitor in (*visitors, Visitor(site.url))]


def catch_up(tab, cursor):
    while tab.cursor < cursor:
        tab.receive()


def test_two_people_play_to_the_end_and_a_late_spectator_sees_the_same(site):
    first, second, _ = sit_down(site, turn_seconds=60)
    spectator = None
    while not first.result:
        mover = next((tab for tab in (first, second) if tab.options), None)
        mover.move(mover.first_action()) if mover else first.receive()
        for tab in (first, second):
            catch_up(tab, max(first.cursor, second.cursor))
        if first.cursor > 10 and not spectator:
            spectator = open_tab(Visitor(site.url), first.opening["url"])
    catch_up(spectator, first.cursor)
    assert first.moves == second.moves
    assert spectator.moves == first.moves[spectator.opening["cursor"] :]
    assert first.result == second.result == spectator.result


def test_someone_who_stays_away_loses_turns_and_then_their_seat(site):
    first, second, _ = sit_down(site, turn_seconds=DAY)
    first.move("end")
    second.wait_for_turn()
    second.move("end")
    second.socket.close()
    for _ in range(3):
        first.wait_for_turn()
        first.move("end")
        fast_forward(site, DAY + 10)
    first.play_to_end()
    actions = [move["action"] for move in first.moves if move["seat"] == 1]
    assert actions[:5] == ["end", "timeout", "timeout", "resign", "bot"]
    assert first.result["ranks"][1] > first.result["ranks"][0]


def test_someone_who_comes_back_is_shown_what_happened_since_their_turn(site):
    first, second, _ = sit_down(site)
    first.move("end")
    second.wait_for_turn()
    second.move("end")
    first.wait_for_turn()
    opening = read_opening(first.visitor, first.opening["url"])
    assert (opening["cursor"], opening["options"]) == (1, None)
    assert open_tab(first.visitor, opening["url"]).moves == first.moves[1:]


def test_a_game_never_begun_is_called_off_for_everyone(site):
    first, second, _ = sit_down(site, turn_seconds=30)
    fast_forward(site, 31)
    with pytest.raises(ConnectionClosed):
        second.wait_for_turn()
    assert "called off" in first.visitor.get(first.opening["url"]).text
