"""Finding what follows a page's cursor, which under fog counts only the moves that it was shown."""

from game import history
from game.history import Moment, Played
from game.models import Game

# A page opens at most three rounds back. One that is further behind is quicker opened again.
_MOST_ROUNDS = 5


def load_news(game: Game, viewer: int | None, after: int) -> tuple[list[Played] | None, Moment]:
    """The moves after the viewer's cursor, or None if it must reload; and the latest moment."""
    if not game.rules.has_fog:
        run, latest = history.load_since(game, after)
        return None if after > latest.cursor else run, latest
    latest = history.load_latest(game)
    if after >= latest.cursor_of(viewer):
        return None if after > latest.cursor_of(viewer) else [], latest
    frames = game.keyframes.order_by("-number").values_list("number", "round")
    place = len(game.computers) if viewer is None else viewer
    start = frames.filter(**{f"shown__{place}__lte": after}).first()
    if game.finished_at or start is None or frames[0][1] - start[1] > _MOST_ROUNDS:
        return None, latest
    run, latest = history.load_since(game, start[0])
    return [move for move in run if move.after.cursor_of(viewer) > after], latest
