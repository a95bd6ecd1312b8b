"""Sweeps from end to end: every problem, and every way in which a case can fail."""

import json
import subprocess

import pytest


def by_algorithm(rows):
    return {row["algorithm"]: row for row in rows}


def test_all_variants_and_rivals_agree_and_are_interleaved(sweeps):
    rows = sweeps.run(maps=["swamp:30"], threads=[1, 2], repetitions=3)
    assert by_algorithm(rows)["bfs"]["status"] == "declined"
    timed = [row for row in rows if row["algorithm"] not in ("bfs", "queues")]
    assert {row["status"] for row in timed} == {"ok"}
    assert len({row["checksum"] for row in timed}) == 1
    assert all(0 < float(row["low_seconds"]) <= float(row["median_seconds"]) for row in timed)
    assert int(by_algorithm(rows)["heap"]["relaxations"]) >= 900

    samples = [row for row in sweeps.rows(name="samples") if row["status"] == "ok"]
    rounds = [[row["case"] for row in samples if row["repetition"] == n] for n in "123"]
    assert [row["case"] for row in samples] == rounds[0] + rounds[1] + rounds[2]
    assert rounds[0] != rounds[1]
    assert sorted(rounds[0]) == sorted(rounds[2])

    environment = json.loads((sweeps.folder / "out" / "environment.json").read_text())
    assert environment["format"] == 1
    assert environment["build"]["libraries"]["TBB"]
    assert environment["machine"]["usable_cores"] >= 1


@pytest.mark.parametrize("problem", ["distance", "route", "nearest", "flow"])
def test_boost_and_auto_pass_under_every_rule(programs, problem):
    command = [programs / "wayfield-bench", "--problem", problem, "--algorithm", "all"]
    command += ["--map", "obstacles:23x17", "zeros:20,scale=5", "hills:9x30", "--threads", "2"]
    command += ["--moves", "4", "8", "--step", "enter", "mean", "--corners", "avoid", "cut"]
    command += [] if problem == "route" else ["--sources", "3"]
    command += ["--max_cost", "9", "inf"] if problem == "distance" else []
    command += ["--benchmark_filter=/(auto|boost)/", "--benchmark_min_time=1e-9"]
    done = subprocess.run([*command, "--benchmark_format=json"], capture_output=True, check=True)
    cases = json.loads(done.stdout)["benchmarks"]
    assert len(cases) >= 24
    assert not [case for case in cases if case.get("error_occurred")]


@pytest.mark.parametrize("problem", ["distance", "route", "nearest", "flow"])
def test_one_wrong_cell_from_outside_is_caught(sweeps, problem):
    names = ["plays", "errs"]
    keys = {"queries": 5} if problem == "route" else {"sources": 2}
    rows = sweeps.run(
        "".join(map(sweeps.player, names)),
        status=1,
        problem=problem,
        maps=["flat:9x7"],
        algorithms=names,
        **keys,
    )
    assert [row["status"] for row in rows] == ["ok", "wrong"]
    assert rows[0]["high_seconds"] == "0.25", "the warm-up must not count"


@pytest.mark.parametrize("problem", ["read", "write"])
def test_files_are_read_back(sweeps, problem):
    rows = sweeps.run(problem=problem, format=["npy", "csv", "asc"], maps=["obstacles:12"])
    assert [row["status"] for row in rows] == ["ok"] * 3
    assert len({row["checksum"] for row in rows}) == 1


def test_each_failure_is_a_row_without_a_time(sweeps):
    expected = {
        "crashes": ("crashed", "Segmentation fault"),
        "fails": ("crashed", "exit 1: =no licence"),
        "hoards": ("crashed", "memory limit"),
        "babbles": ("crashed", "seconds must be a number"),
        "declines": ("declined", "not today"),
        "tires": ("wrong", "cell 4,4"),
        "rounds": ("wrong", "cell 0,0 is 2.00000002, not 2"),
        "saves-nothing": ("wrong", "no answer"),
    }
    tables = "".join(map(sweeps.player, expected)) + sweeps.player("=lenient", "rounds", 1e-6)
    algorithms = [*expected, "=lenient"]
    rows = by_algorithm(
        sweeps.run(tables, status=1, maps=["flat:5"], algorithms=algorithms, memory_gb=0.3)
    )
    for name, (status, note) in expected.items():
        assert (rows[name]["status"], rows[name]["median_seconds"]) == (status, "")
        assert note in rows[name]["note"]
    assert rows["'=lenient"]["status"] == "ok"


def test_larger_sizes_are_skipped_after_a_timeout(sweeps):
    rows = sweeps.run(
        sweeps.player("hangs"),
        maps=["flat"],
        sizes=[9, 5],
        algorithms=["hangs"],
        timeout_seconds=0.1,
    )
    assert [(row["map"], row["status"]) for row in rows] == [
        ("flat:5", "timeout"),
        ("flat:9", "skipped"),
    ]


def test_a_slow_case_stops_at_its_budget(sweeps):
    rows = sweeps.run(
        sweeps.player("plays"),
        maps=["flat:5"],
        algorithms=["plays"],
        repetitions=9,
        case_seconds=0.6,
    )
    assert rows[0]["samples"] == "3"


def test_more_threads_than_cores_are_marked(sweeps):
    rows = sweeps.run(algorithms=["delta"], threads=[1, 1024], repetitions=1, maps=["flat:2"])
    assert {row["threads"]: row["oversubscribed"] for row in rows} == {"1": "false", "1024": "true"}


def test_scenarios_are_checked_against_their_lengths(sweeps):
    (sweeps.folder / "a.map").write_text("type octile\nheight 1\nwidth 4\nmap\n....\n")
    for length, status in [(3, 0), (5, 1)]:
        (sweeps.folder / "a.scen").write_text(f"version 1\n0\ta.map\t4\t1\t0\t0\t3\t0\t{length}\n")
        rows = sweeps.run(status=status, problem="route", maps=["a.scen"], algorithms=["auto"])
        assert rows[0]["status"] == ["ok", "wrong"][status]
