"""What a sweep does with a folder that already holds something."""

import json
import signal

import pytest


def test_a_killed_sweep_goes_on_without_losing_or_repeating_a_sample(sweeps):
    name = "kills-the-sweep"
    sweeps.write(sweeps.player(name), maps=["flat:5"], algorithms=[name, "heap"], repetitions=5)
    sweeps.wayfield("sweep", "race.toml", "-o", "out", status=-signal.SIGKILL)
    log = sweeps.folder / "out" / "samples.csv"
    kept = log.read_text()
    assert kept.count("\n") >= 5
    assert "not finished" in sweeps.wayfield("compare", "out", "out", status=2).stderr

    log.write_text(kept + 'distance,distance,"half a li')
    sweeps.wayfield("sweep", "race.toml", "-o", "out")
    assert log.read_text().startswith(kept)

    sweeps.wayfield("sweep", "race.toml", "-o", "unbroken")
    orders = [
        [(row["algorithm"], row["repetition"]) for row in sweeps.rows(out, "samples")]
        for out in ("out", "unbroken")
    ]
    assert orders[0] == orders[1]
    assert len(orders[0]) == 10
    assert not list((sweeps.folder / "out").glob(".*"))


@pytest.mark.parametrize("change", ["nothing", "spec", "map", "binary", "machine"])
def test_samples_are_reused_only_if_nothing_has_changed(sweeps, change):
    keys = {"maps": ["costs.csv"], "algorithms": ["heap"]}
    (sweeps.folder / "costs.csv").write_text("1,2\n3,4\n")
    sweeps.run(**keys)
    before = sweeps.rows(name="samples")

    record = sweeps.folder / "out" / "environment.json"
    environment = json.loads(record.read_text())
    if change == "spec":
        keys["moves"] = 8
    elif change == "map":
        (sweeps.folder / "costs.csv").write_text("1,2\n3,5\n")
    elif change == "binary":
        environment["build"]["binary"] = "0" * 16
    elif change == "machine":
        environment["machine"]["host"] = "0" * 16
    record.write_text(json.dumps(environment))

    sweeps.run(**keys)
    after = sweeps.rows(name="samples")
    assert len(after) == 2
    assert (after == before) == (change == "nothing")
    if change != "nothing":
        assert sweeps.rows("out/earlier-1", "samples") == before


def test_a_contestant_that_was_missing_is_tried_again(sweeps):
    keys = {"maps": ["flat:5"], "algorithms": ["is-absent"]}
    assert sweeps.run(sweeps.player("is-absent"), **keys)[0]["status"] == "skipped"
    (sweeps.folder / "installed").touch()
    row = sweeps.run(sweeps.player("is-absent"), **keys)[0]
    assert (row["status"], row["samples"]) == ("ok", "2")


def test_someone_elses_files_are_left_alone(sweeps):
    sweeps.write()
    theirs = sweeps.folder / "summary.csv"
    theirs.write_text("mine")
    assert "in the way" in sweeps.wayfield("sweep", "race.toml", "-o", ".", status=2).stderr
    assert theirs.read_text() == "mine"
