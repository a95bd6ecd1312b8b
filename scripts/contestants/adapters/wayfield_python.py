"""wayfield's own Python package, called as its users call it: each call makes a fresh output."""

from collections.abc import Iterator
from functools import partial
from importlib import metadata
from typing import Any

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


def version() -> str:
    return metadata.version("wayfield")


PROBLEMS: Problems = {"distance": distance, "route": route, "nearest": nearest, "flow": flow}
