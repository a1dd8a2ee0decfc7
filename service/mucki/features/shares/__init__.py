"""Codes that let anybody watch one game, without its players' names."""
