"""GeoTIFF and PNG files, made and read back by rasterio."""

import json

import numpy as np
import pytest
import rasterio
from PIL import Image
from rasterio.transform import Affine

pytestmark = pytest.mark.filterwarnings("ignore::rasterio.errors.NotGeoreferencedWarning")

INF = np.inf
# The centre of cell 0,0 is where the zone's middle meridian, 9 degrees east, meets the equator.
UTM = {"crs": "EPSG:32632", "transform": Affine(30, 0, 499985, 0, -40, 20)}


@pytest.mark.parametrize("output", ["d.tif", "d.asc"])
def test_outputs_keep_the_georeference_and_mark_nodata(wayfield, save, costs_of, tmp_path, output):
    save("a.tif", [[1, 3, -1, 1], [1, 1, -1, 1]], nodata=-1, **UTM)
    assert "metres" in wayfield("distance", "a.tif", "--from", "0,0", "-o", output).stderr
    with rasterio.open(tmp_path / output) as file:
        assert (file.crs.to_epsg(), file.transform) == (32632, UTM["transform"])
        field = file.read(1, masked=True).astype(float).filled(INF).tolist()
    assert field == [[0, 60, INF, INF], [40, 50, INF, INF]]
    assert costs_of(output) == field


@pytest.mark.parametrize(
    ("profile", "cause", "accepted_by"),
    [
        ({"crs": "EPSG:4326", "transform": Affine(0.1, 0, 9, 0, -0.1, 50)}, "degrees", ["cells"]),
        ({**UTM, "transform": Affine(30, 5, 0, 0, -30, 0)}, "sheared", ["cells"]),
        (
            {"crs": "EPSG:3857", "transform": Affine(30, 0, 0, 0, -30, 6e6)},
            "Mercator",
            ["cells", "map"],
        ),
    ],
)
def test_misleading_units_are_refused(wayfield, save, profile, cause, accepted_by):
    route = ["route", save("a.tif", [[2, 2]], **profile), "--from", "0,0", "--to", "1,0"]
    refusal = wayfield(*route, status=2).stderr
    assert cause in refusal
    assert "--units cells" in refusal
    assert wayfield.json(*route, "--units", "cells")["cost"] == 2
    wayfield(*route, "--units", "map", status=0 if "map" in accepted_by else 2)


def test_an_ascii_grid_takes_its_units_from_its_prj(wayfield, save):
    save("a.asc", [[2, 2]], crs="EPSG:4326", transform=Affine(0.1, 0, 9, 0, -0.1, 50))
    assert "degrees" in wayfield("distance", "a.asc", "--from", "0,0", status=2).stderr


def test_scale_mask_and_signed_bytes(costs_of, save, tmp_path):
    assert costs_of(save("a.tif", [[5, -128]], "int8", nodata=-128)) == [[5, INF]]
    with rasterio.open(tmp_path / save("b.tif", [[5, 6]], "int16"), "r+") as file:
        file.scales, file.offsets = [0.5], [1]
        file.write_mask(np.array([[True, False]]))
    assert costs_of("b.tif") == [[3.5, INF]]


