import numpy as np
import pytest
import wayfield
from numpy.testing import assert_array_equal
from skimage import draw

OPTIONS = [{"light_walls": True}, {"close_gaps": True}, {"symmetric": True}, {"radius": 6.5}]


@pytest.fixture
def walls(cost):
    return np.isinf(cost)


def characters(path):
    return np.array([list(row) for row in path.read_text().split()])


@pytest.mark.parametrize("algorithm", [row.name for row in wayfield.algorithms("sight")])
def test_founding_example(examples, algorithm):
    walls = characters(examples / "room-walls.txt") == "1"
    seen = wayfield.sight(walls, (4, 9), algorithm=algorithm)
    assert seen.dtype == bool
    assert_array_equal(seen, characters(examples / "room-sight.txt") != "-")


def test_seen_means_that_the_line_of_scikit_image_is_clear(walls):
    seen = wayfield.sight(walls, (3, 2), radius=20)
    for r, c in np.ndindex(walls.shape):
        clear = not walls[draw.line(r, c, 3, 2)].any()
        assert seen[r, c] == (clear and (r - 3) ** 2 + (c - 2) ** 2 <= 400)


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_every_query_follows_the_options(walls, open_cells, options):
    views = np.array([wayfield.sight(walls, cell, **options) for cell in open_cells])
    assert (views != [wayfield.sight(walls, cell) for cell in open_cells]).any()
    assert_array_equal(wayfield.count_viewers(walls, open_cells, **options), views.sum(axis=0))
    targets = np.moveaxis(np.indices(walls.shape), 0, -1)
    hit = wayfield.line_of_sight(walls, open_cells[:, None, None], targets, **options)
    assert_array_equal(hit, views)


def test_a_window_holds_all_that_is_seen(walls, open_cells):
    sight_map = wayfield.SightMap(walls)
    for viewer in open_cells:
        where, seen = sight_map.window(viewer, radius=5)
        assert max(seen.shape) <= 11
        whole = np.zeros_like(walls)
        whole[where] = seen
        assert_array_equal(whole, sight_map.sight(viewer, radius=5))


def test_a_door():
    sight_map = wayfield.SightMap(np.zeros((2, 5)))
    assert sight_map.line_of_sight((1, 0), (1, 4)) is np.True_
    assert sight_map.first_wall((1, 0), (1, 4)) is None
    sight_map.set_wall((1, 3))
    assert sight_map.line_of_sight((1, 0), (1, 4)) is np.False_
    assert sight_map.first_wall((1, 0), (1, 4)) == (1, 3)


def test_errors_name_the_cause():
    with pytest.raises(ValueError, match=r"\(0, 1\) is on a wall"):
        wayfield.sight([[0, 1]], (0, 1))
    with pytest.raises(ValueError, match=r"\(1, 0\) is off"):
        wayfield.line_of_sight([[0, 1]], (0, 0), (1, 0))
    with pytest.raises(ValueError, match="cannot be paired"):
        wayfield.line_of_sight([[0, 1]], [(0, 0)] * 2, [(0, 0)] * 3)
    with pytest.raises(ValueError, match="radius"):
        wayfield.sight([[0, 1]], (0, 0), radius=-1)
    with pytest.raises(TypeError, match="viewer must be two integers"):
        wayfield.sight([[0, 1]], 0)
