"""What helps a player to get better: a game explained afterwards, and the lessons for a newcomer. Pure."""
