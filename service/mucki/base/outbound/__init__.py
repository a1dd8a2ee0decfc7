"""Speaks to other servers: webhook receivers and the mail server."""
