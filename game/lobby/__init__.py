"""Tables where people gather before a game, their invitations, and game mail."""
