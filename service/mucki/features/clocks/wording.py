from mucki.features.feed.wording import about_the_account
from mucki.features.games.wording import Told, about_a_game
from mucki.words import Moment, Words


def _vacation(told: Told) -> Words:
    if until := told.item["until"]:
        return Words("{name} is on vacation until {time} at the latest.").format(name=told.name, time=Moment(until))
    if told.item.get("cause") == "ran_out":
        return Words("{name} has no vacation left in this game.").format(name=told.name)
    return Words("{name} is back from vacation.").format(name=told.name)


def _deadline_moved(told: Told) -> Words:
    words = (
        Words("The server's clock was corrected, so {name} now has until {time}.")
        if told.item.get("cause") == "clock"
        else Words("The server was down, so {name} now has until {time}.")
    )
    return words.format(name=told.name, time=Moment(told.item["deadline"]))


def _warning(told: Told) -> Words:
    words = (
        Words("Your time against {others} runs out on {time}.")
        if told.others
        else Words("Your time runs out on {time}.")
    )
    return words.format(others=told.others, time=Moment(told.item["deadline"]))


OF_GAMES = about_a_game({"vacation": _vacation, "deadline_moved": _deadline_moved, "deadline_warning": _warning})
OF_THE_ACCOUNT = about_the_account({"vacation_ended": lambda _: Words("Your vacation is over.")})
