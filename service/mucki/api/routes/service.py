from flask_smorest import Blueprint
from marshmallow import fields

from mucki.api.operation import Call, Operation
from mucki.api.schemas.base import Answer, given
from mucki.match.model import Json

blueprint = Blueprint("service", __name__, description="For whoever runs the server.")


class Health(Answer):
    status = given(fields.String, "`ok`")


@Operation(blueprint, "GET", "/healthz", Health, scope=None)
def check_health(call: Call) -> Json:
    """Is the process up?

    Answers once it serves, and does not touch the database.
    """
    return {"status": "ok"}
