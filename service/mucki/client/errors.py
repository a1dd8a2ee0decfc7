"""What the client raises."""

from typing import Any


class ClientError(Exception):
    """The base of the others. Raised itself for an address, or an answer, that is not a mucki server's."""


class Unreachable(ClientError):
    """No answer came. A write may have been stored all the same: repeat it with `key`, if it had one."""

    def __init__(self, message: str, key: str | None = None) -> None:
        super().__init__(message)
        self.key = key


class ApiError(ClientError):
    """A refusal. Branch on `code` and `reason`, and show `detail`. `problem` is the whole answer."""

    def __init__(self, status: int, problem: dict[str, Any], retry_after: int | None, key: str | None) -> None:
        self.status, self.problem, self.retry_after, self.key = status, problem, retry_after, key
        self.code: str = problem.get("code", "unknown")
        self.reason: str | None = problem.get("reason")
        self.detail: str = problem.get("detail", f"The server answered with status {status}.")
        super().__init__(self.detail)
