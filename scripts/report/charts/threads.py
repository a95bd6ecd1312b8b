"""Speed-up against threads: over a variant's own serial time, and over the best serial variant."""

from collections.abc import Iterator, Sequence
from typing import Any

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from report.charts.chart import Chart, panel_grid, title_panels
from report.charts.curves import MOST_PANELS
from report.charts.marks import Series, draw_curve, fit_x_axis, interval, pages
from report.palette import MUTED, Look
from report.results import Race
from report.selection import Group, common_ground, inputs, one_setting, pooled_over_seeds
from report.units import TIMES

SHADE = "#f1f1f1"
NOTE = "Bars span the ratios that the two confidence intervals allow."


def speed_up(rows: pd.DataFrame, serial: pd.Series) -> pd.DataFrame:
    itself = rows.index == serial.name
    return interval(
        serial["median_seconds"] / rows["median_seconds"],
        (serial["low_seconds"] / rows["high_seconds"]).mask(itself),
        (serial["high_seconds"] / rows["low_seconds"]).mask(itself),
    )


def parallel(rows: pd.DataFrame) -> pd.DataFrame:
    """The algorithms that ran on one thread and on more."""
    threads = rows.groupby("algorithm")["threads"]
    return rows[(threads.transform("min") == 1) & (threads.transform("max") > 1)]


def draw_panels(groups: Sequence[Group], looks: dict[str, Look], *, own: bool) -> Figure:
    shown = pd.concat(parallel(group.rows) for group in groups)
    series = Series(shown, looks, by_threads=False)
    figure, panels = panel_grid(len(groups))
    guide: dict[str, Any] = {"color": MUTED, "linewidth": 0.8, "linestyle": (0, (3, 2))}
    titles = []
    for axes, (title, rows) in zip(panels, groups, strict=True):
        serial = rows[rows["threads"] == 1].sort_values("median_seconds")
        for style, runs in series.each(parallel(rows)):
            base = runs[runs["threads"] == 1] if own else serial
            draw_curve(axes, runs["threads"], speed_up(runs, base.iloc[0]), style)
        fitting = rows["threads"].where(~rows["oversubscribed"], 1)
        if own:
            axes.plot(sorted(set(fitting)), sorted(set(fitting)), **guide, zorder=1)
        else:
            axes.axhline(1, **guide, zorder=1)
            title += f" (1{TIMES} is {serial['algorithm'].iloc[0]})"
        titles.append(title)
        fit_x_axis(axes, rows["threads"])
        if rows["oversubscribed"].any():
            left, right = axes.get_xlim()
            axes.axvspan(fitting.max(), right, color=SHADE, linewidth=0, zorder=0)
            axes.set_xlim(left, right)
    title_panels(figure, titles)
    panels[0].set_ylim(bottom=0)
    figure.supxlabel("Threads")
    figure.supylabel(f"Speed-up over {'itself on' if own else 'the best on'} 1 thread ({TIMES})")
    keys: list[Line2D | Patch] = [Line2D([], [], **guide, label="ideal")] if own else []
    if shown["oversubscribed"].any():
        keys.append(Patch(color=SHADE, label="more threads than cores"))
    series.legend(figure, *keys)
    return figure


def thread_scaling(race: Race) -> Iterator[Chart]:
    variants = race.timed[~race.timed["rival"] & (race.timed["interface"] == "c++")]
    parallel_rivals = parallel(race.timed[race.timed["rival"]])
    rows = one_setting(pooled_over_seeds(pd.concat([variants, parallel_rivals])))
    groups = inputs(rows, "threads", room=MOST_PANELS)
    groups = [group for group in groups if not parallel(group.rows).empty]
    for suffix, page in pages(groups, MOST_PANELS):
        ground = common_ground(pd.concat(group.rows for group in page))
        yield Chart(
            f"threads{suffix}",
            "Thread scaling",
            f"Each variant against its own time on one thread. {NOTE} {ground}",
            draw_panels(page, race.looks, own=True),
        )
        yield Chart(
            f"speed-up{suffix}",
            "Speed-up over the best serial run",
            f"Below the dashed line, one thread of the best variant is faster. {NOTE} {ground}",
            draw_panels(page, race.looks, own=False),
        )
