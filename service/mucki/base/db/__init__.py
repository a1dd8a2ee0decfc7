"""Connections, the one write path, and migrations."""
