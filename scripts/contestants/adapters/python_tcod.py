"""python-tcod's pathfinders, which work in 32-bit integers, and its lines and fields of view."""

import math
from collections.abc import Iterator
from functools import partial

import numpy as np
import tcod
from tcod import constants
from tcod.los import bresenham
from tcod.map import compute_fov
from tcod.path import AStar, CustomGraph, Pathfinder, dijkstra2d, maxarray

from contestants.job import INK, Array, Job, Problems, Setup, require

UNREACHED = np.iinfo(np.int32).max
# The lengths of a straight and a diagonal step. 99/70 is sqrt 2 to 5e-5.
LENGTHS = {4: (1, 0), 8: (70, 99)}
FIELDS_OF_VIEW = ("FOV_BASIC", "FOV_SHADOW", "FOV_RESTRICTIVE", "FOV_SYMMETRIC_SHADOWCAST")


def whole_costs(job: Job) -> Array:
    """With 0 for a wall, in the smallest type that holds them."""
    require(job.charges("enter"), "it charges only for the cell entered")
    require(job.square_cells, "its cells are square")
    require(math.isinf(job.max_cost), "it has no maximum cost")
    costs = job.costs()
    require(costs.min() > 0, "it takes a cell that costs nothing for a wall")
    costs[np.isinf(costs)] = 0
    require(
        np.all(costs == np.floor(costs)) and costs.max() < 2**15, "its costs are small integers"
    )
    return costs.astype(np.uint8 if costs.max() < 2**8 else np.int16)


def real_distances(job: Job, whole: Array) -> Array:
    scale = job["cell_width"] / LENGTHS[job["moves"]][0]
    return np.where(whole == UNREACHED, np.inf, whole * float(scale))


def graph_of(job: Job, costs: Array) -> CustomGraph:
    straight, diagonal = LENGTHS[job["moves"]]
    graph, cut = CustomGraph(costs.shape), job.may_cut_corners()
    for step in job.steps:
        if not all(step):
            graph.add_edge(step, straight, cost=costs)
        else:
            graph.add_edge(
                step, diagonal, cost=costs, condition=None if cut else job.allowed(costs > 0, step)
            )
    least = int(costs[costs > 0].min())
    graph.set_heuristic(cardinal=straight * least, diagonal=(diagonal or 2) * least)
    return graph


def distance(job: Job) -> Iterator[Setup]:
    costs, sources = whole_costs(job), job.cells("sources")
    if job.may_cut_corners():
        field, where = maxarray(costs.shape), tuple(sources.T)
        straight, diagonal = LENGTHS[job["moves"]]

        def call() -> Array:
            field.fill(UNREACHED)
            field[where] = 0
            return dijkstra2d(field, costs, straight, diagonal, out=field)

        yield Setup("dijkstra2d", call, lambda whole: real_distances(job, whole))
    else:
        finder, roots = Pathfinder(graph_of(job, costs)), list(map(tuple, sources.tolist()))

        def resolve() -> Array:
            finder.clear()
            for root in roots:
                finder.add_root(root)
            finder.resolve()
            return finder.distance

        yield Setup("Pathfinder", resolve, lambda whole: real_distances(job, whole))


def route(job: Job) -> Iterator[Setup]:
    costs = whole_costs(job)
    finder = Pathfinder(graph_of(job, costs))
    starts, goals = (map(tuple, job.cells(key).tolist()) for key in ("starts", "goals"))
    queries = list(zip(starts, goals, strict=True))

    def cost(start: tuple[int, int], goal: tuple[int, int]) -> int:
        finder.clear()
        finder.add_root(start)
        finder.resolve(goal)
        return int(finder.distance[goal])

    yield Setup(
        "Pathfinder (A*)",
        lambda: [[cost(*query)] for query in queries],
        lambda whole: real_distances(job, np.array(whole)),
    )
    if job["moves"] != 4:
        return
    older = AStar(costs, diagonal=0)

    def cost_of(query: tuple[tuple[int, int], ...], path: list[tuple[int, int]]) -> float:
        if not path and query[0] != query[1]:
            return math.inf
        return float(job["cell_width"] * sum(int(costs[cell]) for cell in path))

    yield Setup(
        "AStar",
        lambda: [older.get_path(*start, *goal) for start, goal in queries],
        lambda paths: np.array([[cost] for cost in map(cost_of, queries, paths)]),
    )


def ends(job: Job) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    return [((a, b), (c, d)) for a, b, c, d in job.segments().tolist()]


def line(job: Job) -> Iterator[Setup]:
    require(not job["antialiased"], "it has no antialiased lines")
    canvas, segments = job.canvas(), ends(job)

    def call() -> Array:
        for start, end in segments:
            cells = bresenham(start, end)
            canvas[cells[:, 0], cells[:, 1]] = INK
        return canvas

    yield Setup("los.bresenham", call)


def line_of_sight(job: Job) -> Iterator[Setup]:
    options = ("light_walls", "close_gaps", "symmetric")
    require(
        job["radius"] is None and not any(job[key] for key in options), "it has only plain lines"
    )
    passable, segments = job.passable(), ends(job)

    def is_clear(start: tuple[int, int], end: tuple[int, int]) -> bool:
        cells = bresenham(start, end)
        return bool(passable[cells[:, 0], cells[:, 1]].all())

    yield Setup("los.bresenham", lambda: [[is_clear(*segment)] for segment in segments])


def sight(job: Job) -> Iterator[Setup]:
    # To tcod, a radius of 0 means no limit.
    radius = 0 if job["radius"] is None else max(1, int(job["radius"]))
    view = partial(compute_fov, job.passable(), radius=radius, light_walls=job["light_walls"])
    viewers = [(row, column) for row, column in job.cells("viewers").tolist()]

    def count(algorithm: int) -> Array:
        counts = view(viewers[0], algorithm=algorithm)
        if len(viewers) == 1:
            return counts
        total = counts.astype(np.uint32)
        for viewer in viewers[1:]:
            total += view(viewer, algorithm=algorithm)
        return total

    for name in FIELDS_OF_VIEW:
        call = partial(count, getattr(constants, name))
        yield Setup(f"{name}, which sees other cells", call, exact=False)


def version() -> str:
    return tcod.__version__


PROBLEMS: Problems = {
    "distance": distance,
    "route": route,
    "line": line,
    "line-of-sight": line_of_sight,
    "sight": sight,
}
