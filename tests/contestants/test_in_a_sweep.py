"""The adapters in a real sweep, which checks their answers, and the report of that sweep."""

import csv
import sys

import pytest

ON_A_MAP = 'maps = ["obstacles:40x25,density=0.1"]'
MATRICES = {
    "distance": (f"{ON_A_MAP}\nsources = 3\nmax_cost = 9", ["wayfield-python", "wayfield-cli"]),
    "route": (f"{ON_A_MAP}\nqueries = 3\nmoves = 8", ["wayfield-python"]),
    "nearest": (f"{ON_A_MAP}\nsources = 3", ["wayfield-python"]),
    "flow": (ON_A_MAP, ["wayfield-python"]),
    "read": (f'{ON_A_MAP}\nformat = "csv"', ["numpy"]),
    "write": (f'{ON_A_MAP}\nformat = "npy"', ["numpy"]),
    "picture": (ON_A_MAP, ["matplotlib"]),
    "line": (
        'sizes = ["40x25"]\nsegments = 1',
        ["wayfield-python", "wayfield-cli", "scikit-image", "python-tcod"],
    ),
    "sight": (f"{ON_A_MAP}\nviewers = 2", ["wayfield-python", "wayfield-cli", "python-tcod"]),
    "line-of-sight": (f"{ON_A_MAP}\nqueries = 200", ["wayfield-python", "python-tcod"]),
}


def test_every_answer_passes_and_is_reported(wayfield, tmp_path, monkeypatch):
    pytest.importorskip("wayfield")
    monkeypatch.setenv("WAYFIELD_PYTHON", sys.executable)
    spec = "repetitions = 1\nsample_seconds = 0\nthreads = 1\n"
    for problem, (keys, algorithms) in MATRICES.items():
        spec += f'[[matrix]]\nproblem = "{problem}"\nalgorithms = {algorithms}\n{keys}\n'
    (tmp_path / "race.toml").write_text(spec)
    wayfield("sweep", "race.toml", "-o", "race")
    with (tmp_path / "race" / "summary.csv").open() as file:
        statuses = {
            (row["problem"], row["algorithm"]): row["status"] for row in csv.DictReader(file)
        }
    assert statuses == {
        (problem, name): "ok" for problem, (_, names) in MATRICES.items() for name in names
    }
    wayfield("report", "race")
    for problem in MATRICES:
        assert (tmp_path / "race" / "charts" / f"{problem}-ranking.svg").exists()
