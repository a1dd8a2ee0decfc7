"""Makes the bots' model from nothing but the rules and a seed. Only `mucki train` imports this, and it needs numpy."""
