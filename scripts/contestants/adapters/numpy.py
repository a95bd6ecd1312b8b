"""NumPy's readers and writers of .npy and .csv files."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from contestants.job import Job, Problems, Setup, require


def is_npy(path: str) -> bool:
    ending = Path(path).suffix.lower()
    require(ending in (".npy", ".csv"), "it knows only .npy and .csv")
    return ending == ".npy"


def read(job: Job) -> Iterator[Setup]:
    path = job["file"]
    if is_npy(path):
        yield Setup("load", lambda: np.load(path))
    else:
        yield Setup("loadtxt", lambda: np.loadtxt(path, delimiter=",", ndmin=2))


def write(job: Job) -> Iterator[Setup]:
    path, field = job["output"], job.array("field")
    if is_npy(path):
        yield Setup("save", lambda: np.save(path, field), lambda _: None)
    else:
        # 17 digits are the fewest that always give back the same double.
        yield Setup("savetxt", lambda: np.savetxt(path, field, "%.17g", ","), lambda _: None)


def version() -> str:
    return np.__version__


PROBLEMS: Problems = {"read": read, "write": write}
