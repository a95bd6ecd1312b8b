"""A map's graph, as other programs read it."""

import numpy as np
import pytest
from scipy.io import mmread
from scipy.sparse.csgraph import dijkstra


@pytest.mark.parametrize("rule", [[], ["--moves", 8, "--step", "mean"], ["--step", "leave"]])
def test_the_graph_has_the_maps_distances(wayfield, tmp_path, rule):
    wayfield("generate", "maze:15x9,contrast=9", "-o", "g.mtx", *rule)
    wayfield("distance", "maze:15x9,contrast=9", "--from", "2,4", "-o", "d.npy", *rule)
    theirs = dijkstra(mmread(tmp_path / "g.mtx"), indices=4 * 15 + 2).reshape(9, 15)
    np.testing.assert_array_equal(theirs, np.load(tmp_path / "d.npy"))


def test_each_format_numbers_its_nodes_its_own_way(wayfield, put, tmp_path):
    wayfield("generate", put("a.csv", "2,1000000,inf\n"), "-o", "g.gr", "-o", "g.wel")
    assert (tmp_path / "g.gr").read_text() == "p sp 3 2\na 1 2 1000000\na 2 1 2\n"
    assert (tmp_path / "g.wel").read_text() == "0 1 1000000\n1 0 2\n"


def test_real_costs_need_a_scale_that_holds_them(wayfield, put, tmp_path):
    export = ("generate", put("a.csv", "0.0126,3\n"), "-o", "g.wel")
    assert "give --scale" in wayfield(*export, status=2).stderr
    assert "round to 0" in wayfield(*export, "--scale", 10, status=2).stderr
    assert "32 bits" in wayfield(*export, "--scale", 1e9, status=2).stderr
    assert not (tmp_path / "g.wel").exists()
    wayfield(*export, "--scale", 1000)
    assert (tmp_path / "g.wel").read_text() == "0 1 3000\n1 0 13\n"
