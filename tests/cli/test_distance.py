"""The commands list, generate, distance, route and scenarios."""

import resource
import signal
import subprocess

import numpy as np
import pytest

INF = np.inf


def test_every_listed_variant_gives_the_founding_example(wayfield, examples, tmp_path):
    names = [variant["name"] for variant in wayfield.json("list")["distance"]]
    assert "delta-tiled" in wayfield("list").stdout
    for name in names:
        solve = ["distance", "swamp:30", "--from", "4,15", "--algorithm", name, "-o", f"{name}.csv"]
        done = wayfield(*solve, status=2 if name in ("bfs", "queues") else 0)
        assert "4 moves, enter" in done.stderr
        if name not in ("bfs", "queues"):
            wanted = (examples / "swamp30-distance.csv").read_text()
            assert (tmp_path / f"{name}.csv").read_text() == wanted


@pytest.mark.parametrize("ending", ["npy", "csv", "tif", "asc", "txt", "map", "pgm", "png"])
def test_a_generated_map_survives_every_format(wayfield, tmp_path, ending):
    priced = ["hills:33x20", "zeros:40,scale=9"] if ending in ("npy", "csv", "tif", "asc") else []
    for text in ["obstacles:31x17", *priced]:
        wayfield("generate", text, "-o", f"map.{ending}", "-o", "first.npy")
        wayfield("generate", f"map.{ending}", "-o", "again.npy")
        first = np.load(tmp_path / "first.npy")
        assert np.isinf(first).any() == text.startswith("obstacles")
        assert np.array_equal(np.load(tmp_path / "again.npy"), first)


def test_a_format_without_costs_refuses_them(wayfield):
    assert "costs 8" in wayfield("generate", "swamp:30", "-o", "a.txt", status=2).stderr


def test_nearest_links_and_routes(wayfield, tmp_path):
    (tmp_path / "a.csv").write_text("1,1,5,1,1,inf,1\n")
    (tmp_path / "s.csv").write_text("x,y,label\n0,0,70\n4,0,90\n")
    outputs = ["-o", "d.npy", "--nearest", "n.csv", "--links", "l.csv", "--routes", "r.csv"]
    targets = ["--to", "3,0", "--to", "6,0"]
    report = wayfield.json("distance", "a.csv", "--sources", "s.csv", *outputs, *targets, status=1)
    assert np.load(tmp_path / "d.npy").tolist() == [[0, 1, 6, 1, 0, INF, INF]]
    assert (tmp_path / "n.csv").read_text() in [f"70,70,{tie},90,90,-1,-1\n" for tie in (70, 90)]
    assert (tmp_path / "l.csv").read_text() in [f"0,5,{tie},1,0,255,255\n" for tie in (5, 1)]
    assert (tmp_path / "r.csv").read_text() == "x,y\n4,0\n3,0\n"
    assert report["routes"] == [{"cost": 1, "path": [[4, 0], [3, 0]]}, {"cost": None, "path": []}]
    assert (report["reached"], report["farthest"]) == (5, 6)


def test_a_flow_field_prices_the_way_to_the_goal(wayfield, tmp_path):
    (tmp_path / "a.csv").write_text("2,3,9\n")
    flow = ["--flow", "f.csv", "-o", "d.csv", "--to", "2,0"]
    [route] = wayfield.json("distance", "a.csv", "--from", "0,0", *flow)["routes"]
    assert (tmp_path / "d.csv").read_text() == "0,2,5\n"
    assert (tmp_path / "f.csv").read_text() == "0,5,5\n"
    assert route == {"cost": 5, "path": [[2, 0], [1, 0], [0, 0]]}


def test_rule_options_and_max_cost(wayfield, tmp_path):
    wayfield("distance", "flat:4x1", "--from", "0,0", "--max-cost", 2, "-o", "d.csv")
    assert (tmp_path / "d.csv").read_text() == "0,1,2,inf\n"
    (tmp_path / "a.csv").write_text("1,inf\ninf,3\n")
    route = ["route", "a.csv", "--from", "0,0", "--to", "1,1", "--moves", 8]
    assert wayfield.json(*route, status=1)["path"] == []
    assert wayfield.json(*route, "--corners", "cut", "--step", "mean")["cost"] == 2 * np.sqrt(2)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("distance swamp:30", "--from"),
        ("distance swamp:30 --from 1.5,2", "'1.5,2'"),
        ("distance swamp:30 --from 30,0", "30,0 is off the 30x30 map"),
        ("distance swamp:30 --from 0,0 --wall 1", "0,0"),
        ("distance swamp:30 --from 0,0 --moves 6", "4, 8"),
        ("distance swamp:30 --from 0,0 -o d.xyz", ".npy"),
        ("distance swamp:30 --from 0,0 -o no/d.csv", "cannot be written"),
        ("distance swamp:30 --from 0,0 -o d.csv --links ./d.csv", "two outputs"),
        ("distance swamp:30 --from-point 0,0", "no coordinates"),
        ("distance swamp:46341 --from 0,0", "GB"),
        ("distance swomp:30 --from 0,0", "did you mean 'swamp'"),
        ("distanse swamp:30", "did you mean 'distance'"),
        ("route swamp:30 --from 0,0", "--to"),
    ],
)
def test_bad_usage_names_the_cause(wayfield, arguments, message):
    done = wayfield(*arguments.split(), status=2)
    assert message in done.stderr
    assert done.stdout == ""


