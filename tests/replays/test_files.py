import codecs
import json
import os
import subprocess
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.site import NETWARS
from game import results
from game.models import Game, Result, Seat
from game.registry import GAME_TYPES
from replays.file_format import MAX_BYTES, MAX_MOVES, BadReplay, read_replay
from replays.verification import verify
from tests.replays.helpers import listed

STORED = Path(__file__).with_name("stored")
RECORDED = STORED / "network-1.json"
CONTENT = RECORDED.read_bytes()
FIELDS = json.loads(CONTENT)
MOVES = FIELDS["moves"]
FIRST_BOT_MOVE = MOVES.index([1, "bot"])


def changed(**fields):
    return json.dumps(FIELDS | fields).encode()


def with_move(index, move):
    return changed(moves=[*MOVES[:index], move, *MOVES[index + 1 :]])


def with_name(name):
    return changed(seats=[{"name": name}, *FIELDS["seats"][1:]])


def upload(client, content):
    return client.post("/replays/upload/", {"file": SimpleUploadedFile("game.json", content)})


@pytest.mark.parametrize("name", GAME_TYPES)
def test_a_recorded_game_of_every_rules_version_still_verifies(name):
    for version in range(1, GAME_TYPES[name].rules.version + 1):
        replay = read_replay((STORED / f"{name}-{version}.json").read_bytes())
        verified = verify(replay)
        assert replay.rules_version == version
        assert verified.rules.outcome(verified.final_state) == replay.result


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + CONTENT,
        CONTENT.replace(b"\n", b"\r\n"),
        CONTENT.decode().encode("utf-16"),
        json.dumps(FIELDS, indent="\t", sort_keys=True).encode(),
        changed(comment="from a friend"),
    ],
    ids=["byte-order mark", "Windows line ends", "UTF-16", "reformatted", "extra field"],
)
def test_a_file_as_people_save_it_reads_the_same(content):
    assert read_replay(content) == read_replay(CONTENT)


REFUSALS = {
    "The file is empty": b" \n",
    "isn't a Netwars replay": b"[]",
    "can't be read as JSON text": b"[" * 100_000,
    f"cut short or isn't valid JSON after move {len(MOVES) - 1} ": CONTENT[:-8],
    "version 2 of the file format, which is newer": changed(version=2, moves={}),
    "version 9 of the rules, which is newer": changed(rulesVersion=9),
    "no game called 'chess'": changed(game="chess"),
    "The size must be": changed(settings={"size": "huge"}),
    "The map number must be": changed(mapNumber="0"),
    "map number was hidden": changed(mapNumber=None),
    "lists 4 seats, but its game has 5": changed(seats=FIELDS["seats"][:4]),
    "no computer player called 'x'": changed(seats=[*FIELDS["seats"][:4], {"computer": "x"}]),
    r"damaged.*seats\[0\].name": with_name("\x1b[2J"),
    "dice from move 1 have been changed": changed(
        secrets=[FIELDS["secrets"][0] | {"key": "0" * 64}]
    ),
    "secrets must begin at move 1": changed(secrets=[FIELDS["secrets"][0] | {"firstMove": 2}]),
    "Move 3 .* is illegal. There is no node 99": with_move(2, [0, "99>1"]),
    "Move 3 .* isn't your turn": with_move(2, [-1, "end"]),
    "Move 3 .* isn't an action": with_move(2, [0, "fly"]),
    "Move 3 isn't a seat's number and an action": with_move(2, "end"),
    f"Move {FIRST_BOT_MOVE + 1} .* plain bot wouldn't": with_move(FIRST_BOT_MOVE, [1, "end"]),
    f"isn't over after move {len(MOVES) - 1}": changed(moves=MOVES[:-1]),
    f"Move {len(MOVES) + 1} .* The game is over": changed(moves=[*MOVES, [0, "end"]]),
    "result in the file isn't": changed(result=FIELDS["result"] | {"rounds": 1}),
    "the limit is 50,000": changed(moves=[[0, "end"]] * (MAX_MOVES + 1)),
    "at most 4 MB": CONTENT + b" " * MAX_BYTES,
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_bad_file_is_refused_with_its_cause(cause):
    with pytest.raises(BadReplay, match=cause):
        verify(read_replay(REFUSALS[cause]))


_LEAVES = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters())
_VALUES = st.recursive(_LEAVES | st.just("\ud800"), lambda inner: st.lists(inner, max_size=3))


@given(st.sampled_from(sorted(FIELDS)), st.sampled_from(sorted(FIELDS["settings"])), _VALUES)
def test_no_value_in_any_field_causes_anything_but_a_refusal(field, setting, value):
    for content in (
        changed(**{field: value}),
        changed(settings=FIELDS["settings"] | {setting: value}),
        with_move(2, [value, "resign"]),
        with_move(2, [0, value]),
        with_name(value),
    ):
        try:
            verify(read_replay(content))
        except BadReplay as refusal:
            assert str(refusal).encode().endswith(b".")


def test_verify_prints_the_result_without_a_site(tmp_path):
    environment = os.environ | {"NETWARS_DATA_DIR": str(tmp_path / "none")}
    done = subprocess.run([NETWARS, "verify", RECORDED], capture_output=True, env=environment)
    assert done.stdout.decode().startswith("Classic Grid 4711: Zoë won as Red in 7 rounds.\n")
    assert FIELDS["secrets"][0]["commitment"].encode() in done.stdout
    assert (done.returncode, list(tmp_path.iterdir())) == (0, [])


def test_a_downloaded_game_uploads_as_the_same_game_and_never_counts(archived, ada, as_ada, client):
    game = archived(ada)
    content = client.get(f"/replays/{game.public_id}/download/").content
    page = upload(as_ada, content).url
    results.deliver()
    copy = Game.objects.get(kind="uploaded")
    assert client.get(page + "download/").content == content
    assert bytes(copy.final_state) == bytes(game.final_state)
    assert "Uploaded" in client.get(page).text
    assert "Uploaded" in client.get(copy.get_absolute_url()).text
    assert "/players/" not in client.get(page).text
    assert (Result.objects.count(), Seat.objects.count()) == (1, 1)
    assert listed(client) == listed(client, "/players/Ada/") == [game.public_id]
    assert copy.public_id in listed(as_ada, "/players/Ada/")
    assert client.post(page + "practice/", {"cursor": 1}).status_code == 302


def test_an_uploads_names_stay_text(db, client):
    html = client.get(upload(client, with_name("</script><blink>")).url).text
    assert "<blink>" not in html
    assert "&lt;blink&gt;" in html


def test_an_upload_goes_when_its_uploader_says_or_leaves(ada, as_ada, client):
    first, second = (upload(as_ada, CONTENT).url for _ in range(2))
    assert client.post(first + "delete/").status_code == 404
    as_ada.post(first + "delete/")
    assert [client.get(page).status_code for page in (first, second)] == [404, 200]
    ada.user.delete()
    assert not Game.objects.exists()


def test_a_refused_upload_says_why_and_stores_nothing(db, client):
    response = upload(client, with_move(2, [0, "99>1"]))
    assert (response.status_code, Game.objects.count()) == (400, 0)
    assert "Move 3" in response.text
    assert "Choose a replay file" in client.post("/replays/upload/").text
