"""Wake-ups, and the connections that wait for them."""