def test_scenarios_catch_a_wrong_length(wayfield, tmp_path):
    (tmp_path / "a.map").write_text("type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n")
    rows = "version 1\n0 far/a.map 4 2 0 0 1 1 {}\n0 far/a.map 4 2 0 0 3 0 0\n"
    (tmp_path / "a.scen").write_text(rows.format(1.41421))
    assert "2 of 2" in wayfield("scenarios", "a.scen").stdout
    (tmp_path / "a.scen").write_text(rows.format(1.41423))
    assert "a.scen:2: 0,0 to 1,1 costs 1.41421" in wayfield("scenarios", "a.scen", status=1).stdout
    assert "4x2" in wayfield("scenarios", "a.scen", "--map", "flat:5", status=2).stderr


@pytest.mark.parametrize("name", ["d.npy", "d.csv", "d.tif", "d.asc", "d.png"])
def test_a_failed_write_leaves_the_old_file_whole(wayfield, tmp_path, name):
    (tmp_path / name).write_text("old")

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    wayfield("distance", "noise:99", "--from", "0,0", "-o", name, status=2, preexec_fn=small_disk)
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {name: "old"}


def test_the_map_is_never_overwritten(wayfield, tmp_path):
    (tmp_path / "a.csv").write_text("2,3\n")
    wayfield("distance", "a.csv", "--from", "0,0", "-o", "./a.csv", status=2)
    assert (tmp_path / "a.csv").read_text() == "2,3\n"


def test_ctrl_c_stops_a_solve_that_shows_progress(wayfield, tmp_path):
    (tmp_path / "d.npy").write_text("old")
    solve = [
        "distance",
        "swamp:1500",
        "--from",
        "0,0",
        "--algorithm",
        "scan",
        "--progress",
        "-o",
        "d.npy",
    ]
    with subprocess.Popen([wayfield.path, *solve], cwd=tmp_path, stderr=subprocess.PIPE) as job:
        while job.stderr.read(1) not in (b"%", b""):
            pass
        job.send_signal(signal.SIGINT)
        assert b"interrupted" in job.stderr.read()
    assert job.returncode == 130
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"d.npy": "old"}


def test_a_memory_cap_is_met_with_the_need(wayfield):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))

    if "Sanitizer" in wayfield("--version", status=None, preexec_fn=cap).stderr:
        pytest.skip("a sanitizer cannot start under a cap on address space")
    wayfield("distance", "swamp:500", "--from", "0,0", "--threads", 2, preexec_fn=cap)
    refusal = wayfield("distance", "swamp:20000", "--from", "0,0", status=2, preexec_fn=cap)
    assert "needs 3.6 GB of memory" in refusal.stderr


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("points.csv", "x,y,start\n0,0,0\n1,0,50\n5,0,2.5\n"),
        ("raster.csv", "0,50,nan,nan,nan,2.5\n"),
    ],
)
def test_start_values(wayfield, tmp_path, name, text):
    (tmp_path / name).write_text(text)
    outputs = ["-o", "d.csv", "--nearest", "n.csv", "--links", "l.csv"]
    wayfield("distance", "flat:6x1", "--sources", name, "--start-values", *outputs)
    assert (tmp_path / "d.csv").read_text() == "0,1,2,3,3.5,2.5\n"
    assert (tmp_path / "n.csv").read_text() == "1,1,1,1,3,3\n"
    assert (tmp_path / "l.csv").read_text() == "0,5,5,5,1,0\n"


@pytest.mark.parametrize(
    ("text", "cause"), [("x,y\n0,0\n", "no column named start"), ("x,y,start\n2,0,-1\n", "2,0")]
)
def test_start_values_that_are_missing_or_negative(wayfield, tmp_path, text, cause):
    (tmp_path / "s.csv").write_text(text)
    done = wayfield("distance", "flat:6x1", "--sources", "s.csv", "--start-values", status=2)
    assert cause in done.stderr
