"""E-mail: an address is confirmed, gets reminders and results, and is given up with one click."""
