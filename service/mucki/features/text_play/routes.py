from collections.abc import Callable, Sequence
from functools import partial

from flask import Response

from mucki import engine, notation
from mucki.base.http.call import Call
from mucki.base.http.inputs import TextBody
from mucki.base.http.operation import Operation, Routes
from mucki.base.http.problems import MALFORMED_JSON, RATE_LIMITED, invalid
from mucki.features.bot_play import service as bot_play
from mucki.features.bot_play.schemas import DEFAULT_HINT_LEVEL
from mucki.features.games import changes, moves, proposals
from mucki.features.games.access import SEATED
from mucki.features.games.answers import board_in_text, named_as_asked, text_answer, viewer_of, with_text
from mucki.features.games.move_routes import MOVES
from mucki.features.games.problems import ILLEGAL_ACTION, NOT_YOUR_TURN, STALE_VERSION, UNCLEAR_MOVE
from mucki.features.games.proposal_routes import ANSWERING_ERRORS, PROPOSALS, PROPOSING_ERRORS
from mucki.features.games.schemas.actions import NO_PREVIEW
from mucki.features.text_play import commands
from mucki.features.text_play.commands import Command
from mucki.features.text_play.schemas import EXAMPLE, PlayQuery, TypedMove, typed_text
from mucki.jsontext import Json
from mucki.match import playing, typed, views
from mucki.match.model import Change, Game
from mucki.match.times import DAY
from mucki.render.names import name_of
from mucki.render.proposals import about_proposal
from mucki.render.text import board_text
from mucki.words import Words

ROUTES = Routes(MOVES, "/v1/games/<game_id>")
_ANSWERS = {"accept": proposals.accept, "decline": proposals.decline, "withdraw": proposals.withdraw}


def _by_meaning(body: Json) -> Json:
    """So that a repeat counts as the same request, however it is spelt."""
    text = typed_text(body["text"])
    try:
        return {"moves": [*map(str, notation.parse(text))]}
    except notation.NotUnderstood:
        return {"words": notation.words_of(text[:200])}


@Operation(
    ROUTES,
    "POST",
    "/play",
    scope="play",
    access=SEATED,
    query=PlayQuery(),
    body=TextBody("text/plain; charset=utf-8", None, EXAMPLE, TypedMove),
    content_type="text/plain",
    idempotent=True,
    redact=_by_meaning,
    keyed_query=["version"],
    errors=[
        *(MALFORMED_JSON, STALE_VERSION, NOT_YOUR_TURN, ILLEGAL_ACTION, UNCLEAR_MOVE, bot_play.HINTS_OFF, RATE_LIMITED),
        *PROPOSING_ERRORS,
        *ANSWERING_ERRORS,
    ],
)
def play_in_words(call: Call, game: Game) -> Callable[[], Response]:
    """Play in words

    The moves are `start c1`, `roll`, `draw`, `lay c2 NS`, `turn c2 EW`, `move c2 c4 NS`, `run c2`, `under c4` and
    `resign`, in any case, and as short as fits only one legal move. Commas, semicolons and line ends separate them, and
    all or none are played. `roll` and `draw` may only come last. The response tells what happened, and has `board.txt`
    after an empty line. A 422 says what could be typed.

    `hint`, `board` and `help` change nothing. `undo`, `pause 7` (days), `resume` and `abort` make a proposal, and
    `accept`, `decline` and `withdraw` answer the open one.
    """
    text = typed_text(call.body["text"])
    command = commands.parse(text)
    if command and command.word in commands.READING:
        return partial(_read, call, game, command.word)
    if call.query.get("preview"):
        if command:
            raise invalid({"preview": [Words("Only moves can be previewed.")]})
        return partial(_previewed, call, game, text)
    do = partial(_agree, call, game, command) if command else partial(_move, call, game, text)
    return partial(_played, call, changes.once(call.ctx, call.caller.id, call.key, do), command)


def _meant(call: Call, game: Game, text: str) -> moves.Move:
    version = call.query.get("version")
    return moves.Move(typed.actions_meant(game, game.seats_of(call.caller.id), text, version), version)


def _move(call: Call, game: Game, text: str) -> Change:
    return moves.make_move(call.ctx, game, game.seats_of(call.caller.id), _meant(call, game, text))


def _agree(call: Call, game: Game, command: Command) -> Change:
    ctx, account = call.ctx, call.caller.id
    playing.check_version(game.match, call.query.get("version"))
    if command.word in _ANSWERS:
        return _ANSWERS[command.word](ctx, account, game, commands.proposal_meant(game, command))
    call.count(PROPOSALS)
    until = ctx.now() + command.days * DAY if command.days else None
    return proposals.propose(ctx, account, game, notation.PROPOSING[command.word], until)


def _played(call: Call, change: Change, command: Command | None) -> Response:
    game, said = named_as_asked(call, change.game), _sentences(call, change)
    if command and game.proposal:
        proposer = name_of(views.game_view(game)["players"][game.proposal.seat])
        is_still_open = command.word == "accept" and game.open_proposal
        news = about_proposal(views.proposal_view(game.proposal), proposer)
        said.insert(0, Words("You have accepted.") if is_still_open else news)
    return text_answer(change, _with_board(call, said, board_in_text(call, game, game.match)))


def _previewed(call: Call, game: Game, text: str) -> Response:
    move = _meant(call, game, text)
    if (last := move.actions[-1].type) in engine.CHANCE_ACTIONS:
        raise invalid({"preview": [NO_PREVIEW.format(action=last)]})
    change = moves.preview(call.ctx, call.caller.id, game, move)
    change = change._replace(game=named_as_asked(call, change.game))
    view = views.preview_view(game, change, viewer_of(call), legal_actions=True)["game"]
    said = [Words("This is a preview. Nothing was played."), *_sentences(call, change)]
    return Response(_with_board(call, said, board_text(view, call.translator)), mimetype="text/plain")


def _read(call: Call, game: Game, word: str) -> Response:
    said = [commands.HELP] if word == "help" else [_hint(call, game)] if word == "hint" else []
    return Response(_with_board(call, said, board_in_text(call, game, game.match)), mimetype="text/plain")


def _hint(call: Call, game: Game) -> Words:
    bot_play.moment_to_hint_at(call.ctx, call.caller.id, game, None)
    hint = bot_play.hint(call.ctx, call.caller.id, game, DEFAULT_HINT_LEVEL, call.translator)
    return Words("Hint: {moves}\n{why}").format(moves=", ".join(map(notation.spell, hint["actions"])), why=hint["why"])


def _sentences(call: Call, change: Change) -> list[str]:
    return [event["text"] for event in with_text(call, change.game, change.events)]


def _with_board(call: Call, said: Sequence[str], board: str) -> str:
    return "\n".join([*map(call.translator.translate, said), "", board]) if said else board
