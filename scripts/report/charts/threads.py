"""Speed-up against threads: over a variant's own serial time, and over the best serial variant."""

from collections.abc import Iterator, Sequence
from typing import Any

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from report.charts.chart import Chart, panel_grid, title_panels
from report.charts.curves import MOST_PANELS
from report.charts.dots import MOST_LINES, draw_dots
from report.charts.marks import (
    Measure,
    Series,
    draw_curve,
    fit_x_axis,
    interval,
    number_log_axis,
    pages,
)
from report.palette import MUTED, Look
from report.results import Race
from report.selection import Group, common_ground, inputs, one_setting, pooled_over_seeds, split
from report.units import TIMES

FEW_PANELS = 3
GUIDE: dict[str, Any] = {"color": MUTED, "linewidth": 0.8, "linestyle": (0, (3, 2)), "zorder": 1}
SHADE = "#f1f1f1"
NOTE = "Bars span the ratios that the two confidence intervals allow."


def parallel(rows: pd.DataFrame) -> pd.DataFrame:
    """The algorithms that ran on one thread and on more."""
    threads = rows.groupby("algorithm")["threads"]
    return rows[(threads.transform("min") == 1) & (threads.transform("max") > 1)]


def best_serial(rows: pd.DataFrame) -> pd.Series:
    return rows[rows["threads"] == 1].sort_values("median_seconds").iloc[0]


def speed_ups(rows: pd.DataFrame, *, own: bool) -> pd.DataFrame:
    """The parallel algorithms' runs on one input, with the columns `value`, `low` and `high`."""
    parts = []
    for runs in split(parallel(rows), ["algorithm"]):
        serial = best_serial(runs if own else rows)
        itself = runs.index == serial.name
        ratios = interval(
            serial["median_seconds"] / runs["median_seconds"],
            (serial["low_seconds"] / runs["high_seconds"]).mask(itself),
            (serial["high_seconds"] / runs["low_seconds"]).mask(itself),
        )
        parts.append(runs.join(ratios))
    return pd.concat(parts)


def axis_label(*, own: bool) -> str:
    return f"Speed-up over {'itself' if own else 'the best variant'} on 1 thread ({TIMES})"


def draw_panels(groups: Sequence[Group], looks: dict[str, Look], *, own: bool) -> Figure:
    shown = [speed_ups(group.rows, own=own) for group in groups]
    series = Series(pd.concat(shown), looks, by_threads=False)
    figure, panels = panel_grid(len(groups))
    for axes, rows in zip(panels, shown, strict=True):
        for style, runs in series.each(rows):
            draw_curve(axes, runs["threads"], runs, style)
        fitting = sorted(set(rows["threads"][~rows["oversubscribed"]]))
        if own:
            axes.plot(fitting, fitting, **GUIDE)
        else:
            axes.axhline(1, **GUIDE)
        fit_x_axis(axes, rows["threads"])
        if rows["oversubscribed"].any():
            left, right = axes.get_xlim()
            axes.axvspan(fitting[-1], right, color=SHADE, linewidth=0, zorder=0)
            axes.set_xlim(left, right)
    panels[0].set_ylim(bottom=0)
    against = ["" if own else f" (over {best_serial(rows)['algorithm']})" for _, rows in groups]
    title_panels(figure, (group.title + base for group, base in zip(groups, against, strict=True)))
    figure.supxlabel("Threads")
    figure.supylabel(axis_label(own=own))
    keys: list[Line2D | Patch] = [Line2D([], [], **GUIDE, label="ideal")] if own else []
    if any(rows["oversubscribed"].any() for rows in shown):
        keys.append(Patch(color=SHADE, label="more threads than cores"))
    series.legend(figure, *keys)
    return figure


def draw_one_step(groups: Sequence[Group], looks: dict[str, Look], *, own: bool) -> Figure:
    """Where there is only one thread count beyond 1, a curve would be a single dot."""
    shown = [Group(title, speed_ups(rows, own=own).query("threads > 1")) for title, rows in groups]
    figure = draw_dots(shown, Measure(axis_label(own=own), lambda rows: rows), looks)
    figure.axes[0].axvline(1, **GUIDE)
    number_log_axis(figure.axes[0].xaxis)
    return figure


def thread_scaling(race: Race) -> Iterator[Chart]:
    rows = race.timed[~race.timed["rival"] & (race.timed["interface"] == "c++")]
    rows = one_setting(pooled_over_seeds(pd.concat([rows, parallel(race.timed.query("rival"))])))
    two_counts = rows["threads"].nunique() == 2 and not rows["oversubscribed"].any()
    groups = inputs(rows, "threads", room=MOST_LINES if two_counts else MOST_PANELS)
    groups = [group for group in groups if not parallel(group.rows).empty]
    as_dots = two_counts and len(groups) > FEW_PANELS
    draw = draw_one_step if as_dots else draw_panels
    for suffix, page in pages(groups, MOST_LINES if as_dots else MOST_PANELS):
        ground = common_ground(pd.concat(group.rows for group in page))
        yield Chart(
            f"threads{suffix}",
            "Thread scaling",
            f"Each variant against its own time on one thread. {NOTE} {ground}",
            draw(page, race.looks, own=True),
        )
        yield Chart(
            f"speed-up{suffix}",
            "Speed-up over the best serial run",
            f"Short of the dashed line, one thread of the best variant is faster. {NOTE} {ground}",
            draw(page, race.looks, own=False),
        )
