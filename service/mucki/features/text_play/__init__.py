"""`/play`: moves, hints and proposals as people type them, with answers in plain text."""
