"""Errors that are not bugs."""


class OperatorError(Exception):
    """A problem that the operator has to fix, such as a wrong setting. The command line prints it as one line."""


class Outage(Exception):
    """The database cannot be used just now: it is down, full, read-only or locked. A later retry may work."""