def test_files_that_are_no_cost_raster(wayfield, save, tmp_path):
    save("palette.tif", [[2, 3]], "uint8", palette={2: (0, 0, 0, 255)})
    save("colour.tif", [[[2]], [[3]], [[4]]], "uint8")
    whole = (tmp_path / save("cut.tif", np.full((99, 99), 2))).read_bytes()
    (tmp_path / "cut.tif").write_bytes(whole[: len(whole) // 2])
    for name, message in [
        ("palette.tif", "--costs"),
        ("colour.tif", "3 bands"),
        ("cut.tif", "truncated"),
        (f"/vsisubfile/0,{tmp_path}/palette.tif", "no such local file"),
    ]:
        assert message in wayfield("distance", name, "--from", "0,0", status=2).stderr


@pytest.mark.parametrize(
    ("bands", "profile"),
    [
        ([[127, 128, 0]], {}),
        ([[0, 1, 0]], {"nbits": 1}),
        ([[32767, 32768, 65535]], {"dtype": "uint16", "nodata": 65535}),
        ([[[0, 255, 255]], [[255, 255, 0]]], {}),
        ([[[0, 0, 255]], [[0, 255, 255]], [[255, 0, 255]], [[255, 255, 0]]], {}),
        ([[2, 0, 1]], {"palette": {0: (255,) * 4, 1: (255, 255, 255, 0), 2: (0, 0, 0, 255)}}),
    ],
)
def test_dark_or_transparent_pixels_are_walls(costs_of, save, bands, profile):
    image = save("a.png", bands, **{"dtype": "uint8", **profile})
    assert costs_of(image) == [[INF, 1, INF]]


def test_sources_in_every_form_give_one_field(wayfield, save, tmp_path):
    save("a.tif", np.full((2, 4), 2), **UTM)
    save("s.tif", [[7, 0, 0, -1], [0, 0, 0, 0]], nodata=-1, **UTM)
    wanted = wayfield.json("distance", "a.tif", "--from", "0,0")["checksum"]
    assert wayfield.json("distance", "a.tif", "--from-point", "500000,0")["checksum"] == wanted
    assert wayfield.json("distance", "a.tif", "--sources", "s.tif")["checksum"] == wanted
    for points in ["x,y\n0,0", "X;Y\n500000;0", "name,lat,lon\nhome,0,9", "0,0", "row,col\n0,0"]:
        (tmp_path / "p.csv").write_text(points)
        assert wayfield.json("distance", "a.tif", "--sources", "p.csv")["checksum"] == wanted

    for other in [{"transform": Affine(30, 0, 500000, 0, -40, 20)}, {"crs": "EPSG:32633"}]:
        save("s.tif", np.ones((2, 4)), **{**UTM, **other})
        assert (
            "another grid" in wayfield("distance", "a.tif", "--sources", "s.tif", status=2).stderr
        )


def test_routes_as_geojson_and_csv(wayfield, save, tmp_path):
    ends = ["--from", "0,0", "--to", "1,0"]
    wayfield("route", save("a.tif", [[2, 2]], **UTM), *ends, "-o", "r.geojson", "-o", "r.csv")
    [feature] = json.loads((tmp_path / "r.geojson").read_text())["features"]
    assert feature["properties"]["cost"] == 60
    degrees_east = np.degrees(30 / 0.9996 / 6378137)
    line = feature["geometry"]["coordinates"]
    np.testing.assert_allclose(line, [[9, 0], [9 + degrees_east, 0]], rtol=0, atol=1e-8)
    assert (tmp_path / "r.csv").read_text() == "x,y,easting,northing\n0,0,500000,0\n1,0,500030,0\n"
    assert "WGS 84" in wayfield("route", "flat:3", *ends, "-o", "r.geojson", status=2).stderr


def test_a_distance_picture_shows_scale_walls_and_source(wayfield, tmp_path):
    (tmp_path / "a.txt").write_text("...#.\n")
    wayfield("distance", "a.txt", "--from", "0,0", "-o", "d.png")
    with rasterio.open(tmp_path / "d.png") as file:
        pixels = file.read()
    side = pixels.shape[1]
    source, _, farthest, wall, cut_off = pixels[:, side // 2, side * 5 // 8 :: side].T.tolist()
    assert source[0] > 2 * source[2]
    assert farthest == [253, 231, 37]
    assert max(wall) < 64
    assert min(cut_off) > 200


@pytest.mark.parametrize("shape", [(1, 1), (3, 70000), (70000, 1), (700, 300)])
def test_a_png_of_many_bands_is_whole_at_any_thread_count(wayfield, tmp_path, shape):
    walls = np.random.default_rng(5).random(shape) < 0.3
    walls[0, 0] = False
    np.save(tmp_path / "a.npy", np.where(walls, np.inf, 1))
    for threads in "12":
        wayfield("generate", "a.npy", "-o", f"{threads}.png", "--threads", threads)
    assert (tmp_path / "1.png").read_bytes() == (tmp_path / "2.png").read_bytes()
    with Image.open(tmp_path / "2.png") as image:
        image.verify()
    with Image.open(tmp_path / "2.png") as image:
        np.testing.assert_array_equal(np.array(image.convert("L")) < 128, walls)
