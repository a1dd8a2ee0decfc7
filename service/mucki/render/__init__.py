"""A game as text or as a picture: pure functions of the JSON that the API shows."""
