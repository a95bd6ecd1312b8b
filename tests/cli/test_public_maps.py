"""Public maps and their published answers."""

import numpy as np
import pytest
import rasterio
from skimage.graph import MCP_Geometric

NLCD_COSTS = {11: 100, 21: 500, 22: 1000, 23: "wall", 24: "wall", 31: 100, 41: 1, 42: 1, 43: 1}
NLCD_COSTS |= {52: 20, 71: 30, 81: 200, 82: 300, 90: 20, 95: 30}


def ascii_grid(path):
    return np.loadtxt(path, skiprows=6)


def test_the_grass_manual_example(wayfield, data, tmp_path):
    folder = data / "gis" / "published"
    wayfield("distance", folder / "grass_rcost_cost.asc", "--from", "5,4", "-o", "d.asc")
    rounded = np.floor(ascii_grid(tmp_path / "d.asc") + 0.5)
    assert np.array_equal(rounded, ascii_grid(folder / "grass_rcost_expected.asc"))


def test_the_costdistance_js_example(wayfield, data, tmp_path):
    cost, sources, expected = (
        data / "gis" / "published" / f"costdistancejs_{part}.asc"
        for part in ("cost", "sources", "expected")
    )
    wayfield("distance", cost, "--sources", sources, "-o", "d.asc")
    np.testing.assert_allclose(ascii_grid(tmp_path / "d.asc"), ascii_grid(expected), atol=1e-5)


@pytest.mark.parametrize(
    "name",
    [
        "circuitscape_resistance_TestArea1.asc",
        "linkagemapper_lm_resistances.tif",
        "nlcd_2016_frederick_md.tif",
        "whitebox_DEM.tif",
    ],
)
def test_real_rasters_agree_with_scikit_image(wayfield, data, tmp_path, name):
    path = data / "gis" / name
    with rasterio.Env(AAIGRID_DATATYPE="Float64"), rasterio.open(path) as file:
        costs = file.read(1, masked=True).astype(float).filled(np.inf)
        sampling = file.res[::-1]
    options = []
    if name.startswith("nlcd"):
        assert "--costs" in wayfield("distance", path, "--from", "0,0", status=2).stderr
        (tmp_path / "t.csv").write_text("".join(f"{k},{v}\n" for k, v in NLCD_COSTS.items()))
        prices = {k: np.inf if v == "wall" else float(v) for k, v in NLCD_COSTS.items()}
        costs, options = np.vectorize(prices.get)(costs), ["--costs", "t.csv"]
    open_cells = np.argwhere(np.isfinite(costs))
    y, x = open_cells[len(open_cells) // 2]
    wayfield("distance", path, "--from", f"{x},{y}", "-o", "d.npy", *options)
    expected, _ = MCP_Geometric(costs, sampling=sampling).find_costs([(y, x)])
    assert np.isfinite(expected).sum() > len(open_cells) / 2
    np.testing.assert_allclose(np.load(tmp_path / "d.npy"), expected, rtol=1e-9)


def test_a_sample_of_every_scenario_file(wayfield, data, tmp_path):
    files = sorted((data / "movingai").glob("*.scen"))
    assert files
    for file in files:
        lines = file.read_bytes().splitlines(keepends=True)
        (tmp_path / "sample.scen").write_bytes(b"".join(lines[:: len(lines) // 40]))
        map_name = lines[1].split()[1].decode().rpartition("/")[2]
        report = wayfield.json("scenarios", "sample.scen", "--map", file.parent / map_name)
        assert report["scenarios"] >= 39
    assert wayfield.json("scenarios", data / "movingai" / "den312d.map.scen")["mismatches"] == 0


def test_the_older_moving_ai_format_is_refused_by_name(wayfield, data):
    old = data / "movingai" / "losttemple_octile-corner.map"
    assert "'octile-corner'" in wayfield("distance", old, "--from", "0,0", status=2).stderr


@pytest.mark.parametrize(("name", "grey_is_free"), [("depot", True), ("tb3_sandbox", False)])
def test_ros_thresholds_decide_what_grey_means(wayfield, data, tmp_path, name, grey_is_free):
    wayfield("generate", data / "ros" / f"{name}.yaml", "-o", "costs.npy")
    free = np.isfinite(np.load(tmp_path / "costs.npy"))
    image = (data / "ros" / f"{name}.pgm").read_bytes()
    shades = np.frombuffer(image[-free.size :], np.uint8).reshape(free.shape)
    assert np.array_equal(free, shades >= 205 if grey_is_free else shades > 205)
