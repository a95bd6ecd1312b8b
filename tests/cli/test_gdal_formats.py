"""Whatever GDAL reads, with its masks and lengths, and never over the network."""

import gzip
import json
import socket
import subprocess
import zipfile

import numpy as np
import pytest
import rasterio
from rasterio.transform import Affine

pytestmark = pytest.mark.filterwarnings("ignore::rasterio.errors.NotGeoreferencedWarning")

INF = np.inf
UTM = {"crs": "EPSG:32632", "transform": Affine(10, 0, 500000, 0, -10, 5000000)}
GRID = "ncols 3\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\n"


@pytest.fixture
def gdal(tmp_path):
    def run(*command):
        subprocess.run([*command, "-q"], cwd=tmp_path, check=True)

    return run


@pytest.fixture
def cost(save):
    return save("cost.tif", [[1, 1, 1], [1, -9999, 1], [1, 1, 1]], nodata=-9999, **UTM)


def farthest(wayfield, name, *options):
    return wayfield.json("distance", name, "--from", "0,0", *options)["farthest"]


@pytest.mark.parametrize(
    ("name", "driver"),
    [
        ("a.img", "HFA"),
        ("a.vrt", "VRT"),
        ("a.gpkg", "GPKG"),
        ("a.flt", "EHdr"),
        ("a.nc", "netCDF"),
        ("a.sdat", "SAGA"),
        ("a.zarr", "Zarr"),
        ("a.rsg", "AAIGrid"),
        ("a.txt", "AAIGrid"),
        ("a.csv", "GTiff"),
        ("a", "GTiff"),
    ],
)
def test_a_raster_opens_by_its_content(wayfield, gdal, cost, name, driver):
    gdal("gdal_translate", "-of", driver, cost, name)
    assert farthest(wayfield, name) == pytest.approx(20 + 10 * 2**0.5)


def test_packed_rasters_open_and_leave_nothing_behind(wayfield, put, cost, tmp_path):
    put("a.tif.gz", gzip.compress((tmp_path / cost).read_bytes()))
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.write(tmp_path / cost, cost)
    assert farthest(wayfield, "a.tif.gz") == farthest(wayfield, "a.zip") == farthest(wayfield, cost)
    assert len(list(tmp_path.iterdir())) == 3


def test_a_grass_grid_and_a_photograph(put, save, costs_of):
    grid = "north: 1\nsouth: 0\neast: 2\nwest: 0\nrows: 1\ncols: 2\n0.1 3\n"
    assert costs_of(put("a.txt", grid)) == [[0.1, 3]]
    assert costs_of(save("a.jpg", [[20] * 8 + [230] * 8], "uint8")) == [[INF] * 8 + [1] * 8]


def test_bands_and_subdatasets_are_chosen(gdal, save, refusal, costs_of):
    save("a.tif", [[[2, 3], [2, 3]], [[4, 5], [4, 5]]], **UTM)
    assert "has 2 bands; choose one with --band" in refusal("a.tif")
    assert "from 1 to 2" in refusal("a.tif", "--band", 3)
    assert costs_of("a.tif", "--band", 2) == [[4, 5]] * 2
    gdal("gdal_translate", "a.tif", "a.nc")
    assert "--layer: 1 'Band1', 2 'Band2'" in refusal("a.nc")
    assert costs_of("a.nc", "--layer", "Band2") == costs_of("a.nc", "--layer", 2) == [[4, 5]] * 2
    gdal("gdal_translate", "-b", "1", "a.tif", "one.gpkg")
    assert costs_of("one.gpkg", "--layer", "one") == [[2, 3]] * 2
    assert "a single raster" in refusal("one.gpkg", "--layer", "two")


VIRTUAL = """<VRTDataset rasterXSize="3" rasterYSize="3">
<VRTRasterBand dataType="Float32" band="1">{}</VRTRasterBand></VRTDataset>"""
SOURCE = '<SimpleSource><SourceFilename relativeToVRT="0">{}</SourceFilename></SimpleSource>'
TILES = """<GDAL_WMS><Service name="TMS"><ServerUrl>{}/${{z}}.png</ServerUrl></Service><DataWindow>
<UpperLeftX>0</UpperLeftX><UpperLeftY>9</UpperLeftY><LowerRightX>9</LowerRightX>
<LowerRightY>0</LowerRightY><TileLevel>0</TileLevel><TileCountX>1</TileCountX>
<TileCountY>1</TileCountY></DataWindow><BandsCount>1</BandsCount><Timeout>2</Timeout></GDAL_WMS>"""


