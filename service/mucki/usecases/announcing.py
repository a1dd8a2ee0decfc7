"""Tells accounts what happened: an item in the feed, and from it the webhooks and mails that are to go out."""

from mucki.match.model import Game, Json
from mucki.match.times import SECOND, rfc3339
from mucki.store import feeds, jobs, tokens, webhooks
from mucki.store.transaction import Tx
from mucki.usecases import codes
from mucki.usecases.services import Services

DELIVERY, MAIL = "delivery", "mail"


def announce_change(services: Services, tx: Tx, before: Game | None, game: Game, now: int) -> None:
    match, was = game.match, before.match if before else None
    if before and before.people is not game.people:
        for account in before.insiders - game.insiders:
            tx.announce(tokens.topic(account))
    if was and (was.turn_key, was.status) == (match.turn_key, match.status):
        return
    for account in sorted(game.insiders):
        if account in game.invited and was is None:
            post(services, tx, account, game, "invitation", now, rematch_of=game.rematch_of)
        if match.status == "active" and (was is None or was.status == "waiting"):
            post(services, tx, account, game, "started", now)
        if account == game.account_on_turn:
            deadline = game.deadline and rfc3339(game.deadline)
            post(services, tx, account, game, "your_turn", now, seat=match.seat_on_turn, deadline=deadline)
        if match.is_over:
            result = {
                "end_reason": match.state and match.state.end_reason,
                "winner": match.state and match.state.winner,
            }
            post(services, tx, account, game, "ended", now, status=match.status, **result)


def tell_table(services: Services, tx: Tx, game: Game, kind: str, now: int, **fields: object) -> None:
    for account in sorted(game.members):
        post(services, tx, account, game, kind, now, **fields)


def post(services: Services, tx: Tx, account: str, game: Game, kind: str, now: int, **fields: object) -> None:
    item: Json = {"time": rfc3339(now), "type": kind, "game": game.id, "game_version": game.match.version, **fields}
    posted = feeds.post(tx, account, item)
    if posted is None:
        return
    for webhook in webhooks.of_account(tx, account) if posted.has_webhooks else ():
        delivery = webhooks.Delivery(codes.new_id(), webhook.id, posted.seq, now)
        webhooks.add_delivery(tx, delivery)
        jobs.schedule(tx, DELIVERY, delivery.id, webhook.id, now)
    if posted.email_confirmed and services.settings.smtp_url:
        if kind == "your_turn":
            schedule_mail(tx, "turn", account, game.id, now + services.settings.mail_delay_seconds * SECOND)
        elif kind == "ended" and game.match.state and game.seats_of(account):
            schedule_mail(tx, "result", account, game.id, now)


def schedule_mail(tx: Tx, occasion: str, account: str, game_id: str, due_at: int) -> None:
    """Whether the mail is still wanted is decided when it falls due."""
    jobs.schedule(tx, MAIL, f"{occasion}/{account}/{game_id}", account, due_at)
