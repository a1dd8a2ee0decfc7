"""Each account's news, numbered without gaps."""
