"""A number for each account's strength, from its rated games."""
