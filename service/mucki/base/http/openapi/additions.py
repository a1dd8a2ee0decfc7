"""What a feature adds to the OpenAPI document besides its operations."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from marshmallow import Schema, fields

from mucki.jsontext import Json

# For examples.
EXAMPLE_TIME = "2027-01-15T08:00:00.000Z"
EXAMPLE_IDS = ("7hq2m5x9c4kd8w1rb6tz", "p3v8n0f6y2gs5j9ea4dm", "d9k4t7w2b5xq8m1c6hfr", "c6hfrd9k4t7w2b5xq8m1")


@dataclass
class Additions:
    """Each feature's `describe` fills it in turn."""

    # By the name of a schema, or by that of an operation or the media type of a response that is not JSON.
    examples: Json = field(default_factory=dict)
    # By the name of an earlier feature's schema, more fields.
    more_fields: dict[str, dict[str, fields.Field[Any]]] = field(default_factory=lambda: defaultdict(dict))
    # By the name of an open union, its members by their tags.
    more_members: dict[str, dict[str, Schema]] = field(default_factory=lambda: defaultdict(dict))
    # By name, a way to get a token. An operation offers the OAuth flows that have its scope.
    security_schemes: Json = field(default_factory=dict)
    # By name, a request that the server sends: its description, the field that is its body, and an example.
    webhooks: dict[str, tuple[Json, fields.Field[Any], Json]] = field(default_factory=dict)

    def extend(self, schema: str, **more: tuple[fields.Field[Any], Any]) -> None:
        """Adds fields to an earlier feature's response, each with its example."""
        for name, (added, example) in more.items():
            self.more_fields[schema][name] = added
            self.examples[schema][name] = example
