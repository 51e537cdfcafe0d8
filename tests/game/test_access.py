from datetime import timedelta

import pytest
from django.utils import timezone

from game.access import visible_games
from game.models import Game
from game.openings import make_opening
from tests.games import new_game, new_player, play

pytestmark = pytest.mark.django_db


def embargoed(player, embargo="today", **fields):
    until = timezone.now() + timedelta(hours=1)
    return new_game(player, embargo=embargo, embargo_until=until, **fields)


def test_a_private_game_is_visible_to_its_player_alone(client):
    owner = new_player()
    game = new_game(owner, visibility="private")
    assert [game in visible_games(v) for v in (owner, new_player(), None)] == [True, False, False]
    assert client.get(game.get_absolute_url()).status_code == 404


def test_an_embargo_lifts_for_those_who_finished_under_it_and_later_for_everyone():
    game, viewer = embargoed(new_player()), new_player()
    play(embargoed(viewer, "yesterday"), "resign")
    attempt = embargoed(viewer)
    assert game not in visible_games(viewer)
    play(attempt, "resign")
    assert game in visible_games(viewer)
    assert game not in visible_games(None)
    Game.objects.update(embargo_until=timezone.now())
    assert game in visible_games(None)


def test_a_hidden_map_number_shows_nowhere_until_the_game_ends(client):
    game = new_game(number=987654321, hides_map_number=True)
    assert "987654321" not in client.get(game.get_absolute_url()).text
    play(game, "resign")
    assert make_opening(game, 0)["view"]["map"]["number"] == 987654321
