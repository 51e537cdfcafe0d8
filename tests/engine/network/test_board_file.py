import json

import numpy as np
import pytest

from engine.network.board_file import MAX_LINE, BadBoard, read_boards

BOARD = {"links": [[0, 1], [1, 2], [2, 3]], "owners": [0, 0, 1, 1], "armies": [1, 5, 0, 2]}


def line(**changes):
    return json.dumps(BOARD | changes)


def test_a_board_is_read_and_other_keys_and_blank_lines_are_ignored():
    (opening,) = read_boards(enumerate(["", line(dice=2**64 - 1, note=[{}]), " \n"]))
    assert list(opening.ends) == [0, 1, 1, 2, 2, 3]
    assert list(opening.owners) == BOARD["owners"]
    assert np.frombuffer(opening.armies, np.int32).tolist() == BOARD["armies"]
    assert opening.dice == 2**64 - 1


def test_whole_numbers_may_be_written_as_floats_or_text():
    plain = read_boards([(1, line(dice=2**63 + 1))])
    assert read_boards([(1, line(armies=[1.0, 5.0, 0.0, 2.0], dice=str(2**63 + 1)))]) == plain


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("{links", "malformed"),
        (line()[:-1], "truncated"),
        ("[1]", "Expected `object`"),
        ('{"links": [], "owners": []}', "missing required field `armies`"),
        (" " * (MAX_LINE + 1), "longer than 1,000,000"),
        (line(owners=[]), "2 to 128 nodes, but `owners` lists 0"),
        (line(owners=[0] * 129), "2 to 128 nodes, but `owners` lists 129"),
        (line(armies=[1, 1, 1]), "`armies` lists 3"),
        (line(xy=[[0, 0]]), "`xy` lists 1"),
        (line(links=[[0, 1, 2]]), "links[0]"),
        (line(links=[[0, 4]]), "[0, 4] leaves the board"),
        (line(links=[[-1, 2]]), "[-1, 2] leaves the board"),
        (line(links=[[0, 256]]), "[0, 256] leaves the board"),
        (line(links=[[0, 1], [2, 2]]), "[2, 2] joins a node to itself"),
        (line(links=[[0, 1], [2, 3]]), "from node 0 to node 2"),
        (line(links=[]), "from node 0 to node 1"),
        (line(owners=[0, 0, 1, 8]), "from 0 to 7, not 8"),
        (line(owners=[0, 0, 1, -1]), "from 0 to 7, not -1"),
        (line(owners=[1, 1, 1, 1]), "Seat 1 has already won"),
        (line(armies=[1, 1, 1, -1]), "armies, not -1"),
        (line(armies=[1, 1, 1, 100_001]), "armies, not 100,001"),
        (line(armies=[1, 1, 1, 1.5]), "armies[3]"),
        (line(dice=-1), "`dice` must be"),
        (line(dice=2**64), "`dice` must be"),
    ],
    ids=lambda text: text[-24:],
)
def test_a_bad_board_is_refused_with_its_line_and_the_reason(text, reason):
    with pytest.raises(BadBoard, match=r"^Line 7: ") as refusal:
        read_boards([(6, line()), (7, text)])
    assert reason in str(refusal.value)


def test_a_board_may_be_already_won_in_the_short_game_only():
    lines = [(1, line(owners=[0, 0, 0, 1]))]
    assert read_boards(lines)
    with pytest.raises(BadBoard, match="Seat 0 has already won"):
        read_boards(lines, short=True)


def test_the_deepest_nesting_that_fits_a_line_is_refused_too():
    with pytest.raises(BadBoard, match=r"^Line 1: .*(truncated|overflow)"):
        read_boards([(1, '{"note":'.ljust(MAX_LINE, "["))])
