"""Lessons for a newcomer. They need no account, and nothing of them is stored."""
