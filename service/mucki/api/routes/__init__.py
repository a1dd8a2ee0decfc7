"""The views. Each is a few lines: the checks are in `operation`, and the work is in the use cases."""

from mucki.api.routes import accounts, games, moves, service, tables

BLUEPRINTS = [module.blueprint for module in (accounts, tables, games, moves, service)]
