"""The catalogue of charts. Each yields figures where a race holds what it shows, or nothing."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from report.charts.chart import Chart
from report.charts.curves import parallelism, sensitivity, size_scaling, work
from report.charts.dots import memory, ranking
from report.charts.lines import accuracy, agreement, magnified
from report.charts.threads import thread_scaling
from report.charts.winners import winners
from report.results import Race

CHARTS: tuple[Callable[[Race], Iterator[Chart]], ...] = (
    ranking,
    size_scaling,
    sensitivity,
    work,
    winners,
    thread_scaling,
    parallelism,
    memory,
    accuracy,
    magnified,
    agreement,
)


def charts_of(race: Race) -> Iterator[Chart]:
    if race.timed.empty:
        return
    for charts in CHARTS:
        for chart in charts(race):
            # Keys come from the spec, and must not steer where a file is written.
            yield replace(chart, name=re.sub(r"\W+", "-", f"{race.name}-{chart.name}"))
