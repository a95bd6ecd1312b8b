from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._cells import Cell, Cells, CellSize, Corners, Step, as_seeds
from ._grids import Wall, as_costs, as_grid, row_major

LINK_OFFSETS: NDArray[np.int8] = np.zeros((256, 2), np.int8)
"""The (row, column) step for each link code: `LINK_OFFSETS[links]` is a field of vectors."""
LINK_OFFSETS[:9] = _core.link_offsets()
LINK_OFFSETS.flags.writeable = False


class LinkField(NamedTuple):
    """Distances, and for each cell a link to a neighbour.

    A link is 1 for east, then clockwise to 8 for north-east; 0 at a source or goal; 255 for a wall
    or out of reach.
    """

    distances: NDArray[np.float64]
    links: NDArray[np.uint8]


class NearestSource(NamedTuple):
    """Distances, and for each cell the index of its nearest source, or -1."""

    distances: NDArray[np.float64]
    source: NDArray[np.int32]


def nearest_source(
    cost: ArrayLike,
    sources: Cells,
    *,
    starts: ArrayLike | None = None,
    moves: int = 4,
    step: Step = "enter",
    corners: Corners = "avoid",
    cell_size: CellSize = 1.0,
    wall: Wall = None,
    max_cost: float | None = None,
    algorithm: str = "auto",
    threads: int = 0,
) -> NearestSource:
    """Returns the distances, and the source that each is measured from.

    The options are those of `distance`. The cells of a mask are numbered row by row.

    Example:
        >>> nearest_source([[1, 1, 1, 1]], [(0, 0), (0, 3)]).source
        array([[0, 0, 1, 1]], dtype=int32)
    """
    cells, mark = as_costs(cost, wall)
    options = _core.DistanceOptions(moves, step, corners, cell_size, max_cost, algorithm, threads)
    return NearestSource(
        *_core.nearest_source(
            cells, mark, as_seeds(sources, starts, cells.shape, "sources"), options
        )
    )


def back_links(
    cost: ArrayLike,
    sources: Cells,
    *,
    starts: ArrayLike | None = None,
    moves: int = 4,
    step: Step = "enter",
    corners: Corners = "avoid",
    cell_size: CellSize = 1.0,
    wall: Wall = None,
    max_cost: float | None = None,
    algorithm: str = "auto",
    threads: int = 0,
) -> LinkField:
    """Returns the distances, and for each cell the one before it on a cheapest route to it.

    The options are those of `distance`.
    """
    cells, mark = as_costs(cost, wall)
    options = _core.DistanceOptions(moves, step, corners, cell_size, max_cost, algorithm, threads)
    return LinkField(
        *_core.back_links(cells, mark, as_seeds(sources, starts, cells.shape, "sources"), options)
    )


def flow_field(
    cost: ArrayLike,
    goals: Cells,
    *,
    starts: ArrayLike | None = None,
    moves: int = 4,
    step: Step = "enter",
    corners: Corners = "avoid",
    cell_size: CellSize = 1.0,
    wall: Wall = None,
    max_cost: float | None = None,
    algorithm: str = "auto",
    threads: int = 0,
) -> LinkField:
    """Returns each cell's least cost of going to a goal, and the first step of that way.

    The options are those of `distance`. Unless `step` is "mean", this differs from `back_links`,
    whose costs are those of coming from the goal.
    """
    cells, mark = as_costs(cost, wall)
    options = _core.DistanceOptions(moves, step, corners, cell_size, max_cost, algorithm, threads)
    return LinkField(
        *_core.flow_field(cells, mark, as_seeds(goals, starts, cells.shape, "goals"), options)
    )


def follow_links(links: ArrayLike, start: Cell) -> NDArray[np.int64]:
    """Returns the (N, 2) cells from `start` to where its links end; none if it is out of reach.

    Example:
        >>> follow_links(flow_field([[1, 1, 1]], (0, 2)).links, (0, 0)).tolist()
        [[0, 0], [0, 1], [0, 2]]
    """
    codes = as_grid(links, "links")
    if codes.dtype != np.uint8:
        raise TypeError(f"links must be uint8, not {codes.dtype}")
    return _core.follow_links(row_major(codes), start)
