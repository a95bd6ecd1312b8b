"""Which charts a folder gets, and the values that they draw."""

import itertools
from xml.etree import ElementTree

import numpy as np
import pytest

from report.charts import charts_of
from report.command import main
from report.palette import KNOWN_LOOKS, assign_looks
from report.results import load


def charts(folder):
    return {chart.name: chart for race in load(folder).races for chart in charts_of(race)}


def curve(chart, panel, label):
    (line,) = (line for line in chart.figure.axes[panel].lines if line.get_label() == label)
    return line.get_xydata()


@pytest.fixture(scope="module")
def full(full_folder):
    return charts(full_folder)


def test_charts_follow_from_what_varies(full):
    assert set(full) == {
        *(f"distance-{name}" for name in ("ranking", "size", "threads", "speed-up", "memory")),
        *("distance-winners-size", "tuning-ranking", "tuning-delta", "tuning-cost"),
        "tuning-work-delta",
    }


def test_size_scaling_is_time_per_cell_and_ends_at_a_timeout(full):
    chart = full["distance-size"]
    assert chart.figure.get_supylabel() == "Time per cell (ns)"
    np.testing.assert_allclose(curve(chart, 0, "scan"), [[900, 900], [9e4, 9e4]])
    np.testing.assert_allclose(curve(chart, 0, "dial")[:, 1], [12, 12, 12])


def test_speed_up_is_over_itself_and_over_the_best_serial_variant(folder_of, case):
    cases = [case("dial", 2), case("delta", 6), case("delta", 4, threads=2)]
    found = charts(folder_of(cases))
    np.testing.assert_allclose(curve(found["distance-threads"], 0, "delta")[:, 1], [1, 1.5])
    np.testing.assert_allclose(curve(found["distance-speed-up"], 0, "delta")[:, 1], [1 / 3, 0.5])


def test_seeds_are_pooled_with_an_interval_that_covers_them_all(folder_of, case):
    cases = [case("dial", seconds, size=1, keys=f"seed={seconds}") for seconds in (1, 2, 6)]
    bar, dot = charts(folder_of(cases))["distance-ranking"].figure.axes[0].lines
    np.testing.assert_allclose([*bar.get_xdata()[:2], *dot.get_xdata()], [0.9, 6.6, 2])


def test_winners_leave_out_auto_and_pale_where_intervals_overlap(folder_of, case):
    cases = [case("auto", 0.1, size=10), case("dial", 1, size=10), case("heap", 1.1, size=10)]
    cases += [case("dial", 3, size=20), case("heap", 1, size=20), case("bfs", "wrong", size=20)]
    cases += [case(name, size, size=size) for name in ("dial", "heap") for size in (30, 40)]
    axes = charts(folder_of(cases))["distance-winners-size"].figure.axes[0]
    assert [text.get_text() for text in axes.texts[:2]] == ["dial\n1.10\u00d7", "heap\n3.00\u00d7"]
    assert [patch.get_facecolor()[3] for patch in axes.patches[:2]] == [0.25, 1]


def test_an_algorithm_has_one_colour_in_every_chart(full):
    for name in ("ranking", "size", "threads", "memory"):
        lines = [line for axes in full[f"distance-{name}"].figure.axes for line in axes.lines]
        colours = {line.get_color() for line in lines if "delta-tiled" in line.get_label()}
        assert colours == {KNOWN_LOOKS["delta-tiled"].colour}


def test_unknown_contestants_look_like_no_other():
    looks = assign_looks(["dial", "boost", *(f"mine-{number}" for number in range(30))])
    assert len(set(looks.values())) == 32


def test_many_inputs_go_on_in_further_figures(folder_of, case):
    maps = [f"map{number}" for number in range(13)]
    cases = [case("dial", 1, name, size) for name, size in itertools.product(maps, (10, 20))]
    found = charts(folder_of(cases))
    panels = found["distance-size"].figure.axes + found["distance-size-2"].figure.axes
    assert [title for axes in panels if (title := axes.get_title("left"))] == maps


@pytest.mark.parametrize("statuses", [["declined"], ["crashed", "wrong", "timeout", "skipped"]])
def test_a_sweep_without_any_time_still_gets_its_page(folder_of, case, statuses):
    folder = folder_of([case(f"v{number}", status) for number, status in enumerate(statuses)])
    assert main([str(folder)]) == 0
    assert "v0 has a reason" in (folder / "report.html").read_text()


def test_files_are_well_formed_repeatable_and_stay_in_their_folder(folder_of, case):
    folder = folder_of([case("a<b>&$x_$", 1, matrix=name) for name in ("../up", "./up")])

    def written():
        assert main([str(folder)]) == 0
        return {path.name: path.read_text() for path in (folder / "charts").iterdir()}

    files = written()
    assert len(files) == 2
    assert files == written()
    for svg in files.values():
        assert "a<b>&$x_$" in ElementTree.fromstring(svg).itertext()