@pytest.mark.parametrize(
    "text",
    [
        VIRTUAL.format(SOURCE.format("/vsicurl/http://HOST:PORT/a.tif")),
        VIRTUAL.format(SOURCE.format("http://HOST:PORT/a.tif")),
        VIRTUAL.format(SOURCE.format("/vsizip//vsicurl/http://HOST:PORT/a.zip/a.tif")),
        VIRTUAL.format(SOURCE.format('NETCDF:"http://HOST:PORT/a.nc":cost')),
        VIRTUAL.format(SOURCE.format("PG:host=HOST port=PORT dbname=a table=a connect_timeout=2")),
        TILES.format("http://HOST:PORT"),
    ],
)
def test_no_file_leads_to_the_network(wayfield, put, monkeypatch, text):
    monkeypatch.setenv("no_proxy", "*")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        host, port = listener.getsockname()
        put("inner.xml", text.replace("HOST", host).replace("PORT", str(port)))
        put("outer.vrt", VIRTUAL.format(SOURCE.format("inner.xml")))
        for name in ("inner.xml", "outer.vrt"):
            wayfield("distance", name, "--from", "0,0", status=2, timeout=60)
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_the_sources_of_a_virtual_raster_must_exist_and_are_not_overwritten(put, cost, refusal):
    assert "gone.tif" in refusal(put("a.vrt", VIRTUAL.format(SOURCE.format("gone.tif"))))
    assert "is an input" in refusal(put("a.vrt", VIRTUAL.format(SOURCE.format(cost))), "-o", cost)


def test_a_mask_of_one_band_makes_walls(put, save, costs_of):
    save("mask.tif", [[255, 0, 255]] * 3, "uint8")
    mask = f'<MaskBand><VRTRasterBand dataType="Byte">{SOURCE}</VRTRasterBand></MaskBand>'
    band = SOURCE.format(save("a.tif", np.full((3, 3), 2))) + mask.format("mask.tif")
    assert costs_of(put("a.vrt", VIRTUAL.format(band))) == [[2, INF, 2]] * 3


@pytest.mark.parametrize(("dtype", "nodata"), [("float32", None), ("uint8", 9)])
def test_alpha_of_any_type_makes_walls(save, costs_of, dtype, nodata):
    name = save("a.tif", [[[5, 5, 9]], [[255, 0, 255]]], dtype, nodata=nodata, alpha="yes", **UTM)
    assert costs_of(name) == [[5, INF, INF if nodata else 9]]


@pytest.mark.parametrize("fill", [3.4028235e38, 3.4e38, -3.4028235e38, 9.96921e36])
def test_a_fill_value_is_nodata_though_undeclared(save, put, cost_across, fill):
    assert cost_across(save("a.tif", [[1, fill, 1]], **UTM)) is None
    assert cost_across(put("a.csv", f"1,{fill},1\n")) is None


@pytest.mark.parametrize(
    ("nodata", "cell"),
    [("1e+20", "1.00000002004e+20"), ("null", "null"), ("1.#QNAN", "1.#QNAN"), ("*", "*")],
)
def test_nodata_as_programs_print_it(put, costs_of, nodata, cell):
    grid = put("a.asc", f"{GRID}NODATA_value {nodata}\n2.5 {cell} 2.5\n")
    assert costs_of(grid) == [[2.5, INF, 2.5]]


def test_an_undeclared_negative_is_named_with_its_option(save, refusal):
    assert "--wall -9999" in refusal(save("a.tif", [[1, -9999, 1]], **UTM))


@pytest.mark.parametrize(
    ("crs", "origin", "accepted"),
    [
        ("+proj=sinu +datum=WGS84", (8e6, 5.5e6), False),
        ("+proj=sinu +datum=WGS84", (0, 5.5e6), True),
        ("EPSG:3857", (0, 5.5e6), False),
        ("EPSG:3857", (0, 1e5), True),
        ("EPSG:6933", (0, 6e6), False),
        ("EPSG:32632", (3.5e6, 0), False),
        ("EPSG:3031", (-1000, 1000), True),
        ("EPSG:2263", (1e6, 2e5), True),
    ],
)
def test_the_stretch_of_a_projection_is_measured(wayfield, save, crs, origin, accepted):
    place = Affine(1000, 0, origin[0], 0, -1000, origin[1])
    field = ("distance", save("a.tif", np.ones((3, 3)), crs=crs, transform=place), "--from", "0,0")
    assert ("stretches lengths" in wayfield(*field, status=0 if accepted else 2).stderr) != accepted
    assert wayfield.json(*field, "--units", "map")["farthest"] == pytest.approx(2000 * 2**0.5)


