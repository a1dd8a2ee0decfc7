"""A psycopg connection that holds statements back, and sends them with the next one whose result is needed."""

from typing import Any, Self

from psycopg import AsyncConnection, AsyncCursor


class PipelinedConnection(AsyncConnection[Any]):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.cursor_factory = _Cursor
        self.holding_back = False
        self.held_back: list[tuple[Any, Any]] = []


class _Cursor(AsyncCursor[Any]):
    async def execute(self, query: Any, params: Any = None, **options: Any) -> Self:
        connection = self.connection
        assert isinstance(connection, PipelinedConnection)
        if connection.holding_back:
            connection.held_back.append((query, params))
            return self
        if not connection.held_back:
            return await super().execute(query, params, **options)
        earlier, connection.held_back = connection.held_back, []
        async with connection.pipeline():
            for statement in earlier:
                await connection.execute(*statement)
            return await super().execute(query, params, **options)
