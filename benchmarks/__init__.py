"""Each benchmark measures its sides in turn in one run, and prints their ratio."""
