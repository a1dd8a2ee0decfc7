import re
from typing import Any

from marshmallow import ValidationError, fields, post_load, validates_schema

from mucki.base.http.fields import (
    Choice,
    Flag,
    Id,
    Items,
    Name,
    QueryChoices,
    QueryWhole,
    RequestSchema,
    ResponseSchema,
    Text,
    Whole,
    doc,
    member_of,
    required,
)
from mucki.base.http.openapi.additions import EXAMPLE_IDS, EXAMPLE_TIME, Additions
from mucki.base.http.paging import AFTER, Cursor, LimitQuery, example_page, page_of
from mucki.features.clubs.schemas import EXAMPLE_CLUB, EXAMPLE_CODE
from mucki.features.feed.schemas import News
from mucki.features.games.schemas.games import ON_TIMEOUT, Setup
from mucki.features.games.schemas.query_strings import IncludeQuery
from mucki.features.seating.schemas import MAX_SECONDS_PER_TURN, NewClock, Terms, check_board_has_room
from mucki.features.tournaments.entering import MAX_ENTRANTS
from mucki.features.tournaments.queries import ADVANCES, AUTO
from mucki.features.tournaments.scoring import SWISS, SYSTEMS
from mucki.features.tournaments.spreadsheet import as_csv
from mucki.match.model import STATUSES
from mucki.words import Words

MAX_ROUNDS = 50
_USUAL_CLOCK = {"seconds_per_turn": 24 * 3600, "on_timeout": "resign"}
_NEWS = {
    "entered": "The organiser has entered the account, or has brought it back.",
    "withdrawn": "The organiser has withdrawn the account, or it was absent from its game.",
    "round": "All the round's games are made. Each has told its players by `started`.",
    "rest": "In place of `tournament_round`, for an entrant with a bye or without an opponent.",
    "round_over": "To the organiser of a tournament with manual rounds: the next round can begin.",
    "paused": "The organiser has stopped the clocks. No round begins meanwhile.",
    "resumed": "The clocks run again, each with the time that it had left.",
    "corrected": "To both players: the organiser has given their game of that round another result.",
    "finished": "The last round is over.",
    "aborted": "It was called off, or its organiser's account was deleted before the start.",
}


def _entrants_field(description: str) -> Items:
    return Items(Id(), 0, MAX_ENTRANTS[SWISS], metadata=doc(description))


class TournamentClock(NewClock):
    on_timeout = Choice(
        ON_TIMEOUT, load_default="resign", metadata=doc("The player resigns, or a bot plays that turn.")
    )


