"""wayfield's own Python package, called as its users call it: each call makes a fresh output."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import wayfield

from contestants.job import Job, Problems, Setup


def rule(job: Job) -> dict[str, Any]:
    options = {key: job[key] for key in ("moves", "step", "corners", "wall")}
    return options | {"cell_size": (job["cell_height"], job["cell_width"])}


def field_call(job: Job, function: Any, **options: Any) -> Any:
    costs, sources = job.array("costs"), job.cells("sources")
    return partial(function, costs, sources, threads=job["threads"], **rule(job), **options)


def distance(job: Job) -> Iterator[Setup]:
    yield Setup("distance", field_call(job, wayfield.distance, max_cost=job["max_cost"]))


def route(job: Job) -> Iterator[Setup]:
    router = wayfield.Router(job.array("costs"), **rule(job))
    yield Setup(
        "Router.costs",
        partial(router.costs, job.cells("starts"), job.cells("goals"), threads=job["threads"]),
        lambda costs: costs[:, None],
    )


def nearest(job: Job) -> Iterator[Setup]:
    call = field_call(job, wayfield.nearest_source)
    yield Setup("nearest_source", call, lambda found: found.source)


def flow(job: Job) -> Iterator[Setup]:
    yield Setup("flow_field", field_call(job, wayfield.flow_field), lambda found: found.links)


def line(job: Job) -> Iterator[Setup]:
    options = {"algorithm": "wu" if job["antialiased"] else "auto", "threads": job["threads"]}
    yield Setup("draw_lines", partial(wayfield.draw_lines, job.canvas(), job.segments(), **options))


def sight_map(job: Job) -> wayfield.SightMap:
    options = {key: job[key] for key in ("light_walls", "close_gaps", "symmetric", "threads")}
    return wayfield.SightMap(~job.passable(), **options)


def sight(job: Job) -> Iterator[Setup]:
    walls, viewers, radius = sight_map(job), job.cells("viewers"), job["radius"]
    if len(viewers) == 1:
        yield Setup(
            "SightMap.sight", partial(walls.sight, tuple(viewers[0].tolist()), radius=radius)
        )
    else:
        yield Setup("SightMap.count_viewers", partial(walls.count_viewers, viewers, radius=radius))


def line_of_sight(job: Job) -> Iterator[Setup]:
    viewers, targets = np.hsplit(job.segments(), 2)
    yield Setup(
        "SightMap.line_of_sight",
        partial(sight_map(job).line_of_sight, viewers, targets, radius=job["radius"]),
        lambda clear: clear[:, None],
    )


def version() -> str:
    return wayfield.__version__


PROBLEMS: Problems = {
    "distance": distance,
    "route": route,
    "nearest": nearest,
    "flow": flow,
    "line": line,
    "sight": sight,
    "line-of-sight": line_of_sight,
}
