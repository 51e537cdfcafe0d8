"""Rated games against a computer, for sizes that have no graded maps."""

import secrets

from django.db import transaction

from game import players
from game.lobby.paces import DAY
from game.models import Game, Player
from game.refusals import Refusal
from game.registry import GAME_TYPES
from game.starting import draft_game, start_game
from ladder import attempts, skill
from ladder.sizes import Size
from ladder.skill import Skill

# The clock is what turns a game that is left into a loss.
DAYS_A_TURN = 3


def find_open(player: Player | None, size: Size) -> Game | None:
    if player is None:
        return None
    games = Game.objects.filter(seats__player=player, open__isnull=False, kind=Game.Kind.RATED)
    games = games.filter(ruleset=size.rules.name)
    return next((game for game in games if size.find_layout(game.parsed_settings)), None)


@transaction.atomic
def start_rated(size: Size, level: str, player: Player) -> Game:
    """Or go back to the one that is still open. Raises Refusal."""
    if player.user is None:
        raise Refusal("forbidden", "Sign in to play rated games.")
    if level not in size.computer_ratings:
        raise Refusal("malformed", f"The levels are {', '.join(size.computer_ratings)}.")
    attempts.lock(player)
    if unfinished := find_open(player, size):
        return unfinished
    game = draft_game(
        size.rules,
        secrets.choice(size.duels),
        GAME_TYPES[size.rules.name].tables.draw_map_number(),
        kind=Game.Kind.RATED,
        computers=[None, level],
        visibility=players.default_visibility(player.user),
        turn_seconds=DAYS_A_TURN * DAY,
        counts_for_ladder=True,
        hides_map_number=True,
    )
    return start_game(game, {0: player})


def skill_of_opponent(size: Size, game: Game) -> Skill:
    return skill.fixed_skill(size.computer_ratings[game.computer_level(1)])