class TournamentTerms(Terms):
    clock = fields.Nested(
        TournamentClock,
        load_default=None,
        metadata=doc("By default a day a turn. There always is one, so that a no-show holds up no round."),
    )
    hints = Flag(load_default=False, metadata=doc("Whether players may ask for a hint."))

    @validates_schema
    def check_board(self, data: dict[str, Any], **_: Any) -> None:
        check_board_has_room(data, 2)

    @post_load
    def with_clock(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        return data | {"clock": data["clock"] or _USUAL_CLOCK}


class NewTournament(RequestSchema):
    name = Name(required=True)
    club = Id(load_default=None, metadata=doc("One that the caller leads. Its members may enter, and no others."))
    system = Choice(SYSTEMS, load_default=SWISS, metadata=doc("A round robin takes 20 entrants, and a Swiss 200."))
    rounds = Whole(
        1,
        MAX_ROUNDS,
        load_default=None,
        metadata=doc(
            "Of a Swiss. The start lowers it if there are too few entrants. Without it, and in a round robin, it "
            "follows from the entrants."
        ),
    )
    game = fields.Nested(TournamentTerms, load_default=lambda: TournamentTerms().load({}))
    entrants = _entrants_field("Pupils of the club, and the caller if they play too.")
    advance = Choice(
        ADVANCES,
        load_default=AUTO,
        metadata=doc("With `manual`, the organiser begins each round after the first, with `/next-round`."),
    )
    seconds_to_show_up = Whole(
        1,
        MAX_SECONDS_PER_TURN,
        load_default=None,
        metadata=doc("A player who has not opened their game after this long is absent. At most a turn's time."),
    )

    @validates_schema
    def check_show_up(self, data: dict[str, Any], **_: Any) -> None:
        if (data["seconds_to_show_up"] or 0) > (most := data["game"]["clock"]["seconds_per_turn"]):
            fault = Words("Must be at most {most}, the clock's seconds for a turn.").format(most=most)
            raise ValidationError(fault, "seconds_to_show_up")


class LateEntry(RequestSchema):
    account = Id(required=True, metadata=doc("A member of the club. Without a club, a former entrant."))


class Entry(RequestSchema):
    code = Text(100, 0, load_default=None, metadata=doc("Needed without a club. Case and dashes do not matter."))
    entrants = _entrants_field("For a leader: pupils, or members who were removed, to enter in place of the caller.")


class Withdrawal(RequestSchema):
    account = Id(load_default=None, metadata=doc("For the organiser: whom to withdraw, in place of the caller."))


class Settlement(RequestSchema):
    result = Choice(("win", "draw", "void"), required=True, metadata=doc("`void` gives neither a point."))
    winner = Id(load_default=None, metadata=doc("With `win`, the account that gets the point."))

    @validates_schema
    def check_winner(self, data: dict[str, Any], **_: Any) -> None:
        if (data["result"] == "win") != bool(data["winner"]):
            raise ValidationError(Words("Send it with the result win, and with no other."), "winner")


class _OwnCursor(fields.String):
    """Whole numbers in that base, with dashes between them."""

    def __init__(self, pattern: str, base: int) -> None:
        super().__init__(metadata=AFTER)
        self._pattern, self._base = pattern, base

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if not re.fullmatch(self._pattern, value := value.strip()):
            raise ValidationError(Words("Must be the `next` of the page before."))
        return tuple(int(part, self._base) for part in value.split("-"))


class TournamentQuery(LimitQuery):
    after = Cursor(1)
    status = QueryChoices(STATUSES, metadata=doc("Only the tournaments with one of these statuses."))


class StandingsQuery(LimitQuery):
    after = _OwnCursor("[0-9a-f]{1,50}", 16)


class RoundQuery(LimitQuery):
    after = _OwnCursor("[0-9]{1,3}-[0-9]{1,3}", 10)
    round = QueryWhole(1, metadata=doc("Only those of this round."))


class RoundGamesQuery(RoundQuery, IncludeQuery):
    pass


class Tournament(ResponseSchema):
    id = fields.String(required=True)
    name = required(fields.String, "Text that a user wrote: escape it.")
    club = required(fields.String, "Its id.", null=True)
    code = required(
        fields.String,
        "Without a club, until the start. Shown only to the organiser's token with the scope `account`.",
        null=True,
    )
    system = required(fields.String, "`round_robin` or `swiss`.")
    status = Choice(STATUSES, required=True)
    round = required(fields.Integer, "The current or the last one. 0 before the first.")
    rounds = required(
        fields.Integer,
        "Fixed at the start, and may be null until then. Fewer are played only if people leave.",
        null=True,
    )
    advance = required(fields.String, "`auto`, or `manual` if the organiser begins each round after the first.")
    awaits_next_round = required(fields.Boolean, "The round is over, and the organiser has yet to begin the next.")
    paused = required(fields.Boolean, "Its clocks are stopped, and no round begins. `status` stays `active`.")
    seconds_to_show_up = required(fields.Integer, "The time for opening one's game. Null: a turn's time.", null=True)
    game = required(fields.Nested, "How its games are set up.", Setup)
    entrants = required(fields.Integer, "How many, without those who have withdrawn.")
    withdrawn = required(fields.Integer, "How many have withdrawn. The standings list them too.")
    games_running = fields.Integer(required=True)
    is_organiser = required(fields.Boolean, "The caller may start, settle and abort. In a club, every leader may.")
    is_entrant = required(fields.Boolean, "The caller has entered, and has not withdrawn.")
    my_game = required(fields.String, "The id of the caller's game in this round, while it runs.", null=True)
    created_at = fields.DateTime(required=True)


class Entrant(ResponseSchema):
    account = required(fields.String, "Null once it is deleted.", null=True)
    name = required(fields.String, "Likewise. Text that a user wrote: escape it.", null=True)
    bot = required(fields.Boolean, "It is a bot account. Mark it.")


class Standing(Entrant):
    rank = required(fields.Integer, "Those with the same points and tiebreak share one.")
    points = required(fields.Float, "The sum of the entrant's `points` in the pairings.")
    tiebreak = required(
        fields.Float,
        "In a Swiss, the sum of the opponents' points (Buchholz). In a round robin, the points of those beaten, and "
        "half of those drawn with (Sonneborn-Berger). Unplayed rounds are made up for by FIDE's rules.",
    )
    withdrawn = required(fields.Boolean, "It left, was removed or was absent, and is not paired unless it returns.")
    absent = required(fields.Boolean, "Since `from_round`, it let the time run out in a game without opening it.")
    from_round = required(fields.Integer, "1, or its first round after a late entry or after its latest return.")


class PairedEntrant(Entrant):
    points = required(fields.Float, "Those that count in the standings. Null while the game runs.", null=True)
    absent = required(fields.Boolean, "It let the time run out without opening the game.")


class RoundPairing(ResponseSchema):
    round = fields.Integer(required=True)
    board = required(fields.Integer, "From 1 in each round.")
    game = required(fields.String, "Its id. Null where none is played.", null=True)
    outcome = required(
        fields.String,
        "`played` (also if it was settled), `forfeit` (a player was absent or had left, or the two have blocked each "
        "other), `bye` or `called_off`. Null while the game runs. More may come.",
        null=True,
    )
    counts = required(
        fields.Boolean,
        "False if the standings leave it out: its round was stopped or had nobody present, its winner never came, or "
        "one of the two left a round robin early.",
    )
    players = required(fields.List, "Who starts, and the other. Only one in a bye.", fields.Nested(PairedEntrant))


class OwnTournament(ResponseSchema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    club = fields.String(required=True, allow_none=True)
    status = Choice(STATUSES, required=True)
    made_by_me = fields.Boolean(required=True)
    place = fields.Nested(Standing, required=True, allow_none=True)


class TournamentRemoval(ResponseSchema):
    """The organiser has taken the account out. This is kept until the tournament starts, ends or gets a new code."""

    tournament = required(fields.String, "Its id.")


TournamentPage, StandingPage, RoundPairingPage = (
    page_of("TournamentPage", Tournament),
    page_of("StandingPage", Standing),
    page_of("RoundPairingPage", RoundPairing),
)


def describe(additions: Additions) -> None:
    ada, bo = ({"account": EXAMPLE_IDS[n], "name": name, "bot": False} for n, name in enumerate(("Ada", "Bo")))
    named = {"id": EXAMPLE_IDS[3], "name": "Spring Cup", "club": EXAMPLE_CLUB, "status": "active"}
    setup = {name: additions.examples["Game"][name] for name in Setup().fields} | {"clock": _USUAL_CLOCK}
    tournament = named | {"code": None, "system": SWISS, "round": 2, "rounds": 5, "game": setup, "entrants": 24}
    tournament |= {"games_running": 9, "is_organiser": True, "is_entrant": False, "my_game": None}
    tournament |= {
        "advance": "manual",
        "awaits_next_round": False,
        "paused": False,
        "seconds_to_show_up": 60,
        "withdrawn": 1,
    }
    place = ada | {"rank": 1, "points": 2.0, "tiebreak": 1.5, "withdrawn": False, "absent": False, "from_round": 1}
    players = [ada | {"points": 1.0, "absent": False}, bo | {"points": 0.0, "absent": False}]
    pair = {"round": 1, "board": 1, "game": EXAMPLE_IDS[2], "outcome": "played", "counts": True, "players": players}
    additions.examples |= {
        "NewTournament": {
            "name": "Spring Cup",
            "system": SWISS,
            "rounds": 5,
            "game": {"clock": {"seconds_per_turn": 120}},
        },
        "Entry": {"code": EXAMPLE_CODE},
        "LateEntry": {"account": bo["account"]},
        "Withdrawal": {},
        "Settlement": {"result": "win", "winner": ada["account"]},
        "Tournament": tournament | {"created_at": EXAMPLE_TIME},
        "TournamentPage": example_page(tournament | {"created_at": EXAMPLE_TIME}),
        "StandingPage": example_page(place),
        "RoundPairingPage": example_page(pair),
        "text/csv": as_csv([place], "en").decode("utf-8-sig"),
    }
    for kind, description in _NEWS.items():
        own = {"tournament": required(fields.String, "Its id.")}
        own |= {"round": fields.Integer(required=True)} if kind in ("round", "rest", "round_over", "corrected") else {}
        if kind == "withdrawn":
            own["absent"] = fields.Boolean(metadata=doc("True if that is for not opening its game."))
        news = member_of(News, f"tournament_{kind}", "News", description, **own)
        additions.more_members["FeedItem"][f"tournament_{kind}"] = news
    own_tournaments = fields.List(fields.Nested(OwnTournament), required=True)
    additions.extend("Export", tournaments=(own_tournaments, [named | {"made_by_me": False, "place": place}]))
    additions.extend("Export", tournament_removals=(fields.List(fields.Nested(TournamentRemoval), required=True), []))
