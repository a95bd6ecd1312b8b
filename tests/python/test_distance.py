"""Fields, links and routes, against SciPy and scikit-image."""

import itertools
import math

import numpy as np
import pytest
import wayfield
from numpy.testing import assert_allclose, assert_array_equal
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra
from skimage.graph import MCP_Geometric, route_through_array

RULES = [
    {"moves": moves, "step": step, "corners": corners, "cell_size": cell_size}
    for moves, corners in [(4, "avoid"), (8, "avoid"), (8, "cut")]
    for step, cell_size in [("enter", (1, 1)), ("mean", (2, 0.75)), ("leave", (3, 3))]
]
every_rule = pytest.mark.parametrize("rule", RULES, ids=lambda r: "-".join(map(str, r.values())))


def graph_of(cost, moves, step, corners, cell_size):
    is_open = np.pad(np.isfinite(cost), (0, 1))  # Index -1 and the far edge both read as walls.
    edges = []
    for (r, c), dr, dc in itertools.product(np.argwhere(is_open), (-1, 0, 1), (-1, 0, 1)):
        if not (dr or dc) or not is_open[r + dr, c + dc] or (dr and dc and moves == 4):
            continue
        if corners == "avoid" and not (is_open[r + dr, c] and is_open[r, c + dc]):
            continue
        a, b = cost[r, c], cost[r + dr, c + dc]
        length = math.sqrt((dr * cell_size[0]) ** 2 + (dc * cell_size[1]) ** 2)
        weight = length * {"enter": b, "leave": a, "mean": 0.5 * (a + b)}[step]
        edges.append((weight, flat(cost, (r, c)), flat(cost, (r + dr, c + dc))))
    weights, tails, heads = zip(*edges, strict=True)
    return coo_array((weights, (tails, heads)), (cost.size, cost.size)).tocsr()


def flat(cost, cells):
    return np.asarray(cells) @ (cost.shape[1], 1)


def walk(graph, cost, cells):
    steps = graph[flat(cost, cells[:-1]), flat(cost, cells[1:])] if len(cells) > 1 else np.ones(0)
    assert (steps > 0).all(), "a step is not in the graph"
    return steps.sum()


def test_founding_example(examples):
    swamp = wayfield.generate("swamp:30")
    assert_array_equal(swamp, np.loadtxt(examples / "swamp30-cost.csv", delimiter=","))
    distances = wayfield.distance(swamp, sources=[(15, 4)])
    assert distances.dtype == np.float64
    assert_array_equal(distances, np.loadtxt(examples / "swamp30-distance.csv", delimiter=","))


@every_rule
def test_every_algorithm_has_the_bits_of_scipy(cost, open_cells, rule):
    expected = dijkstra(graph_of(cost, **rule), indices=flat(cost, open_cells[:3]), min_only=True)
    for algorithm in wayfield.algorithms("distance"):
        if algorithm.name not in ("bfs", "queues"):
            found = wayfield.distance(cost, open_cells[:3], algorithm=algorithm.name, **rule)
            assert_array_equal(found.ravel(), expected, algorithm.name)


def test_a_variant_may_decline(cost):
    with pytest.raises(wayfield.Declined, match="bfs"):
        wayfield.distance(cost, (3, 2), algorithm="bfs")
    assert issubclass(wayfield.Declined, ValueError)


def test_agrees_with_scikit_image(cost, open_cells):
    rule = {"moves": 8, "step": "mean", "corners": "cut"}
    expected, _ = MCP_Geometric(cost, sampling=(2, 5)).find_costs(open_cells)
    assert_allclose(wayfield.distance(cost, open_cells, cell_size=(2, 5), **rule), expected, 1e-12)

    cells, total = route_through_array(cost, (3, 2), open_cells[0])
    found = wayfield.route(cost, (3, 2), open_cells[0], **rule)
    assert found.cost == pytest.approx(total, 1e-12)
    assert_array_equal(found.cells, cells)


def test_max_cost_is_inclusive():
    assert_array_equal(wayfield.distance([[1, 1, 1, 1]], (0, 0), max_cost=2), [[0, 1, 2, np.inf]])


def test_zero_is_free():
    assert_array_equal(wayfield.distance([[1, 0, 2]], (0, 0)), [[0, 0, 2]])


