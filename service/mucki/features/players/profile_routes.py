from mucki.base.http.call import Call
from mucki.base.http.operation import Operation, Routes
from mucki.base.http.problems import NOT_FOR_PUPILS
from mucki.features.accounts import access, schemas, service, sessions
from mucki.features.accounts.routes import ACCOUNTS, TELLING_OTHERS
from mucki.features.players import profile
from mucki.jsontext import Json

ROUTES = Routes(ACCOUNTS)


@Operation(
    ROUTES,
    "PATCH",
    "/me",
    schemas.Account,
    scope="account",
    body=schemas.AccountChange(),
    rate=TELLING_OTHERS,
    errors=[NOT_FOR_PUPILS],
)
def update_me(call: Call) -> Json:
    """Change my name or my settings

    Give at least one field. A new name shows in all the account's games, except on seats that were given one of their
    own. `auto_roll` applies from the next turn that begins. A pupil cannot change their name, nor be listed.
    """
    if call.body.get("listed") or call.body.get("name", call.caller.name) != call.caller.name:
        call.caller.check_no_pupil()
    profile.change(call.ctx, call.caller.id, call.body)
    return service.describe(call.ctx, call.caller)


@Operation(
    ROUTES,
    "POST",
    "/me/recovery-code",
    schemas.RecoveryCode,
    scope="account",
    body=schemas.NewRecoveryCode(),
    status=201,
    for_pupils=False,
)
def replace_recovery_code(call: Call) -> Json:
    """Replace my recovery code

    The old code stops working. So do the codes in sign-in mails that have been sent. Devices and apps stay signed
    in, unless you send `sign_out_others`. If the response is lost, repeat the request: the latest code is valid.
    """
    access.lock_for(call.ctx, call.caller)
    if call.body["sign_out_others"]:
        sessions.sign_out_everywhere(call.ctx, call.caller.id, except_token=call.caller.token_id)
        sessions.revoke_link_codes(call.ctx, call.caller)
    code = profile.replace_recovery_code(call.ctx, call.caller.id)
    address = service.describe(call.ctx, call.caller)["sign_in_email"]
    return {"recovery_code": code} | ({"sign_in_email": address} if address else {})
