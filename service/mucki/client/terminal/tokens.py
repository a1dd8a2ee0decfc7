"""The player's token for each server, in a file that only they can read."""

import json
import os
import re
import tempfile
from pathlib import Path

from filelock import FileLock
from platformdirs import user_config_path

from mucki.client import ClientError


def _path() -> Path:
    return user_config_path("mucki", appauthor=False) / "tokens.json"


def load() -> dict[str, str]:
    path = _path()
    try:
        tokens = json.loads(path.read_bytes())
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise ClientError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, RecursionError):
        tokens = None
    if isinstance(tokens, dict) and all(isinstance(t, str) and re.fullmatch("[!-~]+", t) for t in tokens.values()):
        return tokens
    raise ClientError(f"{path} is damaged. Repair or delete it; your recovery code signs you in again.")


def remember(server: str, token: str) -> None:
    _store(server, token)


def forget(server: str) -> None:
    _store(server, None)


def _store(server: str, token: str | None) -> None:
    path = _path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):  # Several bots may start at once.
            tokens = {name: kept for name, kept in (load() | {server: token}).items() if kept}
            descriptor, draft = tempfile.mkstemp(dir=path.parent)  # It has mode 0600 from the start.
            with os.fdopen(descriptor, "w") as file:
                json.dump(tokens, file, indent=2)
                file.flush()
                os.fsync(descriptor)
            os.replace(draft, path)
    except OSError as error:
        raise ClientError(f"Cannot write {path}: {error.strerror}.") from None
