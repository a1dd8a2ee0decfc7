from marshmallow import fields

from mucki.api.schemas.base import Answer, Name, Request, Text, about, given


class SignUp(Request):
    name = Name(required=True, metadata=about("In any script. It need not be unique."))
    signup_code = Text(100, 0, load_default=None, metadata=about("Needed where the operator has closed sign-up."))


class SignIn(Request):
    recovery_code = Text(100, required=True, metadata=about("From the sign-up. Case and dashes do not matter."))


class Named(Answer):
    id = given(fields.String, "The account's id.")
    name = given(fields.String, "The account's name.")


class Session(Named):
    token = given(fields.String, "Send it as `Authorization: Bearer TOKEN`. It is shown only once.")


class NewAccount(Session):
    recovery_code = given(fields.String, "Signs in on any device. It is shown only once, so write it down.")


class Account(Named):
    created_at = given(fields.DateTime, "When it signed up.")
