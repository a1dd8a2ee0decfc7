"""The calls that a player needs. `request` reaches all the others."""

import uuid
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import Any, Literal, Self, cast
from urllib.parse import quote

from mucki.client.errors import ApiError
from mucki.client.shapes import (
    Account,
    Action,
    Analysis,
    Block,
    Event,
    FeedItem,
    Game,
    Hint,
    MoveResult,
    NewAccount,
    OnlineBot,
    Opponent,
    PastRating,
    Place,
    Profile,
    Record,
    Session,
    Vacation,
)
from mucki.client.transport import Transport


class Client(Transport):
    """Each call that takes a `key` sends it as `Idempotency-Key`. Without one, it makes a new one."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def sign_up(self, name: str, signup_code: str | None = None, *, bot: bool = False) -> NewAccount:
        """Later calls use the new token."""
        body = {"name": name, "signup_code": signup_code} | ({"bot": True} if bot else {})
        account: NewAccount = self.request("POST", "/v1/accounts", body)
        self.token = account["token"]
        return account

    def sign_in(
        self, *, recovery_code: str | None = None, link_code: str | None = None, mail_code: str | None = None
    ) -> Session:
        """Takes one of the three codes. Later calls use the new token."""
        codes = {"recovery_code": recovery_code, "link_code": link_code, "mail_code": mail_code}
        session: Session = self.request("POST", "/v1/sessions", {name: code for name, code in codes.items() if code})
        self.token = session["token"]
        return session

    def send_sign_in_mail(self, email: str) -> bool:
        """Asks for a mail with a `mail_code` for `sign_in`. False if the server sends no mail at all."""
        return bool(self.request("POST", "/v1/sign-in-mails", {"email": email})["email_available"])

    def sign_out(self) -> None:
        """Revokes the token."""
        self.request("DELETE", "/v1/me/tokens/current")
        self.token = None

    def me(self) -> Account:
        return cast(Account, self.request("GET", "/v1/me"))

    def set_email(self, email: str) -> Account:
        """Once the link in its mail has confirmed it, the address gets notices and can sign in."""
        return cast(Account, self.request("PUT", "/v1/me/email", {"email": email}))

    def set_auto_roll(self, auto_roll: bool) -> Account:
        return cast(Account, self.request("PATCH", "/v1/me", {"auto_roll": auto_roll}, repeatable=True))

    def start_vacation(self, until: datetime | str | None = None) -> Vacation:
        """Stops the caller's clock in games with a day or more per turn. Without `until`, for 14 days."""
        return cast(Vacation, self.request("PUT", "/v1/me/vacation", _ending_at(until), repeatable=True))

    def end_vacation(self) -> Vacation:
        return cast(Vacation, self.request("DELETE", "/v1/me/vacation", repeatable=True))

    def my_games(self, status: str | None = None, *, my_turn: bool = False, ended: bool = False) -> Iterator[Game]:
        """With `ended`, the games that are over, the latest to end first."""
        flags = {"my_turn": "true" if my_turn else None, "ended": "true" if ended else None}
        return self._pages("/v1/me/games", {"status": status, **flags})

    def records(
        self,
        *,
        since: datetime | str | None = None,
        until: datetime | str | None = None,
        opponent: str | None = None,
        rated: bool | None = None,
    ) -> Iterator[Record]:
        """The caller's finished games, in the order in which they ended."""
        query = {"since": since and _time(since), "until": until and _time(until), "opponent": opponent, "rated": rated}
        return self._download("/v1/me/records", query)

    def invitations(self) -> Iterator[Game]:
        """The games that wait for the caller's answer: `join` one, or `decline` it."""
        return self._pages("/v1/me/invitations", {})

    def public_games(self, status: str = "waiting") -> Iterator[Game]:
        return self._pages("/v1/games", {"status": status})

    def create_game(self, *, key: str | None = None, **setup: Any) -> Game:
        return cast(Game, self._write("/v1/games", setup, key))

    def challenge(self, *accounts: str, key: str | None = None, entropy: str | None = None, **setup: Any) -> Game:
        """Creates a game for the caller and these players."""
        invited = [{"kind": "invited", "account": account} for account in accounts]
        return self.create_game(key=key, seats=[{"kind": "me", "entropy": entropy}, *invited], **setup)

    def pair(self, *, key: str | None = None, **wish: Any) -> Game:
        """Joins a waiting pairing that matches, or starts one. `wait_for_turn` keeps a fast one on offer."""
        return cast(Game, self._write("/v1/pairings", wish, key))

    def find_invite(self, invite: str) -> Game:
        return cast(Game, self.request("GET", f"/v1/invites/{quote(invite, safe='')}"))

    def join(self, game_id: str, *, key: str | None = None, **seat: Any) -> Game:
        return cast(Game, self._write(_path(game_id, "/join"), seat, key))

    def join_by_invite(self, invite: str, *, key: str | None = None, **seat: Any) -> Game:
        return cast(Game, self._write(f"/v1/invites/{quote(invite, safe='')}/join", seat, key))

    def rematch(self, game_id: str, *, key: str | None = None, **seat: Any) -> Game:
        """`seat` may have `entropy` and `starts`."""
        return cast(Game, self._write(_path(game_id, "/rematch"), seat, key))

    def seat_bot(self, game_id: str, level: str = "normal") -> Game:
        """Gives the first open seat of the caller's waiting game to a house bot."""
        query = self._including("legal_actions")
        return cast(Game, self.request("POST", _path(game_id, "/bots"), {"level": level}, query=query))

    def leave(self, game_id: str) -> None:
        self.request("POST", _path(game_id, "/leave"))

    def decline(self, game_id: str) -> None:
        self.request("POST", _path(game_id, "/decline"))

    def cancel(self, game_id: str) -> Game:
        """Calls a waiting game off, and so withdraws a challenge."""
        return cast(Game, self.request("POST", _path(game_id, "/cancel")))

    def remove_player(self, game_id: str, seat: int | None = None, *, account: str | None = None) -> Game:
        """Prefer `account`, as a seat can change hands."""
        return cast(Game, self.request("POST", _path(game_id, "/remove"), {"seat": seat, "account": account}))

    def opponents(self) -> Iterator[Opponent]:
        return self._items("/v1/me/opponents")

    def profile(self, account: str) -> Profile:
        return cast(Profile, self.request("GET", f"/v1/players/{quote(account, safe='')}"))

    def past_ratings(self, account: str) -> Iterator[PastRating]:
        return self._items(f"/v1/players/{quote(account, safe='')}/ratings")

    def leaderboard(self) -> Iterator[Place]:
        return self._items("/v1/leaderboard")

    def bots(self) -> Iterator[OnlineBot]:
        return self._items("/v1/bots")

    def set_listed(self, listed: bool) -> Account:
        return cast(Account, self.request("PATCH", "/v1/me", {"listed": listed}))

    def block(self, account: str) -> None:
        self.request("PUT", f"/v1/me/blocks/{quote(account, safe='')}")

    def unblock(self, account: str) -> None:
        self.request("DELETE", f"/v1/me/blocks/{quote(account, safe='')}")

    def blocks(self) -> Iterator[Block]:
        return self._items("/v1/me/blocks")

    def game(self, game_id: str, *, wait: int | None = None, version: int | None = None) -> Game:
        query = {**self._including("legal_actions"), "wait": wait, "version": version}
        return cast(Game, self.request("GET", _path(game_id), query=query))

    def wait_for_turn(self, game_id: str) -> Game:
        """Returns when it is the caller's turn or the game is over, however long that takes."""
        while True:
            game = self.game(game_id, wait=25)
            if game["my_turn"] or _is_over(game):
                return game

    def act(self, game_id: str, *actions: Action, version: int | None = None, key: str | None = None) -> MoveResult:
        """Plays all the actions or none. Without `version`, that of the first action counts, if it has one."""
        return cast(MoveResult, self._write(_path(game_id, "/actions"), _batch(actions, version), key))

    def rules(self) -> str:
        """The rules of the game, as Markdown."""
        return cast(str, self.request("GET", "/v1/rules", as_text=True))

    def board_text(self, game_id: str, *, wait: int | None = None, names: bool = True) -> str:
        """The board and the legal moves as text. Without `names`, each person is only a colour."""
        query = {"wait": wait, "names": names}
        return cast(str, self.request("GET", _path(game_id, "/board.txt"), query=query, as_text=True))

    def play(self, game_id: str, words: str, *, names: bool = True, key: str | None = None) -> str:
        """Plays moves such as `lay c2 NS, run c2`. Gives what happened, and then `board_text`."""
        path, key = _path(game_id, "/play"), key or str(uuid.uuid4())
        return cast(str, self.request("POST", path, {"move": words}, query={"names": names}, key=key, as_text=True))

    def preview(self, game_id: str, *actions: Action, version: int | None = None) -> MoveResult:
        body = _batch(actions, version)
        return cast(
            MoveResult, self.request("POST", _path(game_id, "/preview"), body, query=self._including("legal_actions"))
        )

    def propose(
        self,
        game_id: str,
        kind: Literal["take_back", "pause", "resume", "abort"],
        *,
        until: datetime | str | None = None,
        key: str | None = None,
    ) -> Game:
        """The game then has it as `proposal`, or as `last_proposal` if nobody had to accept it."""
        return cast(Game, self._write(_path(game_id, "/proposals"), {"type": kind, **_ending_at(until)}, key))

    def accept_proposal(self, game_id: str, proposal_id: str) -> Game:
        return self._end_proposal("POST", game_id, proposal_id, "/accept")

    def decline_proposal(self, game_id: str, proposal_id: str) -> Game:
        return self._end_proposal("POST", game_id, proposal_id, "/decline")

    def withdraw_proposal(self, game_id: str, proposal_id: str) -> Game:
        return self._end_proposal("DELETE", game_id, proposal_id, "")

    def _end_proposal(self, method: str, game_id: str, proposal_id: str, rest: str) -> Game:
        path = _path(game_id, f"/proposals/{quote(proposal_id, safe='')}{rest}")
        return cast(Game, self.request(method, path, query=self._including("legal_actions"), repeatable=True))

    def hint(self, game_id: str, *, version: int | None = None, level: str | None = None) -> Hint:
        return cast(Hint, self.request("GET", _path(game_id, "/hint"), query={"version": version, "level": level}))

    def analysis(self, game_id: str) -> Analysis:
        """Of a finished game. Waits until it is worked out."""
        return cast(Analysis, next(answer for answer in self.watch(_path(game_id, "/analysis")) if "turns" in answer))

    def events(self, game_id: str, after: int = 0, *, wait: int | None = None) -> list[Event]:
        """All that there are after `after`. With `wait`, waits up to that many seconds for the first."""
        return list(self._pages(_path(game_id, "/events"), {"after": after, "wait": wait, "limit": 500}))

    def stream(self, game_id: str, after: int = 0) -> Iterator[Event]:
        """Each event once and in order, as it happens, until the game is over.

        If the server goes back to a backup, so do the numbers: the last event that it kept comes again.
        """
        return self._follow(_path(game_id), after, partial(self._is_complete, game_id))

    def follow(self, game_id: str, after: int = 0) -> Iterator[Event]:
        """`stream`, where each event has the game after it as its `state`. So a front end needs no other read.

        The latest state has `legal_actions`. The latest event comes again, with a new state, after a break and when
        the game changes without an event.
        """
        parts = "state", "legal_actions", "updates"
        return self._follow(_path(game_id), after, partial(self._is_complete, game_id), *parts)

    def _is_complete(self, game_id: str, seq: int) -> bool:
        game = self.game(game_id)
        return _is_over(game) and game["version"] <= seq

    def feed(self, after: int = 0, *, state: bool = False) -> Iterator[FeedItem]:
        """The account's news from all its games, without end. With `state`, an item has its game as it is now."""
        return self._follow("/v1/me", after, lambda _: False, *(("state", "legal_actions") if state else ()))

    def feed_seq(self) -> int:
        """The number of the feed's latest item. Pass it to `feed` to get only the news from now on."""
        return cast(int, self.request("GET", "/v1/me/games", query={"limit": 1})["feed_seq"])

    def watch(self, path: str) -> Iterator[Any]:
        """The resource as it is now, and again whenever it has changed. Such as `/v1/tournaments/ID/standings`."""
        resource = {"path": path, "etag": None}
        while True:
            for change in self.request("POST", "/v1/watch", {"resources": [resource]}, query={"wait": 240})["changed"]:
                if change["status"] >= 400:
                    raise ApiError(change["status"], change["body"], None, None)
                resource["etag"] = change["etag"]
                yield change["body"]

    def _write(self, path: str, body: Mapping[str, Any], key: str | None) -> Any:
        return self.request("POST", path, body, query=self._including("legal_actions"), key=key or str(uuid.uuid4()))

    def _pages(self, path: str, query: Mapping[str, Any]) -> Iterator[Any]:
        return self._items(path, {**self._including(), **query})

    def _items(self, path: str, query: Mapping[str, Any] = {}) -> Iterator[Any]:
        while True:
            page = self.request("GET", path, query=query)
            yield from page["items"]
            if page["next"] is None:
                return
            query = {**query, "after": page["next"], "wait": None}


def awaits_my_answer(game: Game) -> bool:
    """Whether the game has an open proposal that the caller has yet to answer."""
    return bool(game["proposal"] and set(game["proposal"]["waiting_for"]) & set(game["my_seats"]))


def _path(game_id: str, rest: str = "") -> str:
    return f"/v1/games/{quote(game_id, safe='')}{rest}"


def _ending_at(until: datetime | str | None) -> dict[str, str]:
    return {} if until is None else {"until": _time(until)}


def _time(time: datetime | str) -> str:
    """A `datetime` without a zone is taken as local time."""
    return time if isinstance(time, str) else time.astimezone().isoformat()


def _is_over(game: Game) -> bool:
    return game["status"] in ("finished", "aborted")


def _batch(actions: Sequence[Action], version: int | None) -> dict[str, Any]:
    if version is None and actions:
        version = actions[0].get("version")
    return {"actions": actions} | ({} if version is None else {"version": version})
