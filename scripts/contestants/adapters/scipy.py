"""SciPy's Dijkstra on a CSR graph that is built beforehand. A graph can hold every rule."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import scipy
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from contestants.job import LINK_NONE, Array, Job, Problems, Setup, link_codes, require, shifted


def graph_of(job: Job, *, backwards: bool = False) -> tuple[Any, tuple[int, ...]]:
    """In the types that csgraph works in, so that a call converts nothing."""
    costs = job.costs()
    require(costs.size * len(job.steps) < 2**31, "its graphs have fewer than 2^31 edges")
    passable = np.isfinite(costs)
    allowed = np.stack([job.allowed(passable, step).ravel() for step in job.steps], axis=1)
    starts = np.zeros(costs.size + 1, dtype=np.int32)
    np.cumsum(allowed.sum(axis=1), out=starts[1:])
    weights, heads = np.empty(starts[-1]), np.empty(starts[-1], dtype=np.int32)
    next_edge = starts[:-1].copy()
    pays_own = (job["step"] == "leave") != backwards
    for step, where in zip(job.steps, allowed.T, strict=True):
        ahead = shifted(costs, step, np.inf)
        price = 0.5 * (costs + ahead) if job["step"] == "mean" else costs if pays_own else ahead
        edges = next_edge[where]
        weights[edges] = job.length(step) * price.ravel()[where]
        heads[edges] = np.flatnonzero(where) + step[0] * costs.shape[1] + step[1]
        next_edge += where
    return csr_array((weights, heads, starts), shape=(costs.size, costs.size)), costs.shape


def nodes(job: Job, key: str, shape: tuple[int, ...]) -> Array:
    return np.asarray(np.ravel_multi_index(tuple(job.cells(key).T), shape))


def distance(job: Job) -> Iterator[Setup]:
    graph, shape = graph_of(job)
    sources, limit = nodes(job, "sources", shape), job.max_cost
    yield Setup(
        "min_only",
        lambda: dijkstra(graph, indices=sources, min_only=True, limit=limit),
        lambda distances: distances.reshape(shape),
    )


def route(job: Job) -> Iterator[Setup]:
    graph, shape = graph_of(job)
    queries = list(zip(nodes(job, "starts", shape), nodes(job, "goals", shape), strict=True))
    yield Setup(
        "a whole field for each query, as it has no early exit",
        lambda: [[dijkstra(graph, indices=start, min_only=True)[goal]] for start, goal in queries],
    )


def nearest(job: Job) -> Iterator[Setup]:
    graph, shape = graph_of(job)
    sources = nodes(job, "sources", shape)

    def labels(result: tuple[Array, Array, Array]) -> Array:
        index = np.full(graph.shape[0], -1, dtype=np.int32)
        index[sources] = np.arange(len(sources))
        return np.where(result[2] < 0, -1, index[np.maximum(result[2], 0)]).reshape(shape)

    yield Setup(
        "min_only",
        lambda: dijkstra(graph, indices=sources, min_only=True, return_predecessors=True),
        labels,
    )


def flow(job: Job) -> Iterator[Setup]:
    graph, shape = graph_of(job, backwards=True)
    goals = nodes(job, "sources", shape)

    def links(result: tuple[Array, Array, Array]) -> Array:
        own = np.arange(graph.shape[0])
        following = np.where(result[1] < 0, own, result[1])
        rows, columns = np.subtract(np.divmod(following, shape[1]), np.divmod(own, shape[1]))
        return np.where(np.isinf(result[0]), LINK_NONE, link_codes(rows, columns)).reshape(shape)

    yield Setup(
        "predecessors in the reversed graph",
        lambda: dijkstra(graph, indices=goals, min_only=True, return_predecessors=True),
        links,
    )


def version() -> str:
    return str(scipy.__version__)


PROBLEMS: Problems = {"distance": distance, "route": route, "nearest": nearest, "flow": flow}
