"""Each is sent inside the transaction that makes it true. Endings are in game.results."""

from django.dispatch import Signal

# With `game` and `turn`, its OpenGame, when the turn passes in a game between people.
turn_passed = Signal()

# With `game` and the `seat` whose person never began.
called_off = Signal()
