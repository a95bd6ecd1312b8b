from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._cells import Cell, Cells, CellSize, Corners, Step, as_ends
from ._grids import Wall, as_costs


class Route(NamedTuple):
    """A route's cost, and its (N, 2) cells from the start to the goal, both included."""

    cost: float
    cells: NDArray[np.int64]


def route(
    cost: ArrayLike,
    start: Cell,
    goal: Cell,
    *,
    moves: int = 4,
    step: Step = "enter",
    corners: Corners = "avoid",
    cell_size: CellSize = 1.0,
    wall: Wall = None,
    algorithm: str = "auto",
    threads: int = 0,
) -> Route | None:
    """Returns a cheapest route, or None if the goal is out of reach.

    The options are those of `distance`, with `algorithm` one of `algorithms("route")`. Each call
    reads the whole map; for many routes, use a `Router`.

    Example:
        >>> found = route([[1, 5, 1], [1, 1, 1]], (0, 0), (0, 2))
        >>> found.cost, found.cells.tolist()
        (4.0, [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]])
    """
    router = _core.Router(*as_costs(cost, wall), moves, step, corners, cell_size)
    found = router.route(start, goal, algorithm, threads)
    return Route(*found) if found else None


class Router:
    """Answers many point-to-point queries on one map, each in time that follows its search.

    The options are those of `distance`. The router keeps its own copy of the map, so later changes
    to `cost` do not reach it.
    """

    def __init__(
        self,
        cost: ArrayLike,
        *,
        moves: int = 4,
        step: Step = "enter",
        corners: Corners = "avoid",
        cell_size: CellSize = 1.0,
        wall: Wall = None,
    ) -> None:
        cells, mark = as_costs(cost, wall)
        self.__setstate__((cells.copy(), mark, moves, step, corners, cell_size))

    def __getstate__(self) -> tuple[Any, ...]:
        return self._arguments

    def __setstate__(self, arguments: tuple[Any, ...]) -> None:
        self._arguments = arguments
        self._router = _core.Router(*arguments)

    def route(
        self, start: Cell, goal: Cell, *, algorithm: str = "auto", threads: int = 0
    ) -> Route | None:
        """Returns a cheapest route, or None if the goal is out of reach."""
        found = self._router.route(start, goal, algorithm, threads)
        return Route(*found) if found else None

    def costs(
        self, starts: Cells, goals: Cells, *, algorithm: str = "auto", threads: int = 0
    ) -> NDArray[np.float64]:
        """Returns the least cost from each start to its goal, or infinity, in parallel.

        `starts` and `goals` have the shape (..., 2) and broadcast, so `starts[:, None]` gives a
        matrix of all pairs.
        """
        ends = as_ends(starts, goals, ("starts", "goals"))
        return self._router.costs(ends.reshape(-1, 4), algorithm, threads).reshape(ends.shape[:-1])
