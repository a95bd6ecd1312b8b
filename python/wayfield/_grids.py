"""Turns whatever a caller has into arrays that the library reads in place."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core

_COST_TYPES = frozenset(map(np.dtype, ("u1", "i1", "u2", "i2", "u4", "i4", "f4", "f8")))


def as_numbers(value: ArrayLike, name: str) -> NDArray[Any]:
    array = np.asarray(value)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must hold real numbers, not {array.dtype}")
    return array


def as_grid(value: ArrayLike, name: str) -> NDArray[Any]:
    array = as_numbers(value, name)
    if array.ndim != 2:
        raise ValueError(f"{name} must have two dimensions, not the shape {array.shape}")
    _core.check_shape(*array.shape)
    return array


def is_row_major(array: NDArray[Any]) -> bool:
    """Whether this is a C-ordered array, or a rectangle cut from one."""
    flags = array.flags
    if not flags.aligned:
        return False
    return flags.c_contiguous or (
        array.strides[1] == array.itemsize and array.strides[0] >= array.shape[1] * array.itemsize
    )


def row_major(array: NDArray[Any]) -> NDArray[Any]:
    return array if is_row_major(array) else array.copy()


def as_costs(cost: ArrayLike, wall: float | None) -> tuple[NDArray[Any], float | None]:
    """Returns the cells, and the value that marks a wall among them."""
    if wall is not None and not isinstance(wall, int | float | np.number | np.bool_):
        raise TypeError(f"wall must be a number, not {wall!r}")
    cells = as_grid(cost, "cost")
    mask = _mask_of(cost)

    if cells.dtype.kind == "b" or (wall == 1 and _holds_only_bits(cells, mask)):
        if wall not in (0, 1):
            raise ValueError("cost holds booleans: say which are walls, wall=True or wall=False")
        is_open = cells != wall
        return row_major(is_open if mask is None else is_open & ~mask).view(np.uint8), 0
    if mask is None and cells.dtype in _COST_TYPES:
        return row_major(cells), wall
    if mask is None and cells.dtype.kind in "iu":
        # NumPy's default is int64, and most such maps fit a type that is far quicker to fill.
        bits = int(np.bitwise_or.reduce(cells, axis=None))
        if 0 <= bits < 2**32:
            return cells.astype(np.min_scalar_type(bits), order="C"), wall

    reals = cells.astype(np.float32 if cells.itemsize <= 2 else np.float64, order="C")
    if wall is not None:
        # In the cells' own type, as the library does: a float32 cell may not equal a Python float.
        with np.errstate(over="ignore"):
            reals[cells == (cells.dtype.type(wall) if cells.dtype.kind == "f" else wall)] = np.inf
    if mask is not None:
        reals[mask] = np.inf
    return reals, None


def _mask_of(value: Any) -> NDArray[np.bool_] | None:
    if type(value) is np.ndarray or not np.ma.is_masked(value):
        return None
    return np.ma.getmaskarray(value)


def _holds_only_bits(cells: NDArray[Any], mask: NDArray[np.bool_] | None) -> bool:
    bits = (cells == 0) | (cells == 1)
    return bool((bits if mask is None else bits | mask).all())


def as_walls(walls: ArrayLike) -> NDArray[np.uint8]:
    """Returns bytes that are 0 for open terrain."""
    cells = as_grid(walls, "walls")
    if (mask := _mask_of(walls)) is not None:
        cells = (cells != 0) | mask
    elif cells.itemsize > 1:
        cells = cells != 0
    return row_major(cells).view(np.uint8)
