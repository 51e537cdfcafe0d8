"""The landing page's game between bots, which is never stored."""

from typing import Any

from engine.network.ruleset import NETWORK
from engine.network.settings import Settings
from engine.ruleset import PLAIN_BOT
from game import history, wire
from game.network.naming import play_url, title
from game.starting import draft_game


def play_demo(settings: Settings, number: int) -> dict[str, Any]:
    game = draft_game(NETWORK, settings, number, computers=[PLAIN_BOT] * settings.factions)
    start = moment = history.first_moment(game)
    run = []
    while (seat := history.computer_to_move(game, moment)) is not None:
        run.append(history.advance_computer(game, moment, seat))
        moment = run[-1].after
    return {
        "view": NETWORK.view(start.state, None),
        "moves": wire.show_moves(game, run, None),
        "title": title(settings, number),
        "playUrl": play_url(settings, number),
    }
