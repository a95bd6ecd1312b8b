"""GDAL's own readers and writers of GeoTIFF and ASCII grids, through rasterio."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import rasterio

from contestants.job import Job, Problems, Setup, require

DRIVERS = {".tif": "GTiff", ".asc": "AAIGrid"}
NODATA = -9999


def driver_of(path: str) -> str:
    ending = Path(path).suffix.lower()
    require(ending in DRIVERS, "it is raced only on .tif and .asc")
    return DRIVERS[ending]


def read(job: Job) -> Iterator[Setup]:
    path, driver = job["file"], driver_of(job["file"])

    def call() -> Any:
        # Decimals would otherwise be read as float32.
        options = {"DATATYPE": "Float64"} if driver == "AAIGrid" else {}
        with rasterio.open(path, driver=driver, **options) as raster:
            return raster.read(1)

    yield Setup(driver, call)


def write(job: Job) -> Iterator[Setup]:
    path, driver, field = job["output"], driver_of(job["output"]), job.array("field")
    field[np.isinf(field)] = NODATA
    height, width = field.shape
    profile = {"driver": driver, "width": width, "height": height, "count": 1, "nodata": NODATA}
    profile |= {"dtype": "float64", "transform": rasterio.Affine(1, 0, 0, 0, -1, height)}
    if driver == "AAIGrid":
        profile["significant_digits"] = 17

    def call() -> None:
        with rasterio.open(path, "w", **profile) as raster:
            raster.write(field[np.newaxis])

    yield Setup(f"{driver}, not compressed", call, lambda _: None)


def version() -> str:
    return f"{rasterio.__version__} with GDAL {rasterio.__gdal_version__}"


PROBLEMS: Problems = {"read": read, "write": write}
