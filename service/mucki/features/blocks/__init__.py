"""Who has blocked whom. It comes before the games, whose lists it filters. `opponents` has its routes."""
