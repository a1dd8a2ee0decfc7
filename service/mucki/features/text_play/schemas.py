"""What `/play` is sent."""

from urllib.parse import unquote, unquote_plus

from marshmallow import fields

from mucki.base.http import inputs
from mucki.base.http.fields import QueryFlag, QueryWhole, RequestSchema, doc
from mucki.base.http.openapi.additions import Additions
from mucki.features.games.problems import UNCLEAR_MOVE
from mucki.features.games.schemas.query_strings import NamesQuery
from mucki.words import Words

EXAMPLE = "lay c2 NS, run c2"


class PlayQuery(NamesQuery):
    version = QueryWhole(metadata=doc("The game's version as the player saw it. If the game has moved on: 409."))
    preview = QueryFlag(metadata=doc("If true, shows what the moves would do, and stores nothing."))


class TypedMove(RequestSchema):
    move = fields.String(required=True, metadata=doc("The same text as in a plain body."))


def typed_text(body: str) -> str:
    """Clients send the text as it is, as JSON, as a form with the field `move`, or percent-encoded."""
    body = body.strip()
    if body.startswith("{"):
        if (sent := inputs.parse_json(body.encode())).keys() & {"type", "actions"}:
            raise UNCLEAR_MOVE(Words('This takes words, as in {"move": "roll"}. An action in JSON goes to /actions.'))
        return str(inputs.load(TypedMove(), sent)["move"])
    if len(body) > 1 and body[0] == body[-1] == '"':
        return str(inputs.parse_json(body.encode()))
    return unquote_plus(body.removeprefix("move=")) if body.startswith("move=") else unquote(body)


def describe(additions: Additions) -> None:
    additions.examples |= {
        "TypedMove": {"move": EXAMPLE},
        "get_rules": "# How to play Mucki Maulwurf\n\nYou are a mole, and ...",
        "get_llms_txt": "# mucki\n\n> A server on which you can play Mucki Maulwurf ...",
    }
