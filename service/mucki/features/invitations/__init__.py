"""A seat that is kept for somebody, by a challenge or a rematch, and how many anybody gets."""
