"""Setting a game up and storing it."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from django.db import transaction

from engine.ruleset import PLAIN_BOT
from game import dice, history, keyframes
from game.history import Moment, MoveRecord
from game.models import Game, Move, OpenGame, Player, Seat
from game.moves import call_computer, describe_turn
from game.registry import GAME_TYPES, AnyRuleSet


def draft_game(rules: AnyRuleSet, settings: Any, map_number: int, **fields: Any) -> Game:
    """An unsaved game. Unless `fields` differ, a person has seat 0 and plain bots the rest."""
    defaults = {
        "computers": [None] + [PLAIN_BOT] * (rules.count_seats(settings) - 1),
        "secrets": [dice.new_secret()],
        "assists_allowed": list(GAME_TYPES[rules.name].offered_assists),
    }
    return Game(
        ruleset=rules.name,
        rules_version=rules.version,
        settings=msgspec.to_builtins(settings),
        map_number=str(map_number),
        **defaults | fields,
    )


def start_game(
    game: Game,
    players: Mapping[int, Player],
    earlier: Sequence[MoveRecord] = (),
    reached: Moment | None = None,
) -> Game:
    """Store a draft, with these players in its people's seats.

    `earlier` are moves that it begins with, which lead to the unfinished moment `reached`.
    """
    moment = reached or history.first_moment(game)
    rows = [Move(number=n, seat=seat, action=action) for n, (seat, action) in enumerate(earlier, 1)]
    with transaction.atomic():
        game.save()
        Seat.objects.bulk_create(
            Seat(game=game, number=number, player=player) for number, player in players.items()
        )
        open_game = OpenGame.objects.create(game=game, **describe_turn(game, moment))
        for row in rows:
            row.game = open_game
        if rows:
            rows[-1].snapshot = game.rules.dump(moment.state)
            Move.objects.bulk_create(rows)
        keyframes.keep(game, moment)
        call_computer(game, moment)
    return game
