"""Conquest in the site's forms, tables, clocks, mail and ladder."""

import pytest

from game import history, keyframes, moves, results, timeouts, wire
from game.lobby.mail import writing
from game.lobby.models import Letter, Table
from game.models import Game
from game.refusals import Refusal
from ladder import ratings, standings
from tests.game.conquest.wars import ask, explore, finished_war, new_war, position_of, sync
from tests.game.lobby.people import game_of
from tests.games import play

DAY = 86_400
LADDER = "/ladder/conquest-32x32/computers/"


def rating_of(person, part):
    return standings.find(ratings.table_of(part, "conquest-32x32"), person.player).figures["rating"]


def test_the_form_sets_the_size_the_map_and_each_seats_level_and_handicap(guest):
    seats = {"who2": "general", "who3": "captain", "handicaps1": "150", "handicaps4": "50"}
    guest.post("/conquest/", size="32x32", layout="islands", players="3", **seats)
    game = Game.objects.get()
    assert game.computers == [None, "general", "captain"]
    assert game.title == "Conquest 32×32 Islands, production 150/100/100%"


@pytest.mark.parametrize(
    "fields", [{"size": "9x9"}, {"map_number": "x"}, {"handicaps2": "7"}, {"who2": "you"}]
)
def test_a_bad_form_says_why_and_starts_nothing(guest, fields):
    page = guest.post("/conquest/", **fields)
    assert (page.status_code, Game.objects.count()) == (400, 0)
    assert "errorlist" in page.text


def test_computers_alone_play_a_turn_only_when_a_spectator_asks(inline_tasks, guest, ada):
    guest.post("/conquest/", size="32x32", who1="captain")
    game = Game.objects.get()
    assert history.load_latest(game).cursor == 0
    for _ in range(2):
        ask(game, None, wire.PlayOn(0))
    [move] = sync(game, None)["moves"]
    assert any(event["type"] == "step" for event in move["events"])
    with pytest.raises(Refusal, match="between computers"):
        ask(new_war(ada.player), ada.player, wire.PlayOn(0))


def test_computers_fight_to_the_end_after_the_only_person_surrenders(ada):
    game = new_war(ada.player, computers=("general", "bot"))
    play(game, "resign")
    outcome = history.final_outcome(Game.objects.get())
    assert (outcome.ranks[0], outcome.ranks[outcome.winner]) == (3, 1)


def test_a_handicap_follows_its_player_when_the_seats_are_drawn(ada, bob):
    fields = {"seat2-who": "open", "pace": "rapid", "visibility": "public", "handicaps1": "200"}
    for _ in range(4):
        ada.post("/tables/new/?game=conquest", size="32x32", **fields)
        bob.act(table := Table.objects.latest("pk"), "join")
        game = game_of(table)
        assert [game.settings["handicaps"][one.seat_in(game)] for one in (ada, bob)] == [200, 100]


def test_a_rated_table_keeps_time_sends_mail_and_moves_ratings(ada, bob, clock):
    fields = {"turn_seconds": DAY, "counts_for_ladder": True}
    game = explore(new_war(ada.player, bob.player, computers=(), **fields), 1)
    letter = Letter.objects.filter(seat__player=ada.player, topic="turn").last()
    assert "your turn in Conquest 32×32 Regular," in writing.write(letter).lines[0]
    for _ in range(3):
        clock.advance(DAY + 10)
        timeouts.expire_clock(game)
        if game.finished_at is None:
            play(game, "end", 1)
    results.deliver()
    assert history.final_outcome(game).ranks == (2, 1)
    assert rating_of(ada, ratings.PEOPLE) < 1500 < rating_of(bob, ratings.PEOPLE)


def test_a_rated_game_against_a_computer_costs_more_the_weaker_it_is(ada, bob, guest):
    assert "/accounts/login/" in guest.post(LADDER, level="bot").redirect_chain[0][0]
    assert ada.post(LADDER, level="emperor").status_code == 400
    for person, level in ((ada, "bot"), (bob, "general")):
        first, again = (person.post(LADDER, level=level).context["game"] for _ in range(2))
        assert first == again
        play(first, "resign")
    results.deliver()
    assert rating_of(ada, ratings.MAPS) < rating_of(bob, ratings.MAPS) < 1500
    assert str(rating_of(ada, ratings.MAPS)) in ada.get(LADDER).text
    assert "Standings" in bob.get(f"/ladder/results/{first.public_id}/").text


def test_a_casual_game_counts_in_its_sizes_stats(ada):
    finished_war(ada.player)
    results.deliver()
    assert "Conquest 32×32</h2>" in ada.get("/players/Ada/").text


def test_old_snapshots_are_thinned_and_every_turn_still_loads(ada):
    game = new_war(ada.player, number=3)
    dumps = {}
    while position_of(game).round < 42:
        moment = history.load_latest(game)
        dumps[moment.cursor] = game.rules.dump(moment.state)
        for seat in (0, 1):
            moment = history.load_latest(game)
            moves.commit(game, [history.advance(game, moment, seat, "end")])
    kept = game.keyframes.filter(snapshot__isnull=False)
    assert kept.filter(round__lt=20).count() == 5
    keyframes.thin(game, 20)
    assert kept.filter(round__lt=20).count() == 5
    assert {at: game.rules.dump(history.load_at(game, at).state) for at in dumps} == dumps
