"""E-mail: an address is confirmed, gets reminders and results, and is given up with one click."""

import logging
from typing import Any

from mucki.match import timing, views
from mucki.match.model import Game
from mucki.match.times import rfc3339
from mucki.outbound import smtp
from mucki.problems import Problem
from mucki.render.text import headline
from mucki.store import accounts, games
from mucki.store.accounts import Account
from mucki.store.jobs import Job
from mucki.store.transaction import Tx
from mucki.usecases import access, announcing, codes
from mucki.usecases.services import Services

logger = logging.getLogger(__name__)

# With the worker's back-off, about three days.
_MOST_FAILURES = 440
_NO_ADDRESS = {"email": None, "email_code": None, "email_confirmed": False}


def set_address(services: Services, account: str, email: str) -> None:
    if not services.settings.smtp_url:
        raise Problem("mail_off", "This server sends no mail. Ask its operator, or use a webhook or a stream.")

    def write(tx: Tx) -> None:
        access.lock_account(tx, account)
        accounts.change(tx, account, email=email, email_code=codes.new_id(), email_confirmed=False)
        announcing.schedule_mail(tx, "confirm", account, "", services.now())

    services.store.write(write)


def remove_address(services: Services, account: str) -> None:
    services.store.write(lambda tx: accounts.change(tx, account, **_NO_ADDRESS))


def confirm(services: Services, code: str) -> None:
    if not _change_by_code(services, code, email_confirmed=True):
        raise Problem("not_found", "This link is no longer valid. Enter your address again to get a new one.")


def unsubscribe(services: Services, code: str) -> None:
    """A link that has been used before has reached its aim, so that is no error."""
    _change_by_code(services, code, **_NO_ADDRESS)


def send(services: Services, job: Job) -> None:
    settings = services.settings
    occasion, account_id, game_id = job.subject.split("/")
    account, game = services.store.read(lambda tx: (accounts.by_id(tx, account_id), games.load(tx, game_id)))
    if not (settings.smtp_url and account and account.email) or job.failures > _MOST_FAILURES:
        return
    if wording := _wording(services, occasion, account, game):
        unsubscribe_url = f"{settings.public_url}/v1/email/{account.email_code}/unsubscribe"
        try:
            smtp.send(settings.smtp_url, settings.sender, smtp.Mail(account.email, *wording, unsubscribe_url))
        except smtp.Rejected as error:
            logger.warning("No mail went to account %s: %s", account.id, error)


def _wording(services: Services, occasion: str, account: Account, game: Game | None) -> tuple[str, str] | None:
    """The subject and the text, or None if the mail is no longer called for. No user's text is in a subject."""
    base = services.settings.public_url
    if occasion == "confirm" and not account.email_confirmed:
        link = f"{base}/v1/email/{account.email_code}/confirm"
        return "Confirm your address for Mucki Maulwurf", f"To be told when it is your turn, open:\n{link}"
    if not (account.email_confirmed and game):
        return None
    view, on_turn = views.game_view(game, account.id), game.account_on_turn == account.id
    names = ", ".join(player["name"] or player["colour"] for player in view["players"])
    deadline = f"\nYour time runs out at {rfc3339(game.deadline)[:16].replace('T', ' ')} UTC." if game.deadline else ""
    text = f"At the table: {names}\n{headline(view)}{deadline}\n\n{base}/#/games/{game.id}"
    if occasion == "turn" and on_turn and game.match.started.die is None:
        return "It is your turn in Mucki Maulwurf", text
    if occasion == "warning" and on_turn and (warn_at := timing.warning_time(game)) and warn_at <= services.now():
        return "Your time in Mucki Maulwurf is running out", text
    return ("Your game of Mucki Maulwurf is over", text) if occasion == "result" else None


def _change_by_code(services: Services, code: str, **columns: Any) -> bool:
    def write(tx: Tx) -> bool:
        account = accounts.by_email_code(tx, code)
        # Read again under the lock, so that a link never confirms an address which has replaced its own.
        if account is None or access.lock_account(tx, account.id).email_code != code:
            return False
        accounts.change(tx, account.id, **columns)
        return True

    return services.store.write(write)
