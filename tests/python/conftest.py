import numpy as np
import pytest


@pytest.fixture
def rng():
    return np.random.default_rng(7)


@pytest.fixture
def cost(rng):
    """Real costs with walls, higher than wide so that swapped axes show. (3, 2) is open."""
    cells = rng.uniform(0.5, 9, (47, 31))
    cells[rng.random(cells.shape) < 0.15] = np.inf
    cells[2:5, 1:4] = 1
    return cells


@pytest.fixture
def open_cells(cost, rng):
    """Twelve different open cells of `cost`."""
    return rng.permutation(np.argwhere(np.isfinite(cost)))[:12]
