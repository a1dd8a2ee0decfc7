"""Engines, transactions, migrations and backups."""
