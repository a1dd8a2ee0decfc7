"""Take-backs, pauses and aborts in `mucki play`."""

import re

from mucki.client import Client
from tests.client.terminal import signed_in
from tests.support.backstage import rigged


def test_proposals_are_made_shown_and_answered_on_turn_and_while_waiting(play, quick_server, ctx, ada, bo):
    game = rigged(ctx, [ada, bo], dice=(1, 1, 2), clock={"seconds_per_turn": 86400})
    terminal = signed_in(play, quick_server, ada)
    with Client(quick_server.url, bo.token) as other:

        def open_proposal():
            return game["id"], bo.game(game)["proposal"]["id"]

        # Ada lays a card wrongly, and asks for it back after Bo has rolled.
        terminal.type("1", "(?s)Your turn.*Move by")
        terminal.type("accept", "No proposal is open")
        terminal.type("abor", "Write abort in full")
        terminal.type("roll", "rolls a 1")
        terminal.type("draw", "Lay your straight card")
        terminal.type("lay e2", "(?s)Their time runs out.*you can type undo, pause, abort")
        other.act(game["id"], {"type": "roll"})
        terminal.expect("(?s)rolls a 1.*Meanwhile")
        terminal.type_while_waiting("hint", "Waiting for Bo")
        terminal.type_while_waiting("undo", "You ask to take a move back. You have already seen a die")
        other.decline_proposal(*open_proposal())
        terminal.expect("Your proposal to take a move back was declined")
        terminal.type_while_waiting("undo", "waits for Bo")
        other.accept_proposal(*open_proposal())
        terminal.expect("(?s)takes a move back.*Lay your straight card.*was accepted")
        terminal.type("lay c2", "Waiting for Bo")
        assert list(ada.game(game)["cards"]) == ["c2"]

        # While she waits, a reaction and a proposal arrive. `accept` is not applied to one that has replaced it.
        bo.post(f"/v1/games/{game['id']}/reactions", {"reaction": "well_dug"})
        terminal.expect_exact("Bo (blue) says: Well dug!")
        other.propose(game["id"], "abort")
        terminal.expect("asks to call the game off.* Type accept or decline")
        other.withdraw_proposal(*open_proposal())
        other.propose(game["id"], "pause")
        terminal.expect("asks for a pause until")
        terminal.type_while_waiting("accept", "The proposal has changed")
        assert ada.game(game)["paused_until"] is None
        terminal.type_while_waiting("accept", "(?s)was accepted.*paused until")

        # On her own turn, with a step that is not sent. It outlasts a declined take-back, but not an accepted one.
        for action in ({"type": "roll"}, {"type": "draw"}, {"type": "place_tunnel", "at": "e2", "open": "NS"}):
            other.act(game["id"], action)
        terminal.type("roll", "rolls a 2")
        terminal.type("run c2", "1 of 2 left")
        terminal.expect("move> ")
        other.propose(game["id"], "take_back")
        terminal.expect_exact("Bo (blue) has already seen a die or a card that will come again. Type accept or decline")
        terminal.type("decline", "was declined")
        terminal.type("board", "1 of 2 left")
        terminal.type("resume", "You ask to end the pause")
        terminal.expect("move> ")
        other.accept_proposal(*open_proposal())
        terminal.expect("The pause is over")
        terminal.type("pause 31", "1 to 30 days")
        terminal.type("pause 30", "You ask for a pause")
        terminal.type("withdraw", "was withdrawn")
        terminal.expect("move> ")
        other.propose(game["id"], "take_back")
        terminal.expect("Type accept or decline")
        terminal.type("accept", "(?s)had not sent are undone.*takes a move back.*Waiting for Bo")
        terminal.type_while_waiting("menu", "menu> ")
        now = ada.game(game)
        assert (now["players"][0]["mole"], now["turn"]["seat"], now["turn"]["drawn"]) == ("c1", 1, "straight")

        # In the menu.
        other.propose(game["id"], "abort")
        terminal.expect("In one of your games: Bo .* Type games")
        terminal.type("games", r"(?s)Their time runs out.*call the game off.*Type\s+1\s+to\s+answer")
        terminal.type("1", "Type accept or decline")
        terminal.type_while_waiting("accept", "Game over: The players agreed to call it off")
    assert not re.search("place_tunnel|take_back|my_turn|fork|crossing", terminal.text)
