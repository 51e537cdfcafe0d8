"""Games whose reviews have known features, whatever the coach's weights."""

import json
from itertools import pairwise

from django.contrib.sessions.backends.db import SessionStore

from engine.network.coach.analysis import Analysis
from engine.network.ruleset import NETWORK
from game import history
from game.network.assists import choose_sweep_action
from game.starting import draft_game, start_game
from replays.coaching import tasks
from replays.coaching.models import Job
from tests.games import choose_greedily, new_game, new_player, play


def review_url(game, seat=0):
    return f"/replays/{game.public_id}/reviews/{seat}/"


def resigned_game(player=None, *, after=(), **fields):
    game = new_game(player, **fields)
    for action in (*after, "resign"):
        play(game, action)
    return game


def is_hopeful(game):
    state = history.load_latest(game).state
    return Analysis(state.board, state.position).win_chance > 0.5


def thrown_game(player=None, **fields):
    """Resigning a game that the coach expects to win is always a blunder."""
    games = (new_game(player, number, **fields) for number in range(1, 50))
    game = next(filter(is_hopeful, games))
    play(game, "resign")
    return game


def sweep_games():
    """Games that the sweep plays whenever it is sure, with the cursors at which it was asked."""
    for key in range(1, 500):
        secrets = [{"first_move": 1, "key": f"{key:064x}"}]
        draft = draft_game(NETWORK, NETWORK.parse_settings({}), 4711, secrets=secrets)
        moment, run, asked = history.first_moment(draft), [], []
        while (seat := moment.state.seat) is not None:
            sure = None if seat else choose_sweep_action(moment.state)
            if not seat:
                asked.append((moment.cursor, bool(sure)))
            action = "bot" if seat else sure or choose_greedily(moment.state)
            run.append(history.advance(draft, moment, seat, action))
            moment = run[-1].after
        yield draft, run, asked


def start_after(draft, player, run):
    return start_game(draft, {0: player}, [move[:2] for move in run], run[-1].after)


def won_game(player):
    """A game that the sweep, with its dice, goes on to win without a doubt, in several moves."""
    for draft, run, asked in sweep_games():
        if len(asked) > 6 and all(is_sure for _, is_sure in asked[-6:]):
            return start_after(draft, player, run[: asked[-6][0]])
    raise AssertionError("No dice give such a game")


def slipping_game(player):
    """A game whose win is sure, and after the sweep's next move no longer is."""
    for draft, run, asked in sweep_games():
        for (cursor, was_sure), (_, is_sure) in pairwise(asked):
            if was_sure and not is_sure:
                return start_after(draft, player, run[:cursor])
    raise AssertionError("No dice give such a game")


def print_guests_games():
    """Stores a game of each kind for a guest, and prints their addresses and the session's key."""
    player, session = new_player(), SessionStore()
    session["guest_player"] = player.pk
    session.create()
    new_game(player, 777, counts_for_ladder=True)
    games = {
        "barred": new_game(player, 777),
        "level": new_game(player, kind="level"),
        "won": won_game(player),
        "slipping": slipping_game(player),
        "thrown": thrown_game(player),
    }
    urls = {name: game.get_absolute_url() for name, game in games.items()}
    print(json.dumps(urls | {"session": session.session_key}))


def work_through_jobs():
    """For tests whose transaction never commits, so that nothing is queued."""
    while job := Job.objects.order_by("free_at").first():
        tasks.take_step(job.pk)
