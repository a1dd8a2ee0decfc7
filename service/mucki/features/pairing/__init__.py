"""Finding a game in one call."""
