"""The rasterizers compared by what they draw: their errors, their cells and their verdicts."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from report.charts.chart import FIGURE_INCHES, Chart, panel_grid, title_panels
from report.charts.marks import Series, number_log_axis, time_per_item
from report.palette import GRID
from report.results import Race
from report.selection import common_ground, inputs, pooled_over_seeds, with_all_cores

ERRORS = {
    "mean_distance": "Mean distance from the true line (cells)",
    "coverage_error": "Wrong ink per unit of length (cells)",
}
VERDICTS = {
    "asymmetric": "Clear one way only",
    "disagrees": "Differs from Bresenham",
}
DOTS: dict[str, Any] = {"linestyle": "none", "markersize": 7, "clip_on": False}
TRUE_LINE = "#d55e00"


def measured(race: Race, column: str) -> pd.DataFrame:
    if column not in race.timed:
        return race.timed.iloc[:0]
    return race.timed[race.timed[column] != ""]


def accuracy(race: Race) -> Iterator[Chart]:
    rows = measured(race, "mean_distance")
    if rows.empty:
        return
    rows = with_all_cores(pooled_over_seeds(rows))
    groups = inputs(rows, room=4)
    series, time = Series(rows, race.looks), time_per_item(rows)
    for column, label in ERRORS.items():
        figure, panels = panel_grid(len(groups))
        title_panels(figure, (group.title for group in groups))
        for axes, group in zip(panels, groups, strict=True):
            axes.set_xscale("log")
            for style, own in series.each(group.rows):
                axes.plot(time.of(own)["value"], pd.to_numeric(own[column]), **(style | DOTS))
            number_log_axis(axes.xaxis)
        panels[0].set_ylim(bottom=0)
        panels[0].set_ylabel(label)
        figure.supxlabel(time.label)
        series.legend(figure, lines=False)
        meaning = (
            "The distance is that of the centre of the ink at each step."
            if column == "mean_distance"
            else "Ink is compared with the exact area that a line one cell wide covers."
        )
        caption = f"Lower left is better. {meaning} {common_ground(rows)}"
        yield Chart(column, "Accuracy against speed", caption, figure)


def draw_cells(axes: Axes, cells: pd.DataFrame, shape: tuple[int, int]) -> None:
    ink = np.zeros(shape)
    np.maximum.at(ink, (cells["y"], cells["x"]), cells["weight"])
    edges = [np.arange(length + 1) - 0.5 for length in shape]
    axes.imshow(ink, cmap="Greys", vmin=0, vmax=1.2, interpolation="none")
    axes.hlines(edges[0], edges[1][0], edges[1][-1], color=GRID, linewidth=0.5)
    axes.vlines(edges[1], edges[0][0], edges[0][-1], color=GRID, linewidth=0.5)
    for ends in cells[["from_x", "to_x", "from_y", "to_y"]].drop_duplicates().to_numpy():
        axes.plot(ends[:2], ends[2:], color=TRUE_LINE, marker="o", markersize=3, linewidth=1)
    axes.set_axis_off()


def magnified(race: Race) -> Iterator[Chart]:
    path = race.folder / "maps" / "lines.csv"
    if measured(race, "mean_distance").empty or not path.is_file():
        return
    cells = pd.read_csv(path)
    rules = cells["rule"].unique()
    figure = Figure(figsize=(FIGURE_INCHES, 2.9), layout="constrained")
    for place, rule in enumerate(rules, start=1):
        axes = figure.add_subplot(1, len(rules), place, title=rule)
        draw_cells(axes, cells[cells["rule"] == rule], (cells["y"].max() + 2, cells["x"].max() + 2))
    caption = (
        "The true lines are orange. Bresenham and the DDA part only where a line passes midway "
        "between two cells. The lowest line has real end points, which only Wu keeps."
    )
    yield Chart("magnified", "The same lines, magnified", caption, figure)


def agreement(race: Race) -> Iterator[Chart]:
    rows = measured(race, "asymmetric")
    if rows.empty:
        return
    groups = inputs(pooled_over_seeds(rows), room=12)
    names = [name for name in race.looks if name in set(rows["algorithm"])]
    figure = Figure(figsize=(FIGURE_INCHES, 1.1 + 0.55 * len(groups)), layout="constrained")
    thickness = 0.8 / len(names)
    panels = figure.subplots(1, len(VERDICTS), sharey=True)
    for axes, (column, title) in zip(panels, VERDICTS.items(), strict=True):
        for lane, name in enumerate(names):
            own = (group.rows[group.rows["algorithm"] == name] for group in groups)
            shares = [pd.to_numeric(each[column]).mean() for each in own]
            y = np.arange(len(groups)) + thickness * (lane + 0.5) - 0.4
            bars = axes.barh(y, shares, thickness, color=race.looks[name].colour, label=name)
            axes.bar_label(bars, [f"{share:.2%}" for share in shares], padding=3, fontsize=7.5)
        axes.set(title=title, xmargin=0.15, xlabel="Share of all pairs")
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.locator_params(axis="x", nbins=5)
        axes.grid(axis="y", visible=False)
    panels[0].set_yticks(range(len(groups)), [group.title for group in groups])
    panels[0].invert_yaxis()
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside upper center", ncols=3)
    caption = (
        "Random pairs of open cells. A line is clear when it touches no wall; Wu's touches every "
        f"cell that has any weight. {common_ground(rows)}"
    )
    yield Chart("agreement", "Who can see whom", caption, figure)
