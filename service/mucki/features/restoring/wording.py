from mucki.features.games.wording import about_a_game
from mucki.words import Words

OF_RESTORES = about_a_game(
    {"restored": lambda _: Words("The server had to go back to a backup. The last moves of your game may be gone.")}
)