def test_the_advice_on_reprojecting_gives_ground_lengths(wayfield, gdal, save, refusal):
    place = Affine(0.01, 0, 10, 0, -0.01, 60)
    advice = refusal(save("a.tif", np.ones((60, 60)), "uint8", crs="EPSG:4326", transform=place))
    words = advice.partition("reproject it (")[2].partition(" IN OUT")[0].split('"')
    gdal(*words[0].split(), words[1], *words[2].split(), "a.tif", "b.tif")
    ends = ("--from-point", "0,-30000", "--to-point", "0,30000")
    assert wayfield.json("route", "b.tif", *ends)["cost"] == pytest.approx(60000, rel=0.02)


def test_a_grid_without_a_system_that_looks_like_degrees(wayfield, put, refusal):
    header = "ncols 2\nnrows 1\nxllcorner {}\nyllcorner {}\ncellsize 0.25\n1 1\n"
    assert "looks like degrees" in refusal(put("a.asc", header.format(10, 59)))
    assert 'gdalwarp -s_srs "EPSG:4326"' in refusal("a.asc", "--crs", "EPSG:4326")
    assert farthest(wayfield, "a.asc", "--units", "map") == 0.25
    assert farthest(wayfield, put("plan.asc", header.format(0, 0))) == 0.25
    put("b.asc", header.format(500000, 0))
    assert "metres" in wayfield("distance", "b.asc", "--from", "0,0", "--crs", "EPSG:32632").stderr


def test_a_margin_of_zeros_is_not_crossed_for_free(save, refusal, costs_of):
    name = save("a.tif", [[0, 5, 0], [4, 5, 6], [0, 5, 0]], **UTM)
    assert "no nodata, and zeros in its corners" in refusal(name)
    assert costs_of(name, "--wall", 0)[0] == [INF, 5, INF]
    assert costs_of(name, "--wall", "none")[0] == [0, 5, 0]


def test_sight_does_not_take_heights_for_open_ground(wayfield, save):
    place = Affine(0.1, 0, 9, 0, -0.1, 50)
    dem = save("a.tif", [[210, 900, 230]], crs="EPSG:4326", transform=place)
    assert "--wall" in wayfield("sight", dem, "--from", "0,0", status=2).stderr
    assert wayfield("sight", dem, "--from", "0,0", "--wall", 900).stdout == "@--\n"


def test_degrees_given_for_a_projected_map_are_recognised(wayfield, put, cost):
    for option in (("--sources", put("p.csv", "X,Y\n9.0001,45.15\n")), ("--from-point", "9,45.1")):
        assert "longitude and latitude" in wayfield("distance", cost, *option, status=2).stderr


def test_gdal_reads_large_whole_distances_as_written(wayfield, save, tmp_path):
    name = save("a.tif", [[10**8] * 4], "int32", **UTM)
    wayfield("distance", name, "--from", "0,0", "-o", "d.asc")
    with rasterio.open(tmp_path / "d.asc") as file:
        assert file.read(1).tolist() == [[0, 1e9, 2e9, 3e9]]


def test_a_route_is_cut_at_the_antimeridian(wayfield, save, tmp_path):
    place = Affine(1000, 0, 816000, 0, -1000, 8140000)
    save("a.tif", np.ones((1, 6)), crs="EPSG:32760", transform=place)
    wayfield("route", "a.tif", "--from", "0,0", "--to", "5,0", "-o", "r.geojson")
    geometry = json.loads((tmp_path / "r.geojson").read_text())["features"][0]["geometry"]
    west, east = geometry["coordinates"]
    assert geometry["type"] == "MultiLineString"
    assert (west[-1], len(west) + len(east)) == ([180, east[0][1]], 8)
    assert all(x > 179 for x, _ in west)
    assert all(x < -179 for x, _ in east)


@pytest.mark.parametrize(("output", "world_file"), [("a.tif", "a.tfw"), ("a.png", "a.wld")])
def test_an_old_position_does_not_outlive_its_file(wayfield, put, tmp_path, output, world_file):
    wayfield("generate", "flat:3", "-o", output)
    put(world_file, "10\n0\n0\n-10\n500\n900\n")
    wayfield("generate", "flat:4", "-o", output)
    with rasterio.open(tmp_path / output) as file:
        assert file.transform.is_identity


def test_the_sidecar_of_another_file_is_left_alone(put, cost, refusal, tmp_path):
    put("roads.shp", "")
    put("roads.prj", "theirs")
    assert "roads.shp needs" in refusal(cost, "-o", "roads.asc")
    assert (tmp_path / "roads.prj").read_text() == "theirs"
