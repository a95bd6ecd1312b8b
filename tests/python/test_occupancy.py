"""Arrays mean what the same numbers mean in a file."""

import numpy as np
import pytest
import wayfield

WALLS = np.array([[0, 1, 0], [0, 1, 0], [0, 0, 0]])


def across(cost, **options):
    return wayfield.distance(cost, (0, 0), **options)[0, 2]


@pytest.mark.parametrize("dtype", ["u1", "i2", "i8", "f4", "f8"])
@pytest.mark.parametrize("blocked", [1, 100, 255])
def test_an_occupancy_grid_needs_its_wall_named(dtype, blocked):
    grid = (WALLS * blocked).astype(dtype)
    with pytest.raises(ValueError, match=f"pass wall={blocked} or wall=0"):
        across(grid)
    assert across(grid, wall=blocked) == 6
    assert across(grid, wall=[]) == 0


def test_several_walls():
    grid = np.vstack([WALLS * 100, [-1, -1, 0]])
    assert across(grid, wall=[100, -1]) == 6
    assert across(np.ma.masked_less(grid, 0), wall=100) == 6
    assert across(np.where(grid == 0, 2, grid), wall={100, -1}) == 12
    assert across(np.float32([[1, 0.1, 1], [1, 0.2, 1], [1, 1, 1]]), wall=(0.1, 0.2)) == 6
    with pytest.raises(ValueError, match="only 0 and 100"):
        across(grid, wall=-1)


@pytest.mark.parametrize("dtype", ["f4", "f8"])
def test_fill_values(dtype):
    cost = np.array([[1, 3.4e38, 1]], dtype)
    assert across(cost) == np.inf
    assert np.isfinite(cost).all()
    cost[0, 1] *= -1
    with pytest.raises(ValueError, match=r"may be nodata or a class; pass wall=-3.4e\+38"):
        across(cost)
    assert across(cost, wall=-3.4e38) == np.inf


def test_a_mask_of_sources_may_be_any_array_like():
    class Labelled:
        def __array__(self, dtype=None, copy=None):
            return np.array([[False, False, True]])

    assert wayfield.distance([[1, 1, 1]], Labelled()).tolist() == [[2, 1, 0]]


def test_a_resolution_may_have_its_sign():
    assert wayfield.distance(np.ones((2, 2)), (0, 0), cell_size=(-40, 30))[1].tolist() == [40, 70]
    assert across(np.ones((1, 3)), cell_size=(30, -30)) == 60
    with pytest.raises(ValueError, match="swap the two"):
        across(np.ones((1, 3)), cell_size=(30, -40))
