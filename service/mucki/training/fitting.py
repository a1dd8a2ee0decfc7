"""Fits the network of `mucki.bots.model` to what self-play found, by Adam on the cross-entropy."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from mucki.bots.features import ROLES, Facts
from mucki.bots.model import PARTS, UNITS, Weights
from mucki.training.selfplay import Lessons

Floats = NDArray[np.float32]

_BATCH = 1024
_MOST_FACTS, _MOST_GROUPS = 1200, 2**20
# What a unit adds to a score.
_OUTPUT = np.repeat(np.array([0.25, -0.25], np.float32), UNITS // 2)
# A fact's weights are a part that all roles share, and one for each role, which is pulled harder towards zero.
_DECAY = np.array([0.01, *[0.05] * ROLES], np.float32).reshape(-1, 1, 1)


class Examples(NamedTuple):
    """Each row of `groups` and `targets` is a mole. `moles` says how many of them make each position."""

    groups: csr_array
    targets: Floats
    moles: NDArray[np.int32]


class Network:
    def __init__(self, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._weights = np.zeros((1 + ROLES, _MOST_FACTS, 2 * UNITS), np.float32)
        self._weights[0] = self._rng.normal(0, 0.05, self._weights[0].shape)
        self._momentum, self._energy, self._steps = np.zeros_like(self._weights), np.zeros_like(self._weights), 0
        self._facts: dict[str, int] = {}
        self._groups: dict[tuple[int, Facts], int] = {}
        self._rows_of_groups: list[list[int]] = []

    def examples(self, lessons: Iterable[Lessons]) -> Examples:
        parts = []
        for each in lessons:
            groups = np.array([self._group(*key) for key in each.facts], np.int32)[each.groups]
            parts.append(
                Examples(_ones(groups, each.lengths, _MOST_GROUPS), np.array(each.targets), np.array(each.moles))
            )
        return _joined(parts)

    def fit(self, generations: Sequence[Examples], positions: int, rates: tuple[float, float]) -> float:
        """Learns from so many positions, drawn by lot, at a rate that falls from one to the other. Gives the error."""
        groups, targets, moles = _joined(generations)
        rows = self._rows_of_groups
        facts = _ones(np.concatenate(rows).astype(np.int32), [*map(len, rows)], ROLES * _MOST_FACTS)
        first_mole, errors = np.cumsum(moles) - moles, []
        for rate in np.linspace(*rates, max(1, positions // _BATCH), dtype=np.float32):
            chosen = self._rng.integers(len(moles), size=_BATCH)
            counts = moles[chosen]
            taken = np.repeat(first_mole[chosen] - np.cumsum(counts) + counts, counts) + np.arange(counts.sum())
            gradient, error = self._gradient(Examples(groups[taken], targets[taken], counts), facts)
            self._descend(gradient, rate)
            errors.append(error)
        return float(np.sqrt(np.mean(errors[-100:])))

    def weights(self) -> Weights:
        whole = np.rint(self._by_role() * abs(_OUTPUT[0]) * PARTS).astype(int)
        return {fact: whole[:, row].tolist() for fact, row in sorted(self._facts.items())}

    def _by_role(self) -> Floats:
        return self._weights[1:] + self._weights[:1]

    def _group(self, role: int, facts: Facts) -> int:
        if (role, facts) not in self._groups:
            self._groups[role, facts] = len(self._groups)
            rows = [role * _MOST_FACTS + self._facts.setdefault(fact, len(self._facts)) for fact in facts]
            assert len(self._facts) <= _MOST_FACTS
            self._rows_of_groups.append(rows)
        return self._groups[role, facts]

    def _gradient(self, batch: Examples, facts: csr_array) -> tuple[Floats, float]:
        used, columns = np.unique(batch.groups.indices, return_inverse=True)
        groups, facts = _ones(columns, np.diff(batch.groups.indptr), len(used)), facts[used]
        moles = len(batch.targets)
        positions = _ones(np.arange(moles), batch.moles, moles)
        rivals = np.repeat(batch.moles - 1, batch.moles).astype(np.float32)[:, None]

        def of_rivals(values: Floats) -> Floats:
            return np.asarray((positions.T @ (positions @ values) - values) / rivals)

        sums = groups @ (facts @ self._by_role().reshape(-1, 2 * UNITS))
        units = sums[:, :UNITS] + of_rivals(sums[:, UNITS:])
        odds = np.exp((np.maximum(units, 0) * _OUTPUT).sum(axis=1, dtype=np.float64))
        error = (odds / (positions.T @ (positions @ odds)) - batch.targets).astype(np.float32)
        by_unit = (units > 0) * (error[:, None] * _OUTPUT)
        gradient = facts.T @ (groups.T @ np.hstack([by_unit, of_rivals(by_unit)]))
        return gradient.reshape(ROLES, _MOST_FACTS, -1), float(np.mean(error**2))

    def _descend(self, by_role: Floats, rate: np.float32) -> None:
        gradient = np.concatenate([by_role.sum(axis=0, keepdims=True), by_role])
        self._steps += 1
        self._momentum += 0.1 * (gradient - self._momentum)
        self._energy += max(0.002, 1 / self._steps) * (gradient**2 - self._energy)
        # The constant keeps a rare fact from being moved as far as a common one.
        self._weights -= rate * (self._momentum / (np.sqrt(self._energy) + 0.02) + _DECAY * self._weights)


def _ones(columns: NDArray[np.integer], lengths: Sequence[int] | NDArray[np.integer], width: int) -> csr_array:
    starts = np.concatenate([[0], np.cumsum(lengths)]).astype(np.int32)
    return csr_array((np.ones(len(columns), np.float32), columns.astype(np.int32), starts), (len(lengths), width))


def _joined(parts: Sequence[Examples]) -> Examples:
    groups, targets, moles = zip(*parts, strict=True)
    return Examples(vstack(groups, format="csr"), np.concatenate(targets), np.concatenate(moles))
