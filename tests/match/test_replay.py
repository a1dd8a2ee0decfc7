"""Seeded games on the pure match layer: the events alone give the state that was stored."""

import json
from functools import cache
from itertools import product
from random import Random
from types import SimpleNamespace

import pytest

from mucki import engine
from mucki.features.games import history
from mucki.match import codec, playing, seating, views
from mucki.match.model import Person, Seat, Setup
from mucki.match.replay import Replay, replay
from mucki.match.times import SECOND
from tests.engine.games import BOARDS, MIXES, steer
from tests.support.playing import check_chance

TABLES = list(product((2, 3, 4), engine.CHOICES["variant"]))

each_table = pytest.mark.parametrize(("players", "variant"), TABLES)


def through_json(value):
    return json.loads(json.dumps(value))


def reloaded(match):
    setup = codec.setup_from_json(through_json(codec.setup_to_json(match.setup)))
    return codec.match_from_json(setup, through_json(codec.match_to_json(match)))


def play_out(setup, players, rng):
    """Every change of one game, from its creation to its end."""

    def place():
        person = Person("family", age=rng.choice((None, 6, 7)), entropy=str(rng.randrange(100)))
        return Seat("human"), person

    places = [place() if rng.random() < 0.5 else (Seat(), Person()) for _ in range(players)]
    secret = rng.randbytes(32).hex()
    changes = [seating.create("game", setup, places, secret=secret, invite="CODE", creator="family", now=0)]
    while not (game := changes[-1].game).match.is_over:
        now, state = len(changes) * SECOND, game.match.state
        if state is None:
            changes.append(seating.join(game, place(), now, another_seat=True))
        else:
            action = steer(state, rng)
            seat = state.seat if action.seat is None else action.seat
            changes.append(playing.play(game, [seat], [action], game.match.version, now))
    return changes


@cache
def games(players, variant):
    rng, played = Random(f"{players} {variant}"), []
    boards = ("garden", "crossroads", "lane")
    for board, finish, late_danger in product(boards, engine.CHOICES["finish"], engine.CHOICES["late_danger"]):
        options = engine.Options(variant, finish, late_danger, rng.choice((10, 50)), engine.make_mix(rng.choice(MIXES)))
        setup = Setup(engine.make_board(BOARDS[board]), options, rng.choice(("private", "public")))
        played.append(play_out(setup, players, rng))
    return played


def events_of(changes):
    return through_json([event for change in changes for event in change.events])


@each_table
def test_replaying_gives_the_same_events_and_the_stored_match_at_every_version(players, variant):
    for changes in games(players, variant):
        replayed = Replay()
        for change in changes:
            for event in events_of([change]):
                match, redone = replayed.redo(event)
                assert redone == event
            assert match == change.game.match
        assert replay(events_of(changes)) == match


@each_table
def test_a_match_comes_back_from_json_unchanged(players, variant):
    family = views.Viewer("family", may_play=True)
    for changes in games(players, variant):
        for game, *_ in changes:
            back = reloaded(game.match)
            assert back == game.match
            assert views.game_view(game._replace(match=back), family) == views.game_view(game, family)


@each_table
def test_an_event_comes_back_from_its_row_unchanged_and_with_its_fields_in_order(players, variant):
    for changes in games(players, variant):
        for event in events_of(changes):
            back = history._event_in(SimpleNamespace(**through_json(history._row_for("game", event))))
            assert list(back.items()) == list(event.items())


@each_table
def test_replaying_goes_on_from_a_stored_match(players, variant):
    for changes in games(players, variant):
        events = events_of(changes)
        for game, *_ in changes[::17]:
            assert replay(events[game.match.version :], reloaded(game.match)) == changes[-1].game.match


@each_table
def test_the_log_is_gapless_and_its_chance_follows_from_the_secret(players, variant):
    for changes in games(players, variant):
        events, game = events_of(changes), changes[-1].game
        kinds = [event["type"] for event in events]
        assert [event["seq"] for event in events] == list(range(1, game.match.version + 1))
        assert (kinds.count("started"), kinds.count("ended"), kinds[-1]) == (1, 1, "ended")
        # The check draws from a pile that only shrinks, and a player who resigns may put a card back.
        resigned = next((e["seq"] for e in events if e.get("action", {}).get("type") == "resign"), None)
        check_chance(views.game_view(game), events[:resigned])


def test_these_games_hold_every_action_and_every_ending():
    events = [event for table in TABLES for changes in games(*table) for event in events_of(changes)]
    actions = [event for event in events if event["type"] == "action"]
    assert {event["action"]["type"] for event in actions} == {
        *("choose_start", "roll", "draw", "place_tunnel", "place_danger", "rotate"),
        *("move_tunnel", "move_danger", "run", "pass_under", "resign"),
    }
    assert {e["turn_ended"] for e in actions if e["action"]["type"] == "resign"} == {None, "resignation"}
    assert {(event["status"], event["end_reason"]) for event in events if event["type"] == "ended"} == {
        ("aborted", None),
        ("finished", "arrival"),
        ("finished", "resignation"),
        ("finished", "turn_limit"),
    }
