"""Branching a new game from a finished one."""

from django.db import transaction

from game import dice, history, keyframes, players
from game.history import Moment, Played
from game.models import Game, Player
from game.refusals import Refusal
from game.starting import draft_game, start_game
from replays.file_format import MAX_SECRETS
from replays.models import Branch


def start_practice(parent: Game, cursor: int, player: Player) -> Game:
    """Seat the player at the decision that follows move `cursor`, with fresh dice.

    The caller checks that the player may see the parent, and spends a new game. Raises Refusal.
    """
    if parent.finished_at is None:
        raise Refusal("illegal", "Practice starts from a finished game.")
    moves = history.unpack_moves(parent)
    if not 0 <= cursor < len(moves):
        raise Refusal("illegal", f"This game has no decision after move {cursor}.")
    moment, _ = history.load_span(parent, cursor, cursor)
    seat = parent.rules.seat_to_move(moment.state)
    if seat is None or parent.rules.is_computer(moment.state, seat):
        raise Refusal("illegal", "Practice starts from a person's turn, and this is a computer's.")
    game = _draft_branch(parent, cursor, player)
    dismissals = _dismiss_others(game, moment, seat)
    earlier = [*moves[:cursor], *((move.seat, move.action) for move in dismissals)]
    reached = dismissals[-1].after if dismissals else moment
    with transaction.atomic():
        start_game(
            game, {seat: player}, earlier, reached._replace(shown=history.nothing_shown(game))
        )
        keyframes.copy(parent, game, before=len(earlier))
        Branch.objects.create(game=game, parent=parent, cursor=cursor)
    return game


def _draft_branch(parent: Game, cursor: int, player: Player) -> Game:
    spent = [secret for secret in parent.secrets if secret["first_move"] <= cursor]
    if len(spent) >= MAX_SECRETS:
        raise Refusal("oversized", f"A game may be branched at most {MAX_SECRETS} deep.")
    chosen = players.default_visibility(player.user) if player.user else None
    is_private = Game.Visibility.PRIVATE in (parent.visibility, chosen)
    return draft_game(
        parent.rules,
        parent.parsed_settings,
        int(parent.map_number),
        kind=Game.Kind.PRACTICE,
        computers=parent.computers,
        secrets=[*spent, dice.new_secret(cursor + 1)],
        visibility=Game.Visibility.PRIVATE if is_private else Game.Visibility.UNLISTED,
        # A branch shows its parent's map, so it keeps its parent's secrets.
        hides_map_number=parent.shown_map_number is None,
        embargo=parent.embargo,
        embargo_until=parent.embargo_until,
    )


def _dismiss_others(game: Game, moment: Moment, seat: int) -> list[Played]:
    """The other people hand their seats to the bot."""
    others = [
        (other, game.rules.hand_over_action)
        for other in game.people_seats
        if other != seat and not game.rules.is_computer(moment.state, other)
    ]
    return list(history.replay(game, moment, others))
