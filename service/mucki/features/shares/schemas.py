from marshmallow import fields

from mucki.base.http.fields import ResponseSchema, required
from mucki.base.http.openapi.additions import EXAMPLE_IDS, EXAMPLE_TIME, Additions
from mucki.base.http.paging import example_page, page_of


class Share(ResponseSchema):
    id = fields.String(required=True)
    game = required(fields.String, "The game's id.")
    account = required(fields.String, "The player who made it.")
    created_at = fields.DateTime(required=True)


class NewShare(Share):
    code = required(fields.String, "Send it as `?share=`. It is shown only once.")
    url = required(fields.String, "A page on which anybody can watch the game. It holds the code.")


SharePage = page_of("SharePage", Share)


def describe(additions: Additions) -> None:
    code = "W2B5-XQ8M-1C6H-FRP3-V8N0-K4T7"
    share = {"id": EXAMPLE_IDS[3], "game": EXAMPLE_IDS[2], "account": EXAMPLE_IDS[0], "created_at": EXAMPLE_TIME}
    additions.examples |= {
        "NewShare": {**share, "code": code, "url": f"https://mucki.example.org/watch/{share['game']}?share={code}"},
        "SharePage": example_page(share),
    }
    additions.extend("Export", shares=(fields.List(fields.Nested(Share), required=True), [share]))
