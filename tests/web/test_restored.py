from playwright.sync_api import expect

from tests.support.servers import Server, mucki
from tests.web.scenes import DRAW, LAY, ROLL, after, die, started


def test_open_pages_go_back_with_the_server_and_follow_it_from_there(visit, database_url, tmp_path):
    with Server(database_url) as server:
        ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
        kept = started(server, [ada, bo], [die(1)])
        mucki("db", "backup", tmp_path / "backup.db", database_url=database_url)
        after(ada, kept, ROLL, DRAW, LAY)
        for _ in range(5):
            ada.post(f"/v1/games/{kept['id']}/reactions", {"reaction": "oops"})
        board = visit(server).become(bo).at(kept)
        expect(board.cell("c2")).to_have_attribute("data-open", "NS")
        board.sees("Ada (red) lays")
        board.expects_failed_requests = True

        server.kill()
        assert mucki("db", "restore", tmp_path / "backup.db", database_url=database_url).returncode == 0
        server.start()

        board.settle(kept["version"])
        expect(board.cell("c2")).not_to_have_attribute("data-open", "NS")
        board.misses("Ada (red) lays")
        ada.post(f"/v1/games/{kept['id']}/reactions", {"reaction": "good_luck"})
        board.sees("Good luck")
        game = after(ada, kept, ROLL, DRAW, {**LAY, "at": "d1", "open": "EW"})
        board.settle(game["version"])
        expect(board.cell("d1")).to_have_attribute("data-open", "EW")
        board.make(ROLL)
        board.settle(game["version"] + 1)
