"""Any way to hold the same map gives the same answer, and bad input names its cause."""

import re
import tracemalloc

import numpy as np
import pytest
import wayfield
from numpy.testing import assert_array_equal

IN_PLACE = ["u1", "i1", "u2", "i2", "u4", "i4", "f4", "f8"]
CONVERTED = ["i8", "u8", "f2", "g", ">i2", ">f4", ">f8"]


def unaligned(array):
    raw = np.zeros(array.nbytes + 1, np.uint8)[1:].view(array.dtype).reshape(array.shape)
    raw[...] = array
    return raw


def in_records(array):
    records = np.zeros(array.shape, [("flag", "u1"), ("cost", array.dtype)])
    records["cost"] = array
    return records["cost"]


LAYOUTS = {
    "c": lambda a: a,
    "fortran": np.asfortranarray,
    "window": lambda a: np.pad(a, 3)[3:-3, 3:-3],
    "strided": lambda a: a.repeat(2, axis=1)[:, ::2],
    "upside down": lambda a: a[::-1].copy()[::-1],
    "mirrored": lambda a: a[:, ::-1].copy()[:, ::-1],
    "read-only": lambda a: np.broadcast_to(a, a.shape),
    "unaligned": unaligned,
    "records": in_records,
    "unmasked": np.ma.array,
    "lists": lambda a: a.tolist(),
}


@pytest.fixture
def whole(cost):
    """Small whole costs, with 99 for walls."""
    return np.where(np.isinf(cost), 99, np.floor(cost))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_types_and_layouts(whole, layout):
    expected = wayfield.distance(np.where(whole == 99, np.nan, whole), (3, 2), moves=8)
    seen = wayfield.sight(whole == 99, (3, 2))
    for dtype in IN_PLACE + CONVERTED:
        cost = LAYOUTS[layout](whole.astype(dtype))
        assert_array_equal(wayfield.distance(cost, (3, 2), moves=8, wall=99), expected, dtype)
        walls = LAYOUTS[layout](np.where(whole == 99, 99, 0).astype(dtype))
        assert_array_equal(wayfield.sight(walls, (3, 2)), seen, dtype)


@pytest.mark.parametrize("dtype", ["u1", "i4", "i8", "f4", "f8"])
def test_masked_cells_are_walls(whole, dtype):
    cost = np.ma.array(whole.astype(dtype), mask=whole == 99)
    assert_array_equal(wayfield.distance(cost, (3, 2)), wayfield.distance(whole, (3, 2), wall=99))
    assert_array_equal(cost.data, whole)
    walls = np.ma.array(np.zeros(whole.shape, dtype), mask=whole == 99)
    assert_array_equal(wayfield.sight(walls, (3, 2)), wayfield.sight(whole == 99, (3, 2)))


@pytest.mark.parametrize("high", [255, 256, 2**16, 2**32 - 1, 2**32, 2**62])
@pytest.mark.parametrize("wall", [-1, 0, 2**63 - 1])
def test_wide_integers_never_wrap(high, wall):
    cost = np.array([[1, high, wall]], np.int64)
    assert_array_equal(wayfield.distance(cost, (0, 0), wall=wall), [[0, high, np.inf]])
    assert wayfield.distance(cost[:, :2], (0, 0), wall=wall)[0, 1] == high


def test_broadcast_and_thin_arrays():
    assert wayfield.distance(np.broadcast_to([1.0, 2.0], (3, 2)), (0, 0))[2, 1] == 4
    assert_array_equal(wayfield.distance(np.arange(3.0)[:, None], (0, 0)), [[0], [1], [3]])
    assert_array_equal(wayfield.distance(np.arange(3.0)[None], (0, 0)), [[0, 1, 3]])


@pytest.mark.parametrize("dtype", ["f4", ">f4", "f2"])
def test_wall_is_rounded_as_the_cells_were(dtype):
    assert wayfield.distance(np.array([[1, -0.1]], dtype), (0, 0), wall=-0.1)[0, 1] == np.inf


@pytest.mark.parametrize("dtype", [bool, "u1", "i8", "f8"])
def test_open_cells_of_an_occupancy_grid_cost_one(dtype):
    walls = np.array([[0, 1, 0], [0, 0, 0]], dtype)
    expected = [[0, np.inf, 4], [1, 2, 3]]
    assert_array_equal(wayfield.distance(walls, (0, 0), wall=True), expected)
    assert_array_equal(wayfield.distance((walls == 0).astype(dtype), (0, 0), wall=False), expected)


