"""A few fixed words that players can send each other. Children play here, so there is no free chat."""
