"""Where a game stands, or how it ended, in words."""

from mucki import engine
from mucki.engine.refusals import CARD_NAMES
from mucki.jsontext import Json
from mucki.render.names import name_of
from mucki.render.proposals import PAUSED, about_proposal
from mucki.words import Moment, Words, all_of, joined, plural

DEADLINE = Words("Time runs out on {time}.")
TOURNAMENT_PAUSED = Words("The tournament is paused, and the clocks are stopped.")
_FROM_A_POSITION = Words("This is a practice game from a position. It does not count.")
REACTIONS = {
    "well_dug": Words("{name} says: Well dug!"),
    "good_luck": Words("{name} says: Good luck!"),
    "good_game": Words("{name} says: Good game!"),
    "oops": Words("{name} says: Oops!"),
    "wow": Words("{name} says: Wow!"),
    "thanks": Words("{name} says: Thanks!"),
}
_ABORTS = {
    "cancelled": Words("It was called off"),
    "declined": Words("The invitation was declined"),
    "lapsed": Words("Nobody joined for 14 days"),
    "resigned": Words("A player resigned before the first roll"),
    "no_show": Words("A player chose no start in time"),
    "abandoned": Words("Nobody moved for 14 days"),
    "deserted": Words("Nobody came back to play"),
    "settled": Words("The tournament's organiser has settled it"),
    "agreed": Words("The players agreed to call it off"),
}
_SETTLEMENTS = {
    "win": Words("{winner} wins"),
    "draw": Words("half a point each"),
    "void": Words("no points for either player"),
}
_ENDINGS = {
    "arrival": Words("The game ended by an arrival."),
    "resignation": Words("The game ended by a resignation."),
    "timeout": Words("The game ended as time ran out."),
    "turn_limit": Words("The game ended at the turn limit."),
}


def standing(game: Json) -> Words:
    """A game's `text`."""
    return joined(" ", [headline(game) if game["status"] in ("waiting", "active") else ending(game), *notes(game)])


def notes(game: Json) -> list[Words]:
    """What a player should know besides whose turn it is, such as a pause, the deadline or a proposal."""
    players = game["players"]
    proposal = game["status"] == "active" and (game["proposal"] or game["last_proposal"])
    lines = [
        game["origin"] and _FROM_A_POSITION,
        game["paused_until"] and PAUSED.format(time=Moment(game["paused_until"])),
        game["tournament"] and game["tournament"]["paused"] and TOURNAMENT_PAUSED,
        game["deadline"] and _deadline(game),
        proposal and about_proposal(proposal, name_of(players[proposal["seat"]])),
        *(REACTIONS[each["reaction"]].format(name=name_of(players[each["seat"]])) for each in game["reactions"]),
    ]
    return [line for line in lines if line]


def _deadline(game: Json) -> Words:
    time = Moment(game["deadline"])
    if awaited := game["tournament"] and game["tournament"]["awaited"]:
        names = all_of([name_of(game["players"][seat]) for seat in awaited])
        return Words("The game waits for {names} until {time}.").format(names=names, time=time)
    return DEADLINE.format(time=time)


def ending(game: Json) -> Words:
    """How a game ended, and how that counts in its tournament."""
    return _with_tournament_result(game, _own_ending(game))


def _with_tournament_result(game: Json, own_ending: Words) -> Words:
    """Adds the result that counts in the tournament. A game that the organiser ended is told without `own_ending`."""
    if not (tournament := game["tournament"]):
        return own_ending
    names, seat = [*map(name_of, game["players"])], tournament["taken_out"]
    if seat is not None:
        words = Words("{loser} was taken out of the tournament, and {winner} wins.")
        own_ending = words.format(loser=names[seat], winner=names[1 - seat])
    elif (winner := tournament["won_by_absence"]) not in (None, game["winner"]):
        words = Words("{loser} did not come, so {winner} wins in the tournament.")
        forfeit = words.format(loser=names[1 - winner], winner=names[winner])
        own_ending = forfeit if missed_the_start(game) else joined(" ", [own_ending, forfeit])
    if not (settlement := tournament["settlement"]):
        return own_ending
    result = _SETTLEMENTS[settlement["result"]].format(winner=names[settlement["winner"] or 0])
    if game["abort_reason"] == "settled" and seat is None:
        return Words("The tournament's organiser has settled the game: {result}.").format(result=result)
    correction = Words("The tournament's organiser has corrected the result: {result}.").format(result=result)
    return joined(" ", [own_ending, correction])


