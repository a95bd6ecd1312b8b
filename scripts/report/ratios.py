"""A table for each race: wayfield's times beside the fastest rival's, and the ratios."""

from collections.abc import Collection
from typing import NamedTuple

import pandas as pd

from report.results import KEY, Race
from report.selection import (
    columns_of,
    describe,
    one_setting,
    split,
    varying,
    with_all_cores,
)
from report.units import duration, ratio, thread_count


class Entry(NamedTuple):
    text: str
    order: float | None = None  # What a numeric column is sorted by.
    aside: str = ""


class Table(NamedTuple):
    header: list[str]
    rows: list[list[Entry]]


def input_name(row: pd.Series, telling: list[str]) -> str:
    """The map as the spec names it, and whatever else tells this input from the others."""
    in_map = {KEY + key.split("=")[0] for key in row["keys"].split(",")}
    rest = describe(row, [name for name in telling if name not in in_map])
    return ", ".join(part for part in (row["map"] or row["size"], rest) if part)


def fastest(rows: pd.DataFrame) -> pd.Series | None:
    timed = rows[rows["status"] == "ok"]
    return None if timed.empty else timed.sort_values("median_seconds").iloc[0]


def own_entry(runs: pd.DataFrame, rivals: pd.DataFrame) -> Entry:
    run = fastest(runs)
    if run is None:
        return Entry("" if runs.empty else runs["status"].iloc[0])
    # A whole process is only compared with a whole process, and a call with a call.
    rival = fastest(rivals[(rivals["interface"] == "cli") == (run["interface"] == "cli")])
    seconds = run["median_seconds"]
    lead = "" if rival is None else ratio(rival["median_seconds"] / seconds)
    return Entry(duration(seconds), seconds, lead)


def rival_entry(rivals: pd.DataFrame) -> Entry:
    run = fastest(rivals)
    if run is None:
        return Entry(", ".join(rivals["status"].unique()))
    return Entry(duration(run["median_seconds"]), run["median_seconds"], run["algorithm"])


def joined(tables: dict[str, Table]) -> Table:
    """One table of them all, with each one's name in a first column."""
    titles = list(dict.fromkeys(title for table in tables.values() for title in table.header))
    titles.sort(key=lambda title: title.startswith("fastest rival"))
    rows = [
        [Entry(name), *(dict(zip(header, row, strict=True)).get(t, Entry("")) for t in titles)]
        for name, (header, own_rows) in tables.items()
        for row in own_rows
    ]
    return Table(["matrix", *titles], rows)


def ratio_table(race: Race, only: Collection[str] = (), against: Collection[str] = ()) -> Table:
    """`only` picks among wayfield's contestants and `against` among the rivals; empty means all."""
    cases = one_setting(with_all_cores(race.cases))
    own = cases[~cases["rival"] & (cases["algorithm"].isin(only) | (not only))]
    rivals = cases[cases["rival"] & (cases["algorithm"].isin(against) | (not against))]
    threads = own.groupby("algorithm", sort=False)["threads"].max()
    threads = threads[[name for name in race.looks if name in threads]]
    rival_columns = {
        title: rows
        for title, rows in (
            ("fastest rival", rivals[rivals["interface"] != "cli"]),
            ("fastest rival program", rivals[rivals["interface"] == "cli"]),
        )
        if not rows.empty
    }
    names = [
        f"{name}, {thread_count(count)}" if count > 1 else name for name, count in threads.items()
    ]
    table = Table(["input", *map(str, names), *rival_columns], [])
    telling = varying(cases, [*columns_of(cases, KEY), "rule"])
    for rows in split(cases, ["input"]):
        input_id = rows["input"].iloc[0]
        own_rivals = rivals[rivals["input"] == input_id]
        entries = [Entry(input_name(rows.iloc[0], telling))]
        for name in threads.index:
            entries.append(own_entry(rows[rows["algorithm"] == name], own_rivals))
        entries += [rival_entry(of[of["input"] == input_id]) for of in rival_columns.values()]
        table.rows.append(entries)
    return table
