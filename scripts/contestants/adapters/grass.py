"""GRASS's r.cost as a whole process, from its own raster format to its own raster format.

Importing the map, exporting the answer and starting a GRASS session are not timed.
"""

import math
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

from contestants.job import Array, Job, NotInstalledError, Problems, Setup, require
from contestants.process import run

NULL = -1
# r.cost works from disk unless it may hold the map; it takes only what it needs of this.
MEGABYTES = 1_000_000


def configuration(key: str) -> str:
    if not shutil.which("grass"):
        raise NotInstalledError("GRASS")
    return subprocess.check_output(["grass", "--config", key], text=True).strip()


def session(job: Job) -> Callable[..., Any]:
    """A way to run modules in a new location that holds the rasters `costs` and `sources`."""
    require(job["moves"] == 8 and job.charges("mean"), "it has only 8 moves, charged by the mean")
    require(job.may_cut_corners(), "its diagonals always cut corners")
    require(math.isinf(job.max_cost), "its maximum cost lets some further cells through")
    base, settings = configuration("path"), job.scratch / "gisrc"
    run(
        "grass",
        "-e",
        "-c",
        "XY",
        job.scratch / "map",
        environment=os.environ | {"HOME": str(job.scratch)},
    )
    settings.write_text(f"GISDBASE: {job.scratch}\nLOCATION_NAME: map\nMAPSET: PERMANENT\n")
    environment = os.environ | {"GISBASE": base, "GISRC": str(settings), "GRASS_OVERWRITE": "1"}
    environment |= {"LD_LIBRARY_PATH": f"{base}/lib", "GRASS_VERBOSE": "0"}

    def module(name: str, *flags: str, **options: object) -> Any:
        words = (f"{key}={value}" for key, value in options.items())
        return run(f"{base}/bin/{name}", *flags, *words, environment=environment)

    costs = job.costs()
    rows, columns = costs.shape
    sources = np.full(costs.shape, float(NULL))
    cells = job.cells("sources")
    sources[tuple(cells.T)] = np.arange(1, len(cells) + 1)
    region = {"north": rows * job["cell_height"], "east": columns * job["cell_width"]}
    region |= {"south": 0, "west": 0, "rows": rows, "cols": columns}
    for name, grid in (("costs", np.where(np.isinf(costs), NULL, costs)), ("sources", sources)):
        grid.tofile(job.scratch / name)
        module("r.in.bin", "-d", input=job.scratch / name, output=name, anull=NULL, **region)
    module("g.region", raster="costs")
    return module


def exported(job: Job, module: Callable[..., Any], name: str) -> Array:
    module("r.out.bin", "-f", input=name, output=job.scratch / name, null=NULL, bytes=8)
    return np.fromfile(job.scratch / name).reshape(job.array("costs").shape)


def cost_command(module: Callable[..., Any]) -> Callable[..., Any]:
    return partial(module, "r.cost", input="costs", output="field", memory=MEGABYTES)


def distance(job: Job) -> Iterator[Setup]:
    module, cells = session(job), job.array("sources")
    start = {"start_raster": "sources"}
    if len(cells) == 1:
        (x, y), rows = cells[0] + 0.5, job.array("costs").shape[0]
        start = {"start_coordinates": f"{x * job['cell_width']},{(rows - y) * job['cell_height']}"}

    def answer(_: object) -> Array:
        # r.cost measures in cell widths.
        field = exported(job, module, "field")
        return np.where(field == NULL, np.inf, field * job["cell_width"])

    yield Setup("r.cost in memory", partial(cost_command(module), **start), answer)


def nearest(job: Job) -> Iterator[Setup]:
    module = session(job)
    yield Setup(
        "r.cost in memory",
        partial(cost_command(module), start_raster="sources", nearest="labels"),
        lambda _: np.maximum(exported(job, module, "labels") - 1, -1).astype(np.int32),
    )


def version() -> str:
    return configuration("version")


PROBLEMS: Problems = {"distance": distance, "nearest": nearest}
