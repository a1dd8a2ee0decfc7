"""The views. Each is a few lines: the checks are in `operation`, and the work is in the use cases."""

from mucki.api.routes import accounts, games, hosting, mail, moves, news, service, sessions, tables

BLUEPRINTS = [module.blueprint for module in (accounts, tables, games, moves, hosting, news, sessions, mail, service)]
