"""A map of which variant wins where."""

from collections.abc import Iterator, Sequence

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from report.charts.chart import FIGURE_INCHES, Chart
from report.charts.curves import dimension
from report.charts.marks import pages
from report.palette import INK, Look
from report.results import KEY, SEED, Race
from report.selection import (
    Group,
    columns_of,
    common_ground,
    input_columns,
    inputs,
    numbers,
    one_setting,
    plain_name,
    pooled_over_seeds,
    split,
    with_all_cores,
)
from report.units import ratio

MOST_LINES = 20
# With fewer, the map says no more than the ranking does.
LEAST_CELLS = 4
CAPTION = (
    "The fastest algorithm on each input, and its lead over the next. A pale cell is too close to "
    "call: the two confidence intervals overlap. Left out are auto and wayfield's other "
    "interfaces, which only pick among the variants."
)


def standings(rows: pd.DataFrame) -> tuple[str, float, bool]:
    """The winner, its lead over the next algorithm, and whether the intervals confirm that lead."""
    ranked = rows.sort_values("median_seconds").drop_duplicates("algorithm")
    first, second = ranked.iloc[0], ranked.iloc[1]
    lead = second["median_seconds"] / first["median_seconds"]
    return first["algorithm"], lead, bool(first["high_seconds"] < second["low_seconds"])


def draw_cell(axes: Axes, x: int, y: int, rows: pd.DataFrame, looks: dict[str, Look]) -> None:
    winner, lead, clear = standings(rows)
    colour = looks[winner].colour
    red, green, blue = to_rgb(colour)
    dark = clear and 0.3 * red + 0.59 * green + 0.11 * blue < 0.55
    fill = (colour, 1 if clear else 0.25)
    axes.add_patch(Rectangle((x - 0.5, y - 0.5), 1, 1, facecolor=fill, ec="white", linewidth=2))
    text = f"{winner}\n{ratio(lead)}"
    axes.text(x, y, text, ha="center", va="center", color="white" if dark else INK, fontsize=8)


def draw_map(groups: Sequence[Group], along: str, looks: dict[str, Look]) -> Figure:
    rows = pd.concat(group.rows for group in groups)
    values = list(rows.loc[numbers(rows, along).dropna().sort_values().index, along].unique())
    width = max(0.7 * FIGURE_INCHES, 1.8 + 1.05 * len(values))
    figure = Figure(figsize=(width, 0.7 + 0.48 * len(groups)), layout="constrained")
    axes = figure.add_subplot(xlim=(-0.5, len(values) - 0.5), ylim=(len(groups) - 0.5, -0.5))
    for y, group in enumerate(groups):
        for cell in split(group.rows[group.rows[along].isin(values)], [along]):
            draw_cell(axes, values.index(cell[along].iloc[0]), y, cell, looks)
    axes.set_xticks(range(len(values)), values, color=INK)
    axes.set_yticks(range(len(groups)), [group.title for group in groups], color=INK)
    axes.set_xlabel(dimension(along).axis_label)
    axes.grid(visible=False)
    axes.spines[:].set_visible(False)
    return figure


def winners(race: Race) -> Iterator[Chart]:
    rows = race.timed[(race.timed["algorithm"] != "auto") & (race.timed["interface"] != "cli")]
    rows = rows[rows["rival"] | (rows["interface"] == "c++")]
    rows = with_all_cores(one_setting(pooled_over_seeds(rows)), and_fewest=True)
    rows = rows[rows.groupby(input_columns(rows))["algorithm"].transform("nunique") > 1]
    for along in ["size", *(name for name in columns_of(rows, KEY) if name != SEED)]:
        for suffix, groups in pages(inputs(rows, along, room=MOST_LINES), MOST_LINES):
            if sum(group.rows[along].nunique() for group in groups) < LEAST_CELLS:
                continue
            yield Chart(
                f"winners-{plain_name(along)}{suffix}",
                f"Which variant wins where, by {dimension(along).noun}",
                f"{CAPTION} {common_ground(pd.concat(group.rows for group in groups))}",
                draw_map(groups, along, race.looks),
            )
