"""scikit-image's minimum-cost paths and lines. The MCP object is built beforehand and reused."""

import math
from collections.abc import Iterator
from importlib import metadata
from typing import Any

import numpy as np
from skimage import draw
from skimage.graph import MCP, MCP_Geometric

from contestants.job import INK, LINK_NONE, Array, Job, Problems, Setup, link_codes, require

NOT_REACHED = -2


def sums_cells(job: Job) -> bool:
    """MCP, the faster class, adds up the cells of a route, its first cell included."""
    return job["moves"] == 4 and job.square_cells and job.charges("enter")


def solver(job: Job, free: Array | None = None) -> Any:
    """Cells in `free` are made to cost nothing where the first cell would be charged."""
    require(math.isinf(job.max_cost), "it has no maximum cost")
    require(job.may_cut_corners(), "its diagonals always cut corners")
    costs = job.costs()
    if sums_cells(job):
        if free is not None:
            costs[tuple(free.T)] = 0
        return MCP(costs * job["cell_width"], fully_connected=False)
    require(job.charges("mean"), "it charges for the cell entered only with 4 equal moves")
    sampling = (job["cell_height"], job["cell_width"])
    return MCP_Geometric(costs, fully_connected=job["moves"] == 8, sampling=sampling)


def steps_back(mcp: Any, traceback: Array) -> Array:
    """For each cell, the rows and columns to its predecessor; none for a source."""
    offsets = np.vstack([np.asarray(mcp.offsets), [[0, 0], [0, 0]]])
    return np.asarray(-offsets.T[:, traceback])


def distance(job: Job) -> Iterator[Setup]:
    sources = job.cells("sources")
    mcp, starts = solver(job, sources), sources.tolist()
    yield Setup(type(mcp).__name__, lambda: mcp.find_costs(starts)[0])


def route(job: Job) -> Iterator[Setup]:
    mcp, starts = solver(job), job.cells("starts")
    queries = list(zip(starts.tolist(), map(tuple, job.cells("goals").tolist()), strict=True))
    first_cells = job.costs()[tuple(starts.T)] * job["cell_width"] * sums_cells(job)
    yield Setup(
        f"{type(mcp).__name__}, stopping at the goal",
        lambda: [mcp.find_costs([start], [goal])[0][goal] for start, goal in queries],
        lambda costs: (costs - first_cells)[:, None],
    )


def nearest(job: Job) -> Iterator[Setup]:
    sources = job.cells("sources")
    mcp, starts = solver(job, sources), sources.tolist()

    def call() -> Array:
        traceback = mcp.find_costs(starts)[1]
        rows, columns = steps_back(mcp, traceback)
        root = np.arange(traceback.size) + (rows * traceback.shape[1] + columns).ravel()
        while not np.array_equal(further := root[root], root):
            root = further
        index = np.full(traceback.shape, -1, dtype=np.int32)
        index[tuple(sources.T)] = np.arange(len(sources))
        return np.asarray(index.ravel()[root].reshape(traceback.shape))

    yield Setup(f"{type(mcp).__name__}, then pointer jumping in NumPy", call)


def flow(job: Job) -> Iterator[Setup]:
    # Both classes price a route the same in either direction.
    mcp, goals = solver(job), job.cells("sources").tolist()
    yield Setup(
        f"{type(mcp).__name__}'s traceback",
        lambda: mcp.find_costs(goals)[1],
        lambda back: np.where(back == NOT_REACHED, LINK_NONE, link_codes(*steps_back(mcp, back))),
    )


def line(job: Job) -> Iterator[Setup]:
    canvas, segments = job.canvas(), np.rint(job.segments()).astype(int).tolist()

    def plain() -> Array:
        for segment in segments:
            canvas[draw.line(*segment)] = INK
        return canvas

    # Its fringe can reach one cell past either edge, and both land in this border.
    bordered = np.pad(canvas, (0, 1))

    def antialiased() -> Array:
        for segment in segments:
            rows, columns, weights = draw.line_aa(*segment)
            bordered[rows, columns] = weights * INK
        return bordered[:-1, :-1]

    if job["antialiased"]:
        yield Setup("draw.line_aa, from whole cells", antialiased, exact=False)
    else:
        yield Setup("draw.line, which breaks ties another way", plain, exact=False)


def version() -> str:
    return metadata.version("scikit-image")


PROBLEMS: Problems = {
    "distance": distance,
    "route": route,
    "nearest": nearest,
    "flow": flow,
    "line": line,
}
