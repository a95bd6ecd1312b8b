"""Axes, curves and legends, drawn the same way in every chart."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis, XAxis
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import FixedLocator, FuncFormatter, LogLocator, NullLocator

from report.charts.chart import spare_panel
from report.palette import Look
from report.selection import CONTESTANT, split
from report.units import short_number, thread_count, time_unit

Item = TypeVar("Item")

LINES_IN_A_PANEL = 14
INTERVALS = "Points are medians, and bars their confidence intervals."


@dataclass(frozen=True)
class Measure:
    """A quantity to plot. `of` gives the columns `value`, `low` and `high` for some rows."""

    label: str
    of: Callable[[pd.DataFrame], pd.DataFrame]


def interval(value: pd.Series, low: pd.Series, high: pd.Series) -> pd.DataFrame:
    return pd.DataFrame({"value": value, "low": low.fillna(value), "high": high.fillna(value)})


def time_per_item(cases: pd.DataFrame) -> Measure:
    unit, length = time_unit((cases["median_seconds"] / cases["items"]).median())

    def of(rows: pd.DataFrame) -> pd.DataFrame:
        seconds = interval(rows["median_seconds"], rows["low_seconds"], rows["high_seconds"])
        return seconds.div(rows["items"] * length, axis=0)

    return Measure(f"Time per {' or '.join(cases['item'].unique())} ({unit})", of)


def quotient(label: str, above: str, below: str) -> Measure:
    def of(rows: pd.DataFrame) -> pd.DataFrame:
        value = rows[above] / rows[below]
        return interval(value, value, value)

    return Measure(label, of)


class Series:
    """The contestants of one figure: rivals are hollow, and runs on fewer threads dotted."""

    def __init__(self, rows: pd.DataFrame, looks: dict[str, Look], *, by_threads: bool = True):
        self.columns = CONTESTANT if by_threads else ["algorithm"]
        self.styles: dict[tuple[Any, ...], dict[str, Any]] = {}
        rank = {name: place for place, name in enumerate(looks)}
        most = rows.groupby("algorithm")["threads"].max()
        firsts = rows.drop_duplicates(self.columns).assign(
            place=lambda table: table["algorithm"].map(rank)
        )
        for _, row in firsts.sort_values(["rival", "place", "threads"]).iterrows():
            name, threads = row["algorithm"], row["threads"]
            fewer = by_threads and threads < most[name]
            look = looks[name]
            self.styles[tuple(row[self.columns])] = {
                "label": f"{name}, {thread_count(threads)}"
                if by_threads and most[name] > 1
                else name,
                "color": look.colour,
                "marker": look.marker,
                "markersize": (3 if fewer else 4.5) * (1.5 if look.marker == "*" else 1),
                "markerfacecolor": "white" if row["rival"] else look.colour,
                "linestyle": (0, (4, 1.5)) if row["rival"] else (0, (1, 1.2)) if fewer else "-",
                "linewidth": 1.1 if fewer or row["rival"] else 1.5,
            }

    def each(self, rows: pd.DataFrame) -> Iterator[tuple[dict[str, Any], pd.DataFrame]]:
        for own in split(rows, self.columns):
            yield self.styles[tuple(own.iloc[0][self.columns])], own

    def legend(self, figure: Figure, *extra: Artist, lines: bool = True) -> None:
        override: dict[str, Any] = {} if lines else {"linestyle": "none"}
        handles = [
            *(Line2D([], [], **(style | override)) for style in self.styles.values()),
            *extra,
        ]
        spare = spare_panel(figure)
        if spare is not None and len(handles) <= LINES_IN_A_PANEL:
            spare.legend(handles=handles, loc="center left")
            return
        if lines and len(figure.axes) == 1:
            figure.legend(handles=handles, loc="outside right center")
            return
        longest = max(len(str(handle.get_label())) for handle in handles)
        fit = max(1, int(figure.get_figwidth() / (0.65 + 0.062 * longest)))
        columns = math.ceil(len(handles) / math.ceil(len(handles) / fit))
        figure.set_figheight(figure.get_figheight() + 0.17 * ((len(handles) - 1) // columns))
        figure.legend(
            handles=handles,
            loc="outside upper center",
            ncols=columns,
            handlelength=None if lines else 0.8,
        )


def strokes(start: Any, end: Any) -> Any:
    """One coordinate of many separate strokes, as a single path."""
    return np.column_stack([start, end, np.full(len(start), np.nan)]).ravel()


def draw_curve(axes: Axes, x: pd.Series, y: pd.DataFrame, style: dict[str, Any]) -> None:
    order = x.sort_values().index
    x, y = x[order], y.loc[order]
    axes.plot(strokes(x, x), strokes(y["low"], y["high"]), color=style["color"], linewidth=0.9)
    axes.plot(x, y["value"], **style)


def number_log_axis(axis: Axis) -> None:
    """Plain numbers for a logarithmic axis, as many as its range has room for."""
    low, high = axis.get_view_interval()
    decades = math.log10(high / low)
    most_decades = 3.7 if isinstance(axis, XAxis) else 2.6
    steps = (
        (1,) if decades > most_decades else (1, 2, 5) if decades > 0.9 else (1, 1.5, 2, 3, 4, 5, 7)
    )
    if decades < 0.4:
        axis.set_major_locator(LogLocator(subs="all"))
    else:
        axis.set_major_locator(LogLocator(subs=steps, numticks=12))
    axis.set_minor_locator(NullLocator())
    axis.set_major_formatter(FuncFormatter(lambda value, _: short_number(value)))


def fit_x_axis(axes: Axes, values: pd.Series, write: Callable[[float], str] = short_number) -> None:
    """Logarithmic where the values span a wide range, with ticks at the values."""
    ticks = sorted(values.dropna().unique())
    positive = [value for value in ticks if value > 0]
    spread = positive[-1] / positive[0] if positive else 1
    gaps = np.diff(ticks)
    if spread >= 4 and gaps.max() > 3 * gaps.min():
        if len(positive) == len(ticks):
            axes.set_xscale("log")
        else:
            axes.set_xscale("symlog", linthresh=positive[0], linscale=0.4)
    # A tick that would crowd the one before it is left out.
    places = axes.xaxis.get_transform().transform(np.array(ticks, dtype=float))
    shown, last = [], -math.inf
    for tick, place in zip(ticks, places, strict=True):
        if place - last >= (places[-1] - places[0]) * (len(write(tick)) + 2) / 48:
            shown.append(tick)
            last = place
    axes.xaxis.set_major_locator(FixedLocator(shown))
    axes.xaxis.set_minor_locator(NullLocator())
    axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: write(value)))


def pages(items: Sequence[Item], room: int) -> Iterator[tuple[str, Sequence[Item]]]:
    """Splits the items evenly over as few figures as hold them, each with a suffix for its name."""
    count = math.ceil(len(items) / room)
    for page in range(count):
        size = math.ceil(len(items) / count)
        yield f"-{page + 1}" if page else "", items[page * size : (page + 1) * size]