def test_booleans_stored_as_255():
    walls = np.array([[0, 255, 0]], np.uint8).view(bool)
    assert_array_equal(wayfield.sight(walls, (0, 0)), [[True, False, False]])
    assert_array_equal(wayfield.distance(walls, (0, 0), wall=True), [[0, np.inf, np.inf]])


@pytest.mark.parametrize("dtype", IN_PLACE)
@pytest.mark.parametrize("layout", ["c", "window", "read-only"])
def test_supported_arrays_are_not_copied(dtype, layout):
    cost = LAYOUTS[layout](np.full((300, 300), 2, dtype))
    tracemalloc.start()  # It sees NumPy's buffers, and not the library's.
    wayfield.distance(cost, (0, 0), wall=0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < cost.size / 10


def test_ways_to_name_sources(cost):
    pairs = [(2, 3), (4, 1)]
    mask = np.zeros(cost.shape, bool)
    mask[2, 3] = mask[4, 1] = True
    expected = wayfield.distance(cost, pairs)
    for sources in (
        mask,
        tuple(pairs),
        set(pairs),
        [[2, 3], [4, 1]],
        zip(*np.nonzero(mask), strict=True),
        np.array(pairs, np.uint8, order="F"),
        list(np.array(pairs)),
    ):
        assert_array_equal(wayfield.distance(cost, sources), expected)


def test_out_is_filled_even_if_it_is_the_cost(cost):
    expected = wayfield.distance(cost, (3, 2))
    window = np.zeros((60, 60))[5:52, 5:36]
    assert wayfield.distance(cost, (3, 2), out=window) is window
    assert_array_equal(window, expected)
    assert_array_equal(wayfield.distance(cost, (3, 2), out=cost), expected)


@pytest.mark.parametrize(
    ("change", "error", "cause"),
    [
        ({"sources": (0, 2)}, ValueError, "(0, 2) is on a wall"),
        ({"sources": [(2, 0)]}, ValueError, "(2, 0) is off"),
        ({"sources": (-1, 0)}, ValueError, "(-1, 0) is off"),
        ({"sources": (2**32, 0)}, ValueError, "4294967296"),
        ({"sources": (0.5, 0)}, TypeError, "sources must hold integers"),
        ({"sources": [(0.5, 0)]}, TypeError, "two integers"),
        ({"sources": (0, 0, 0)}, ValueError, "(row, column) pairs"),
        ({"sources": None}, TypeError, "sources"),
        ({"sources": np.ones((3, 2), bool)}, ValueError, "mask of sources"),
        ({"sources": np.nonzero([[1, 0], [1, 0]])}, ValueError, "np.argwhere"),
        ({"cost": [[1, 1, 1], [1, 1, -2]]}, ValueError, "(1, 2)"),
        ({"cost": [1, 2]}, ValueError, "two dimensions"),
        ({"cost": np.ones((0, 3))}, ValueError, "no cells"),
        ({"cost": np.ones((2, 2), complex)}, TypeError, "complex128"),
        ({"cost": [["1"]]}, TypeError, "real numbers"),
        ({"cost": np.ones((2, 2), bool)}, ValueError, "wall=True or wall=False"),
        ({"cost": np.broadcast_to(1, (46341, 46341))}, ValueError, "17 GB"),
        ({"moves": 6}, ValueError, "moves"),
        ({"moves": "8"}, TypeError, "moves must be"),
        ({"step": "meen"}, ValueError, "did you mean 'mean'"),
        ({"algorithm": "dail"}, ValueError, "did you mean 'dial'"),
        ({"algorithm": None}, TypeError, "algorithm must be a string"),
        ({"threads": -1}, ValueError, "threads"),
        ({"threads": 1.5}, TypeError, "threads must be"),
        ({"cell_size": 0}, ValueError, "cell"),
        ({"cell_size": (1, 2, 3)}, TypeError, "cell_size must be"),
        ({"max_cost": float("nan")}, ValueError, "cost"),
        ({"wall": "x"}, TypeError, "wall must be"),
        ({"out": np.empty((2, 3), "f4")}, TypeError, "float64"),
        ({"out": np.empty((3, 2))}, ValueError, "shape"),
        ({"out": np.empty((2, 3), order="F")}, ValueError, "C-ordered"),
    ],
)
def test_errors_name_the_cause(change, error, cause):
    with pytest.raises(error, match=re.escape(cause)):
        wayfield.distance(**{"cost": [[1, 1, np.inf], [1, 1, 1]], "sources": (0, 0), **change})
