import csv

import pytest

SPEC = """
threads = [1]
repetitions = 1
sample_seconds = 0.0001

[[matrix]]
problem = "line"
sizes = [64]
segments = 50
length = 20
slope = [0, 0.5]
accuracy = true

[[matrix]]
problem = "line-agreement"
maps = ["obstacles:40,density=0.1"]
queries = 2000

[[matrix]]
problem = "sight"
maps = ["rooms:40"]
viewers = [1, 5]

[[matrix]]
problem = "line-of-sight"
maps = ["rooms:40"]
queries = 200
"""


def test_every_case_is_checked_measured_and_charted(wayfield, tmp_path):
    (tmp_path / "spec.toml").write_text(SPEC)
    wayfield("sweep", "spec.toml", "-o", "out")
    with (tmp_path / "out" / "summary.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert {row["status"] for row in rows} == {"ok"}

    def metric(name, algorithm, slope=""):
        own = (row for row in rows if (row["algorithm"], row["slope"]) == (algorithm, slope))
        return float(next(own)[name])

    assert metric("coverage_error", "bresenham", "0") == pytest.approx(0, abs=1e-9)
    # At a slope of a half, every other cell is half a cell above or below the line.
    assert metric("max_distance", "bresenham", "0.5") == pytest.approx(0.5 / 1.25**0.5, abs=1e-5)
    assert metric("max_distance", "wu", "0.5") < 0.01
    assert metric("asymmetric", "bresenham") > 0
    assert metric("asymmetric", "dda") == 0
    assert metric("disagrees", "wu") > metric("disagrees", "dda") > 0

    wayfield("report", "out")
    charts = {path.stem for path in (tmp_path / "out" / "charts").iterdir()}
    assert {"line-magnified", "line-coverage_error", "line-agreement-agreement"} <= charts
