from pathlib import Path

from flask import Blueprint, Response, send_from_directory

_WEB = Path(__file__).resolve().parents[2] / "web"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

PAGES = Blueprint("web", __name__)


@PAGES.get("/")
@PAGES.get("/web/<path:name>")
def front_end(name: str = "index.html") -> Response:
    # Named here, because some systems' own tables give .js a type that browsers refuse for a module.
    response = send_from_directory(_WEB, name, mimetype="text/javascript" if name.endswith(".js") else None)
    response.headers.extend({"Content-Security-Policy": _POLICY, "Referrer-Policy": "no-referrer"})
    return response


@PAGES.get("/favicon.ico")
def icon() -> Response:
    """Browsers ask for it beside whatever is not a page, such as `board.txt`."""
    return front_end("icon.svg")
