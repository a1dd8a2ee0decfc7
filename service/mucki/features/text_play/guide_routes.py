"""What a newcomer or an AI assistant reads first."""

from importlib.resources import files
from string import Template

from flask import Response

from mucki import rulebook
from mucki.base.http.call import Call
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.base.http.origins import own_origin

ROUTES = Routes(Tag("guides", "How to play, as text."), prefix="")
_LLMS_TXT = Template(files(__package__).joinpath("llms.txt").read_text(encoding="utf-8"))


@Operation(ROUTES, "GET", "/v1/rules", scope=None, content_type="text/markdown")
def get_rules(call: Call) -> Response:
    """Read the rules

    The rules of the game and the notation for moves, as Markdown in the caller's language.
    """
    return Response(rulebook.markdown(call.translator.language), mimetype="text/markdown")


@Operation(ROUTES, "GET", "/llms.txt", scope=None, content_type="text/plain")
def get_llms_txt(call: Call) -> Response:
    """Read the guide for AI assistants

    Tells an assistant how to play a game with four calls. It is in English, and follows llmstxt.org.
    """
    return Response(_LLMS_TXT.substitute(origin=own_origin(call.environ, call.ctx.settings)), mimetype="text/plain")
