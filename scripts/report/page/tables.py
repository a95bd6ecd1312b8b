"""The page's tables of every case, and of the build and machine."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import pandas as pd

from report.ratios import Entry, Table, input_name
from report.results import KEY, PARAMETER, Race
from report.selection import columns_of, describe, varying
from report.units import duration, ratio, short_number, significant

# The summary's column, its heading, and how to write it.
NUMBERS: tuple[tuple[str, str, Callable[[float], str]], ...] = (
    ("median_seconds", "median", duration),
    ("low_seconds", "low", duration),
    ("high_seconds", "high", duration),
    ("confidence", "confidence", "{:.0%}".format),
    ("ns_per_item", "ns per item", significant),
    ("speedup_vs_serial", "over best serial", ratio),
    ("speedup_vs_rival", "over best rival", ratio),
    ("growth_exponent", "growth", "{:.2f}".format),
    ("bytes_per_cell", "bytes per cell", significant),
)


def number_entries(column: pd.Series, write: Callable[[float], str]) -> list[Entry]:
    values = pd.to_numeric(column, errors="coerce")
    return [Entry(write(value), value) if math.isfinite(value) else Entry("") for value in values]


def case_table(race: Race, metrics: list[str]) -> Table:
    cases = race.cases
    rows = [row for _, row in cases.iterrows()]
    telling = varying(cases, [*columns_of(cases, KEY), "rule"])
    parameters = columns_of(cases, PARAMETER)
    columns = {
        "input": [Entry(input_name(row, telling)) for row in rows],
        "algorithm": [Entry(describe(row, ["algorithm", *parameters])) for row in rows],
        "threads": [
            Entry(f"{row['threads']}{'*' * row['oversubscribed']}", row["threads"]) for row in rows
        ],
        "status": [Entry(status) for status in cases["status"]],
        **{title: number_entries(cases[name], write) for name, title, write in NUMBERS},
        **{name: number_entries(cases[name], short_number) for name in metrics},
    }
    filled = {title: column for title, column in columns.items() if any(e.text for e in column)}
    return Table(list(filled), [list(row) for row in zip(*filled.values(), strict=True)])


def note_table(race: Race) -> Table:
    """Why cases have no time, and how each rival was run. Cases with the same note share a row."""
    noted = race.cases[(race.cases["status"] != "ok") | (race.cases["note"] != "")]
    counts = noted.groupby(["algorithm", "status", "note"]).size().reset_index()
    rows = [
        [Entry(algorithm), Entry(status), Entry(str(count), count), Entry(note)]
        for algorithm, status, note, count in counts.itertuples(index=False)
    ]
    return Table(["algorithm", "status", "cases", "note"], rows)


def flattened(value: Any, path: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, list):
        value = dict(enumerate(value, 1))
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from flattened(inner, f"{path} {key}".strip())
    else:
        yield path.replace("_", " "), str(value)


def environment_table(environment: dict[str, Any]) -> Table:
    shards = environment["shards"]
    machines = {"shard": shards} if shards else environment["machine"]
    shown = machines | environment["build"]
    rows = [[Entry(name), Entry(value)] for name, value in flattened(shown)]
    return Table(["what", "value"], rows)
