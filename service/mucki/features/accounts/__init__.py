"""An account from its sign-up to its deletion, and the tokens that speak for it."""
