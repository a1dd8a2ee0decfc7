"""Deadlines, time-outs and vacations."""
