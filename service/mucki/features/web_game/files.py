"""The web game's files, and its one page, which other features serve at addresses of their own."""

import hashlib
from collections.abc import Mapping
from functools import cache
from html import escape
from pathlib import Path

from flask import Response

from mucki.base.http.pages import HTML

WEB = Path(__file__).resolve().parents[2] / "web"
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "no-referrer",
}


@cache
def build() -> str:
    """Changes with any of the files, and with the translations."""
    digest = hashlib.blake2b(digest_size=8)
    for path in sorted([*WEB.rglob("*.*"), *WEB.parent.glob("words/*.po")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def front_page(meta: Mapping[str, str] = {}) -> Response:
    """The script reads the names that begin with `mucki-`, of which `mucki-route` chooses the first screen."""
    tags = "".join(
        f'  <meta {"property" if name.startswith("og:") else "name"}="{name}" content="{escape(content)}">\n  '
        for name, content in {"mucki-build": build(), **meta}.items()
    )
    page = (WEB / "index.html").read_text(encoding="utf-8").replace("</head>", f"{tags}</head>")
    return Response(page, headers=HEADERS, mimetype=HTML)
