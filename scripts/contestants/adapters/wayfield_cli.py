"""wayfield's command line as a whole process: start-up, reading a .npy, solving and writing."""

import json
import math
import os
import subprocess
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from contestants.job import Array, Job, Problems, Setup, require
from contestants.process import run

NO_ROUTE = 1


def program() -> str:
    return os.environ.get("WAYFIELD_PROGRAM", "wayfield")


def on_map(job: Job, command: str) -> list[object]:
    wall = "none" if job["wall"] is None else job["wall"]
    return [program(), command, job["costs"], f"--wall={wall}", f"--threads={job['threads']}"]


def under_rule(job: Job, command: str) -> list[object]:
    require(job["cell_width"] == job["cell_height"] == 1, "a .npy file has no cell size")
    return on_map(job, command) + [f"--{key}={job[key]}" for key in ("moves", "step", "corners")]


def writing(job: Job, command: list[object], option: str = "-o") -> Setup:
    output = job.scratch / "output.npy"

    def answer(_: object) -> Array:
        # Removed, so that the next sample has to write its own.
        cells: Array = np.load(output)
        output.unlink()
        return cells

    return Setup("from .npy to .npy", partial(run, *command, option, output), answer)


def field_command(job: Job) -> list[object]:
    points = job.scratch / "sources.csv"
    np.savetxt(points, job.array("sources"), "%d", ",", header="column,row", comments="")
    limit = [f"--max-cost={job.max_cost}"] if math.isfinite(job.max_cost) else []
    return [*under_rule(job, "distance"), "--sources", points, *limit]


def distance(job: Job) -> Iterator[Setup]:
    yield writing(job, field_command(job))


def nearest(job: Job) -> Iterator[Setup]:
    setup = writing(job, field_command(job), "--nearest")
    # The program numbers sources from 1.
    yield setup._replace(answer=lambda usage: np.maximum(np.asarray(setup.answer(usage)) - 1, -1))


def flow(job: Job) -> Iterator[Setup]:
    yield writing(job, field_command(job), "--flow")


def route(job: Job) -> Iterator[Setup]:
    command = [*under_rule(job, "route"), "--json"]
    queries = np.hstack([job.array("starts"), job.array("goals")]).tolist()
    outputs = [job.scratch / f"{number}.json" for number in range(len(queries))]

    def call() -> Any:
        usages = [
            run(*command, f"--from={a},{b}", f"--to={c},{d}", output=path, statuses=(0, NO_ROUTE))
            for (a, b, c, d), path in zip(queries, outputs, strict=True)
        ]
        return max(usages, key=lambda usage: usage.ru_maxrss)

    def answer(_: object) -> Array:
        costs = (json.loads(path.read_bytes())["cost"] for path in outputs)
        return np.array([[math.inf if cost is None else cost] for cost in costs])

    yield Setup("one process for each query", call, answer)


def line(job: Job) -> Iterator[Setup]:
    segments = job.array("segments").tolist()
    require(len(segments) == 1, "a command draws one line")
    (a, b, c, d), size = segments[0], f"--size={job['width']}x{job['height']}"
    algorithm = "--algorithm=" + ("wu" if job["antialiased"] else "auto")
    setup = writing(job, [program(), "line", f"--from={a},{b}", f"--to={c},{d}", size, algorithm])
    yield setup._replace(
        answer=lambda usage: np.floor(np.asarray(setup.answer(usage)) * 255.0 + 0.5)
    )


def sight(job: Job) -> Iterator[Setup]:
    options = [f"--from={x},{y}" for x, y in job.array("viewers").tolist()]
    options += [] if job["radius"] is None else [f"--radius={job['radius']}"]
    flags = ("light_walls", "close_gaps", "symmetric")
    options += ["--" + flag.replace("_", "-") for flag in flags if job[flag]]
    yield writing(job, [*on_map(job, "sight"), *options])


def version() -> str:
    return subprocess.check_output([program(), "--version"], text=True).strip()


PROBLEMS: Problems = {
    "distance": distance,
    "route": route,
    "nearest": nearest,
    "flow": flow,
    "line": line,
    "sight": sight,
}
