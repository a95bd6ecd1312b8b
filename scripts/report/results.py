"""Reads a sweep's folder (docs/result-format.md) into tables."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from report.palette import Look, assign_looks
from report.units import TIMES

FORMAT = 1

# Columns made here. Keys belong to the input, parameters to the algorithm; both are text, and
# empty where they do not apply.
KEY = "key:"
PARAMETER = "parameter:"
SEED = KEY + "seed"

RULE = ("moves", "step", "corners")
MEASURED = (
    *("cells", "items", "median_seconds", "low_seconds", "high_seconds", "peak_bytes"),
    *("relaxations", "tile_visits", "tile_span"),
)


class ReportError(Exception):
    """Something that the user can put right."""


class Race(NamedTuple):
    """The cases of one of the spec's matrices."""

    name: str
    folder: Path
    cases: pd.DataFrame
    timed: pd.DataFrame  # The cases whose status is ok.
    looks: dict[str, Look]


@dataclass(frozen=True)
class Result:
    folder: Path
    environment: dict[str, Any]
    summary: pd.DataFrame  # As text, as the sweep wrote it.
    races: list[Race]


def read_text_table(path: Path) -> pd.DataFrame:
    """Every field as text, less the apostrophe that keeps spreadsheets from running it."""
    table = pd.read_csv(path, dtype=str, keep_default_na=False).fillna("")
    return table.replace("^'", "", regex=True)


def rule_text(row: pd.Series) -> str:
    moves, step, corners = (row.get(name, "") for name in RULE)
    parts = (moves and f"{moves} moves", step, corners and moves != "4" and f"{corners} corners")
    return ", ".join(part for part in parts if part)


def derive_cases(summary: pd.DataFrame, environment: dict[str, Any]) -> pd.DataFrame:
    cases = summary.copy()
    for name in {*MEASURED, *("width", "height")} & set(summary):
        cases[name] = pd.to_numeric(summary[name], errors="coerce").astype(float)
    cases["threads"] = summary["threads"].astype(int)
    cases["oversubscribed"] = summary["oversubscribed"] == "true"
    cases["rival"] = summary["role"] == "rival"
    cases["family"] = summary["generator"].mask(summary["generator"] == "", "canvas")
    sizes = summary["width"] + TIMES + summary["height"]
    cases["size"] = sizes.mask(summary["width"] == "", "")
    aspect = np.sign(cases["width"] - cases["height"])
    cases["shape"] = pd.Series(aspect).map({1: "wide", -1: "tall"}).fillna("")
    cases["rule"] = [rule_text(row) for _, row in summary.iterrows()]

    pairs = [dict(key.split("=", 1) for key in text.split(",") if key) for text in summary["keys"]]
    keys = pd.DataFrame(pairs, index=summary.index).fillna("")
    for name in environment["parameters"]:
        if name not in (*RULE, "size"):
            keys[name] = summary[name].mask(summary[name] == "", keys.get(name, ""))
    keys = keys.replace("false", "")
    tuning = summary[environment["tuning"]].replace("0", "")
    cases = pd.concat([cases, keys.add_prefix(KEY), tuning.add_prefix(PARAMETER)], axis=1)
    # As plain objects, all the text is one block, from which picking rows is many times faster.
    text = cases.select_dtypes(exclude=["number", "bool"]).columns
    return cases.astype(dict.fromkeys(text, object)).copy()


def in_reading_order(cases: pd.DataFrame) -> pd.DataFrame:
    """Each kind of map together, as the spec lists them, from small to large."""
    order = pd.DataFrame(
        {
            "kind": cases.groupby(["matrix", "family"], sort=False).ngroup(),
            "cells": cases.groupby("input")["cells"].transform("max"),
        }
    )
    return cases.loc[order.sort_values(["kind", "cells"], kind="stable").index]


def load(folder: Path) -> Result:
    for name in ("summary.csv", "environment.json"):
        if not (folder / name).is_file():
            raise ReportError(f"{folder} has no {name}: name the folder of a finished sweep")
    try:
        environment = json.loads((folder / "environment.json").read_bytes())
        if environment["format"] != FORMAT:
            raise ReportError(
                f"{folder} is in result format {environment['format']}; this report reads {FORMAT}"
            )
        summary = read_text_table(folder / "summary.csv")
        cases = in_reading_order(derive_cases(summary, environment))
        looks = assign_looks(cases["algorithm"])
        races = [
            Race(str(name), folder, rows, rows[rows["status"] == "ok"], looks)
            for name, rows in cases.groupby("matrix", sort=False)
        ]
    except KeyError as error:
        raise ReportError(f"{folder} is damaged: it lacks the column or key {error}") from error
    except ValueError as error:
        raise ReportError(f"{folder} is damaged: {error}") from error
    return Result(folder, environment, summary, races)
