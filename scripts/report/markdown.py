"""A result as Markdown tables, to paste into a document."""

import re
from collections.abc import Collection, Iterable

from report.ratios import Entry, ratio_table
from report.results import Result
from report.selection import common_ground


def escaped(text: str) -> str:
    """Keeps a name from being read as Markdown or HTML."""
    return re.sub(r"([\\`*\[\]<>|&~$!#]|(?<![^\W_])_|_(?![^\W_]))", r"\\\1", " ".join(text.split()))


def cell(entry: Entry) -> str:
    return escaped(f"{entry.text} ({entry.aside})" if entry.aside else entry.text)


def line(cells: Iterable[str]) -> str:
    return "| " + " | ".join(cells) + " |"


def markdown(result: Result, only: Collection[str], against: Collection[str]) -> str:
    sections = []
    for race in result.races:
        header, rows = ratio_table(race, only, against)
        lines = [
            f"### {escaped(race.name)}\n",
            *([escaped(ground) + "\n"] if (ground := common_ground(race.cases)) else []),
            line(map(escaped, header)),
            line(["---", *["---:"] * (len(header) - 1)]),
            *(line(cell(entry) for entry in row) for row in rows),
        ]
        sections.append("\n".join(lines))
    return "\n\n".join(sections)
