"""The ways in which a caller may name cells."""

from collections.abc import Iterable, Iterator, Sequence, Set
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._grids import as_numbers

Cell: TypeAlias = Sequence[int | np.integer[Any]] | NDArray[np.integer[Any]]
Cells: TypeAlias = Cell | Iterable[Cell] | NDArray[np.bool_]
CellSize: TypeAlias = float | tuple[float, float]
Step: TypeAlias = Literal["enter", "mean", "leave"]
Corners: TypeAlias = Literal["avoid", "cut"]


def is_plain_cell(value: object) -> bool:
    """Whether this is a tuple like (3, 4), which is read faster than NumPy could convert it."""
    return type(value) is tuple and len(value) == 2 and type(value[0]) is int


def as_cells(cells: Cells, shape: tuple[int, ...], name: str) -> list[Any] | NDArray[np.int64]:
    """Takes one cell, several, or a boolean mask of the map's `shape`."""
    if type(cells) is list and cells and type(cells[0]) is tuple:
        return cells
    if is_plain_cell(cells):
        return [cells]
    if hasattr(cells, "__array__") and (mask := np.asanyarray(cells)).dtype.kind == "b":
        if mask.shape != shape:
            raise ValueError(f"the mask of {name} has the shape {mask.shape}, and the map {shape}")
        return np.ascontiguousarray(np.argwhere(np.ma.filled(mask, False)), np.int64)
    pairs = _as_pairs(cells, name)
    if pairs.ndim > 2:
        raise ValueError(f"{name} must have the shape (N, 2), not {pairs.shape}")
    return pairs.reshape(-1, 2)


def as_seeds(
    sources: Cells, starts: ArrayLike | None, shape: tuple[int, ...], name: str
) -> _core.Seeds:
    """`starts` is one value, one for each source, or a grid of the map's `shape`."""
    cells = as_cells(sources, shape, name)
    if starts is None:
        return _core.Seeds(cells, None)
    values = np.ma.masked_array(as_numbers(starts, "starts"), np.ma.getmask(starts), np.float64)
    if values.shape == shape:
        # A source off the map is refused later, by name.
        values = values.take(np.ravel_multi_index(tuple(np.transpose(cells)), shape, mode="clip"))
    elif values.shape not in ((), (len(cells),)):
        raise ValueError(
            f"starts has the shape {values.shape}, for {len(cells)} {name} on a map of {shape}"
        )
    return _core.Seeds(cells, np.full(len(cells), values.filled(np.nan)))


def as_ends(starts: Cells, ends: Cells, names: tuple[str, str]) -> NDArray[np.int64]:
    """Broadcasts two sets of cells into an array of shape (..., 4)."""
    first, second = _as_pairs(starts, names[0]), _as_pairs(ends, names[1])
    try:
        both = np.empty((*np.broadcast(first, second).shape[:-1], 4), np.int64)
    except ValueError:
        raise ValueError(
            f"{names[0]} of shape {first.shape} and {names[1]} of shape {second.shape} "
            "cannot be paired"
        ) from None
    both[..., :2] = first
    both[..., 2:] = second
    return both


def _as_pairs(cells: Any, name: str) -> NDArray[np.int64]:
    if type(cells) is tuple and len(cells) == 2 and getattr(cells[0], "ndim", 0) == 1:
        # With two cells this would pass for two pairs, and silently give the wrong ones.
        raise ValueError(
            f"{name} looks like (rows, columns) from np.nonzero: "
            "pass np.argwhere(...), or a list of (row, column) pairs"
        )
    pairs = as_numbers(list(cells) if isinstance(cells, Set | Iterator) else cells, name)
    if pairs.shape == (0,):
        return np.empty((0, 2), np.int64)
    if pairs.dtype.kind not in "iu":
        raise TypeError(f"{name} must hold integers, not {pairs.dtype}")
    if pairs.shape[-1:] != (2,):
        raise ValueError(f"{name} must be (row, column) pairs, not of shape {pairs.shape}")
    return np.ascontiguousarray(pairs, np.int64)
