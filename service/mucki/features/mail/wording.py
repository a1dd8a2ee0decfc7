"""What the mails say, and the feed's items about an address. No user's text is in a subject."""

from mucki.features.feed.wording import about_the_account
from mucki.features.games.wording import SHOW_UP
from mucki.match import views
from mucki.match.model import Game
from mucki.match.times import rfc3339
from mucki.render.names import name_of
from mucki.render.standing import headline
from mucki.words import Moment, Words, joined

SUBJECTS = {
    "confirm": Words("Confirm your address for Mucki Maulwurf"),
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
    "unsubscribed": Words("You will get no more mail."),
    "refused": Words("The last mail to your address was refused, so please check it."),
}
CONFIRMED, UNSUBSCRIBED = _CHANGES["confirmed"], _CHANGES["unsubscribed"]
OF_THE_ADDRESS = about_the_account({"email": lambda item: _CHANGES[item["change"]]})


def confirmation(link: str) -> Words:
    return joined("\n", [Words("To be told when it is your turn, open:"), link])


def about_game(occasion: str, game: Game, account: str, link: str) -> Words:
    view = views.game_view(game, views.Viewer(account))
    names = joined(", ", [name_of(player) for player in view["players"] if player["kind"] != "open"])
    on_time = SHOW_UP if occasion == "show_up" else Words("Your time runs out on {time}.")
    lines = [
        Words("A seat is kept for you. Will you play again?") if occasion == "invitation" else None,
        Words("A seat is kept for you. Will you play?") if occasion == "challenge" else None,
        Words("At the table: {names}").format(names=names),
        headline(view),
        on_time.format(time=Moment(rfc3339(game.deadline))) if game.deadline else None,
    ]
    return joined("\n\n", [joined("\n", lines), link])
