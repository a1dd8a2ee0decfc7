"""What the mails say, and the feed's items about an address. No user's text is in a subject."""

from collections.abc import Sequence

from mucki.features.feed.wording import about_the_account
from mucki.features.games.wording import PAUSE_ENDED, SHOW_UP
from mucki.jsontext import Json
from mucki.render.names import name_of
from mucki.render.standing import headline, notes
from mucki.render.text import Story
from mucki.words import Moment, Words, joined

SUBJECTS = {
    "confirm": Words("Confirm your address for Mucki Maulwurf"),
    "sign_in": Words("Sign in to Mucki Maulwurf"),
    "proposal": Words("A player has a proposal in your game of Mucki Maulwurf"),
    "outcome": Words("News of a proposal in your game of Mucki Maulwurf"),
    "pause_ended": Words("The pause in your game of Mucki Maulwurf is over"),
    "turn": Words("It is your turn in Mucki Maulwurf"),
    "warning": Words("Your time in Mucki Maulwurf is running out"),
    "invitation": Words("You are invited to a rematch in Mucki Maulwurf"),
    "challenge": Words("You are invited to a game of Mucki Maulwurf"),
    "show_up": Words("Your tournament game of Mucki Maulwurf has begun"),
    "result": Words("Your game of Mucki Maulwurf is over"),
    "off": Words("Your game of Mucki Maulwurf is off"),
}
_CHANGES = {
    "confirmed": Words("Your address is confirmed."),
    "unsubscribed": Words("You will get no more notices by mail."),
    "refused": Words("The last mail to your address was refused, so please check it."),
}
CONFIRMED, UNSUBSCRIBED = _CHANGES["confirmed"], _CHANGES["unsubscribed"]
OF_THE_ADDRESS = about_the_account(
    {
        "email": lambda item: _CHANGES[item["change"]],
        "signed_in_by_mail": lambda _: Words("Somebody has signed in to your account with a link from a mail."),
    }
)
SIGNS_IN = Words(
    "This address was entered for an account in the game Mucki Maulwurf. Once it is confirmed, it can also sign in to "
    "the account. If you did not enter it yourself, do not confirm it."
)
_ANSWER_BY = Words("To accept or decline, open the game by {time}:")
_OPENINGS = {
    "invitation": Words("A seat is kept for you. Will you play again?"),
    "challenge": Words("A seat is kept for you. Will you play?"),
    "pause_ended": PAUSE_ENDED,
}


def confirmation(link: str, *, signs_in: bool) -> Words:
    """It does not name the account, because a mistyped address belongs to a stranger."""
    invitation = joined("\n", [Words("To be told when it is your turn, open:"), link])
    return joined("\n\n", [SIGNS_IN if signs_in else None, invitation])


def sign_in(name: str, link: str, code: str) -> Words:
    paragraphs = [
        joined("\n", [Words("To sign in as {name}, open this link within 15 minutes:").format(name=name), link]),
        Words("Or type this code where you asked for the mail: {code}").format(code=code),
        Words("It works once. Do not pass it on. If you did not ask for this mail, you need not do anything."),
    ]
    return joined("\n\n", paragraphs)


def about_game(occasion: str, view: Json, story: Story, board: str | None, link: str) -> Words:
    """`view` is the game as the recipient sees it."""
    names = joined(", ", [name_of(player) for player in view["players"] if player["kind"] != "open"])
    if occasion == "show_up":
        details = [SHOW_UP.format(time=Moment(view["deadline"]))] if view["deadline"] else []
    else:
        details = notes(view)
    paragraphs: list[Sequence[str | None]] = [
        [_OPENINGS.get(occasion), Words("At the table: {names}").format(names=names)],
        *story,
        [headline(view), *details],
        [board],
        [_ANSWER_BY.format(time=Moment(view["proposal"]["expires_at"])) if occasion == "proposal" else None, link],
    ]
    return joined("\n\n", [joined("\n", lines) for lines in paragraphs])
