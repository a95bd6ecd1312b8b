"""compare, reproduce, merge and report."""

import json

import pytest


def test_compare_gives_a_verdict_for_each_case(sweeps):
    keys = {"algorithms": ["heap", "dial", "auto"], "repetitions": 4}
    for out, times in [("a", [1, 1, 1]), ("b", [0.5, 2, 1.1])]:
        rows = sorted(sweeps.run(out=out, **keys), key=lambda row: row["algorithm"])
        for row, time in zip(rows, times, strict=True):
            row.update(low_seconds=time * 0.9, median_seconds=time, high_seconds=time * 1.1)
        sweeps.save(rows, out)
    lines = sweeps.wayfield("compare", "a", "b").stdout.splitlines()
    verdicts = {line.split()[0]: line.split()[-1] for line in lines if "->" in line}
    assert verdicts == {"auto": "faster", "dial": "slower", "heap": "inconclusive"}

    gate = ("compare", "a", "b", "--fail-if-slower")
    sweeps.wayfield(*gate, 1.7)
    report = sweeps.wayfield.json(*gate, 1.6, status=1)
    (slow,) = (case for case in report["cases"] if case["too_slow"])
    assert (report["passed"], slow["entrant"], slow["time_ratio"]) == (False, "dial", 2)
    sweeps.wayfield(*gate, 0.2, status=2)

    sweeps.save([{**row, "samples": 1} for row in rows], "b")
    assert "enough samples" in sweeps.wayfield(*gate, 1.6, status=2).stderr
    sweeps.save([{**rows[0], "status": "timeout"}, *rows[1:]], "b")
    assert "TOO SLOW" in sweeps.wayfield(*gate, 9, status=1).stdout
    sweeps.save([{**rows[0], "status": "declined"}, *rows[1:]], "b")
    assert "MISMATCH" in sweeps.wayfield("compare", "a", "b", status=1).stdout

    rows[0]["checksum"] = "0" * 16
    sweeps.save(rows, "b")
    assert "checksum changed" in sweeps.wayfield("compare", "a", "b", status=1).stdout


def test_reproduce_demands_the_same_checksums(sweeps):
    (sweeps.folder / "costs.csv").write_text("1,2\n3,4\n")
    rows = sweeps.run(maps=["costs.csv"], algorithms=["heap", "dial"])
    printed = sweeps.wayfield("reproduce", sweeps.folder / "out", cwd="/").stdout
    assert "2 checksums are identical" in printed
    assert "winner" in printed
    assert sweeps.rows() == rows

    rows[1]["checksum"] = "0" * 16
    sweeps.save(rows)
    assert "MISMATCH" in sweeps.wayfield("reproduce", "out", "--checksums-only", status=1).stdout
    sweeps.wayfield("reproduce", "out", "-o", "out", status=2)


def test_results_of_another_format_are_refused(sweeps):
    sweeps.run(algorithms=["heap"])
    (sweeps.folder / "out" / "environment.json").write_text('{"format": 2}')
    assert "format 2" in sweeps.wayfield("reproduce", "out", status=2).stderr


def test_shards_split_by_input_and_merge_into_the_whole(sweeps):
    whole = sweeps.run(maps=["swamp"], sizes=[5, 6, 7], algorithms=["heap", "dial"], repetitions=1)
    for number in (1, 2):
        sweeps.wayfield("sweep", "race.toml", "-o", f"all/{number}", "--shard", f"{number}/2")
    inputs = [{row["input"] for row in sweeps.rows(f"all/{number}")} for number in (1, 2)]
    assert inputs[0].isdisjoint(inputs[1])

    for folders, fault in [(["all/1"], "2/2 is missing"), (["all/1", "all/1"], "twice")]:
        assert fault in sweeps.wayfield("merge", *folders, "-o", "all", status=2).stderr
    sweeps.wayfield("merge", "all/2", "all/1", "-o", "all")
    merged = sweeps.rows("all")
    assert {row["case"]: row["checksum"] for row in merged} == {
        row["case"]: row["checksum"] for row in whole
    }
    assert all(row["growth_exponent"] for row in merged)
    sweeps.wayfield("reproduce", "all", "--checksums-only")

    record = sweeps.folder / "all" / "2" / "environment.json"
    environment = json.loads(record.read_text())
    environment["build"]["binary"] = "0" * 16
    record.write_text(json.dumps(environment))
    assert "another build" in sweeps.wayfield("merge", "all/1", "all/2", "-o", "b", status=2).stderr


@pytest.mark.parametrize("shard", ["0/2", "3/2", "2", "1/2x"])
def test_a_bad_shard_is_refused(wayfield, shard):
    assert "K/N" in wayfield("sweep", "quick", "--dry-run", "--shard", shard, status=2).stderr


def test_report_hands_its_arguments_to_the_script(sweeps, monkeypatch):
    monkeypatch.setenv("WAYFIELD_PYTHON", "echo")
    printed = sweeps.wayfield("report", "--format", "png", "out", "--help").stdout
    assert printed.endswith("/scripts/report --format png out --help\n")
