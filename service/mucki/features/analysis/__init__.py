"""A finished game explained: chances, luck and loss, turn by turn."""
