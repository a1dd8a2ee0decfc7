"""The feed's stream, and how the tabs of one browser share it and their six connections."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import playing
from tests.support.servers import Server, eventually

YOUR_TURN = re.compile("Your turn")
FEED, GAME = "/v1/me/stream", "/v1/games/"


def waiting_for_bo(ada, bo):
    """A game in which Ada is on turn once Bo has chosen his start."""
    return playing.table([ada, bo])


def choose_start(bo, game):
    return bo.act(game, {"type": "choose_start", "at": "e1"})


def holders(tabs, stream, count):
    """Waits until that many of the tabs hold such a stream, and gives those."""

    def settled():
        found = [tab for tab in tabs if tab.holds(stream)]
        return len(found) == count and found

    return eventually(settled, message=f"{stream} never had {count} holders")


def record_feed(tab):
    tab.page.evaluate("""async () => {
        window.heard = [];
        (await import("/web/js/core/feed.js")).onFeed((item) => heard.push(item.seq));
    }""")


def heard_up_to(tab, seq):
    eventually(lambda: seq in tab.page.evaluate("heard"))
    return tab.page.evaluate("heard")


def react(caller, game):
    """Adds an item to the caller's feed, and gives its number."""
    caller.post(f"/v1/games/{game['id']}/reactions", {"reaction": "wow"})
    return caller.get("/v1/me/games")["feed_seq"]


def test_a_turn_and_an_invitation_come_by_the_stream_also_after_a_restart(visit, database_url):
    with Server(database_url) as server:
        ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
        game = waiting_for_bo(ada, bo)
        tab = visit(server).watch_requests().become(ada)
        tab.open().sees("Bo is playing")
        choose_start(bo, game)
        expect(tab.page).to_have_title(YOUR_TURN)

        stranger = visit(server).open("lobby")
        stranger.sees("Watch a game")
        tab.expects_failed_requests = stranger.expects_failed_requests = True
        server.kill()
        tab.sees("The connection is gone")
        stranger.sees("The connection is gone")
        server.start()
        expect(stranger.page.get_by_text("The connection is gone")).to_be_hidden(timeout=20_000)
        bo.act(game, {"type": "resign"})
        bo.post(f"/v1/games/{game['id']}/rematch", {})
        tab.sees("Play again with Bo?")
        expect(tab.page.get_by_text("The connection is gone")).to_be_hidden()
        assert len([url for url in tab.requested if "/v1/me/events" in url]) == 1  # For what came before the visit.


def test_the_stream_follows_whoever_signs_in_and_a_revoked_token_signs_every_tab_out(visit, site):
    ada, bo, cy = site.sign_up("Ada"), site.sign_up("Bo"), site.sign_up("Cy")
    game = waiting_for_bo(ada, bo)
    first = visit().watch_requests().become(cy).open()
    holders([first], FEED, 1)
    second = first.new_tab().open("signin")
    # Signing in revokes Cy's token, with which either tab may still make a request.
    first.expects_failed_requests = second.expects_failed_requests = True
    second.type("Recovery code", ada.account["recovery_code"])
    second.page.get_by_label("Recovery code").press("Enter")
    tabs = [first, second]
    for tab in tabs:
        tab.sees("Bo is playing")
    choose_start(bo, game)
    for tab in tabs:
        expect(tab.page).to_have_title(YOUR_TURN)
    holders(tabs, FEED, 1)

    first.caller.call("DELETE", "/v1/me/tokens/current")
    for tab in tabs:
        tab.sees("I have played before")


def test_ten_tabs_all_load_and_follow_and_leave_room_for_a_move(visit, site):
    ada, bo = site.sign_up("Ada"), site.sign_up("Bo")
    games = [waiting_for_bo(ada, bo) for _ in range(7)]
    first = visit().watch_requests().become(ada).open()
    homes = [first, first.new_tab().open(), first.new_tab().open()]
    boards = [first.new_tab().open(f"games/{game['id']}") for game in games]
    for tab in homes + boards:
        tab.sees("Bo is playing")
    holders(homes + boards, FEED, 1)
    holders(boards, GAME, 2)

    for game in games:
        choose_start(bo, game)
    for tab in homes + boards:
        expect(tab.page).to_have_title(YOUR_TURN)
    for tab, game in zip(boards, games, strict=True):
        tab.settle(ada.act(game, {"type": "choose_start", "at": "c1"})["version"])
    # The feed does not tell of a roll, so here a game has only its stream or the shared long poll.
    games = [ada.act(game, {"type": "roll"}) for game in games]
    for tab, game in zip(boards, games, strict=True):
        tab.settle(game["version"])
    boards[-1].make({"type": "draw"})
    assert ada.game(games[-1])["version"] > games[-1]["version"]


@pytest.mark.parametrize("fate", ["closed", "stalled"])
def test_no_item_is_lost_or_doubled_when_the_tab_with_the_stream_goes(visit, site, fate):
    ada = site.sign_up("Ada")
    game = waiting_for_bo(ada, site.sign_up("Bo"))
    first = visit().watch_requests().become(ada).open()
    tabs = [first, first.new_tab().open(), first.new_tab().open()]
    for tab in tabs:
        tab.sees("Bo is playing")
        record_feed(tab)
    told = [react(ada, game)]
    (holder,) = holders(tabs, FEED, 1)
    others = [tab for tab in tabs if tab is not holder]

    if fate == "closed":
        holder.page.close()
    else:
        # To the others this is a crash: the tab says nothing more.
        debugger = holder.page.context.new_cdp_session(holder.page)
        paused = []
        debugger.on("Debugger.paused", lambda event: paused.append(event))
        debugger.send("Debugger.enable")
        debugger.send("Debugger.pause")
        eventually(lambda: others[0].page.title() and paused)
    told += [react(ada, game), react(ada, game)]
    for tab in others:
        assert heard_up_to(tab, told[-1]) == told

    if fate == "stalled":
        debugger.send("Debugger.resume")
        told.append(react(ada, game))
        holders(tabs, FEED, 1)
        for tab in tabs:
            assert heard_up_to(tab, told[-1]) == told


def test_a_tab_gets_what_was_relayed_while_it_loaded(visit, site):
    ada = site.sign_up("Ada")
    game = waiting_for_bo(ada, site.sign_up("Bo"))
    first = visit().watch_requests().become(ada).open()
    first.sees("Bo is playing")
    late, held = first.new_tab(), []
    late.page.route("**/me/games?status=waiting,active*", lambda route: held.append((route, route.fetch())))
    late.open()
    for tab in (first, late):
        record_feed(tab)
    route, answer = eventually(lambda: late.page.title() and held)[0]

    missed = react(ada, game)
    heard_up_to(first, missed)
    route.fulfill(response=answer)
    assert heard_up_to(late, missed) == [missed]
    following = react(ada, game)
    assert heard_up_to(first, following) == heard_up_to(late, following) == [missed, following]
