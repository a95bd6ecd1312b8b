"""A job as the sweep describes it, and a contestant's way of doing it."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

# (rows, columns) of the steps, in the order of the link codes 1 to 8.
STEPS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
LINK_GOAL = 0
LINK_NONE = 255
INK = 255


class DeclinedError(Exception):
    """The contestant cannot do this job under these rules."""


class NotInstalledError(Exception):
    """A program that the contestant runs is missing."""


class Setup(NamedTuple):
    """Only `call` is timed. `answer` puts its result into the protocol's form."""

    name: str
    call: Callable[[], Any]
    answer: Callable[[Any], Array | None] = np.asarray
    exact: bool = True  # False where the library follows other rules, and cannot be compared.


Problems = dict[str, Callable[["Job"], Iterator[Setup]]]


def require(condition: object, reason: str) -> None:
    if not condition:
        raise DeclinedError(reason)


def shifted(grid: Array, step: tuple[int, int], outside: object) -> Array:
    """For each cell, the value of its neighbour one step away."""
    height, width = grid.shape
    padded = np.pad(grid, 1, constant_values=np.array(outside, dtype=grid.dtype))
    return padded[1 + step[0] : 1 + step[0] + height, 1 + step[1] : 1 + step[1] + width]


def link_codes(rows: Array, columns: Array) -> Array:
    """The codes of steps given by their offsets; no step at all is a goal."""
    codes = np.full((3, 3), LINK_GOAL, dtype=np.uint8)
    for code, step in enumerate(STEPS, 1):
        codes[step] = code
    return codes[rows, columns]


@dataclass(frozen=True)
class Job:
    fields: dict[str, Any]
    scratch: Path  # An empty folder, removed when the contestant ends.

    def __getitem__(self, key: str) -> Any:
        return self.fields[key]

    def array(self, key: str) -> Array:
        return np.asarray(np.load(self[key]))

    def cells(self, key: str) -> Array:
        """The job's x, y pairs as NumPy's row, column."""
        return np.ascontiguousarray(self.array(key)[:, ::-1])

    def segments(self) -> Array:
        """As rows of the start's row and column, then the end's."""
        return np.ascontiguousarray(self.array("segments")[:, [1, 0, 3, 2]])

    def canvas(self) -> Array:
        return np.full((self["height"], self["width"]), 0, dtype=np.uint8)

    def costs(self) -> Array:
        """In double, with infinity for every kind of wall."""
        given = self.array("costs")
        walls = (
            np.isnan(given) if self["wall"] is None else np.isnan(given) | (given == self["wall"])
        )
        return np.where(walls, np.inf, given.astype(np.float64))

    def passable(self) -> Array:
        return np.asarray(np.isfinite(self.costs()))

    @property
    def steps(self) -> tuple[tuple[int, int], ...]:
        return STEPS if self["moves"] == 8 else STEPS[::2]

    @property
    def max_cost(self) -> float:
        return math.inf if self.fields.get("max_cost") is None else float(self["max_cost"])

    @property
    def square_cells(self) -> bool:
        return bool(self["cell_width"] == self["cell_height"])

    def length(self, step: tuple[int, int]) -> float:
        width, height = step[1] * self["cell_width"], step[0] * self["cell_height"]
        return math.sqrt(width * width + height * height)

    def allowed(self, passable: Array, step: tuple[int, int]) -> Array:
        """The cells from which the rule allows this step."""
        allowed: Array = passable & shifted(passable, step, False)
        if self["corners"] == "avoid":
            allowed &= shifted(passable, (step[0], 0), False) & shifted(
                passable, (0, step[1]), False
            )
        return allowed

    def uniform_cost(self) -> float | None:
        """The cost of every open cell, if they all cost the same."""
        costs = self.costs()
        least = float(costs.min())
        return least if np.all((costs == least) | np.isinf(costs)) else None

    def charges(self, step: str) -> bool:
        """Whether that way of pricing a step gives this job's answer."""
        return self["step"] == step or self.uniform_cost() is not None

    def may_cut_corners(self) -> bool:
        return self["moves"] == 4 or self["corners"] == "cut" or bool(self.passable().all())