def missed_the_start(game: Json) -> bool:
    """Whether the game ended because a player did not open it within the tournament's `seconds_to_show_up`."""
    return game["abort_reason"] == "no_show" and not any(player["timed_out"] for player in game["players"])


def _abort_reason(game: Json) -> Words:
    is_missed = game["tournament"] and missed_the_start(game)
    return Words("A player did not open the game in time") if is_missed else _ABORTS[game["abort_reason"]]


def _own_ending(game: Json) -> Words:
    winner = _winner(game)
    if game["status"] == "aborted":
        why = _abort_reason(game)
        names = [player["declined_name"] for player in game["players"] if player["declined_name"]]
        if names and game["abort_reason"] == "declined":
            why = Words("The invitation was declined by {names}").format(names=all_of(list(dict.fromkeys(names))))
        if winner:
            return Words("{why}, but {winner} had already won.").format(why=why, winner=winner)
        if game["abort_reason"] == "cancelled":
            is_unbegun = game["starter"] is None
            return Words("The game was cancelled before it began.") if is_unbegun else Words("The game was cancelled.")
        if game["abort_reason"] == "settled":
            return Words("The tournament's organiser has settled the game.")
        if leaver := next((player for player in game["players"] if player["rating_change"]), None):
            return Words("{name} left before the first roll, and loses rating points.").format(name=name_of(leaver))
        if game["tournament"]:  # There it counts.
            return Words("{deed}.").format(deed=why)
        return Words("{why}, so the game does not count.").format(why=why)
    if winner is None:
        return Words("The last turn has been played, and nobody wins.")
    if _has_arrived(game["players"][game["winner"]], game["board"]["rows"]):  # However the race for places ended.
        return Words("{winner} is first at the finish, and wins.").format(winner=winner)
    loser = _last_to_resign(game)
    if loser["timed_out"]:
        return Words("{loser} ran out of time, and {winner} wins.").format(loser=name_of(loser), winner=winner)
    return Words("{loser} gave up, and {winner} wins.").format(loser=name_of(loser), winner=winner)


def headline(game: Json) -> Words:
    """The line of `board.txt`, of a picture and of a mail."""
    if game["status"] == "waiting":
        return _waiting(game)
    return _turn(game) if game["status"] == "active" else _with_tournament_result(game, _final_headline(game))


def _final_headline(game: Json) -> Words:
    winner = _winner(game)
    if game["status"] == "aborted":
        aborted = Words("The game was aborted. {why}.").format(why=_abort_reason(game))
        return joined(" ", [aborted, winner and Words("{winner} had won.").format(winner=winner)])
    on_time = game["end_reason"] == "resignation" and _last_to_resign(game)["timed_out"]
    result = Words("{winner} won.").format(winner=winner) if winner else Words("Nobody won.")
    return joined(" ", [_ENDINGS["timeout" if on_time else game["end_reason"]], result])


def _waiting(game: Json) -> Words:
    missing = sum(player["kind"] == "open" for player in game["players"])
    if not missing:
        return Words("Every seat is taken.")
    invite = game["invite"] and Words("Invite: {code}").format(code=game["invite"])
    return joined(" ", [Words("Waiting for {number} more to join.").format(number=missing), invite])


def _turn(game: Json) -> Words:
    turn = game["turn"]
    who = name_of(game["players"][turn["seat"]])
    facts = {
        "turn": turn["number"],
        "who": Words("{name}, you,").format(name=who) if game["my_turn"] else who,
        "die": turn["die"],
        "points": plural("{count} point", "{count} points", turn["points"]),
    }
    if turn["phase"] == "choose_start":
        return Words("Turn {turn}: {who} must choose a start.").format(**facts)
    if turn["phase"] == "roll":
        return Words("Turn {turn}: {who} must roll.").format(**facts)
    if turn["drawn"]:
        words = Words("Turn {turn}: {who} rolled {die}, has {points} left, and must lay a {card} card.")
        return words.format(**facts, card=CARD_NAMES[turn["drawn"]])
    return Words("Turn {turn}: {who} rolled {die}, has {points} left.").format(**facts)


def _winner(game: Json) -> Words | None:
    return None if game["winner"] is None else name_of(game["players"][game["winner"]])


def _has_arrived(player: Json, rows: list[str]) -> bool:
    return player["mole"] is not None and engine.make_board(rows).terrain[player["mole"]] == engine.FINISH


def _last_to_resign(game: Json) -> Json:
    """Each takes the worst rank that is free."""
    resigned: list[Json] = [player for player in game["players"] if player["resigned"]]
    return min(resigned, key=lambda player: player["rank"])
