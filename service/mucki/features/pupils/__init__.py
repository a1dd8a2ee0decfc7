"""Accounts that the leaders of a club make and look after."""
