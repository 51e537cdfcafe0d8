"""One page's stay at a game: what it may ask, and the answers. Runs in database threads."""

from engine.ruleset import RESIGN, TIMEOUT, RulesError
from game import access, assists, catching_up, chat, clocks, history, limits, moves, presence, wire
from game.history import Moment
from game.models import Game, OpenGame, Player
from game.refusals import Refusal

_PLAY_ON_LIMIT = "600/minute"


class Visit:
    def __init__(self, public_id: str, viewer: Player | None, socket: str) -> None:
        """Raises Http404."""
        self.game = access.find_game(public_id, viewer)
        self.seat = access.find_seat(self.game, viewer)
        self.is_at_table = self.seat is not None and self.game.is_between_people
        self._viewer = viewer
        self._socket = socket
        self._has_chat_history = False
        # The latest position that this visit worked out itself, which saves reading it for a move.
        self._known: Moment | None = None

    def answer(self, request: wire.Request) -> list[str]:
        """Raises Refusal, or Http404 once the viewer may no longer see the game."""
        if isinstance(request, wire.Sync):
            return self._sync(request)
        if isinstance(request, wire.PlayOn):
            self._play_on(request.after)
            return []
        if self.seat is None or self._viewer is None:
            raise Refusal("forbidden", "You have no seat in this game.")
        match request:
            case wire.MakeMove(after, action):
                return [self._move(self.seat, action, after)]
            case wire.Ask(question, after):
                return [self._ask(self.seat, question, after)]
            case wire.Say(text):
                chat.say(self.game, self.seat, self._viewer, text)
            case wire.AskAssist(assist, after):
                assists.ask(self.game, self.seat, self._viewer, assist, after)
        return []

    def take_news(self, cursor: int | None) -> bool:
        """False for moves that this visit has already been sent, such as its own."""
        if cursor is None:
            return True
        if self._known is not None and cursor <= self._known.cursor:
            return False
        self._known = None
        return True

    def leave(self) -> None:
        assert self.seat is not None
        presence.mark(self.game, self.seat, self._socket, is_looking=None)

    def _move(self, seat: int, action: str, after: int) -> str:
        if action == TIMEOUT:
            raise Refusal("illegal", "Only the clock can time a turn out.")
        if action == self.game.rules.hand_over_action != RESIGN:
            raise Refusal("illegal", "To leave a game, resign it.")
        played = moves.make_move(self.game, seat, action, after, self._known)
        self._known = played.after
        return wire.encode_moves(self.game, [played], played.after, seat)

    def _ask(self, seat: int, question: str, after: int) -> str:
        moment = self._load(after)
        try:
            found = self.game.rules.answer(moment.state, seat, question)
        except RulesError as error:
            raise Refusal("illegal", str(error)) from None
        return wire.encode(wire.Answer(question, moment.cursor_of(seat), found))

    def _play_on(self, after: int) -> None:
        if self.game.kind != Game.Kind.EXHIBITION:
            raise Refusal("illegal", "Only a game between computers waits for its spectators.")
        moment = self._load(after)
        seat = history.computer_to_move(self.game, moment)
        if seat is not None and moment.cursor_of(self.seat) == after:
            limits.spend("computer turns", _PLAY_ON_LIMIT, self.game.pk)
            moves.queue_computer(self.game, seat)

    def _load(self, after: int) -> Moment:
        """The latest moment, which is remembered only if the page has reached it."""
        if self._known and self._known.cursor_of(self.seat) == after:
            return self._known
        latest = history.load_latest(self.game)
        self._known = latest if latest.cursor_of(self.seat) == after else None
        return latest

    def _sync(self, request: wire.Sync) -> list[str]:
        game = self.game
        if self.seat is None or game.turn_seconds:
            # It may have been made private, or called off.
            access.find_game(game.public_id, self._viewer)
        run, self._known = catching_up.load_news(game, self.seat, request.after)
        if run is None:
            return [wire.encode(wire.Reload())]
        answers = [wire.encode_moves(game, run, self._known, self.seat)]
        if game.turn_seconds and (turn := OpenGame.objects.filter(pk=game.pk).first()):
            answers.append(clocks.encode_clock(turn))
        if self.is_at_table and self.seat is not None and self._viewer is not None:
            presence.mark(game, self.seat, self._socket, is_looking=request.looking)
            if not self._has_chat_history:
                answers.append(chat.encode_history(game, self._viewer))
                self._has_chat_history = True
        if game.is_between_people:
            answers.append(presence.encode_presence(game))
        return answers
