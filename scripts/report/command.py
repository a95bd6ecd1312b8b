"""Makes DIR/report.html and DIR/charts/ from the folder that a sweep left."""

import argparse
import sys
from pathlib import Path

from report.markdown import markdown
from report.results import ReportError, Result, load


def names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def parse_arguments(arguments: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="wayfield report", description=__doc__)
    add = parser.add_argument
    add("folders", metavar="DIR", type=Path, nargs="+")
    add("--format", choices=("svg", "pdf", "png"), default="svg", help="of the files in charts/")
    add("--markdown", action="store_true", help="print tables of times and ratios; write nothing")
    add("--only", type=names, default=[], metavar="A,B", help="our contestants in those tables")
    add("--rivals", type=names, default=[], metavar="A,B", help="the rivals in those tables")
    add("--join", action="store_true", help="one table for all of a folder's matrices")
    options = parser.parse_args(arguments)
    if (options.only or options.rivals or options.join) and not options.markdown:
        parser.error("--only, --rivals and --join go with --markdown")
    return options


def check_names(results: list[Result], wanted: list[str], role: str) -> None:
    known = {
        name
        for result in results
        for name in result.summary["algorithm"][result.summary["role"] == role]
    }
    for name in set(wanted) - known:
        raise ReportError(f"no {role} is named {name}; there are: {', '.join(sorted(known))}")


def main(arguments: list[str] | None = None) -> int:
    options = parse_arguments(arguments)
    try:
        results = [load(folder) for folder in options.folders]
        check_names(results, options.only, "variant")
        check_names(results, options.rivals, "rival")
        if options.markdown:
            for result in results:
                print(markdown(result, options.only, options.rivals, join=options.join) + "\n")
            return 0
        # Tables need no matplotlib, which is slow to load.
        from report.page import write_report

        for result in results:
            print(write_report(result, options.format))
    except (ReportError, OSError) as error:
        print(f"wayfield report: {error}", file=sys.stderr)
        return 2
    return 0
