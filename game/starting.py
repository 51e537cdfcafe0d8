"""Setting a game up and storing it."""

from collections.abc import Mapping
from typing import Any

import msgspec
from django.db import transaction

from engine.ruleset import PLAIN_BOT
from game import dice, history
from game.access import Assist
from game.models import Game, OpenGame, Player, Seat
from game.moves import call_computer, describe_turn
from game.registry import AnyRuleSet


def draft_game(rules: AnyRuleSet, settings: Any, map_number: int, **fields: Any) -> Game:
    """An unsaved game. Unless `fields` differ, a person has seat 0 and plain bots the rest."""
    defaults = {
        "computers": [None] + [PLAIN_BOT] * (rules.count_seats(settings) - 1),
        "secrets": [dice.new_secret()],
        "assists_allowed": [assist.value for assist in Assist],
    }
    return Game(
        ruleset=rules.name,
        rules_version=rules.version,
        settings=msgspec.to_builtins(settings),
        map_number=str(map_number),
        **defaults | fields,
    )


def start_game(game: Game, players: Mapping[int, Player]) -> Game:
    """Store a draft, with these players in its people's seats."""
    moment = history.first_moment(game)
    with transaction.atomic():
        game.save()
        Seat.objects.bulk_create(
            Seat(game=game, number=number, player=player) for number, player in players.items()
        )
        OpenGame.objects.create(game=game, **describe_turn(game, moment))
        call_computer(game, moment)
    return game
