"""Robots' maps, whose cells must be those that Nav2 finds."""

import numpy as np
import pytest
from PIL import Image

INF = np.inf
ROOM = np.array([[254, 0, 254], [254, 0, 254], [254, 254, 254]], np.uint8)


@pytest.fixture
def ros(tmp_path, put):
    """Writes an image and its description. A key that is None is left out."""

    def write(pixels, name="map.png", **keys):
        image = pixels if isinstance(pixels, Image.Image) else Image.fromarray(np.uint8(pixels))
        image.save(tmp_path / name)
        keys = {"image": name, "resolution": 0.5, "origin": [0, 0, 0], "negate": 0, **keys}
        keys = {"occupied_thresh": 0.65, "free_thresh": 0.196, **keys}
        lines = [f"{key}: {value}\n" for key, value in keys.items() if value is not None]
        return put("map.yaml", "".join(lines))

    return write


@pytest.mark.parametrize(
    ("pixels", "keys", "cells"),
    [
        ([0, 205, 254], {}, "#?."),
        ([0, 205, 254], {"negate": 1}, ".##"),
        ([0, 1, 255], {"occupied_thresh": 1, "free_thresh": 0}, "#?."),
        ([0, 100, 255], {"mode": "scale", "occupied_thresh": 1, "free_thresh": 0}, "#.."),
        ([89, 90, 100], {"mode": "scale", "free_thresh": 0.25}, "#.."),
        ([0, 99, 100, 101], {"mode": "raw", "occupied_thresh": 0.1, "negate": 1}, "..#?"),
        ([(255, 255), (255, 254), (0, 200)], {"mode": "scale"}, ".??"),
        ([(255, 255), (255, 200)], {}, ".?"),
        ([(0, 0), (100, 0)], {"mode": "raw"}, ".#"),
        ([(255, 255, 0), (0, 255, 0), (0, 0, 255)], {}, ".?#"),
    ],
)
def test_each_mode_gives_free_occupied_and_unknown_cells(ros, costs_of, pixels, keys, cells):
    name = ros([pixels], **keys)
    assert costs_of(name) == [[1 if cell == "." else INF for cell in cells]]
    assert costs_of(name, "--unknown", "free") == [[INF if cell == "#" else 1 for cell in cells]]


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        *[(f"map.{ending}", "L") for ending in ("pgm", "bmp", "tif", "gif", "tga")],
        *[(f"map.{ending}", "RGB") for ending in ("pgm", "ppm", "bmp", "tif")],
        *[(f"map.{ending}", "1") for ending in ("pbm", "bmp", "png", "tif")],
    ],
)
def test_any_image_format(ros, cost_across, name, mode):
    assert cost_across(ros(Image.fromarray(ROOM).convert(mode, dither=0), name)) == 3


@pytest.mark.parametrize("image", ["P1 3 1 01 0", "P3 3 1 9  9 9 9  0 0 0  9 9 9"])
def test_plain_bitmaps_and_colours(put, costs_of, image):
    assert costs_of(put("a.pnm", image)) == [[1, INF, 1]]


@pytest.mark.parametrize(
    ("keys", "remark"),
    [
        ({"image": "/home/robot/ws/maps/map.png"}, "so map.png is read"),
        ({"image": "maps/map.png"}, "so map.png is read"),
        ({"origin": "[0.0, 0.0, -nan]"}, "yaw is not a number, so 0 is assumed"),
        ({"free_thresh": None}, "no free_thresh, so 0.196 is assumed"),
    ],
)
def test_what_is_assumed_is_said(wayfield, ros, keys, remark):
    done = wayfield("route", ros(ROOM, **keys), "--from", "0,0", "--to", "2,0")
    assert done.stdout.startswith("cost 3 ")
    assert remark in done.stderr


def test_thresholds_that_free_unexplored_space_are_followed_with_a_remark(wayfield, ros):
    name = ros([[254, 205, 254]], free_thresh=0.25)
    done = wayfield("route", name, "--from", "0,0", "--to", "2,0")
    assert done.stdout.startswith("cost 1 ")
    assert "unexplored space" in done.stderr


def test_an_image_alone_is_known_for_a_robots_map(ros, cost_across):
    ros(np.where(ROOM == 0, 205, ROOM))
    assert cost_across("map.png") == 6
    assert cost_across("map.png", "--unknown", "free") == 2
    ros([[254, 205, 200]])
    assert cost_across("map.png") == 2


def test_points_count_from_the_lower_left(wayfield, ros):
    name = ros(np.full((307, 50), 254), resolution=0.05)
    route = wayfield.json("route", name, "--from-point", "2,2", "--to-point", "0,0")
    assert (route["path"][0], route["path"][-1]) == ([40, 266], [0, 306])
    turned = ros([[0, 205, 254]], origin=[10, 20, np.pi / 2])
    ends = ["--from-point", "9.75,20.75", "--to-point", "9.75,21.25"]
    route = wayfield.json("route", turned, "--unknown", "free", *ends)
    assert (route["cost"], route["path"], route["unit"]) == (0.5, [[1, 0], [2, 0]], "metres")


def test_messages_name_the_point_and_the_option(wayfield, ros):
    name = ros([[254, 205]])
    message = wayfield("route", name, "--from", "0,0", "--to-point", "0.75,0.1", status=2).stderr
    assert "--to-point 0.75,0.1 (cell 1,0) is in unexplored space" in message
    assert "--unknown free" in message
    assert "--from-point" in wayfield("distance", name, "--from", "-2,-0.5", status=2).stderr
    assert "is an input" in wayfield("generate", name, "-o", "map.png", status=2).stderr


def test_sight_says_only_what_applies(wayfield, ros):
    remarks = wayfield("sight", ros(ROOM), "--from", "0,0", "--radius", 5).stderr
    assert "radius 5 cells" in remarks
    assert "metres" not in remarks
    assert "moves" not in remarks
