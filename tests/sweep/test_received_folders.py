"""A folder may come from anyone, and may hold anyone's files."""

import shutil
import subprocess

import pytest


def test_reproduce_runs_a_folders_command_only_with_leave(sweeps):
    spec = '[contestants.theirs]\ncommand = ["sh", "-c", "touch ran\\r"]\n'
    sweeps.run(spec, algorithms=["theirs", "heap"], status=None)
    trace = sweeps.folder / "ran\r"
    trace.unlink()
    message = sweeps.wayfield("reproduce", "out", status=2).stderr
    assert r'["sh", "-c", "touch ran\r"]' in message
    assert "--run-commands" in message
    assert not trace.exists()
    sweeps.wayfield("reproduce", "out", "--run-commands", status=None)
    assert trace.exists()


def test_shipped_contestants_need_no_leave_and_cannot_be_redefined(sweeps):
    sweeps.run(algorithms=["scipy"], step="leave", repetitions=1)
    assert "1 checksums are identical" in sweeps.wayfield("reproduce", "out").stdout
    sweeps.write(sweeps.player("scipy"))
    message = sweeps.wayfield("sweep", "race.toml", "-o", "out", status=2).stderr
    assert "scipy is a shipped contestant" in message


def test_an_answer_that_was_not_checked_fails_reproduce(sweeps):
    (sweeps.folder / "installed").touch()
    sweeps.run(sweeps.player("is-absent"), maps=["flat:5"], algorithms=["is-absent", "heap"])
    (sweeps.folder / "installed").unlink()
    reproduce = ("reproduce", "out", "--run-commands")
    assert "--allow-skipped" in sweeps.wayfield(*reproduce, status=1).stdout
    sweeps.wayfield(*reproduce, "--allow-skipped")


@pytest.mark.parametrize("command", ["sweep", "merge"])
def test_only_a_sweeps_own_files_are_moved(sweeps, command):
    out = sweeps.folder / "out"
    (out / "maps").mkdir(parents=True)
    (out / "charts").mkdir()
    theirs = [out / "maps" / "site.csv", out / "maps" / "lines.csv", out / "charts" / "mine.svg"]
    for file in theirs:
        file.write_text("1,2\n3,4\n")
    keys = {"maps": ["out/maps/site.csv"], "algorithms": ["heap", "dial"]}
    sweeps.run(**keys)
    sweeps.wayfield("report", "out")
    ours = {file.relative_to(out) for file in out.rglob("*.*") if file not in theirs}

    sweeps.run(out="other", moves=8, **keys)
    done = sweeps.wayfield(command, "race.toml" if command == "sweep" else "other", "-o", "out")
    assert "moved to out/earlier-1" in done.stderr
    assert [file.read_text() for file in theirs] == ["1,2\n3,4\n"] * 3
    earlier = out / "earlier-1"
    assert {file.relative_to(earlier) for file in earlier.rglob("*.*")} == ours
    assert (out / "maps" / "map-1.csv.gz").exists()


def test_a_file_with_a_previews_name_is_not_replaced(sweeps):
    theirs = sweeps.folder / "out" / "maps" / "index.csv"
    theirs.parent.mkdir(parents=True)
    theirs.write_text("mine")
    sweeps.write()
    assert "in the way" in sweeps.wayfield("sweep", "race.toml", "-o", "out", status=2).stderr
    assert theirs.read_text() == "mine"


def test_an_edited_spec_stays_in_its_folder(sweeps):
    sweeps.run(algorithms=["heap"])
    sweeps.write(algorithms=["dial"])
    shutil.copy(sweeps.folder / "race.toml", sweeps.folder / "out" / "spec.toml")
    sweeps.wayfield("sweep", "out/spec.toml", "-o", "out")
    assert sweeps.rows()[0]["algorithm"] == "dial"
    assert not (sweeps.folder / "out" / "earlier-1" / "spec.toml").exists()


def test_a_spec_of_millions_of_cases_is_refused_before_it_is_expanded(sweeps):
    many = list(range(1, 301))
    sweeps.write(maps=["noise"], sizes=many, seeds=many, sources=many)
    message = sweeps.wayfield("sweep", "race.toml", "--dry-run", status=2).stderr
    assert "at most 100000 cases, and its lists multiply to 27000000" in message


def test_a_report_into_a_closed_pipe_ends_quietly(sweeps):
    sweeps.run(algorithms=["heap", "boost"])
    script = ["sh", "-c", '"$0" report out --markdown | true', sweeps.wayfield.path]
    assert subprocess.run(script, cwd=sweeps.folder, capture_output=True, check=True).stderr == b""
