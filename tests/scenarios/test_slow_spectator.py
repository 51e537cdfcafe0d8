import json

from benchmarks.client import Visitor, open_tab, seat_together

_KERNEL_BUFFERS_BYTES = 12_000_000


def play_move(tabs):
    mover = next(tab for tab in tabs if tab.options)
    mover.move(mover.first_action())
    other = tabs[tabs[0] is mover]
    while True:
        while other.cursor < mover.cursor:
            other.receive()
        if any(tab.options or tab.result for tab in tabs):
            return
        mover.receive()


def test_a_spectator_who_stops_reading_holds_up_nobody(site):
    visitors = [Visitor(site.url), Visitor(site.url)]
    url = seat_together(site, visitors, turn_seconds=600)
    tabs = [open_tab(visitor, url) for visitor in visitors]
    while tabs[0].cursor < 20:
        play_move(tabs)
    stalled = Visitor(site.url).open_socket(tabs[0].opening["socket"])
    sync = json.dumps({"type": "sync", "after": 0})
    stalled.send(sync)
    while json.loads(answer := stalled.recv(30))["type"] != "moves":
        pass
    for _ in range(_KERNEL_BUFFERS_BYTES // len(answer)):
        stalled.send(sync)
    while tabs[0].result is None:
        play_move(tabs)
    assert tabs[1].result == tabs[0].result
    stalled.close_socket()
