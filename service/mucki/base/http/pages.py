"""The small pages that a person reaches by a link, in the style of the web game and without any script."""

from html import escape

from flask import Response

from mucki.base.http.inputs import Environ
from mucki.base.http.languages import translator_for
from mucki.words import Words

HTML = "text/html"
# The only paths under /v1 that people open in a browser.
_LINKS_IN_MAILS = "/v1/email/"
# What a mail program or a chat may take for the end of a link.
_PUNCTUATION = ".,;:!?)]>'\""

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; img-src 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}
_PAGE = """\
<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Mucki Maulwurf</title>
<link rel="icon" href="/web/icon.svg">
<link rel="stylesheet" href="/web/css/base.css">
<main class="alone"><div class="card narrow">
<img src="/web/icon.svg" alt="" width="96" height="96">
<h1>{text}</h1>
{small}
{way_on}
</div></main>
</html>
"""


def page(environ: Environ, text: Words, button: Words | None = None, status: int = 200, detail: str = "") -> Response:
    """The button posts to the page's own address."""
    translator = translator_for(environ)
    label = escape(translator.translate(button or Words("To your games")), quote=False)
    if button:
        way_on = f'<form method="post"><button class="primary big">{label}</button></form>'
    else:
        way_on = f'<a class="button primary big" href="/">{label}</a>'
    small = detail and f'<p class="fine">{escape(translator.translate(detail), quote=False)}</p>'
    html = _PAGE.format(
        language=translator.language, text=escape(translator.translate(text), quote=False), small=small, way_on=way_on
    )
    return Response(html, status, headers=_HEADERS, mimetype=HTML)


def _is_for_people(path: str) -> bool:
    return path.startswith(_LINKS_IN_MAILS) or not path.startswith("/v1")


def meant_path(path: str) -> str:
    """A page's path without the punctuation of the sentence in which its link stood."""
    return path.rstrip(_PUNCTUATION) if _is_for_people(path) else path


def wants_page(environ: Environ) -> bool:
    """Whether a refusal is for a person at a browser. In the rest of the API it is JSON, whoever asks."""
    return _is_for_people(environ["PATH_INFO"]) and environ.get("HTTP_ACCEPT", "").startswith(HTML)
