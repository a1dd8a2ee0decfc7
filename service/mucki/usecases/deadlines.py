"""Time-outs and vacations."""

from mucki.match import timing
from mucki.match.model import Change, Json
from mucki.match.times import MINUTE, SECOND, rfc3339
from mucki.store import accounts, heartbeat, jobs
from mucki.store.jobs import Job
from mucki.store.transaction import Tx
from mucki.usecases import access, announcing
from mucki.usecases.changes import DEADLINE, record
from mucki.usecases.services import Services

BEAT_SECONDS = 0.5
_LONGEST_GAP = 2 * SECOND


def beat(services: Services) -> None:
    """Only while a deadline is near, so that an idle server does not write to its disk."""
    if services.store.read(lambda tx: jobs.any_due(tx, DEADLINE, services.now() + MINUTE)):
        services.store.write(lambda tx: heartbeat.beat(tx, services.now(), _LONGEST_GAP))


def expire(services: Services, job: Job) -> int | None:
    """Under the game's lock, so a move that races its deadline comes wholly before the time-out or after it."""
    beat(services)

    def write(tx: Tx) -> int | None:
        game, now = access.existing(tx, job.subject, lock=True), services.now()
        if game.deadline is None or game.deadline > now:
            return game.deadline
        was_down = (heartbeat.up_since(tx) or now) > game.deadline
        change = Change(timing.with_fresh_deadline(game, now), []) if was_down else timing.time_out(game, now)
        record(services, tx, game, change, now)
        return None

    return services.store.write(write)


def set_vacation(services: Services, account_id: str, *, away: bool) -> Json:
    def write(tx: Tx) -> Json:
        account, games = access.lock_with_games(tx, account_id)
        now = services.now()
        # Starting again does not lengthen a vacation that is running.
        running = account.vacation_until if (account.vacation_until or 0) > now else None
        until = (running or now + timing.VACATION) if away else None
        accounts.change(tx, account_id, vacation_until=until)
        affected = [game for game in games if game.match.status == "active" and timing.has_vacations(game)]
        affected = [game for game in affected if game.seats_of(account_id)]
        for game in affected:
            changed = timing.with_vacation(game, account_id, until or now, now)
            record(services, tx, game, Change(changed, []), now)
            for seat in game.seats_of(account_id):
                if (back := changed.people[seat].vacation_until) != game.people[seat].vacation_until:
                    fields = {
                        "until": back and rfc3339(back),
                        "deadline": changed.deadline and rfc3339(changed.deadline),
                    }
                    announcing.tell_table(services, tx, changed, "vacation", now, seat=seat, **fields)
        return {"until": until and rfc3339(until), "games": [game.id for game in affected]}

    return services.store.write(write)
