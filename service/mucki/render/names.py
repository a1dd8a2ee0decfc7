"""What players are called in a sentence: always with their colour, as two may have one name."""

from mucki.jsontext import Json
from mucki.match import views
from mucki.match.model import Game
from mucki.words import Words

SOMEBODY = Words("Somebody")
BOTS = {
    "easy": Words("Easy bot"),
    "normal": Words("Normal bot"),
    "hard": Words("Hard bot"),
    "master": Words("Master bot"),
}
_COLOURS = {"red": Words("red"), "blue": Words("blue"), "green": Words("green"), "yellow": Words("yellow")}
_NAMELESS = {"red": Words("Red"), "blue": Words("Blue"), "green": Words("Green"), "yellow": Words("Yellow")}


def name_of(player: Json) -> Words:
    """Without an account, as when it is deleted or the game is shared, a person is only a colour."""
    name = BOTS[player["level"]] if player["level"] else player["account"] and player["name"]
    is_bot_account = player["bot"] and not player["level"]
    if name is None:
        colour = _NAMELESS[player["colour"]]
        return Words("{name} (a bot)").format(name=colour) if is_bot_account else colour
    words = Words("{name} ({colour}, a bot)") if is_bot_account else Words("{name} ({colour})")
    return words.format(name=name, colour=_COLOURS[player["colour"]])


class Cast:
    """The players of a game through its history. Only those who sit there now have a name."""

    def __init__(self, game: Game) -> None:
        self.view = views.game_view(game)
        self._seats = game.match.seats

    def at(self, version: int) -> dict[int, Words]:
        """By seat, those who had sat down by then."""
        return {
            number: name_of(player)
            for number, (seat, player) in enumerate(zip(self._seats, self.view["players"], strict=True))
            if seat.kind != "open" and seat.since <= version
        }
