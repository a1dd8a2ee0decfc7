"""What the people of a game are told in their feeds. Like an event, an item names a seat and never a person."""

from collections.abc import Iterable, Iterator

from mucki.base.context import Context
from mucki.base.live.waiting import access_of
from mucki.features.blocks import queries as blocks
from mucki.features.feed import service as feed
from mucki.features.feed.queries import News
from mucki.features.games.queries import subject_of
from mucki.match import views
from mucki.match.model import Change, Event, Game, Proposal
from mucki.match.times import rfc3339


def tell_of_change(ctx: Context, before: Game | None, change: Change, now: int) -> None:
    game, all_news = change.game, list[News]()
    if before is None:
        all_news += news_for(game.invited, game, "invitation", rematch_of=game.rematch_of)
    else:
        all_news += _of_events(before, change)
        if game.proposal and game.proposal != before.proposal:
            all_news += _of_the_proposal(ctx, before, game, game.proposal)
        if before.paused_until and before.paused_until <= now and game.match.stint and not game.paused_until:
            all_news += news_for(game.audience & game.members, game, "pause_ended", deadline=deadline_of(game))
        if before.match.status == "waiting":
            all_news += _of_the_table(before, change)
            for account in before.insiders - game.insiders:
                ctx.db.wake(access_of(account))
    if not before or (before.match.turn_key, before.match.status) != (game.match.turn_key, game.match.status):
        all_news += _of_the_turn(before, game)
    if all_news or _changes_the_lists(before, change):
        all_news += _for_the_others(before, game, told={each.account for each in all_news})
    # Streams show `game` as it is here only if nothing later in this write can change it. An automatic resignation
    # may be part of a deletion, which goes on to take the player's name off the game.
    may_show = game.match.status == "active" and not any(event.get("automatic") for event in change.events)
    feed.post(ctx, all_news, now, game if may_show else None)


def tell_table(ctx: Context, game: Game, kind: str, now: int, **details: object) -> None:
    table = game.audience & game.members
    feed.post(ctx, news_for(table, game, kind, **details) + news_for(game.insiders - table, game, "changed"), now)


def tell_removed(ctx: Context, game: Game, account: str, seat: int, now: int) -> None:
    feed.post(ctx, news_for([account], game, "removed", seat=seat), now)


def news_for(accounts: Iterable[str], game: Game, kind: str, **details: object) -> list[News]:
    details = {"game_version": game.match.version, **details}
    return [News(account, kind, subject_of(game.id), details) for account in accounts]


def call_to_turn(game: Game) -> list[News]:
    rolled = {"die": die} if (die := game.match.state and game.match.state.die) else {}
    return news_for(filter(None, [game.account_on_turn]), game, "your_turn", **_turn_of(game), **rolled)


def deadline_of(game: Game) -> str | None:
    return rfc3339(game.deadline) if game.deadline else None


def _turn_of(game: Game) -> dict[str, object]:
    return {"seat": game.match.seat_on_turn, "deadline": deadline_of(game)}


def _changes_the_lists(before: Game | None, change: Change) -> bool:
    """Whether a list of games has to be drawn anew. The steps within a turn do not count."""
    game = change.game
    if before is None or before.match.stint != game.match.stint or (change.events and game.match.stint is None):
        return True
    return _listed_facts(before) != _listed_facts(game)


def _listed_facts(game: Game) -> tuple[object, ...]:
    return game.creator, game.rematch, game.proposal, game.is_held, game.settlement, game.seats_due_to_show_up


def _for_the_others(before: Game | None, game: Game, told: set[str]) -> Iterator[News]:
    """Every account that lists the game gets an item, also for its own changes: it may have other devices."""
    if before is None:
        yield from news_for(game.insiders - told, game, "created")
        return
    others = (before.insiders | game.insiders) - told
    if before.match.turn_key != game.match.turn_key and (mover := before.account_on_turn) in others:
        others.remove(mover)
        yield from news_for([mover], game, "turn_finished", seat=before.match.seat_on_turn)
    yield from news_for(others, game, "changed")


def _of_events(before: Game, change: Change) -> Iterator[News]:
    """Also for whoever is gone by this change, as their other devices still show the game."""
    for event in change.events:
        if kind := _kind_of(event, change.game):
            yield from news_for(before.audience | change.game.audience, change.game, kind, seat=event["seat"])


def _kind_of(event: Event, game: Game) -> str | None:
    """None where there is nothing to tell, or where `started` or `ended` tells it."""
    kind: str = event["type"]
    if kind == "action":
        return "resigned" if event["action"]["type"] == "resign" and not game.match.is_over else None
    if kind == "joined":
        return kind if game.match.status == "waiting" else None
    return kind if kind in ("left", "declined", "timeout") else None


def _of_the_proposal(ctx: Context, before: Game, game: Game, proposal: Proposal) -> list[News]:
    """For those who were racing. A player who has blocked the proposer is told only of one that takes effect."""
    was = before.proposal
    is_asked_anew = not was or (was.id, was.saw_chance) != (proposal.id, proposal.saw_chance)
    if not (proposal.outcome or is_asked_anew):
        return []
    told, proposer = before.accounts_at(before.match.position.racing), game.people[proposal.seat].account
    if proposer and proposal.outcome != "accepted":
        told = {account for account in told if not blocks.has(ctx.db, account, proposer)}
    details = {"seat": proposal.seat, "proposal": views.proposal_view(proposal)}
    if proposal.outcome:
        return news_for(told, game, "proposal_ended", **details, deadline=deadline_of(game))
    return news_for(told, game, "proposal", **details)


def _of_the_table(before: Game, change: Change) -> Iterator[News]:
    """What happens to a waiting game, and has no event."""
    game = change.game
    yield from news_for(game.invited - before.invited, game, "invitation", rematch_of=game.rematch_of)
    for seat, (was, now) in enumerate(zip(before.people, game.people, strict=True)):
        if now.invited and not was.invited:
            yield from news_for(game.audience - {now.invited}, game, "invited_again", seat=seat)
        if was.invited and game.match.seats[seat].kind == "bot":
            yield from news_for([was.invited], game, "uninvited", seat=seat)
    if game.invite != before.invite:
        yield from news_for(game.members, game, "invite_replaced")
    if game.creator and game.creator != before.creator:
        yield from news_for(game.audience, game, "new_creator", seat=game.seats_of(game.creator)[0])


def _of_the_turn(before: Game | None, game: Game) -> Iterator[News]:
    match, was_active = game.match, before is not None and before.match.status == "active"
    if match.status == "active" and not was_active:
        yield from news_for(game.audience, game, "started")
        yield from news_for(game.asked_to_show_up, game, "show_up", deadline=deadline_of(game))
    if on_turn := game.account_on_turn:
        yield from call_to_turn(game)
        if before and was_active and before.match.seat_on_turn != match.seat_on_turn:
            yield from news_for(
                game.audience - {on_turn, before.account_on_turn}, game, "turn_passed", **_turn_of(game)
            )
    if before and match.is_over:
        result = {"end_reason": match.state and match.state.end_reason, "winner": match.state and match.state.winner}
        told = before.audience & game.insiders
        yield from news_for(told, game, "ended", status=match.status, abort_reason=match.abort_reason, **result)