def test_tuning_keeps_the_answer(cost):
    tuned = wayfield.distance(cost, (3, 2), algorithm="delta-tiled", delta=3, tile=16, threads=2)
    assert_array_equal(tuned, wayfield.distance(cost, (3, 2)))


@every_rule
def test_nearest_source(cost, open_cells, rule):
    each = dijkstra(graph_of(cost, **rule), indices=flat(cost, open_cells))
    distances, source = wayfield.nearest_source(cost, open_cells, **rule)
    assert_array_equal(distances.ravel(), each.min(axis=0))
    assert_array_equal(source == -1, np.isinf(distances))
    assert_array_equal(each[source.ravel(), np.arange(cost.size)], distances.ravel())


@every_rule
def test_links_lead_along_cheapest_routes(cost, open_cells, rule):
    graph = graph_of(cost, **rule)
    back = wayfield.back_links(cost, (3, 2), **rule)
    flow = wayfield.flow_field(cost, (3, 2), **rule)
    vectors = wayfield.LINK_OFFSETS[flow.links]
    assert_allclose(flow.distances.ravel(), dijkstra(graph.T, indices=flat(cost, (3, 2))))
    for cell in map(tuple, open_cells):
        there = wayfield.follow_links(back.links, cell)[::-1]
        home = wayfield.follow_links(flow.links, cell)
        if np.isinf(back.distances[cell]):
            assert there.shape == home.shape == (0, 2)
            continue
        assert walk(graph, cost, there) == pytest.approx(back.distances[cell])
        assert walk(graph, cost, home) == pytest.approx(flow.distances[cell])
        assert_array_equal(home[1:], home[:-1] + vectors[tuple(home[:-1].T)])


@every_rule
def test_routes(cost, open_cells, rule):
    graph = graph_of(cost, **rule)
    expected = dijkstra(graph, indices=flat(cost, open_cells))[:, flat(cost, open_cells)]
    router = wayfield.Router(cost, **rule)
    assert_allclose(router.costs(open_cells[:, None], open_cells), expected, 1e-12)
    for goal, least in zip(open_cells, expected[0], strict=True):
        found = router.route(open_cells[0], goal)
        assert (found is None) == np.isinf(least)
        if found:
            assert_array_equal(found.cells[[0, -1]], [open_cells[0], goal])
            assert walk(graph, cost, found.cells) == pytest.approx(least) == found.cost


def test_no_route_is_none():
    assert wayfield.route([[1, np.inf, 1]], (0, 0), (0, 2)) is None


def test_router_keeps_its_own_map():
    cost = np.ones((1, 3))
    router = wayfield.Router(cost)
    cost[:] = -5
    assert router.route((0, 0), (0, 2)).cost == 2


@pytest.mark.parametrize("generator", wayfield.generators(), ids=lambda row: row.name)
def test_generated_walls_are_infinite(generator):
    cost = wayfield.generate(f"{generator.name}:41x21")
    assert cost.shape == (21, 41)
    assert cost.min() > 0
    assert np.isinf(cost).any() or generator.name not in ("maze", "obstacles", "rooms")


def test_start_values():
    cost, sources, starts = np.ones((1, 6)), [(0, 0), (0, 1), (0, 5)], [0, 50, 2.5]
    wanted = [[0, 1, 2, 3, 3.5, 2.5]]
    assert wayfield.distance(cost, sources, starts=starts).tolist() == wanted
    grid = np.array([[0, 50, np.nan, np.nan, np.nan, 2.5]])
    assert wayfield.distance(cost, np.isfinite(grid), starts=grid).tolist() == wanted
    assert wayfield.nearest_source(cost, sources, starts=starts)[1].tolist() == [[0, 0, 0, 0, 2, 2]]
    assert wayfield.back_links(cost, sources, starts=starts).links.tolist() == [[0, 5, 5, 5, 1, 0]]
    assert wayfield.flow_field(cost, sources, starts=starts).distances.tolist() == wanted
    with pytest.raises(ValueError, match=r"\(0, 1\)"):
        wayfield.distance(cost, sources, starts=[0, -1, 0])
    with pytest.raises(ValueError, match="3 sources"):
        wayfield.distance(cost, sources, starts=[0, 1])
