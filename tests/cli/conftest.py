"""Fixtures that write map files and read them through the program."""

import numpy as np
import pytest
import rasterio


@pytest.fixture
def put(tmp_path):
    """Writes text or bytes to a file, and returns its name."""

    def write(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return write


@pytest.fixture
def save(tmp_path):
    """Writes a raster with rasterio, and returns its name."""

    def write(name, cells, dtype="float32", palette=None, **profile):
        bands = np.array(cells, dtype, ndmin=3)
        shape = dict(zip(["count", "height", "width"], bands.shape, strict=True))
        with rasterio.open(tmp_path / name, "w", dtype=dtype, **shape, **profile) as file:
            file.write(bands)
            if palette:
                file.write_colormap(1, palette)
        return name

    return write


@pytest.fixture
def costs_of(wayfield, tmp_path):
    """The costs that the program finds in a file."""

    def costs(name, *options):
        wayfield("generate", name, "-o", "costs.npy", *options)
        return np.load(tmp_path / "costs.npy").tolist()

    return costs


@pytest.fixture
def refusal(wayfield):
    """The message with which a distance field on the map is refused."""

    def message(name, *options):
        return wayfield("distance", name, "--from", "0,0", *options, status=2).stderr

    return message


@pytest.fixture
def cost_across(wayfield):
    """The cost of the route from 0,0 to 2,0; None if there is none."""

    def cost(name, *options):
        ends = ("--from", "0,0", "--to", "2,0")
        return wayfield.json("route", name, *ends, *options, status=None)["cost"]

    return cost
