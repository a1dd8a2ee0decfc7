from functools import partial

from mucki.base.http.call import Call
from mucki.base.http.fields import EMPTY
from mucki.base.http.operation import Operation, Routes
from mucki.features.accounts.routes import ACCOUNTS
from mucki.features.clocks import schemas, vacations
from mucki.features.games.move_routes import TELLING_OTHERS
from mucki.jsontext import Json

ROUTES = Routes(ACCOUNTS)
Route = partial(Operation, ROUTES, scope="play", rate=TELLING_OTHERS)


@Route("PUT", "/me/vacation", schemas.Vacation, body=EMPTY)
def start_vacation(call: Call) -> Json:
    """Go on vacation

    Stops the account's clock in all its games with a day or more per turn. Each seat has 14 days, which run down for
    as long as the vacation lasts.
    """
    return vacations.set_vacation(call.ctx, call.caller.id, away=True)


@Route("DELETE", "/me/vacation", schemas.Vacation)
def end_vacation(call: Call) -> Json:
    """Come back from vacation

    The clocks go on with the time that they had left, and unused days are kept.
    """
    return vacations.set_vacation(call.ctx, call.caller.id, away=False)
