from functools import partial

from mucki.base.http.call import Call
from mucki.base.http.operation import Operation, Routes
from mucki.features.accounts.routes import ACCOUNTS, TELLING_OTHERS
from mucki.features.clocks import schemas, vacations
from mucki.jsontext import Json

ROUTES = Routes(ACCOUNTS)
Route = partial(Operation, ROUTES, scope="play", in_a_write=False, rate=TELLING_OTHERS)


@Route("PUT", "/me/vacation", schemas.Vacation, body=schemas.NewVacation(), errors=[vacations.NO_VACATION_LEFT])
def start_vacation(call: Call) -> Json:
    """Go on vacation

    Stops the account's clock in all its games with a day or more per turn. Each seat has 14 days, which run down for
    as long as the vacation lasts. It is refused if the account has such games, and none has any time left.
    To change the end of a running vacation, send this again with `until`.
    """
    return vacations.start(call.ctx, call.caller.id, call.body["until"])


@Route("DELETE", "/me/vacation", schemas.Vacation)
def end_vacation(call: Call) -> Json:
    """Come back from vacation

    The clocks go on with the time that they had left, and unused days are kept.
    """
    return vacations.end(call.ctx, call.caller.id)
