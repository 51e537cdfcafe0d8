"""Quick ways to play ladder games to a chosen end."""

from itertools import count

from django.contrib.auth import get_user_model

from engine.network.ruleset import NETWORK
from engine.network.settings import Settings
from engine.ruleset import RESIGN
from game import history, moves, results
from game.models import Game, Player
from game.starting import draft_game, start_game
from ladder import dailies, levels, maps, standings
from ladder.models import Admission
from ladder.sizes import GRADERS
from tests.games import choose_greedily


def new_account(name):
    user = get_user_model().objects.create_user(name)
    Admission.objects.create(user=user)
    return Player.objects.create(user=user)


def easy_map(index=0, size="classic"):
    """Unsaved, and one of the shipped levels' maps, so that it needs no grading."""
    shipped = GRADERS[size].shipped_levels()[index]
    return maps.draft_map(size, shipped.grade, shipped.problem)


def set_dailies(day=None):
    """The day's Classic daily."""
    day = day or dailies.today()
    classic, *_ = [dailies.add_daily(day, easy_map(size=size)) for size in GRADERS]
    return classic


def start_level(player, number=1):
    return levels.start_level(levels.list_levels("classic")[number - 1], player)


def play_out(game, key):
    """Every move of the game under these dice, with nothing stored."""
    game.secrets = [{"first_move": 1, "key": f"{key:064x}"}]
    moment, run = history.first_moment(game), []
    while (seat := moment.state.seat) is not None:
        action = choose_greedily(moment.state) if moment.state.has_person(seat) else "bot"
        run.append(history.advance(game, moment, seat, action))
        moment = run[-1].after
    return run, game.rules.outcome(moment.state)


def end(game, is_wanted, first_key=1):
    """Finish an unplayed game with the first dice whose outcome is wanted. It isn't counted yet."""
    for key in count(first_key):
        run, outcome = play_out(game, key)
        if is_wanted(outcome):
            Game.objects.filter(pk=game.pk).update(secrets=game.secrets)
            moves.commit(game, run)
            return game
    raise AssertionError


def win(game, rounds=range(1000)):
    end(game, lambda outcome: outcome.is_won_by(0) and outcome.rounds in rounds)
    results.deliver()
    return game


def lose(game, seat=0):
    moves.make_move(game, seat, RESIGN, after=0)
    results.deliver()
    return game


def start_by_post(client, path):
    response = client.post(path)
    assert response.status_code == 302, response.text
    return Game.objects.get(public_id=response.url.split("/")[-2])


def read_rows(table, viewer=None, number=1, followed_by=None):
    ranking = (
        standings.FollowedRanking(table, followed_by) if followed_by else standings.Ranking(table)
    )
    page = ranking.read_page(number, viewer)
    ranking.count_scores()
    assert ranking.read_page(number, viewer) == page
    return [(row.rank, row.name) for row in page.shown_rows]


def finish_table(players, order, **fields):
    """Everyone resigns, in this order of seats, so the last of them comes first."""
    computers = [None] * len(players) + ["bot"] * (5 - len(players))
    fields = {"kind": Game.Kind.TABLE, "counts_for_ladder": True, "computers": computers} | fields
    game = start_game(draft_game(NETWORK, Settings(), 4711, **fields), dict(enumerate(players)))
    for seat in order:
        lose(game, seat)
    return game
