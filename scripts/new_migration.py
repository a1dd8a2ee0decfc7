"""Drafts the next migration from what changed in the features' tables: python scripts/new_migration.py "Add clubs"."""

import sys
import tempfile

from alembic import command

import mucki.app  # noqa: F401  # It imports every table.
from mucki.base.db import migrate
from mucki.base.db.connect import direct_connection, parse_url

with tempfile.TemporaryDirectory() as folder:
    url = parse_url(f"sqlite:///{folder}/draft.db")
    _, head = migrate.upgrade(url)
    with direct_connection(url) as connection:
        revision = f"{int(head or 0) + 1:04}"
        command.revision(migrate.alembic_config(connection), sys.argv[1], autogenerate=True, rev_id=revision)
