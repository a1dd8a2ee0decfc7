"""Bots' turns, and hints."""
