"""Failures that are nobody's bug."""


class OperatorError(Exception):
    """Something that whoever runs a command must put right. The command line prints it as one line."""


class Outage(Exception):
    """The database cannot be used just now: it is down, full, read-only or locked. Waiting may mend that."""
