"""A result as Markdown tables, to paste into a document."""

import re
from collections.abc import Collection, Iterable

from report.ratios import Entry, Table, joined, ratio_table
from report.results import Result
from report.selection import common_ground


def escaped(text: str) -> str:
    """Keeps a name from being read as Markdown or HTML."""
    return re.sub(r"([\\`*\[\]<>|&~$!#]|(?<![^\W_])_|_(?![^\W_]))", r"\\\1", " ".join(text.split()))


def cell(entry: Entry) -> str:
    return escaped(f"{entry.text} ({entry.aside})" if entry.aside else entry.text)


def line(cells: Iterable[str]) -> str:
    return "| " + " | ".join(cells) + " |"


def table_text(table: Table, text_columns: int) -> str:
    alignments = ["---"] * text_columns + ["---:"] * (len(table.header) - text_columns)
    rows = (map(cell, row) for row in table.rows)
    return "\n".join(map(line, [map(escaped, table.header), alignments, *rows]))


def markdown(result: Result, only: Collection[str], against: Collection[str], *, join: bool) -> str:
    tables = {race.name: ratio_table(race, only, against) for race in result.races}
    if join:
        return table_text(joined(tables), 2)
    blocks = []
    for race in result.races:
        blocks += [f"### {escaped(race.name)}", escaped(common_ground(race.cases))]
        blocks.append(table_text(tables[race.name], 1))
    return "\n\n".join(filter(None, blocks))
