"""A measure against the size, or against any key or parameter that the spec varies."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from report.charts.chart import Chart, panel_grid, title_panels
from report.charts.marks import (
    INTERVALS,
    Measure,
    Series,
    draw_curve,
    fit_x_axis,
    number_log_axis,
    pages,
    quotient,
    time_per_item,
)
from report.palette import MUTED, Look
from report.results import KEY, PARAMETER, SEED, Race
from report.selection import (
    Group,
    columns_of,
    common_ground,
    inputs,
    numbers,
    one_setting,
    plain_name,
    pooled_over_seeds,
    with_all_cores,
)
from report.units import short_number, side_squared

MOST_PANELS = 12
# A level has its marker at its right end.
LEVEL: dict[str, Any] = {"markevery": [1], "alpha": 0.6, "clip_on": False}


class Dimension(NamedTuple):
    noun: str
    axis_label: str


DIMENSIONS = {
    "size": Dimension("size", "Size (cells)"),
    "delta": Dimension("delta", "Delta (bucket width, in units of cost)"),
    "tile": Dimension("tile size", "Side of a tile (cells)"),
    "cost": Dimension("cost contrast", "Cost of a swamp cell (open terrain costs 1)"),
    "density": Dimension("wall density", "Wall density (share of cells)"),
    "corridor": Dimension("corridor width", "Corridor width (cells)"),
    "sources": Dimension("the number of sources", "Sources"),
    "max_cost": Dimension("maximum cost", "Maximum cost"),
    "length": Dimension("line length", "Line length (cells)"),
    "slope": Dimension("slope", "Slope (rise over run)"),
    "radius": Dimension("radius", "Radius (cells)"),
}


def dimension(column: str) -> Dimension:
    name = plain_name(column)
    return DIMENSIONS.get(name, Dimension(name, name))


def draw_panels(
    groups: Sequence[Group], along: str, measure: Measure, looks: dict[str, Look]
) -> Figure:
    """Contestants that have no value on the x axis are drawn as levels."""
    series = Series(pd.concat(group.rows for group in groups), looks)
    figure, panels = panel_grid(len(groups))
    has_levels = False
    title_panels(figure, (group.title for group in groups))
    for axes, (_, rows) in zip(panels, groups, strict=True):
        axes.set_yscale("log")
        for style, own in series.each(rows):
            x, y = numbers(own, along), measure.of(own)
            draw_curve(axes, x.dropna(), y, style)
            if along.startswith(PARAMETER):
                for level in y["value"][x.isna()]:
                    axes.axhline(level, **(style | LEVEL))
                    has_levels = True
        squares = along == "size" and (rows["width"] == rows["height"]).all()
        fit_x_axis(axes, numbers(rows, along), side_squared if squares else short_number)
    number_log_axis(panels[0].yaxis)
    figure.supxlabel(dimension(along).axis_label)
    figure.supylabel(measure.label)
    level_key = Line2D(
        [], [], color=MUTED, alpha=LEVEL["alpha"], label=f"level: no {plain_name(along)} set"
    )
    series.legend(figure, *([level_key] if has_levels else []))
    return figure


def curves(
    race: Race, along: str, measure: Measure, *, name: str, title: str, caption: str
) -> Iterator[Chart]:
    keep = along if along.startswith(PARAMETER) else None
    rows = with_all_cores(one_setting(pooled_over_seeds(race.timed), keep), and_fewest=True)
    rows = rows[measure.of(rows)["value"] > 0]
    for suffix, groups in pages(inputs(rows, along, room=MOST_PANELS), MOST_PANELS):
        ground = common_ground(pd.concat(group.rows for group in groups))
        figure = draw_panels(groups, along, measure, race.looks)
        yield Chart(name + suffix, title, f"{caption} {ground}", figure)


def size_scaling(race: Race) -> Iterator[Chart]:
    per_cell = (race.timed["item"] == "cell").all()
    reading = " A level curve is linear growth, and a rising one is worse." if per_cell else ""
    caption = f"Lower is faster; both axes are logarithmic.{reading} {INTERVALS}"
    measure = time_per_item(race.timed)
    return curves(race, "size", measure, name="size", title="Size scaling", caption=caption)


def sensitivity(race: Race) -> Iterator[Chart]:
    measure = time_per_item(race.timed)
    for along in columns_of(race.timed, PARAMETER) + columns_of(race.timed, KEY):
        if along != SEED:
            title = f"Sensitivity to {dimension(along).noun}"
            caption = f"Lower is faster. {INTERVALS}"
            yield from curves(
                race, along, measure, name=plain_name(along), title=title, caption=caption
            )


def work(race: Race) -> Iterator[Chart]:
    """What a parameter does to the steps tried: the reason behind its effect on time."""
    if "relaxations" in race.timed:
        measure = quotient("Relaxations per cell", "relaxations", "cells")
        for along in columns_of(race.timed, PARAMETER):
            yield from curves(
                race,
                along,
                measure,
                name=f"work-{plain_name(along)}",
                title=f"Work against {dimension(along).noun}",
                caption="Steps tried from a cell to a neighbour, counted outside the timer.",
            )


def parallelism(race: Race) -> Iterator[Chart]:
    if "tile_span" in race.timed:
        caption = (
            "A model, not a timing: all tile visits, divided by the longest chain of visits that "
            "had to wait for one another. It bounds the speed-up on any number of cores."
        )
        rows = race.timed[race.timed["tile_span"] > 0]
        if not rows.empty:
            yield from curves(
                race._replace(timed=with_all_cores(rows)),
                "size",
                quotient("Work over span (tile visits)", "tile_visits", "tile_span"),
                name="parallelism",
                title="Modelled parallelism",
                caption=caption,
            )
