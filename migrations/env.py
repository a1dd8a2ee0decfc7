"""Alembic's entry point. `mucki.store.migrate` supplies the connection, and owns the transaction and the lock."""

from alembic import context

from mucki.store.tables import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata, render_as_batch=True)
context.run_migrations()
