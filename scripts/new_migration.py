"""Drafts the next migration from what changed in store/tables.py: python scripts/new_migration.py "Add clocks"."""

import sys
import tempfile

from alembic import command

from mucki.store import migrate
from mucki.store.database import Store

with tempfile.TemporaryDirectory() as folder:
    store = Store(f"sqlite:///{folder}/draft.db")
    _, head = migrate.upgrade(store)
    with store.engine.connect() as connection:
        revision = f"{int(head or 0) + 1:04}"
        command.revision(migrate.alembic_config(connection), sys.argv[1], autogenerate=True, rev_id=revision)
    store.close()
