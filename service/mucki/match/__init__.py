"""A game as people play it: seats, fair chance, events and their one JSON form. Pure, like the engine."""
