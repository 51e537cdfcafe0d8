"""Stored games for tests that use the database directly."""

from django.contrib.auth import get_user_model

from engine.network.ruleset import NETWORK
from game import history, moves
from game.models import Player
from game.starting import draft_game, start_game


def new_player(name=None):
    user = get_user_model().objects.create_user(name) if name else None
    return Player.objects.create(user=user)


def new_game(player=None, number=4711, settings=None, key=1, **fields):
    """`key` fixes the dice, so that the same moves give the same game."""
    fields.setdefault("secrets", [{"first_move": 1, "key": f"{key:064x}"}])
    draft = draft_game(NETWORK, NETWORK.parse_settings(settings or {}), number, **fields)
    return start_game(draft, {0: player or new_player()})


def play(game, action, seat=0):
    """Make a move, and let the computers answer."""
    moves.make_move(game, seat, action, history.load_latest(game).cursor_of(seat))
    while history.computer_to_move(game, history.load_latest(game)) is not None:
        moves.play_computers(game)


def choose_greedily(state):
    """The attack with the biggest lead, if any has one."""
    armies = state.armies
    attacks = NETWORK.options(state, state.seat).attacks
    leads = [(armies[s] - armies[t], f"{s}>{t}") for s, targets in attacks.items() for t in targets]
    lead, attack = max(leads, default=(0, ""))
    return attack if lead > 0 else "end"


def play_to_end(game):
    while (state := history.load_latest(game).state).seat is not None:
        play(game, choose_greedily(state), state.seat)
    return game


def key_that_ends_in(*, win, number=4711, settings=None):
    """Dice with which `play_to_end` wins, or loses, on this map."""
    parsed = NETWORK.parse_settings(settings or {})
    for key in range(1, 5000):
        game = draft_game(
            NETWORK, parsed, number, secrets=[{"first_move": 1, "key": f"{key:064x}"}]
        )
        moment = history.first_moment(game)
        while (seat := moment.state.seat) is not None:
            action = "bot" if seat else choose_greedily(moment.state)
            moment = history.advance(game, moment, seat, action).after
        if NETWORK.outcome(moment.state).is_won_by(0) == win:
            return key
    raise AssertionError("No dice end this map that way")


def finished_game(player=None, *, win=True, number=4711, settings=None, **fields):
    key = key_that_ends_in(win=win, number=number, settings=settings)
    return play_to_end(new_game(player, number, settings, key, **fields))


def new_table_game(people, **fields):
    """These players in the first seats, and plain bots in the rest."""
    computers = [None] * len(people) + ["bot"] * (5 - len(people))
    fields = {
        "kind": "table",
        "computers": computers,
        "secrets": [{"first_move": 1, "key": "01" * 32}],
    } | fields
    draft = draft_game(NETWORK, NETWORK.parse_settings({}), 4711, **fields)
    return start_game(draft, dict(enumerate(people)))
