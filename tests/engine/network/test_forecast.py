import pytest

from engine.network.actions import Command
from engine.network.ruleset import NETWORK
from engine.network.settings import SIZES, parse_settings


@pytest.mark.parametrize("size", SIZES)
def test_the_options_foretell_what_ending_the_turn_brings(size):
    state = NETWORK.set_up(parse_settings({"size": size, "layout": "organic"}), 3, people=[])
    links = NETWORK.view(state, None).map.links
    for dice in range(20):
        seat, seated = state.seat, state._replace(position=state.position.copy())
        seated.position["people"] = 1 << seat
        options = NETWORK.options(seated, seat)
        ended, events = NETWORK.apply(seated, seat, Command.END_TURN, dice)
        added = [after - before for before, after in zip(state.armies, ended.armies, strict=True)]
        assert options.gains == {node: gain for node, gain in enumerate(added) if gain}
        assert len(options.group) == events[0].income
        leaving = [link for link in links if len(set(link) & set(options.group)) == 1]
        assert all(
            sorted(state.owners[node] == seat for node in link) == [0, 1] for link in leaving
        )
        state, _ = NETWORK.apply(state, seat, Command.BOT_TURN, dice)


def test_a_hidden_map_has_no_code():
    state = NETWORK.set_up(parse_settings({}), 4711, people=[0])
    assert NETWORK.view(state, 0).map.code == "AB04-K7CX"
    assert NETWORK.view(state, 0, hide_map_number=True).map.code is None
