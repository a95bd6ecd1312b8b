from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._cells import Cell, Cells, as_cells, as_ends, is_plain_cell
from ._grids import as_walls


class SightMap:
    """A packed copy of a map's walls and a rule, for any number of sight queries.

    The arguments are those of `sight`. Under every rule, field of view and line of sight agree on
    every cell. Queries may run on several threads at once, but not during `set_wall`.
    """

    def __init__(
        self,
        walls: ArrayLike,
        *,
        light_walls: bool = False,
        close_gaps: bool = False,
        symmetric: bool = False,
        algorithm: str = "auto",
        threads: int = 0,
    ) -> None:
        self.__setstate__((as_walls(walls), light_walls, close_gaps, symmetric, algorithm, threads))

    def __getstate__(self) -> tuple[Any, ...]:
        return self._map.walls().view(np.uint8), *self._settings

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._shape: tuple[int, int] = state[0].shape
        self._settings = state[1:]
        self._map = _core.SightMap(state[0], state[-1])

    def _options(self, radius: float | None) -> _core.SightOptions:
        return _core.SightOptions(radius, *self._settings)

    def set_wall(self, cell: Cell, wall: bool = True) -> None:
        """Shuts or opens one cell, in constant time."""
        self._map.set_wall(cell, wall)

    def sight(self, viewer: Cell, *, radius: float | None = None) -> NDArray[np.bool_]:
        """Returns which cells of the map the viewer sees."""
        return self._map.sight(viewer, self._options(radius))

    def window(
        self, viewer: Cell, *, radius: float | None = None
    ) -> tuple[tuple[slice, slice], NDArray[np.bool_]]:
        """Returns `where, seen`, with `seen` equal to `sight(...)[where]` and nothing seen beyond.

        Time and memory follow the radius, not the map.
        """
        return self._map.window(viewer, self._options(radius))

    def count_viewers(self, viewers: Cells, *, radius: float | None = None) -> NDArray[np.uint32]:
        """Returns how many of the viewers see each cell."""
        cells = as_cells(viewers, self._shape, "viewers")
        return self._map.count_viewers(cells, self._options(radius))

    def line_of_sight(
        self, viewers: Cells, targets: Cells, *, radius: float | None = None
    ) -> NDArray[np.bool_]:
        """Returns whether each viewer sees its target. Both have shape (..., 2), and broadcast."""
        if is_plain_cell(viewers) and is_plain_cell(targets):
            is_clear = self._map.is_clear(viewers, targets, self._options(radius))
            return cast("NDArray[np.bool_]", np.True_ if is_clear else np.False_)
        ends = as_ends(viewers, targets, ("viewers", "targets"))
        clear = self._map.lines_of_sight(ends.reshape(-1, 4), self._options(radius))
        return clear.reshape(ends.shape[:-1])[()]

    def first_wall(self, viewer: Cell, target: Cell) -> tuple[int, int] | None:
        """Returns the first wall that hides the target, or None if the line is clear."""
        return self._map.first_wall(viewer, target, self._options(None))


def sight(
    walls: ArrayLike,
    viewer: Cell,
    *,
    radius: float | None = None,
    light_walls: bool = False,
    close_gaps: bool = False,
    symmetric: bool = False,
    algorithm: str = "auto",
    threads: int = 0,
) -> NDArray[np.bool_]:
    """Returns which cells the viewer sees: those whose Bresenham line from it touches no wall.

    Each call reads the whole map; for many, use a `SightMap`.

    Args:
        walls: A 2-D array in which any cell but 0 or False, and any masked cell, is a wall. For a
            map of costs, pass `~np.isfinite(cost)`.
        viewer: A (row, column) that is not a wall, unless walls are lit.
        radius: Cells further than this, from centre to centre, are not seen.
        light_walls: A wall is seen if the line to it touches no other wall, or if it touches a
            seen open cell on the viewer's side.
        close_gaps: A line cannot pass between two walls that touch at a corner.
        symmetric: The line back must be clear too, so that A sees B exactly when B sees A.
        algorithm: One of `algorithms("sight")`.
        threads: The most threads to use; 0 is one for each core.

    Example:
        >>> sight([[0, 0, 1, 0]], (0, 0))
        array([[ True,  True, False, False]])
    """
    options = _core.SightOptions(radius, light_walls, close_gaps, symmetric, algorithm, threads)
    return _core.SightMap(as_walls(walls), threads).sight(viewer, options)


def count_viewers(
    walls: ArrayLike, viewers: Cells, *, radius: float | None = None, **options: Any
) -> NDArray[np.uint32]:
    """Returns how many of the viewers see each cell. The options are those of `sight`."""
    return SightMap(walls, **options).count_viewers(viewers, radius=radius)


def line_of_sight(
    walls: ArrayLike, viewers: Cells, targets: Cells, *, radius: float | None = None, **options: Any
) -> NDArray[np.bool_]:
    """Returns whether each viewer sees its target, in parallel.

    `viewers` and `targets` have the shape (..., 2) and broadcast; one pair gives one boolean. The
    options are those of `sight`.

    Example:
        >>> line_of_sight([[0, 0, 1, 0]], (0, 0), [(0, 1), (0, 3)])
        array([ True, False])
    """
    return SightMap(walls, **options).line_of_sight(viewers, targets, radius=radius)
