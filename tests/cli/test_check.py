import numpy as np


def test_the_built_in_set_covers_every_problem(wayfield):
    results = wayfield.json("check")["results"]
    agreeing = {(row["problem"], row["algorithm"]) for row in results if row["status"] == "ok"}
    assert agreeing == {(row["problem"], row["algorithm"]) for row in results}
    assert {problem for problem, _ in agreeing} == {"distance", "route", "line", "sight"}


def test_a_variant_that_declines_is_no_mismatch(wayfield):
    printed = wayfield("check", "swamp:30", "--problem", "distance").stdout
    assert "declined  bfs declines: it needs" in printed
    assert printed.endswith(" 0 wrong\n")
    assert "sight" not in printed


def test_a_wrong_cell_is_named(wayfield, examples, tmp_path):
    field = np.loadtxt(examples / "swamp30-distance.csv", delimiter=",")
    check = ("check", "swamp:30", "--from", "4,15", "--field", "field.npy")
    np.save(tmp_path / "field.npy", field)
    wayfield(*check)
    field[0, 29] += 1
    np.save(tmp_path / "field.npy", field)
    assert "29,0" in wayfield(*check, status=1).stdout


def test_a_source_on_a_wall_is_bad_input(wayfield, examples):
    room = str(examples / "room-walls.txt")
    assert "1,1" in wayfield("check", room, "--from", "1,1", status=2).stderr
