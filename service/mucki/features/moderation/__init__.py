"""Reports of names, and what the operator does about them."""
