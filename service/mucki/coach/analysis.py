"""A finished game, turn by turn. Each turn's entry depends on that turn and the game's length alone."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from mucki import engine
from mucki.bots.model import Model, packaged_model
from mucki.bots.tree import Tree
from mucki.coach.weighing import Played, weigh_turn
from mucki.jsontext import Json
from mucki.match.model import Match
from mucki.match.replay import replay
from mucki.pacing import paced

# The least loss that earns each.
VERDICTS = {"best": 0.0, "good": 0.01, "mistake": 0.05, "blunder": 0.15}
# A seat is the luckiest with so much more luck than the next. So many turns with such a swing are turning points.
LUCKY_GAME, TURNING_POINTS, SWING = 0.15, 3, 0.08
# As `Deepening` counts it. A game that is longer than so many turns gets no more work in all than they would.
_WORK_A_TURN, _TURNS_IN_FULL = 4_000, 100
_DIGITS = 4


def work_a_turn(turns: int) -> float:
    return _WORK_A_TURN * min(1.0, _TURNS_IN_FULL / max(1, turns))


def analyse(match: Match | None, turns: Iterable[Json], turns_in_all: int) -> Iterator[Json]:
    """`turns` follow on from `match`, are grouped as by `views.turns_view`, and hold only the events that stand."""
    model, work = packaged_model(), work_a_turn(turns_in_all)
    for turn in turns:
        before, match = match, replay(turn["events"], match)
        if before and turn["turn"]:
            entry = _entry(before.position, turn["events"], match.position, model, work)
            if match.setup.origin and before.position == match.setup.origin.position:
                entry["chances_before"] = [*map(_rounded, _chances(before.position, model))]
            yield entry


def document(model: str, entries: list[Json], seats: int) -> Json:
    players = [_player(seat, [entry for entry in paced(entries) if entry["seat"] == seat]) for seat in range(seats)]
    return {
        "model": model,
        "turns": entries,
        "players": players,
        "luckiest": _standing_out([player["luck"] for player in players]),
        "unluckiest": _standing_out([-player["luck"] for player in players]),
        "turning_points": _turning_points(entries, seats),
    }


def _standing_out(lucks: list[float]) -> int | None:
    """The seat whose value is positive, and well above every other."""
    *_, second, first = sorted(lucks)
    return lucks.index(first) if first > 0 and first - second >= LUCKY_GAME else None


def _player(seat: int, own: list[Json]) -> Json:
    good = [
        entry
        for entry in paced(own)
        if entry["loss"] < VERDICTS["mistake"] and entry["merit"] and not entry["automatic"]
    ]
    best_turn = max(good, key=lambda entry: entry["merit"])["number"] if good else None
    sums = {name: _rounded(sum(entry[name] for entry in own)) for name in ("luck", "loss")}
    return {"seat": seat, **sums, "best_turn": best_turn}


def _turning_points(entries: list[Json], seats: int) -> list[int]:
    first = (entries[0].get("chances_before") if entries else None) or [1 / seats] * seats
    chances = pairwise([first, *(entry["chances"] for entry in entries)])
    swings = [max(abs(now - then) for then, now in zip(*pair, strict=True)) for pair in paced(chances)]
    played = [(swing, each["number"]) for swing, each in zip(swings, entries, strict=True) if not each["interrupted"]]
    return sorted(number for swing, number in sorted(played)[-TURNING_POINTS:] if swing >= SWING)


def _entry(before: engine.State, events: list[Json], after: engine.State, model: Model, work: float) -> Json:
    deeds = [event for event in events if event["type"] == "action"]
    played = [
        Played(event["seq"] - 1, engine.Action.from_json(event["action"]), event.get("die", event.get("card")))
        for event in deeds
    ]
    resignations = [event for event in deeds if event["action"]["type"] == "resign"]
    # Where they play on for the next places, nothing changes who has won.
    luck, choices = weigh_turn(before, played, model, work) if before.winner is None else (0.0, [])
    loss = _rounded(sum(choice.loss for choice in choices))
    verdict = [name for name, least in VERDICTS.items() if loss >= least][-1]
    better = None
    if verdict != "best":
        worst = max(choices, key=lambda choice: choice.loss)
        better = {"version": worst.version, "actions": [action.to_json() for action in worst.best]}
    return {
        "number": before.turn,
        "seat": before.seat,
        "chances": [*map(_rounded, _chances(after, model))],
        "luck": _rounded(luck),
        "loss": loss,
        "verdict": verdict,
        "better": better,
        "merit": _rounded(choices[0].merit if choices else 0.0),
        "automatic": any(event.get("automatic") for event in deeds if event not in resignations),
        "interrupted": bool(resignations) or after.end_reason == "turn_limit",
        "version": events[-1]["seq"],
    }


def _chances(state: engine.State, model: Model) -> Iterable[float]:
    if state.is_over or state.winner is not None:
        return [float(seat == state.winner) for seat in range(len(state.players))]
    tree = Tree(state)
    return model.chances(tree.grid, tree.node(state))


def _rounded(value: float) -> float:
    return round(value, _DIGITS) + 0.0  # Never -0.0.
