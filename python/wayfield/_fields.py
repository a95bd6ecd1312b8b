import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._cells import Cells, CellSize, Corners, Step, as_seeds
from ._grids import Wall, as_costs, is_row_major


def distance(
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
    delta: float | None = None,
    tile: int | None = None,
    out: NDArray[np.float64] | None = None,
) -> NDArray[np.float64]:
    """Returns each cell's least cost from any source, or infinity for walls and out of reach.

    Every algorithm gives the same bits, at any number of threads.

    Args:
        cost: A 2-D array of costs, each at least 0. Infinity, NaN, the greatest float and masked
            cells are walls.
        sources: One (row, column), several, or a boolean mask of the map's shape.
        starts: The distance at which each source starts, finite and at least 0: one value for
            each, in their order, or a grid of the map's shape. Without it, all start at 0.
        moves: 4 or 8.
        step: What a step costs for each unit of its length: the cost of the cell that it
            "enter"s, of the one that it "leave"s, or the "mean" of the two.
        corners: With "avoid", a diagonal step needs both cells beside it open; with "cut", not.
        cell_size: The side of a cell, or its (height, width).
        wall: One or more values that also mark walls. If they leave only zeros, those cost 1.
            Booleans and occupancy grids need it; `wall=[]` says that all numbers are costs.
        max_cost: Cells further than this are out of reach.
        algorithm: One of `algorithms("distance")`. Any but "auto" may raise Declined.
        threads: The most threads to use; 0 is one for each core.
        delta: The bucket width of "delta" and "delta-tiled", which otherwise choose it.
        tile: The side of a tile of "delta-tiled", which otherwise chooses it.
        out: A C-ordered float64 array of the map's shape, to fill and return.

    Example:
        >>> distance([[1, 5, 1], [1, 1, 1]], (0, 0))
        array([[0., 5., 4.],
               [1., 2., 3.]])
    """
    cells, mark = as_costs(cost, wall)
    seeds = as_seeds(sources, starts, cells.shape, "sources")
    options = _core.DistanceOptions(
        moves, step, corners, cell_size, max_cost, algorithm, threads, delta, tile
    )
    if out is None:
        return _core.distance(cells, mark, seeds, options)

    if not isinstance(out, np.ndarray) or out.dtype != np.float64:
        raise TypeError("out must be a float64 array")
    if out.shape != cells.shape:
        raise ValueError(f"out has the shape {out.shape}, and cost {cells.shape}")
    if not (is_row_major(out) and out.flags.writeable):
        raise ValueError("out must be C-ordered and writable")
    if np.may_share_memory(cells, out):
        cells = cells.copy()
    _core.distance_into(cells, mark, seeds, options, out)
    return out
