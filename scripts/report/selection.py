"""Which cases stand side by side in a chart or a table, and what to call them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pandas as pd

from report.results import KEY, PARAMETER, SEED

CONTESTANT = ["algorithm", "threads"]


class Group(NamedTuple):
    title: str
    rows: pd.DataFrame


def columns_of(rows: pd.DataFrame, prefix: str) -> list[str]:
    return [name for name in rows.columns if name.startswith(prefix) and (rows[name] != "").any()]


def input_columns(rows: pd.DataFrame) -> list[str]:
    """What tells one input from another. Seeds do not: charts pool them."""
    keys = [name for name in columns_of(rows, KEY) if name != SEED]
    return ["family", "size", *keys, "rule"]


def varying(rows: pd.DataFrame, columns: Sequence[str]) -> list[str]:
    return [name for name in columns if rows[name].nunique() > 1]


def numbers(rows: pd.DataFrame, column: str) -> pd.Series:
    return pd.to_numeric(rows["cells" if column == "size" else column], errors="coerce")


def plain_name(column: str) -> str:
    return column.removeprefix(KEY).removeprefix(PARAMETER)


def describe(row: pd.Series, columns: Sequence[str]) -> str:
    return ", ".join(
        row[name] if plain_name(name) == name else f"{plain_name(name)}={row[name]}"
        for name in columns
        if row[name]
    )


def common_ground(rows: pd.DataFrame) -> str:
    """A sentence on what the rows have in common, which their titles therefore leave out."""
    columns = input_columns(rows)[1:]
    shared = describe(rows.iloc[0], [name for name in columns if rows[name].nunique() == 1])
    return f"Throughout: {shared}." if shared else ""


def split(rows: pd.DataFrame, columns: Sequence[str]) -> Iterator[pd.DataFrame]:
    return (group for _, group in rows.groupby(list(columns), sort=False))


def titled(groups: Sequence[pd.DataFrame], columns: Sequence[str]) -> list[Group]:
    if not groups:
        return []
    telling = varying(pd.concat(groups), columns)
    named = [name for name in columns if name == "family" or name in telling]
    return [Group(describe(group.iloc[0], named), group) for group in groups]


def largest_only(groups: Sequence[pd.DataFrame], columns: Sequence[str]) -> list[pd.DataFrame]:
    """Of groups that differ only in size, the largest that is still a race."""
    others = [name for name in columns if name != "size"]
    sizes: dict[tuple[str, ...], list[pd.DataFrame]] = {}
    for group in groups:
        sizes.setdefault(tuple(group.iloc[0][[*others, "shape"]]), []).append(group)

    def merit(group: pd.DataFrame) -> tuple[bool, bool, float]:
        has_rival = bool(group["rival"].any())
        return has_rival, group["algorithm"].nunique() > 1, group["cells"].max()

    return [max(alike, key=merit) for alike in sizes.values()]


def inputs(rows: pd.DataFrame, along: str | None = None, *, room: int) -> list[Group]:
    """One group for each input, or for each run of inputs in which only `along` varies.

    If there are more than `room`, the smaller sizes of each map make way.
    """
    columns = [name for name in input_columns(rows) if name != along]
    if along == "size":
        columns.append("shape")
    groups = [
        group
        for group in split(rows, columns)
        if along is None or numbers(group, along).nunique() > 1
    ]
    if len(groups) > room and along != "size":
        groups = largest_only(groups, columns)
    return titled(groups, columns)


def pooled_over_seeds(rows: pd.DataFrame) -> pd.DataFrame:
    """The median of the seeds' medians, with an interval that covers all of their intervals."""
    if SEED not in rows:
        return rows
    columns = [*input_columns(rows), *CONTESTANT, *columns_of(rows, PARAMETER)]
    how = dict.fromkeys(rows.columns.difference(columns), "first")
    how |= dict.fromkeys(rows.select_dtypes("float").columns, "median")
    how |= {"low_seconds": "min", "high_seconds": "max"}
    # The copy joins the columns that `agg` leaves apart, of which pandas would warn.
    return rows.groupby(columns, sort=False).agg(how).copy().reset_index()


def one_setting(rows: pd.DataFrame, keep: str | None = None) -> pd.DataFrame:
    """Each contestant with its own choice of parameters, or else the fastest setting tried."""
    parameters = [name for name in columns_of(rows, PARAMETER) if name != keep]
    identity = ["input", *CONTESTANT, *([keep] if keep else [])]
    ordered = rows.assign(given=(rows[parameters] != "").sum(axis=1))
    chosen = ordered.sort_values(["given", "median_seconds"]).drop_duplicates(identity)
    return rows[rows.index.isin(chosen.index)]


def with_all_cores(rows: pd.DataFrame, *, and_fewest: bool = False) -> pd.DataFrame:
    """Each algorithm on the most threads that had a core each, and on the fewest if asked."""
    by_algorithm = rows.groupby("algorithm")["threads"]
    fewest = rows["threads"] == by_algorithm.transform("min")
    usable = rows["threads"].where(fewest | ~rows["oversubscribed"])
    most = rows["threads"] == usable.groupby(rows["algorithm"]).transform("max")
    return rows[most | (fewest & and_fewest)]
