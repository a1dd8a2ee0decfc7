"""Families, classes and clubs: who belongs to one, and which games its members may watch."""
