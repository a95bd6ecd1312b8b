import numpy as np
import pytest
import wayfield
from numpy.testing import assert_allclose, assert_array_equal
from skimage import draw


def test_founding_example(examples):
    expected = np.array([list(row) for row in (examples / "line.txt").read_text().split()]) == "*"
    canvas = np.zeros((10, 20), bool)
    canvas[wayfield.line((2, 2), (8, 18))] = True
    assert_array_equal(canvas, expected)


def test_scikit_image_draws_the_same_cells_from_the_other_end(rng):
    """Its ties go to the far end's side, and ours to the start's."""
    for r0, c0, r1, c1 in rng.integers(-40, 40, (300, 4)):
        assert_array_equal(wayfield.line((r0, c0), (r1, c1)), np.fliplr(draw.line(r1, c1, r0, c0)))


def test_clipping_moves_no_cell():
    rows, columns = wayfield.line((-9, -20), (30, 41))
    inside = (rows >= 0) & (rows < 12) & (columns >= 0) & (columns < 9)
    clipped = wayfield.line((-9, -20), (30, 41), shape=(12, 9, 3))
    assert_array_equal(clipped, (rows[inside], columns[inside]))
    assert_array_equal(wayfield.line((1, -(2**30)), (1, 2**30), shape=(2, 2)), [[1, 1], [0, 1]])
    assert_array_equal(wayfield.line((5, 0), (5, 1), shape=(2, 2)), [[], []])


def test_wu_gives_weights():
    rows, columns, weights = wayfield.line((0.25, 0), (0.25, 4), algorithm="wu")
    assert_array_equal(rows[columns == 2], [0, 1])
    assert_allclose(weights[columns == 2], [0.75, 0.25])


@pytest.mark.parametrize("algorithm", [row.name for row in wayfield.algorithms("line")])
@pytest.mark.parametrize("dtype", ["u1", "f4", "f8", "i8"])
def test_a_batch_is_its_lines(rng, algorithm, dtype):
    segments = rng.integers(-20, 70, (40, 2, 2))
    expected = np.full((50, 37), 3.0)
    for start, end in segments:
        rows, columns, *weights = wayfield.line(start, end, shape=(50, 37), algorithm=algorithm)
        np.maximum.at(expected, (rows, columns), 200 * (weights[0] if weights else 1))
    for order, ends in [("C", segments), ("F", segments.astype("i2")), ("C", segments / 1.0)]:
        canvas = np.full((50, 37), 3, dtype, order)
        assert wayfield.draw_lines(canvas, ends, ink=200, algorithm=algorithm) is canvas
        assert_allclose(canvas, expected, atol=1e-3 if dtype[0] == "f" else 0.501)


@pytest.mark.parametrize(("dtype", "ink"), [("u1", 255), ("i1", 127), ("f4", 1), ("?", True)])
def test_default_ink(dtype, ink):
    canvas = wayfield.draw_lines(np.zeros((1, 3), dtype), [(0, 0, 0, 1)])
    assert_array_equal(wayfield.draw_lines(canvas, []), [[ink, ink, 0]])


@pytest.mark.parametrize(
    ("change", "error", "cause"),
    [
        ({"canvas": [[0]]}, TypeError, "NumPy array"),
        ({"canvas": np.broadcast_to(np.uint8(0), (2, 2))}, ValueError, "read-only"),
        ({"segments": [(0, 0, 1)]}, ValueError, "shape"),
        ({"segments": [(0, 0, 1, 2**31)]}, ValueError, "32 bits"),
        ({"segments": [(0, 0, 1, np.nan)]}, ValueError, "not finite"),
        ({"ink": 256}, ValueError, "ink"),
        ({"ink": 2**15, "canvas": np.zeros((2, 2), "i2")}, ValueError, "ink"),
    ],
)
def test_errors_name_the_cause(change, error, cause):
    with pytest.raises(error, match=cause):
        wayfield.draw_lines(**{"canvas": np.zeros((2, 2), "u1"), "segments": [[0] * 4], **change})
