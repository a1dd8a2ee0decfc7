"""A seat that is kept for somebody, by a challenge or a rematch: how many anybody gets, and when one lapses."""
