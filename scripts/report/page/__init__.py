"""Writes the charts, and one HTML page that holds everything and loads nothing."""

import re
from pathlib import Path

import jinja2
from markupsafe import Markup

from report.charts import charts_of
from report.page.exhibits import map_pictures, wave
from report.page.tables import case_table, environment_table, note_table
from report.ratios import ratio_table
from report.results import Race, Result

TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def charts_listed(page: Path) -> set[str]:
    """A page lists the files that reports wrote, so that a sweep can tell them from the user's."""
    text = page.read_text(encoding="utf-8", errors="replace") if page.exists() else ""
    return set(re.findall(r'<meta name="chart" content="([\w.-]+)">', text))


def write_charts(race: Race, ending: str, taken: set[str], files: set[str]) -> list[dict[str, str]]:
    """Saves the race's charts under names not yet `taken`, adds to `files`, and returns figures."""
    folder = race.folder / "charts"
    folder.mkdir(exist_ok=True)
    figures = []
    for chart in charts_of(race):
        name = chart.name
        while name.casefold() in taken:
            name += "_"
        taken.add(name.casefold())
        svg = chart.svg()
        if ending == "svg":
            (folder / f"{name}.svg").write_text(svg, encoding="utf-8")
        else:
            chart.figure.savefig(folder / f"{name}.{ending}")
        # matplotlib has escaped the text inside the SVG.
        figures.append({"title": chart.title, "caption": chart.caption, "svg": Markup(svg)})
        files.add(f"{name}.{ending}")
    return figures


def write_report(result: Result, ending: str) -> Path:
    path = result.folder / "report.html"
    taken: set[str] = set()
    files = charts_listed(path)
    sections = [
        {
            "name": race.name,
            "figures": write_charts(race, ending, taken, files),
            "ratios": ratio_table(race),
            "cases": case_table(race, result.environment["metrics"]),
            "notes": note_table(race),
        }
        for race in result.races
    ]
    spec = result.folder / "spec.toml"
    page = TEMPLATES.get_template("page.html").render(
        title=result.environment["title"] or result.folder.resolve().name,
        environment=result.environment,
        statuses=result.summary["status"].value_counts().to_dict(),
        sections=sections,
        chart_files=sorted(files),
        pictures=map_pictures(result.folder),
        wave=wave(result.folder),
        environment_table=environment_table(result.environment),
        spec=spec.read_text(encoding="utf-8-sig") if spec.exists() else "",
    )
    path.write_text(page, encoding="utf-8")
    return path
