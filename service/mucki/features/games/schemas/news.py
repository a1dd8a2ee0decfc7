"""What a game tells its people through their feeds."""

from marshmallow import Schema, fields

from mucki.base.http.fields import Choice, Constant, doc, member_of, required
from mucki.features.feed.schemas import GameNews, News, state_field
from mucki.features.games.schemas.games import Proposal, abort_reason


class CreatedNews(GameNews):
    """The account has created a game that waits for players."""

    type = Constant("created")


class ChangedNews(GameNews):
    """The game has changed in a way that has no item of its own for this account, such as a turn passing to a bot."""

    type = Constant("changed")


class StartedNews(GameNews):
    type = Constant("started")


class YourTurnNews(GameNews):
    """A turn has passed to the account, turn 0 included."""

    type = Constant("your_turn")
    seat = fields.Integer(required=True)
    deadline = fields.DateTime(required=True, allow_none=True)
    die = fields.Integer(metadata=doc("What was rolled, if the turn already has its roll, as with `auto_roll`."))


class ProposalNews(GameNews):
    """A player has made a proposal. If a take-back's `saw_chance` turns true, it comes again and needs a new answer."""

    type = Constant("proposal")
    seat = required(fields.Integer, "Who made it.")
    proposal = fields.Nested(Proposal, required=True)


class ProposalEndedNews(ProposalNews):
    """The proposal's `outcome` says how."""

    type = Constant("proposal_ended")
    deadline = required(fields.DateTime, "The game's deadline now.", null=True)


class PauseEndedNews(GameNews):
    """The pause has run until its end, and the clock runs again."""

    type = Constant("pause_ended")
    deadline = fields.DateTime(required=True, allow_none=True)


class ShowUpNews(GameNews):
    """A tournament game has begun, and the other player is on turn. Read the game by `deadline` to count as present."""

    type = Constant("show_up")
    deadline = fields.DateTime(required=True)


class EndedNews(GameNews):
    type = Constant("ended")
    status = Choice(("finished", "aborted"), required=True)
    end_reason = fields.String(required=True, allow_none=True)
    abort_reason = abort_reason()
    winner = fields.Integer(required=True, allow_none=True)


class InvitationNews(GameNews):
    """A seat is kept for the account in `game`. Join it, or decline it."""

    type = Constant("invitation")
    rematch_of = required(fields.String, "The id of the game before. Null for a challenge.", null=True)


class TurnPassedNews(GameNews):
    """From one of the others to another person. Whoever moved gets `turn_finished`, and the next `your_turn`."""

    type = Constant("turn_passed")
    seat = required(fields.Integer, "Who is on turn now.")
    deadline = fields.DateTime(required=True, allow_none=True)


class InviteReplacedNews(GameNews):
    """The old invite has stopped working. The game has the new one."""

    type = Constant("invite_replaced")


class RenamedNews(News):
    """A player has a new name, which the game has. Without a `game`, it is the account itself."""

    type = Constant("renamed")
    game = fields.String(metadata=doc("The game's id."))
    game_version = fields.Integer(metadata=doc("Only with a `game`."))
    seat = fields.Integer(metadata=doc("Only with a `game`."))
    state = state_field()


_ABOUT_A_SEAT = {
    "joined": "A person or a bot sat down, and the game still waits. If it was the last seat, `started` comes instead.",
    "left": "A player left the waiting game.",
    "declined": "The player for whom this seat was kept said no.",
    "invited_again": "This seat is kept once more for its player of before.",
    "uninvited": "The seat that was kept for the account was given to a bot.",
    "removed": "The creator has taken the account from this seat, or withdrawn its invitation.",
    "new_creator": "The creator left, and this seat's player now looks after the game.",
    "timeout": "This seat's time ran out.",
    "resigned": "This seat's player resigned, and the game goes on. From now on they get `changed` for it.",
    "turn_finished": "The account has finished its turn with this seat, and somebody else is on turn.",
}

NEWS: dict[str, Schema] = {
    "created": CreatedNews(),
    "changed": ChangedNews(),
    "started": StartedNews(),
    "your_turn": YourTurnNews(),
    "proposal": ProposalNews(),
    "proposal_ended": ProposalEndedNews(),
    "pause_ended": PauseEndedNews(),
    "show_up": ShowUpNews(),
    "ended": EndedNews(),
    "invitation": InvitationNews(),
    "turn_passed": TurnPassedNews(),
    "invite_replaced": InviteReplacedNews(),
    "renamed": RenamedNews(),
    **{
        kind: member_of(GameNews, kind, "News", description, seat=fields.Integer(required=True))
        for kind, description in _ABOUT_A_SEAT.items()
    },
}
