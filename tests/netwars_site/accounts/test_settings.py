import pytest

from game.models import Game
from netwars_site.accounts.models import User


def store(client, body):
    return client.post("/accounts/preferences/", body, content_type="application/json")


def test_new_games_take_the_chosen_visibility(as_ada):
    assert "this game will be public" in as_ada.get("/play/classic/grid/1/").text
    as_ada.post("/accounts/", {"game_visibility": "private"})
    as_ada.post("/accounts/", {"game_visibility": "nonsense"})
    as_ada.post("/play/classic/grid/1/")
    assert Game.objects.get().visibility == "private"


def test_changed_preferences_are_merged_and_reach_every_page_as_text(as_ada):
    assert store(as_ada, {"style": "</script>", "speed": 2}).status_code == 204
    store(as_ada, {"speed": 0.5, "sound": False})
    assert User.objects.get().preferences == {"style": "</script>", "speed": 0.5, "sound": False}
    assert '"style": "\\u003C/script\\u003E"' in as_ada.get("/rules/").text


@pytest.mark.parametrize(
    "body",
    [
        "[1]",
        "{",
        b'{"a": "\xff"}',
        '{"a": 1e999}',
        '{"a": "\\ud800"}',
        {"a": {"b": 1}},
        {"a": None},
        {"a": "x" * 101},
        {"a": "\0"},
        {"__proto__": 1},
        {"k" * 41: 1},
        {f"key{number}": 1 for number in range(64)},
        " " * 9000 + "{}",
    ],
    ids=lambda body: ascii(body)[:20],
)
def test_preferences_past_their_bounds_are_refused_and_change_nothing(as_ada, body):
    store(as_ada, {"speed": 2})
    response = store(as_ada, body)
    assert (response.status_code, list(response.json())) == (400, ["reason"])
    assert User.objects.get().preferences == {"speed": 2}


def test_a_guest_has_no_account_pages(client, db):
    assert store(client, {"speed": 2}).status_code == 403
    for page in ("", "download/", "delete/", "email/", "connections/", "password/change/"):
        assert client.post(f"/accounts/{page}").url.startswith("/accounts/login/")
