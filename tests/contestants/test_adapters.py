"""Each adapter, under each rule, either declines or agrees with a plain Dijkstra written here."""

import heapq
import importlib
import itertools
import math
import re
import shutil

import numpy as np
import pytest

from contestants.job import STEPS, DeclinedError, Job

RULES = [(4, "enter", "avoid"), (4, "mean", "avoid")]
RULES += list(itertools.product([8], ["enter", "mean"], ["avoid", "cut"]))
SOURCES = [(2, 1), (14, 9), (9, 3)]
# For each contestant and problem, the fewest of the jobs below that it must take on.
LEAST_ACCEPTED = {
    ("scipy", "distance"): 48,
    ("scipy", "route"): 48,
    ("scipy", "nearest"): 48,
    ("scipy", "flow"): 48,
    ("scikit-image", "distance"): 21,
    ("scikit-image", "route"): 25,
    ("scikit-image", "nearest"): 25,
    ("scikit-image", "flow"): 25,
    ("dijkstra3d", "distance"): 12,
    ("dijkstra3d", "route"): 15,
    ("xarray-spatial", "distance"): 16,
    ("python-tcod", "distance"): 12,
    ("python-tcod", "route"): 15,
    ("wayfield-cli", "distance"): 4,
    ("wayfield-cli", "route"): 4,
    ("wayfield-cli", "nearest"): 4,
    ("wayfield-cli", "flow"): 4,
    ("grass", "distance"): 2,
    ("grass", "nearest"): 2,
}
# Programs are slow to start, and get only a slice of the jobs.
SAMPLED = {
    "grass": (42, 44),
    "wayfield-cli": (0, None, 7),
}


def grounds():
    """Costs and the value that means a wall. Each has an open cell that is walled in."""
    random = np.random.default_rng(5)
    walls = random.random((11, 16)) < 0.2
    walls[8:11, 0:3], walls[9, 1] = True, False
    for x, y in SOURCES:
        walls[y, x] = False
    whole = random.integers(1, 256, walls.shape)
    yield np.where(walls, 0, 1).astype(np.uint8), 0
    yield np.where(walls, 0, whole).astype(np.uint8), 0
    yield np.where(walls, np.nan, whole / 7), None
    yield np.where(walls, np.inf, whole % 3), None


def step_cost(job, costs, start, end):
    (y, x), (to_y, to_x) = start, end
    if not (0 <= to_y < costs.shape[0] and 0 <= to_x < costs.shape[1]):
        return math.inf
    beside = (costs[y, to_x], costs[to_y, x]) if job["corners"] == "avoid" else ()
    if math.inf in (costs[start], *beside) or (job["moves"] == 4 and y != to_y and x != to_x):
        return math.inf
    length = math.hypot((to_x - x) * job["cell_width"], (to_y - y) * job["cell_height"])
    return length * (costs[end] if job["step"] == "enter" else (costs[start] + costs[end]) / 2)


def field(job, sources, backwards=False):
    costs = job.costs()
    distances = np.full(costs.shape, np.inf)
    heap = [(0.0, (y, x)) for x, y in sources]
    heapq.heapify(heap)
    while heap:
        distance, cell = heapq.heappop(heap)
        if distance < distances[cell] and distance <= job.max_cost:
            distances[cell] = distance
            for rows, columns in STEPS:
                other = (cell[0] + rows, cell[1] + columns)
                if (cost := step_cost(job, costs, cell, other)) < math.inf:
                    cost = step_cost(job, costs, other, cell) if backwards else cost
                    heapq.heappush(heap, (distance + cost, other))
    return distances


def check_distance(job, answer, close):
    close(answer, field(job, job.array("sources").tolist()))


def check_route(job, answer, close):
    queries = zip(job.array("starts").tolist(), job.array("goals"), strict=True)
    close(answer, [[field(job, [start])[y, x]] for start, (x, y) in queries])


def check_nearest(job, answer, close):
    fields = [field(job, [source]) for source in job.array("sources").tolist()]
    least = np.min(fields, axis=0)
    assert np.array_equal(answer == -1, np.isinf(least))
    close(np.choose(np.maximum(answer, 0), fields), least)


def check_flow(job, answer, close):
    distances, costs = field(job, job.array("sources").tolist(), backwards=True), job.costs()
    assert np.array_equal(answer == 255, np.isinf(distances))
    assert np.array_equal(np.argwhere(answer == 0), np.unique(job.cells("sources"), axis=0))
    by_link = distances.copy()
    for y, x in np.argwhere((answer > 0) & (answer < 255)):
        rows, columns = STEPS[answer[y, x] - 1]
        end = (y + rows, x + columns)
        by_link[y, x] = step_cost(job, costs, (y, x), end) + distances[end]
    close(by_link, distances)


CHECKS = {"distance": check_distance, "route": check_route}
CHECKS |= {"nearest": check_nearest, "flow": check_flow}


def jobs(problem, folder):
    """Every rule on every ground; the cell shape, sources and maximum cost take turns."""
    shapes = itertools.cycle([(1, 1), (1, 1), (30, 30), (1, 1), (2, 3)])
    for number, (rule, (costs, wall)) in enumerate(itertools.product(RULES, list(grounds()))):
        for turn in range(2):
            scratch = folder / f"{number}-{turn}"
            scratch.mkdir()
            fields = dict(zip(("moves", "step", "corners"), rule, strict=True))
            fields |= dict(zip(("cell_width", "cell_height"), next(shapes), strict=True))
            fields |= {"problem": problem, "wall": wall, "threads": 2}
            if problem == "distance":
                fields["max_cost"] = 200.5 if (number + turn) % 7 == 6 else None
            arrays = {"costs": costs, "sources": np.int32(SOURCES[: 3 if turn else 1])}
            arrays["starts"] = np.int32([*SOURCES, SOURCES[0], SOURCES[1]])
            arrays["goals"] = np.int32([*SOURCES[1:], SOURCES[0], SOURCES[0], (1, 9)])
            for key, array in arrays.items():
                fields[key] = str(scratch / f"{key}.npy")
                np.save(fields[key], array)
            yield Job(fields, scratch)


def stated_tolerance(root, name):
    text = (root / "scripts" / "contestants" / "contestants.toml").read_text()
    table = text.split(f"[contestants.{name}]")[1].split("\n\n")[0]
    return float(next(iter(re.findall(r"tolerance = (\S+)", table)), 0))


@pytest.mark.parametrize(("name", "problem"), LEAST_ACCEPTED)
def test_agrees_or_declines(name, problem, root, tmp_path, request, monkeypatch):
    if name == "wayfield-cli":
        monkeypatch.setenv("WAYFIELD_PROGRAM", str(request.getfixturevalue("wayfield").path))
    if name == "grass" and not shutil.which("grass"):
        pytest.skip("GRASS is not installed")
    adapter = importlib.import_module(f"contestants.adapters.{name.replace('-', '_')}")
    tolerance = max(stated_tolerance(root, name), 1e-14)
    accepted = 0
    for job in itertools.islice(jobs(problem, tmp_path), *SAMPLED.get(name, [None])):
        try:
            setups = list(adapter.PROBLEMS[problem](job))
        except DeclinedError:
            continue
        accepted += 1
        for setup in setups:

            def close(actual, expected, where=f"{setup.name}: {job.fields}"):
                np.testing.assert_allclose(actual, expected, rtol=tolerance, err_msg=where)

            # The second call shows that the first left nothing behind.
            setup.call()
            CHECKS[problem](job, setup.answer(setup.call()), close)
    assert accepted >= LEAST_ACCEPTED[name, problem]
