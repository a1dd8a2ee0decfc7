"""Storing games, reading them, and moving in them."""
