"""Puts the migrations and the rules inside the wheel. An editable install reads them from the checkout instead."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class IncludeFiles(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            root = Path(self.root)
            for path in (root / "migrations", *root.glob("docs/rules*.md")):
                build_data["force_include"][str(path)] = f"mucki/{path.relative_to(root).as_posix()}"
