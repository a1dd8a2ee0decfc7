"""The one list of features. Each one's `feature.py` says what it serves, and what it is hooked to."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from flask import Flask

from mucki.base.context import Context, system_clock
from mucki.base.flask_app import make_app
from mucki.base.http.openapi.document import Document
from mucki.base.jobs.worker import JOB_KIND, Worker
from mucki.base.settings import Settings
from mucki.features.accounts.access import authenticate
from mucki.features.accounts.feature import ACCOUNTS
from mucki.features.analysis.feature import ANALYSIS
from mucki.features.blocks.feature import BLOCKS
from mucki.features.bot_play.feature import BOT_PLAY
from mucki.features.clocks.feature import CLOCKS
from mucki.features.clubs.feature import CLUBS
from mucki.features.feed.feature import FEED
from mucki.features.games.feature import GAMES
from mucki.features.idempotency.feature import IDEMPOTENCY
from mucki.features.lessons.feature import LESSONS
from mucki.features.mail.feature import MAIL
from mucki.features.moderation.feature import MODERATION
from mucki.features.notifications.feature import NOTIFICATIONS
from mucki.features.oauth.feature import OAUTH
from mucki.features.operating.feature import OPERATING
from mucki.features.pairing.feature import PAIRING
from mucki.features.players.feature import PLAYERS
from mucki.features.pupils.feature import PUPILS
from mucki.features.ratings.feature import RATINGS
from mucki.features.restoring.feature import RESTORING
from mucki.features.seating.feature import SEATING
from mucki.features.shares.feature import SHARES
from mucki.features.tournaments.feature import TOURNAMENTS
from mucki.features.web_game.feature import WEB_GAME
from mucki.game_hooks import GAME_HOOKS

# Each imports only those before it, and hooks are called in this order.
FEATURES = (
    ACCOUNTS,
    IDEMPOTENCY,
    FEED,
    BLOCKS,
    GAMES,
    WEB_GAME,
    RATINGS,
    CLUBS,
    PLAYERS,
    SEATING,
    PAIRING,
    CLOCKS,
    BOT_PLAY,
    ANALYSIS,
    LESSONS,
    MAIL,
    NOTIFICATIONS,
    SHARES,
    OAUTH,
    TOURNAMENTS,
    PUPILS,
    MODERATION,
    RESTORING,
    OPERATING,
)

DOCUMENT = Document(
    [routes for feature in FEATURES for routes in feature.routes],
    [feature.describe for feature in FEATURES if feature.describe],
)


@contextmanager
def open_context(settings: Settings, now: Callable[[], int] = system_clock) -> Iterator[Context]:
    hooks = [hook for feature in FEATURES for hook in (*feature.hooks, *map(JOB_KIND.calls, feature.jobs))]
    ctx = Context.open(settings, [*hooks, *GAME_HOOKS], now)
    try:
        yield ctx
    finally:
        for feature in FEATURES:
            for finish in feature.at_exit:
                finish()
        ctx.database.close()


def create_app(ctx: Context) -> Flask:
    return make_app(ctx, FEATURES, DOCUMENT, authenticate)


def create_worker(ctx: Context) -> Worker:
    """In a server that leaves its background work to `mucki worker`, it has only the serving chores."""
    serves = ctx.settings.serves
    works = ctx.settings.run_worker or not serves
    periodic_tasks = [chore for feature in FEATURES for chore in feature.periodic_tasks if works]
    periodic_tasks += [chore for feature in FEATURES for chore in feature.serving_tasks if serves]
    return Worker(ctx, ctx.hooked(JOB_KIND) if works else [], periodic_tasks)
