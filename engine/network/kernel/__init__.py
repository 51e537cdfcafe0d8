"""The rules of Network as numba functions, shared by real games, simulations and search."""
