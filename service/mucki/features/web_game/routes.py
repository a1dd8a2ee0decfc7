from pathlib import PurePath

from flask import Blueprint, Response, request, send_from_directory

from mucki.base import loop
from mucki.base.http.responses import json_response, with_etag
from mucki.features.web_game import catalogues
from mucki.features.web_game.files import HEADERS, WEB, build, front_page

# Named here, because some systems' own tables lack them, or give .js a type that browsers refuse for a module.
_TYPES = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}

PAGES = Blueprint("web", __name__)


@PAGES.get("/")
@PAGES.get("/web/index.html")
def front_end() -> Response:
    return with_etag(front_page())


@PAGES.get("/web/<path:name>")
def file(name: str) -> Response:
    response = send_from_directory(WEB, name, mimetype=_TYPES.get(PurePath(name).suffix), conditional=False)
    # Werkzeug's tag is made of the file's size and time, which an upgrade may leave as they were.
    response.set_etag(f"{build()}-{response.get_etag()[0]}")
    response.headers.extend(HEADERS)
    try:
        return response.make_conditional(request, accept_ranges=True, complete_length=response.content_length)  # type: ignore[return-value]
    except Exception:
        response.close()
        raise


@PAGES.get("/web/js/core/catalogues.js")
def words() -> Response:
    return with_etag(Response(loop.in_thread(catalogues.as_module), headers=HEADERS, mimetype=_TYPES[".js"]))


@PAGES.get("/web/build")
def current_build() -> Response:
    """An open page asks for it, and loads anew after an upgrade."""
    return with_etag(json_response(build()))


@PAGES.get("/service-worker.js")
def service_worker() -> Response:
    """At the root, as its address is its scope. A browser installs it anew when its text changes."""
    source = (WEB / "service-worker.js").read_text(encoding="utf-8").replace("{build}", build())
    return with_etag(Response(source, headers=HEADERS, mimetype=_TYPES[".js"]))


@PAGES.get("/favicon.ico")
def icon() -> Response:
    """Browsers ask for it beside whatever is not a page, such as `board.txt`."""
    return file("icon.svg")
