"""Tells the players when the database has gone back to a backup."""
