"""The screens of a tournament that its organiser steers. `Screens` in `scenes.py` inherits them."""

from tests.support.clubs import club_of, pupils_of, running, tournament_of


class TournamentScenes:
    """Each method gives who is signed in, the address, and a selector of what is drawn last."""

    TOURNAMENT_NAMES = ("between_rounds", "paused_projector", "paused_game", "awaited_game", "taken_out")

    def _steered(self):
        """A running tournament of four that `me` organises and plays in. Gives its path, and `me`'s game."""
        club = club_of(self.me)
        pupils = pupils_of(self.me, club, *(f"Maximilian Sch{letter}." for letter in "muw"))
        terms = {"advance": "manual", "seconds_to_show_up": 240, "game": {"clock": {"seconds_per_turn": 300}}}
        cup = tournament_of(self.me, self.me, club=club["id"], entrants=[each.id for each in pupils], **terms)
        return cup, self.me.game({"id": self.me.get(cup)["my_game"]})

    def _take_out_opponent(self, cup, game):
        (opponent,) = {player["account"] for player in game["players"]} - {self.me.id}
        self.me.post(f"{cup}/withdraw", {"account": opponent})

    def between_rounds(self):
        cup, game = self._steered()
        self._take_out_opponent(cup, game)
        for other in running(self.me, cup):
            self.me.post(f"{cup}/games/{other['id']}/settle", {"result": "draw"})
        return self.me, cup.removeprefix("/v1/"), ".bring-back"

    def paused_projector(self):
        cup, _ = self._steered()
        self.me.post(f"{cup}/pause")
        return self.me, f"standings/{cup.split('/')[-1]}", ".wall .hold-up"

    def paused_game(self):
        cup, game = self._steered()
        self.me.post(f"{cup}/pause")
        return self.me, f"games/{game['id']}", ".deadline.hold-up"

    def awaited_game(self):
        return self.me, f"games/{self._steered()[1]['id']}", ".countdown"

    def taken_out(self):
        cup, game = self._steered()
        self._take_out_opponent(cup, game)
        self.me.post(f"{cup}/pause")
        return self.me, f"games/{game['id']}", ".way-on .hold-up"
