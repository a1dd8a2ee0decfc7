"""Everything that other features do when a game is stored, in the order in which `games.changes.save` calls it.

All of it runs in the transaction of the change, whoever made that: a player, a bot, a time-out or a tournament. Each
function first looks whether the change concerns it. For a move in the middle of a turn, none runs a statement.
"""

from mucki.features.bot_play import service as bot_play
from mucki.features.clocks import deadlines, warnings
from mucki.features.clubs import games as clubs
from mucki.features.games import proposals
from mucki.features.games.changes import GAME_AMENDMENT, GAME_CHECK, GAME_EFFECT
from mucki.features.pairing import offering
from mucki.features.players import knowing
from mucki.features.ratings import service as ratings
from mucki.features.seating import admitting, invitations, lapsing
from mucki.features.shares import service as shares
from mucki.features.tournaments import running as tournaments

# 1. A check may refuse the change by raising a `Problem`. It writes nothing.
CHECKS = [clubs.check_newcomers, invitations.check_limits, admitting.check_newcomers]

# 2. An amendment returns the game with some of its fields filled in. It neither refuses nor writes.
AMENDMENTS = [lapsing.set_time, deadlines.start_clock, ratings.add_changes_to_seats]

# Then the feed items, the game and its events are stored. A feed item may schedule mails, webhooks and pushes.

# 3. An effect writes to its own feature's tables, or schedules a job. It does not refuse.
EFFECTS = [
    clubs.show_to_clubs,
    invitations.count,
    admitting.forget_removals,
    lapsing.schedule,
    ratings.store_ratings,
    tournaments.note_result,
    knowing.keep_score,
    offering.keep_list,
    deadlines.schedule,
    warnings.schedule,
    proposals.schedule,
    bot_play.schedule,
    shares.revoke_those_of_leavers,
]

GAME_HOOKS = [*map(GAME_CHECK.calls, CHECKS), *map(GAME_AMENDMENT.calls, AMENDMENTS), *map(GAME_EFFECT.calls, EFFECTS)]
