"""dijkstra3d, which adds up in float32. It gets its arrays in Fortran order, indexed by x, y."""

import math
from collections.abc import Iterator
from functools import partial
from importlib import metadata
from typing import Any

import dijkstra3d
import numpy as np

from contestants.job import Array, Job, Problems, Setup, require

# The bit of a voxel graph that allows each step of (rows, columns).
STEP_BITS = {
    (0, 1): 0,
    (0, -1): 1,
    (1, 0): 2,
    (-1, 0): 3,
    (1, 1): 6,
    (1, -1): 7,
    (-1, 1): 8,
    (-1, -1): 9,
}


def voxel_graph(job: Job) -> Array | None:
    """The steps that are allowed, if that is not all of them."""
    if job.may_cut_corners():
        return None
    passable = job.passable()
    graph = np.zeros(passable.shape, dtype=np.uint32)
    for step in job.steps:
        graph |= job.allowed(passable, step).astype(np.uint32) << STEP_BITS[step]
    return graph.T[..., None]


def weights(job: Job) -> Array:
    require(job.charges("enter"), "it charges only for the cell entered")
    require(math.isinf(job.max_cost), "it has no maximum cost")
    return job.costs().astype(np.float32).T[..., None]


def points(job: Job, key: str) -> list[tuple[int, int, int]]:
    return [(x, y, 0) for x, y in job.array(key).tolist()]


def anisotropy(job: Job) -> tuple[float, float, float]:
    return job["cell_width"], job["cell_height"], 1


def distance(job: Job) -> Iterator[Setup]:
    costs, sources = weights(job), points(job, "sources")
    shape = costs.shape[:2]
    if job["moves"] == 4:
        require(job.square_cells, "its weighted fields have square cells")
        name, scale = "distance_field", job["cell_width"]
        call = partial(dijkstra3d.distance_field, costs, sources, connectivity=6)
    else:
        name, scale = "euclidean_distance_field", job.uniform_cost()
        require(scale, "its weighted fields price a diagonal like a straight step")
        call = partial(
            dijkstra3d.euclidean_distance_field,
            np.isfinite(costs),
            sources,
            anisotropy=anisotropy(job),
            voxel_graph=voxel_graph(job),
        )
    yield Setup(name, call, lambda field: field.reshape(shape).T.astype(np.float64) * scale)


def route(job: Job) -> Iterator[Setup]:
    costs = weights(job)
    require(costs.min() > 0, "its routes over cells that cost nothing are not always the cheapest")
    queries = list(zip(points(job, "starts"), points(job, "goals"), strict=True))
    rule: dict[str, Any] = {"connectivity": 6 if job["moves"] == 4 else 18}
    rule["voxel_graph"] = voxel_graph(job)
    if job["moves"] == 8 or not job.square_cells:
        require(
            job.uniform_cost(), "with steps of unequal length, its routes can miss the cheapest"
        )
        rule["anisotropy"] = anisotropy(job)

    def search(**how: Any) -> list[Array]:
        return [dijkstra3d.dijkstra(costs, start, goal, **rule, **how) for start, goal in queries]

    def cost_of(path: Array) -> float:
        if len(path) == 0:
            return math.inf
        lengths = np.linalg.norm(np.diff(path.astype(int), axis=0) * anisotropy(job), axis=1)
        return float(lengths @ costs[tuple(path[1:].T)])

    def answer(paths: list[Array]) -> Array:
        return np.array([[cost_of(path)] for path in paths])

    yield Setup("plain search", search, answer)
    shortcuts = {"compass (A*)": partial(search, compass=True, compass_norm=costs.min())}
    if "anisotropy" not in rule:
        shortcuts["bidirectional"] = partial(search, bidirectional=True)
    # These can miss the cheapest route, so they race only where they do not.
    cheapest = answer(search())
    for name, call in shortcuts.items():
        if np.allclose(answer(call()), cheapest, rtol=1e-5, atol=0):
            yield Setup(name, call, answer)


def version() -> str:
    return metadata.version("dijkstra3d")


PROBLEMS: Problems = {"distance": distance, "route": route}
