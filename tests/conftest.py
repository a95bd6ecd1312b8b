"""Fixtures for every pytest folder: the built program, the examples and the public data."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


@dataclass
class Program:
    """Runs the program in the test's own empty folder."""

    path: Path
    folder: Path

    def __call__(self, *arguments, status=0, **options):
        """Returns the finished process, which must exit with `status` unless that is None."""
        options = {"cwd": self.folder, "capture_output": True, "text": True, **options}
        done = subprocess.run([self.path, *map(str, arguments)], check=False, **options)
        assert status in (None, done.returncode), (
            f"exit {done.returncode}, expected {status}\n{done.stdout}\n{done.stderr}"
        )
        return done

    def json(self, *arguments, **options):
        """Returns the object that the command prints with --json."""
        return json.loads(self(*arguments, "--json", **options).stdout)


@pytest.fixture(scope="session")
def programs():
    """The folder of the built programs: WAYFIELD_BIN, or build/bin."""
    folder = Path(os.environ.get("WAYFIELD_BIN", ROOT / "build" / "bin")).resolve()
    if not (folder / "wayfield").exists():
        pytest.fail(f"there is no wayfield in {folder}: build it, or set WAYFIELD_BIN")
    return folder


@pytest.fixture
def wayfield(programs, tmp_path):
    return Program(programs / "wayfield", tmp_path)


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def examples():
    return ROOT / "tests" / "examples"


@pytest.fixture(scope="session")
def data():
    """The folder of public maps and published answers."""
    if not os.environ.get("WAYFIELD_DATA"):
        pytest.skip("WAYFIELD_DATA is not set")
    return Path(os.environ["WAYFIELD_DATA"]).resolve()
