"""Builds a mail when it falls due, from the account and the game as they are by then."""

from collections.abc import Sequence
from functools import partial

from mucki.base.context import Context
from mucki.base.outbound import smtp
from mucki.features.accounts import queries as accounts
from mucki.features.accounts.queries import Account
from mucki.features.feed import queries as feed_queries
from mucki.features.feed.wording import with_text
from mucki.features.games import queries as games
from mucki.features.games import reading
from mucki.features.games.answers import story_for
from mucki.features.mail import mail_codes, wording
from mucki.features.mail.queries import Address
from mucki.match import timing, views
from mucki.match.model import Game
from mucki.render.text import Story, board_lines
from mucki.words import Words, joined

_WITH_THE_BOARD = ("turn", "warning", "proposal", "outcome", "pause_ended")


def mail_for(ctx: Context, occasion: str, address: Address, about: str) -> smtp.Mail | None:
    """None if the mail is no longer called for. `about` is as in `sending.schedule`."""
    if not (account := accounts.by_id(ctx.db, address.account_id)):
        return None
    if occasion == "sign_in":
        return _sign_in_mail(ctx, account, address, asked_at=int(about))
    if occasion == "confirm":
        text = wording.confirmation(_link(ctx, address, "confirm"), signs_in=address.is_offered_sign_in)
        return _in_words(ctx, account, address, occasion, text) if address.needs_confirming else None
    game_id, _, feed_seq = about.partition(":")
    game = games.load(ctx.db, game_id)
    if not (address.is_notified and game and _is_called_for(ctx, occasion, game, account.id)):
        return None
    view, story, board = views.game_view(game, views.Viewer(account.id)), list[Sequence[str]](), None
    if feed_seq:
        story += _replaced_outcome(ctx, account, game, int(feed_seq))
    if occasion in _WITH_THE_BOARD:
        story += story_for(ctx, game, account.id, game.match)
        board = account.translator.translate(joined("\n", board_lines(view)))
    occasion = "challenge" if occasion == "invitation" and not game.rematch_of else occasion
    text = wording.about_game(occasion, view, story, board, f"{ctx.settings.public_url}/#/games/{game.id}")
    occasion = "off" if occasion == "result" and not game.match.state else occasion
    return _in_words(ctx, account, address, occasion, text)._replace(drawing=board)


def _sign_in_mail(ctx: Context, account: Account, address: Address, asked_at: int) -> smtp.Mail | None:
    if not (code := ctx.write(partial(mail_codes.make, address, asked_at))):
        return None
    text = wording.sign_in(account.name, f"{ctx.settings.public_url}/#/signin?mail_code={code}", code)
    return _in_words(ctx, account, address, "sign_in", text)._replace(unsubscribe_url=None)


def _replaced_outcome(ctx: Context, account: Account, game: Game, feed_seq: int) -> Story:
    """The outcome in that feed item, if the game no longer shows it because another proposal has followed."""
    items = feed_queries.after(ctx.db, account.id, feed_seq - 1, 1)
    replaced = [item for item in items if game.proposal and item["proposal"]["id"] != game.proposal.id]
    return [[item["text"]] for item in with_text(ctx, replaced, account.translator, game)]


def _in_words(ctx: Context, account: Account, address: Address, occasion: str, text: Words) -> smtp.Mail:
    read, unsubscribe = account.translator.translate, _link(ctx, address, "unsubscribe")
    return smtp.Mail(address.email, read(wording.SUBJECTS[occasion]), read(text), unsubscribe, account.language)


def _link(ctx: Context, address: Address, action: str) -> str:
    return f"{ctx.settings.public_url}/v1/email/{address.code}/{action}"


def _is_called_for(ctx: Context, occasion: str, game: Game, account: str) -> bool:
    match, on_turn = game.match, game.account_on_turn == account
    if occasion == "turn":
        return on_turn and not reading.has_played_in_turn(ctx, game)
    if occasion == "warning":
        return on_turn and (warn_at := timing.warning_time(game)) is not None and warn_at <= ctx.now()
    if occasion == "show_up":
        return account in game.asked_to_show_up
    if occasion == "invitation":
        return match.status == "waiting" and account in game.invited
    if occasion == "proposal":
        return game.must_answer(account)
    if occasion == "outcome":  # Once the game is over, the mail with its result says all.
        return not match.is_over and bool(game.open_proposal or game.ended_proposal)
    if occasion == "pause_ended":
        return on_turn and not game.paused_until
    is_news = match.state is not None or match.abort_reason in ("declined", "lapsed") or account != game.creator
    return occasion == "result" and bool(game.seats_of(account)) and is_news
