"""python-tcod's pathfinders, which work in 32-bit integers."""

import math
from collections.abc import Iterator

import numpy as np
import tcod
from tcod.path import CustomGraph, Pathfinder, dijkstra2d, maxarray

from contestants.job import Array, Job, Problems, Setup, require

UNREACHED = np.iinfo(np.int32).max
# The lengths of a straight and a diagonal step. 99/70 is sqrt 2 to 5e-5.
LENGTHS = {4: (1, 0), 8: (70, 99)}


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
    finder = Pathfinder(graph_of(job, whole_costs(job)))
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


def version() -> str:
    return tcod.__version__


PROBLEMS: Problems = {"distance": distance, "route": route}
