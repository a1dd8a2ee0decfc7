"""Creating a game and getting a seat in it, and all else that happens before its first move."""
