"""The sentences of a game's news. They are made when they are read, so a feed stores no name."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from mucki.base.context import Context
from mucki.features.feed.wording import Worder, about_the_account
from mucki.features.games import access, queries
from mucki.jsontext import Json
from mucki.match.model import Game
from mucki.render import events
from mucki.render.names import SOMEBODY, Cast
from mucki.render.proposals import PAUSED, about_proposal
from mucki.render.standing import DEADLINE, ending, standing
from mucki.words import Moment, Words, all_of, joined


class Told(NamedTuple):
    """A feed item, with its game as it is now, if the account may still see that."""

    item: Json
    game: Json | None
    # By seat, those who sat there then and still do.
    names: dict[int, Words]

    @property
    def name(self) -> Words:
        return self.names.get(self.item["seat"], SOMEBODY)

    @property
    def others(self) -> Words:
        """Empty if there are none."""
        players, me = self.game["players"] if self.game else [], self.item["account"]
        return all_of([name for seat, name in self.names.items() if players[seat]["account"] != me])


def about_a_game(sentences: Mapping[str, Callable[[Told], Words]]) -> Worder:
    """By the type of an item."""

    def word(ctx: Context, items: Sequence[Json], source: object) -> dict[int, Words]:
        known = [item for item in items if item["type"] in sentences and "game" in item]
        casts, worded = {}, {}
        loaded = {source.id: source} if isinstance(source, Game) else {}
        for game in (
            *loaded.values(),
            *queries.load_many(ctx.db, list({item["game"] for item in known} - loaded.keys())),
        ):
            if access.is_visible(game, items[0]["account"]):
                casts[game.id] = Cast(game)
        for item in known:
            cast = casts.get(item["game"])
            told = Told(item, cast.view, cast.at(item["game_version"])) if cast else Told(item, None, {})
            worded[item["seq"]] = sentences[item["type"]](told)
        return worded

    return Worder(sentences, word)


def _with_deadline(news: Words, told: Told) -> Words:
    if deadline := told.item.get("deadline"):
        return Words("{news}, and time runs out on {time}.").format(news=news, time=Moment(deadline))
    return Words("{deed}.").format(deed=news)


def _with_others(together: Words, alone: Words) -> Callable[[Told], Words]:
    return lambda told: together.format(others=told.others) if told.others else alone


def _naming(words: Words) -> Callable[[Told], Words]:
    return lambda told: words.format(name=told.name)


def _your_turn(told: Told) -> Words:
    rolled = told.item.get("die") and ROLLED.format(die=told.item["die"])
    return joined(" ", [_with_deadline(_YOUR_TURN(told), told), rolled])


def _proposal_ended(told: Told) -> Words:
    proposal = told.item["proposal"]
    outcome = about_proposal(proposal, told.name)
    if proposal["outcome"] != "accepted" or proposal["type"] not in ("pause", "resume"):
        return outcome
    return joined(
        " ", [outcome, PAUSED.format(time=Moment(proposal["until"])) if proposal["until"] else _deadline(told)]
    )


def _deadline(told: Told) -> Words | None:
    return DEADLINE.format(time=Moment(told.item["deadline"])) if told.item["deadline"] else None


def _resigned(told: Told) -> Words:
    return events.leaving(told.name, timed_out=bool(told.game and told.game["players"][told.item["seat"]]["timed_out"]))


SHOW_UP = Words("Your tournament game has begun. Open it by {time}, or you may count as absent.")
ROLLED = Words("You have rolled a {die}.")
PAUSE_ENDED = Words("The pause is over.")
_YOUR_TURN = _with_others(Words("It is your turn against {others}"), Words("It is your turn"))
_REMATCH = _with_others(Words("You are invited to a rematch with {others}."), Words("You are invited to a rematch."))
_CHALLENGE = _with_others(Words("You are invited to a game with {others}."), Words("You are invited to a game."))

OF_GAMES = about_a_game(
    {
        "created": lambda _: Words("You have created a game."),
        "changed": lambda told: standing(told.game) if told.game else Words("A game has left your list."),
        "turn_finished": lambda _: Words("You have finished your turn."),
        "started": _with_others(Words("Your game with {others} has begun."), Words("Your game has begun.")),
        "your_turn": _your_turn,
        "show_up": lambda told: SHOW_UP.format(time=Moment(told.item["deadline"])),
        "turn_passed": lambda told: _with_deadline(Words("{name} is on turn").format(name=told.name), told),
        "ended": lambda told: ending(told.game) if told.game else Words("The game is over."),
        "invitation": lambda told: (_REMATCH if told.item["rematch_of"] else _CHALLENGE)(told),
        "removed": lambda _: Words("You no longer have a seat at that table."),
        "invite_replaced": lambda _: Words("The game has a new invite, and the old one has stopped working."),
        "renamed": _naming(Words("{name} has a new name.")),
        "joined": _naming(events.JOINED),
        "left": lambda _: events.LEFT,
        "declined": lambda _: events.DECLINED,
        "invited_again": lambda _: Words("A player has been invited again."),
        "uninvited": lambda _: Words("The seat that was kept for you has gone to a bot."),
        "new_creator": _naming(Words("{name} now looks after the game.")),
        "timeout": _naming(events.OUT_OF_TIME),
        "resigned": _resigned,
        "proposal": lambda told: about_proposal(told.item["proposal"], told.name),
        "proposal_ended": _proposal_ended,
        "pause_ended": lambda told: joined(" ", [PAUSE_ENDED, _deadline(told)]),
    }
)
OF_THE_ACCOUNT = about_the_account({"renamed": lambda _: Words("Your account has a new name.")})
