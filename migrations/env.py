"""Alembic's entry point. `mucki.base.db.migrate` supplies the connection, and owns the transaction and the lock."""

from alembic import context

from mucki.base.db.schema import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata, render_as_batch=True)
context.run_migrations()
