"""Every contestant on every input, as dots on one line: by time, and by memory."""

from collections.abc import Iterator, Sequence

import pandas as pd
from matplotlib.figure import Figure

from report.charts.chart import FIGURE_INCHES, Chart
from report.charts.marks import (
    INTERVALS,
    Measure,
    Series,
    number_log_axis,
    pages,
    quotient,
    strokes,
    time_per_item,
)
from report.palette import INK, Look
from report.results import Race
from report.selection import (
    Group,
    common_ground,
    inputs,
    one_setting,
    pooled_over_seeds,
    with_all_cores,
)

# With more inputs than this, only the largest size of each map is shown.
ROOM = 10
MOST_LINES = 30
# On smaller maps, whole pages and the stacks of threads outweigh the map.
LEAST_CELLS_FOR_MEMORY = 1_000_000
BAND = "#f6f6f6"


def draw_dots(groups: Sequence[Group], measure: Measure, looks: dict[str, Look]) -> Figure:
    rows = pd.concat(group.rows.assign(line=line) for line, group in enumerate(groups))
    series = Series(rows, looks)
    labels = [style["label"] for style in series.styles.values()]
    line_inches = min(0.5, 0.16 + 0.04 * len(labels))
    figure = Figure(figsize=(FIGURE_INCHES, 1 + line_inches * len(groups)), layout="constrained")
    axes = figure.add_subplot(xscale="log", xlabel=measure.label)
    for style, own in series.each(rows):
        # Each contestant keeps its own lane in the line, so that ties do not hide one another.
        y = own["line"] + 0.66 * ((labels.index(style["label"]) + 0.5) / len(labels) - 0.5)
        x = measure.of(own)
        axes.plot(strokes(x["low"], x["high"]), strokes(y, y), color=style["color"], linewidth=0.9)
        larger = {"linestyle": "none", "markersize": style["markersize"] * 1.25}
        axes.plot(x["value"], y, **(style | larger))
    for line in range(0, len(groups), 2):
        axes.axhspan(line - 0.5, line + 0.5, color=BAND, linewidth=0, zorder=0)
    axes.set_yticks(range(len(groups)), [group.title for group in groups], color=INK)
    axes.set_ylim(len(groups) - 0.5, -0.5)
    axes.grid(axis="y", visible=False)
    axes.spines["left"].set_visible(False)
    number_log_axis(axes.xaxis)
    series.legend(figure, lines=False)
    return figure


def dots(race: Race, measure: Measure, *, name: str, title: str, caption: str) -> Iterator[Chart]:
    rows = with_all_cores(one_setting(pooled_over_seeds(race.timed)))
    rows = rows[measure.of(rows)["value"] > 0]
    for suffix, groups in pages(inputs(rows, room=ROOM), MOST_LINES):
        ground = common_ground(pd.concat(group.rows for group in groups))
        figure = draw_dots(groups, measure, race.looks)
        yield Chart(name + suffix, title, f"{caption} {ground}", figure)


def ranking(race: Race) -> Iterator[Chart]:
    caption = f"Further left is faster; rivals are hollow. {INTERVALS}"
    return dots(race, time_per_item(race.timed), name="ranking", title="The race", caption=caption)


def memory(race: Race) -> Iterator[Chart]:
    measure = quotient("Peak memory (bytes per cell)", "peak_bytes", "cells")
    caption = (
        "Peak resident memory beyond the program's start-up size: input, output, scratch and a "
        f"rival's graph. Maps of fewer than {LEAST_CELLS_FOR_MEMORY:,} cells are left out."
    )
    shown = (race.timed["cells"] >= LEAST_CELLS_FOR_MEMORY) & (race.timed["interface"] != "cli")
    race = race._replace(timed=race.timed[shown & (race.timed["item"] == "cell")])
    return dots(race, measure, name="memory", title="Memory", caption=caption)
