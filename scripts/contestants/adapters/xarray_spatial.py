"""xarray-spatial's cost_distance, compiled beforehand. It adds in double and returns float32."""

from collections.abc import Iterator
from functools import partial
from importlib import metadata

import numpy as np
from xarray import DataArray
from xrspatial import cost_distance

from contestants.job import Array, Job, Problems, Setup, require


def distance(job: Job) -> Iterator[Setup]:
    require(job.charges("mean"), "it charges only the mean of the two cells")
    require(job.may_cut_corners(), "its diagonals always cut corners")
    costs = job.costs()
    require(costs.min() > 0, "it takes a cell that costs nothing for a wall")
    sources = np.zeros(costs.shape, dtype=np.uint8)
    sources[tuple(job.cells("sources").T)] = 1
    # Its heap has one place for each cell, and is not checked for overflow.
    require(8 * sources.sum() <= max(8, costs.size), "so many sources can overflow its heap")

    def raster(cells: Array) -> DataArray:
        resolution = (job["cell_width"], job["cell_height"])
        return DataArray(cells, dims=("y", "x"), attrs={"res": resolution})

    solve = partial(cost_distance, max_cost=job.max_cost, connectivity=job["moves"])
    solve(raster(np.eye(3, dtype=np.uint8)), raster(np.ones((3, 3))))
    yield Setup(
        "cost_distance",
        partial(solve, raster(sources), raster(costs)),
        lambda field: np.where(np.isnan(field.data), np.inf, field.data),
    )


def version() -> str:
    return metadata.version("xarray-spatial")


PROBLEMS: Problems = {"distance": distance}
