from itertools import count

from mucki.base.jobs.backoff import Backoff
from mucki.features.mail.sending import MAIL
from mucki.match.times import DAY, MINUTE, SECOND


def failures_until_set_aside(backoff):
    return next(failures for failures in count(1) if backoff.is_exhausted(failures))


def test_a_job_is_tried_ten_times_and_a_mail_for_three_days():
    assert [Backoff().delay(failures) // SECOND for failures in (1, 2, 9, 10, 400)] == [2, 4, 512, 600, 600]
    assert failures_until_set_aside(Backoff()) == 10
    waited = sum(map(MAIL.backoff.delay, range(1, failures_until_set_aside(MAIL.backoff))))
    assert 3 * DAY <= waited < 3 * DAY + 10 * MINUTE
