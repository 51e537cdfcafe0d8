"""Games, seats and moves, and the sockets and tasks that carry them."""
