import numpy as np
import pytest
from PIL import Image


@pytest.fixture
def room(examples):
    return str(examples / "room-walls.txt")


@pytest.mark.parametrize("algorithm", ["auto", "rays", "sweep"])
def test_the_founding_room_prints_exactly(wayfield, examples, room, algorithm):
    printed = wayfield("sight", room, "--from", "9,4", "--algorithm", algorithm).stdout
    assert printed == (examples / "room-sight.txt").read_text()


def test_a_target_is_hit_or_the_first_wall_is_named(wayfield, room):
    assert wayfield("sight", room, "--from", "9,4", "--to", "19,4").stdout == "19,4 can be hit\n"
    blocked = ("sight", room, "--from", "9,4", "--to", "0,4")
    assert "first wall is at 5,4" in wayfield(*blocked, status=1).stdout
    assert '"visible":false,"wall":[5,4]' in wayfield(*blocked, "--json", status=1).stdout
    assert "beyond the radius" in wayfield(*blocked, "--radius", "8.9", status=1).stdout


def test_options_change_the_view(wayfield, tmp_path):
    (tmp_path / "gap.txt").write_text(".#.\n#..\n...\n")
    view = ("sight", "gap.txt", "--from", "0,0")
    assert wayfield(*view).stdout == "@--\n-*-\n--*\n"
    assert wayfield(*view, "--radius", "2").stdout == "@--\n-*-\n---\n"
    assert wayfield(*view, "--close-gaps", "--light-walls").stdout == "@*-\n*--\n---\n"
    (tmp_path / "tie.txt").write_text("...\n.#.\n")
    tie = ("sight", "tie.txt", "--from", "0,0", "--to", "2,1")
    wayfield(*tie)
    wayfield(*tie, "--symmetric", status=1)


def test_the_output_counts_the_viewers(wayfield, tmp_path, room):
    for name, viewers in {"a": ["9,4"], "b": ["0,0"], "both": ["9,4", "0,0"]}.items():
        wayfield("sight", *(f"--from={cell}" for cell in viewers), room, "-o", f"{name}.npy")
    a, b, both = (np.load(tmp_path / f"{name}.npy") for name in ("a", "b", "both"))
    assert both.shape == (10, 20)
    assert both.max() == 2
    assert (both == a + b).all()


def test_lit_walls_are_all_seen_along_a_corridor_and_from_a_door(wayfield, put):
    corridor = put("a.txt", "############\n#..........#\n############\n")
    assert wayfield.json("sight", corridor, "--from", "1,1", "--light-walls")["seen_cells"] == 36
    wayfield("sight", corridor, "--from", "0,1", "--to", "11,0", "--light-walls")


def test_a_picture_tells_lit_walls_from_dark_ones(wayfield, put, tmp_path):
    wayfield("sight", put("a.txt", ".##\n"), "--from", "0,0", "--light-walls", "-o", "a.png")
    with Image.open(tmp_path / "a.png") as image:
        lit, dark = (image.getpixel((image.width * sixths // 6, 5)) for sixths in (3, 5))
    assert lit[0] > 2 * max(dark)


def test_viewers_from_a_file_and_several_outputs(wayfield, put, tmp_path, room):
    viewers = put("p.csv", "x,y\n9,4\n0,0\n")
    wayfield("sight", room, "--sources", viewers, "-o", "a.npy", "-o", "a.txt")
    assert np.load(tmp_path / "a.npy").max() == 2
    assert (tmp_path / "a.txt").read_text().count("@") == 2
    overwrite = wayfield("sight", room, "--sources", viewers, "-o", viewers, status=2)
    assert "is an input" in overwrite.stderr


def test_a_large_view_is_summed_up(wayfield):
    assert wayfield("sight", "flat:300", "--from", "0,0").stdout.startswith("90000 of 90000 cells")
    assert wayfield.json("sight", "flat:300", "--from", "0,0", "--radius", "1")["seen_cells"] == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--from", "1,1"], "1,1 is on a wall"),
        (["--from", "20,0"], "20,0 is off"),
        (["--from", "0,0", "--to", "0,10"], "0,10 is off"),
        (["--from", "0,0", "--radius", "-1"], "radius"),
        (["--from", "0,0", "--algorithm", "swep"], "did you mean 'sweep'"),
    ],
)
def test_bad_input_is_named(wayfield, room, arguments, cause):
    assert cause in wayfield("sight", room, *arguments, status=2).stderr
