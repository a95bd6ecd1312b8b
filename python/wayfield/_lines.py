from collections.abc import Sequence
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._grids import as_grid, as_numbers, row_major

Point: TypeAlias = Sequence[float] | NDArray[Any]
Canvas = TypeVar("Canvas", bound=NDArray[Any])

_PIXEL_TYPES = frozenset(map(np.dtype, ("u1", "f4")))
_COORDINATE_TYPES = frozenset(map(np.dtype, ("i4", "i8", "f8")))


def line(
    start: Point, end: Point, *, shape: Sequence[int] | None = None, algorithm: str = "auto"
) -> tuple[NDArray[Any], ...]:
    """Returns the rows and the columns of a line's cells, from `start` to `end` inclusive.

    Args:
        start: A (row, column). All algorithms but "wu" move a real one to the nearest cell.
        end: The same.
        shape: An image's shape. Cells off it are left out, at no cost; the rest do not move.
        algorithm: One of `algorithms("line")`. "wu" returns a third array, of weights.

    Example:
        >>> line((0, 0), (1, 3))
        (array([0, 0, 1, 1]), array([0, 1, 2, 3]))
    """
    return _core.line(start, end, shape[:2] if isinstance(shape, tuple) else shape, algorithm)


def draw_lines(
    canvas: Canvas,
    segments: ArrayLike,
    *,
    ink: float | None = None,
    algorithm: str = "auto",
    threads: int = 0,
) -> Canvas:
    """Draws a batch of lines onto `canvas`, clipped to it, and returns it.

    The picture depends on neither the order of the segments nor the threads.

    Args:
        canvas: A 2-D array. C-ordered uint8 and float32 are fastest, as they need no copy.
        segments: Of shape (N, 4) or (N, 2, 2): the start's row and column, then the end's.
        ink: What a cell on a line is set to; "wu" raises it to the ink times its weight. The
            default is 255 on integers (127 on int8), and 1 on floats and booleans.
        algorithm: One of `algorithms("line")`.
        threads: The most threads to use; 0 is one for each core.

    Example:
        >>> draw_lines(np.zeros((2, 4), np.uint8), [(0, 0, 1, 3)], ink=7)
        array([[7, 7, 0, 0],
               [0, 0, 7, 7]], dtype=uint8)
    """
    if not isinstance(canvas, np.ndarray):
        raise TypeError(f"canvas must be a NumPy array, not {type(canvas).__name__}")
    cells = as_grid(canvas, "canvas")
    if not cells.flags.writeable:
        raise ValueError("canvas is read-only")
    ends = _as_segments(segments)

    if cells.dtype in _PIXEL_TYPES:
        drawn = row_major(cells)
        _core.draw_lines(drawn, ends, ink, algorithm, threads)
        if drawn is not cells:
            cells[...] = drawn
        return canvas

    value = _ink_for(cells.dtype, ink)
    weighted = _core.is_weighted(algorithm)
    weights = np.zeros(cells.shape, np.float32 if weighted else np.uint8)
    _core.draw_lines(weights, ends, 1, algorithm, threads)
    covered = weights > 0
    if weighted:
        shades = weights[covered].astype(np.float64) * value
        shades = shades if cells.dtype.kind == "f" else np.floor(shades + 0.5)
        cells[covered] = np.maximum(cells[covered], shades.astype(cells.dtype))
    else:
        cells[covered] = value
    return canvas


def _ink_for(dtype: np.dtype[Any], ink: float | None) -> float:
    if ink is None:
        return min(255, np.iinfo(dtype).max) if dtype.kind in "iu" else 1
    if as_numbers(ink, "ink").ndim != 0 or not np.isfinite(ink):
        raise ValueError(f"ink must be one finite number, not {ink}")
    if dtype.kind in "iu" and (ink % 1 or not np.iinfo(dtype).min <= ink <= np.iinfo(dtype).max):
        raise ValueError(f"a canvas of {dtype} cannot hold the ink {ink}")
    return ink


def _as_segments(segments: ArrayLike) -> NDArray[Any]:
    ends = as_numbers(segments, "segments")
    if ends.shape != (0,) and ends.shape[1:] not in ((4,), (2, 2)):
        raise ValueError(f"segments must have the shape (N, 4) or (N, 2, 2), not {ends.shape}")
    if ends.dtype not in _COORDINATE_TYPES:
        ends = ends.astype(np.int64 if np.can_cast(ends.dtype, np.int64) else np.float64)
    return np.ascontiguousarray(ends).reshape(-1, 4)
