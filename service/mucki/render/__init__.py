"""A game and its events as words, as text or as a picture: pure functions of what the API shows."""
