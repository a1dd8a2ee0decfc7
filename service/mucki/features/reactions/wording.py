from mucki.features.games.wording import about_a_game
from mucki.words import Words

REACTIONS = {
    "well_dug": Words("{name} says: Well dug!"),
    "good_luck": Words("{name} says: Good luck!"),
    "good_game": Words("{name} says: Good game!"),
    "oops": Words("{name} says: Oops!"),
    "wow": Words("{name} says: Wow!"),
    "thanks": Words("{name} says: Thanks!"),
}

OF_REACTIONS = about_a_game({"reaction": lambda told: REACTIONS[told.item["reaction"]].format(name=told.name)})
