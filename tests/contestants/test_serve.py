"""The protocol, spoken to a real adapter process."""

import json
import subprocess
import sys

import numpy as np
import pytest

from contestants.job import Setup
from contestants.serve import fastest, timed


@pytest.fixture
def ask(root, tmp_path):
    """Sends two requests for the field of a map with one wall, and returns the replies."""

    def run(name, *python_options, **changes):
        np.save(tmp_path / "costs.npy", np.uint8([[1, 0, 1], [2, 3, 4]]))
        np.save(tmp_path / "sources.npy", np.int32([[2, 0]]))
        job = {key: str(tmp_path / f"{key}.npy") for key in ("costs", "sources", "answer")}
        job |= {"format": 1, "problem": "distance", "threads": 1, "wall": 0, "max_cost": None}
        job |= {"moves": 4, "step": "enter", "corners": "avoid", "cell_width": 1, "cell_height": 1}
        (tmp_path / "job.json").write_text(json.dumps(job | changes))
        command = [sys.executable, *python_options, root / "scripts" / "contestants", name]
        done = subprocess.run(
            [*command, tmp_path / "job.json"], input="0\n0.01\n", capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run


def test_one_reply_for_each_request(ask, tmp_path):
    first, second = ask("dijkstra3d")
    assert first["calls"] == 1
    assert second["seconds"] * second["calls"] >= 0.01
    assert "distance_field" in first["version"]
    assert np.load(tmp_path / "answer.npy").tolist() == [[10, np.inf, 0], [9, 7, 4]]


def test_a_rule_that_the_library_lacks_is_declined(ask):
    assert ask("dijkstra3d", step="mean")[0] == {"declined": "it charges only for the cell entered"}


def test_a_problem_that_the_library_lacks_is_declined(ask):
    assert ask("numpy")[0] == {"declined": "it does not do distance"}


def test_a_missing_library_is_skipped(ask):
    hide = (
        "import runpy, sys; sys.modules['scipy'] = None; del sys.argv[0]; "
        "runpy.run_path(sys.argv[0], run_name='__main__')"
    )
    reason = f"the module scipy is not installed for {sys.executable}"
    assert ask("scipy", "-c", hide)[0] == {"skipped": reason}


def test_the_fastest_setup_races(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("time.perf_counter", lambda: now[0])

    def taking(seconds):
        return Setup(str(seconds), lambda: now.append(now.pop() + seconds))

    assert fastest([taking(0.5), taking(0.125), taking(2)]).name == "0.125"
    reply, _ = timed(taking(0.25), 1)
    assert (reply["seconds"], reply["calls"]) == (0.25, 4)
