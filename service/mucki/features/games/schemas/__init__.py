"""Actions, events and games as the API shows them."""
