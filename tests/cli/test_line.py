import numpy as np
import pytest


@pytest.mark.parametrize("algorithm", ["auto", "bresenham", "bresenham-fixed", "bresenham-bits"])
def test_the_founding_line_prints_exactly(wayfield, examples, algorithm):
    line = ("line", "--from", "2,2", "--to", "18,8", "--size", "20x10", "--algorithm", algorithm)
    assert wayfield(*line).stdout == (examples / "line.txt").read_text()


def test_json_lists_the_clipped_cells(wayfield):
    answer = wayfield.json("line", "--from", "-2,0", "--to", "1,1", "--size", "2x2")
    assert answer["cells"] == [[0, 1], [1, 1]]
    assert answer["solve_seconds"] >= 0
    assert wayfield.json("line", "--from", "5,5", "--to", "9,5", "--size", "2")["cells"] == []


def test_far_end_points_give_the_visible_cells(wayfield):
    ends = ("--from", "-2147483648,-2147483648", "--to", "2147483647,2147483647")
    assert wayfield("line", *ends, "--size", "3x2").stdout == "*--\n-*-\n"
    assert "limit" in wayfield("line", *ends, status=2).stderr


def test_wu_has_weights(wayfield, tmp_path):
    line = ("line", "--from", "0,0.25", "--to", "1,0.25", "--algorithm", "wu")
    assert wayfield.json(*line)["cells"] == [[0, 0, 0.75], [0, 1, 0.25], [1, 0, 0.75], [1, 1, 0.25]]
    assert wayfield(*line).stdout == "++\n..\n"
    wayfield(*line, "-o", "wu.npy")
    assert np.load(tmp_path / "wu.npy").tolist() == [[0.75, 0.75], [0.25, 0.25]]


def test_a_line_that_fits_no_canvas_is_listed(wayfield):
    line = ("line", "--from", "-1,0", "--to", "1,0")
    assert wayfield(*line).stdout == "-1,0\n0,0\n1,0\n"
    assert "--size" in wayfield(*line, "-o", "line.png", status=2).stderr


@pytest.mark.parametrize("point", ["nan,0", "0,inf", "3e9,0", "1", "1,2,3"])
def test_bad_end_points_are_refused(wayfield, point):
    assert wayfield("line", "--from", point, "--to", "1,1", status=2).stdout == ""
