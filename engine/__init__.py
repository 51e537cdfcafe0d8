"""Rules, bots and search: no Django, no I/O, no clock and no global randomness."""
