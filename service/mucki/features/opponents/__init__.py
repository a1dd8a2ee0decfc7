"""The people that an account knows, their profiles, blocking one, and the bots that are online."""
