"""E-mail: an address is confirmed, gets notices until it unsubscribes, and can sign in to its account."""
