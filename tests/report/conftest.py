"""Result folders with made-up times, so that the report is tested without timing anything."""

import csv
import itertools
import json
import shutil

import pytest

ENVIRONMENT = {
    "format": 1,
    "title": "A race",
    "description": "Made-up times.",
    "shard": "1/1",
    "shards": [],
    "metrics": ["relaxations"],
    "parameters": ["moves", "step", "corners", "sources"],
    "tuning": ["delta", "tile"],
    "build": {"compiler": "g++", "build_type": "Release", "libraries": {"tbb": "2021"}},
    "machine": {"cpu": "A processor", "usable_cores": 2, "instruction_set": "AVX2"},
}
COLUMNS = """input matrix problem map generator keys algorithm role interface threads oversubscribed
moves step corners sources delta tile width height cells items item status note peak_bytes
relaxations tile_visits tile_span median_seconds low_seconds high_seconds confidence ns_per_item
bytes_per_cell speedup_vs_serial speedup_vs_rival growth_exponent"""


def make_case(algorithm, seconds, generator="swamp", size=100, keys="", **columns):
    """A row of summary.csv. `seconds` is a time, or the status of a case that has none."""
    name = f"{generator}:{size}" + (f",{keys}" if keys else "")
    row = {"matrix": "distance", "problem": "distance", "map": name, "generator": generator}
    row |= {"keys": keys, "algorithm": algorithm, "role": "variant", "interface": "c++"}
    row |= {"threads": 1, "moves": 4, "step": "enter", "corners": "avoid", "sources": 1}
    if isinstance(seconds, str):
        row |= {"status": seconds, "note": f"{algorithm} has a reason"}
    else:
        row |= {"status": "ok", "width": size, "height": size, "item": "cell"}
        row |= {"cells": size * size, "items": size * size, "peak_bytes": 10 * size * size}
        row |= {"median_seconds": seconds, "confidence": 0.95}
        row |= {"low_seconds": 0.9 * seconds, "high_seconds": 1.1 * seconds}
    row |= columns
    row["oversubscribed"] = "true" if row["threads"] > 2 else "false"
    row["input"] = " ".join(str(row[key]) for key in ("matrix", "map", "moves", "sources"))
    return row


def write_folder(folder, cases, **environment):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "environment.json").write_text(json.dumps(ENVIRONMENT | environment))
    with (folder / "summary.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, COLUMNS.split())
        writer.writeheader()
        writer.writerows(cases)
    return folder


@pytest.fixture(scope="session")
def case():
    return make_case


@pytest.fixture
def folder_of(tmp_path):
    return lambda cases, **environment: write_folder(tmp_path / "result", cases, **environment)


@pytest.fixture(scope="session")
def full_folder(tmp_path_factory, examples):
    """Sizes, threads, a key and a parameter all vary, and some cases have no time."""
    cases = []
    for generator, size in itertools.product(("swamp", "maze"), (30, 300, 3000)):
        where = {"generator": generator, "size": size}
        work = size * size * 1e-9
        cases += [
            make_case("scan", work * size * size if size < 3000 else "timeout", **where),
            make_case("dial", 12 * work, **where),
            make_case("bfs", "declined", **where),
            make_case("boost", 200 * work, role="rival", **where),
        ]
        for threads in (1, 2, 4):
            seconds = (4 if generator == "swamp" else 40) * work / min(threads, 2) + 2e-5
            cases.append(make_case("delta-tiled", seconds, threads=threads, delta=0, **where))
    for cost, delta in itertools.product((2, 64), (0, 1, 8, 64)):
        where = {"matrix": "tuning", "keys": f"cost={cost}", "relaxations": 40000 + 900 * delta}
        cases.append(make_case("delta", 1e-4 + 1e-6 * abs(delta - cost), delta=delta, **where))
    folder = write_folder(tmp_path_factory.mktemp("full"), cases)
    (folder / "maps").mkdir()
    for name in ("cost", "distance"):
        shutil.copy(examples / f"swamp30-{name}.csv", folder / "maps" / f"wave-{name}.csv")
    (folder / "maps" / "maze.csv").write_text("1,inf,1\n1,1,1\n")
    (folder / "maps" / "index.csv").write_text(
        "generator,keys,map,file\nswamp,,swamp:30,wave-cost.csv\nmaze,,maze:3x2,maze.csv\n"
    )
    return folder
