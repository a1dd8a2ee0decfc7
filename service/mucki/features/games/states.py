"""Events and feed items as `?include=` asks for them: with their `text`, and with the game's `state`.

A game may have thousands of watchers, who all get the same state. It is made and encoded once, and then cached.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

import orjson

from mucki.base import loop
from mucki.base.http.call import Call
from mucki.features.games import access, answers, history, queries
from mucki.features.games.reading import at_version
from mucki.match import playing, views
from mucki.match.model import Event, Game, Match
from mucki.match.replay import replay
from mucki.render.events import tell
from mucki.render.names import Cast

T = TypeVar("T")

_MOST_GAMES_CACHED, _MOST_ENTRIES_FOR_A_GAME = 64, 64
# By a game's id and whether it is read by a share code: the game, and what has been made from exactly that game.
_cache: dict[tuple[str, bool], tuple[Game, dict[Hashable, Any]]] = {}


class _State(NamedTuple):
    match: Match
    encoded: orjson.Fragment
    holds_code: bool


class _GameForCaller:
    """One game, as one caller gets it."""

    def __init__(self, call: Call, game: Game) -> None:
        self._call, self._game = call, game
        self._entries = _entries_for(game, is_shared=call.credentials.code is not None)
        self._translator = call.translator if call.includes("text") else None
        viewer, is_insider = answers.viewer_of(call), call.viewer_id in game.insiders
        # All who have no part in the game get the same view of it.
        who = is_insider and (viewer.account, viewer.may_play, playing.can_abort(game, viewer.account, viewer.now))
        self._view_key = who, self._translator, answers.wants_legal_actions(call)

    @cached_property
    def _cast(self) -> Cast:
        return Cast(self._game)

    def text(self, event: Event) -> str:
        translate = self._call.translator.translate
        return self._cached((event["seq"], self._translator), lambda: translate(tell(event, self._cast)))

    def state(self, version: int, find_match: Callable[[], Match]) -> _State:
        state = self._cached((version, *self._view_key), lambda: self._make_state(find_match()))
        self._call.holds_code |= state.holds_code
        return state

    def _make_state(self, match: Match) -> _State:
        legal_actions = answers.wants_legal_actions(self._call) and match is self._game.match
        view = answers.show_at(self._call, self._game, match, legal_actions=legal_actions)
        return _State(match, orjson.Fragment(orjson.dumps(view)), view["invite"] is not None)

    def _cached(self, key: Hashable, make: Callable[[], T]) -> T:
        if key in self._entries:
            found: T = self._entries[key]
            return found
        made = self._entries[key] = make()
        if len(self._entries) > _MOST_ENTRIES_FOR_A_GAME:
            del self._entries[next(iter(self._entries))]  # The oldest.
        return made


def _entries_for(game: Game, *, is_shared: bool) -> dict[Hashable, Any]:
    cached_game, entries = _cache.pop((game.id, is_shared), (None, {}))
    if cached_game != game:
        entries = {}
    if len(_cache) >= _MOST_GAMES_CACHED:
        del _cache[next(iter(_cache))]  # The one that was used longest ago.
    _cache[game.id, is_shared] = game, entries
    return entries


class EventPresenter:
    """Shows one request's events, in their order. It remembers the last position, and replays each event on that."""

    def __init__(self, call: Call, game: Game) -> None:
        self._match = game.match if call.includes("state") else None
        # With `updates`: the game whose state the stream's client has.
        self._sent = game if call.includes("updates") else None

    def for_page(self, call: Call, game: Game) -> Callable[[Event], Event]:
        """`game` must be no older than the events."""
        if not call.query.get("include"):
            return lambda event: event
        for_caller = _GameForCaller(call, game)

        def show(event: Event) -> Event:
            loop.yield_if_slow()
            shown = event | {"text": for_caller.text(event)} if call.includes("text") else dict(event)
            if self._match:
                self._match, shown["state"], _ = for_caller.state(event["seq"], lambda: self._after(call, game, event))
            return shown

        return show

    def for_stream(self, call: Call, game: Game, events: Sequence[Event]) -> Iterable[Event]:
        if call.credentials.code is not None:
            game = views.anonymous(game)  # The game that a wake-up carries has its people.
        if self._sent:
            if not events and _has_changed_without_an_event(call, self._sent, game):
                events = history.after(call.ctx.db, game.id, game.match.version - 1, 1)
            self._sent = game
        return map(self.for_page(call, game), events) if events else []

    def _after(self, call: Call, game: Game, event: Event) -> Match:
        if (
            self._match
            and self._match.version + 1 == event["seq"] < game.match.version
            and event["type"] != "taken_back"
        ):
            return replay([event], self._match)
        return at_version(call.ctx, game, event["seq"])


def _has_changed_without_an_event(call: Call, before: Game, game: Game) -> bool:
    viewer = answers.viewer_of(call)
    is_same_version = before.match.version == game.match.version
    return is_same_version and before != game and views.game_view(before, viewer) != views.game_view(game, viewer)


def current_state(call: Call, game_id: str, source: object) -> orjson.Fragment | None:
    """For a feed item, whose wake-up may have carried the game. None if the caller may no longer see it."""
    game = source if isinstance(source, Game) and source.id == game_id else queries.load(call.ctx.db, game_id)
    if not (game and access.may_see(call.ctx, game, call.viewer_id)):
        return None
    return _GameForCaller(call, game).state(game.match.version, lambda: game.match).encoded
