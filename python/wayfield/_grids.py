"""Turns whatever a caller has into arrays that the library reads in place."""

from collections.abc import Collection, Set
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core

Wall: TypeAlias = float | Collection[float] | None

# What occupancy grids and images mark their obstacles with.
_OCCUPIED = (1, 100, 254, 255, 65535)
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


def as_costs(cost: ArrayLike, wall: Wall) -> tuple[NDArray[Any], float | None]:
    """Returns the cells, and the value that marks a wall among them."""
    cells = as_grid(cost, "cost")
    walls = _wall_values(wall, cells.dtype)
    mask = _mask_of(cost)
    if cells.dtype.kind == "b":
        if walls not in ([0], [1]):
            raise ValueError("cost holds booleans: say which are walls, wall=True or wall=False")
        is_open = cells != walls[0]
        return row_major(is_open if mask is None else is_open & ~mask).view(np.uint8), 0

    cells = _in_cost_type(cells, mask)
    if cells.dtype.kind == "f" and (cleared := _core.without_fill_values(cells)) is not None:
        cells = cleared
    if walls or wall is None:
        zeros_are_open, other = _core.occupancy(cells, walls)
        if zeros_are_open:
            return (cells == 0).view(np.uint8), 0
        if other in _OCCUPIED:
            raise ValueError(
                f"cost holds only 0 and {other:g}, as an occupancy grid does: pass wall={other:g} "
                "or wall=0 to say which blocks, or wall=[] if both are costs"
            )
    if len(walls) > 1:
        return np.where(np.isin(cells, walls), np.float32(np.inf), cells), None
    return cells, walls[0] if walls else None


def _wall_values(wall: Wall, dtype: np.dtype[Any]) -> list[float]:
    if wall is None:
        return []
    values = np.asarray(list(wall) if isinstance(wall, Set) else wall)
    if values.dtype.kind not in "biuf":
        raise TypeError(f"wall must be a number or a list of them, not {wall!r}")
    if dtype.kind == "f":
        # In the cells' own type: a float32 cell may not equal a Python float.
        with np.errstate(over="ignore"):
            values = values.astype(dtype)
    return [float(value) for value in values.flat]


def _in_cost_type(cells: NDArray[Any], mask: NDArray[np.bool_] | None) -> NDArray[Any]:
    if mask is None and cells.dtype in _COST_TYPES:
        return row_major(cells)
    if mask is None and cells.dtype.kind in "iu":
        # NumPy's default is int64, and most such maps fit a type that is far quicker to fill.
        bits = int(np.bitwise_or.reduce(cells, axis=None))
        if 0 <= bits < 2**32:
            return cells.astype(np.min_scalar_type(bits), order="C")
    fits_float32 = np.can_cast(cells.dtype, np.float32)
    reals = cells.astype(np.float32 if fits_float32 else np.float64, order="C")
    if mask is not None:
        reals[mask] = np.nan
    return reals


def _mask_of(value: Any) -> NDArray[np.bool_] | None:
    if type(value) is np.ndarray or not np.ma.is_masked(value):
        return None
    return np.ma.getmaskarray(value)


def as_walls(walls: ArrayLike) -> NDArray[np.uint8]:
    """Returns bytes that are 0 for open terrain."""
    cells = as_grid(walls, "walls")
    if (mask := _mask_of(walls)) is not None:
        cells = (cells != 0) | mask
    elif cells.itemsize > 1:
        cells = cells != 0
    return row_major(cells).view(np.uint8)
