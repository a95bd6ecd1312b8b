"""Fixtures for the tests of sweeps."""

import csv
import json
import sys
from pathlib import Path

import pytest

PLAYER = Path(__file__).with_name("player.py")


class Sweeps:
    """Writes specs and reads results in the test's own folder."""

    def __init__(self, wayfield):
        self.wayfield = wayfield
        self.folder = wayfield.folder

    def write(self, text="", **keys):
        """Writes race.toml: a tiny, fast spec with `keys` at its top, then `text`."""
        keys = {"maps": ["swamp:12"], "repetitions": 2, "sample_seconds": 0, "threads": 1, **keys}
        top = "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())
        (self.folder / "race.toml").write_text(top + text)

    def run(self, text="", status=0, out="out", **keys):
        """Runs such a spec, and returns its summary."""
        self.write(text, **keys)
        self.wayfield("sweep", "race.toml", "-o", out, status=status)
        return self.rows(out)

    def rows(self, out="out", name="summary"):
        with (self.folder / out / f"{name}.csv").open(newline="") as file:
            return list(csv.DictReader(file))

    def save(self, rows, out="out"):
        with (self.folder / out / "summary.csv").open("w", newline="") as file:
            writer = csv.DictWriter(file, rows[0])
            writer.writeheader()
            writer.writerows(rows)

    @staticmethod
    def player(name, behaviour=None, tolerance=0):
        """The table of an outside contestant that behaves as player.py describes."""
        command = json.dumps([sys.executable, "-S", str(PLAYER), behaviour or name])
        return f"[contestants.{json.dumps(name)}]\ncommand = {command}\ntolerance = {tolerance}\n"


@pytest.fixture
def sweeps(wayfield):
    return Sweeps(wayfield)
