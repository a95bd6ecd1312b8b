from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _core


class Algorithm(NamedTuple):
    """One variant of a problem; `parallel` says whether it can use more than one thread."""

    name: str
    summary: str
    parallel: bool


class Generator(NamedTuple):
    """One kind of generated map; `keys` lists its keys with their defaults."""

    name: str
    summary: str
    keys: str


def algorithms(
    problem: Literal["distance", "route", "line", "sight"] = "distance",
) -> list[Algorithm]:
    """Returns the variants that `algorithm=` may name for a problem."""
    catalogue = _core.catalogue()
    if problem not in catalogue:
        raise ValueError(f"unknown problem {problem!r} (choose from {', '.join(catalogue)})")
    return [Algorithm(*row) for row in catalogue[problem]]


def generators() -> list[Generator]:
    """Returns the kinds of map that `generate` makes."""
    return [Generator(*row) for row in _core.generators()]


def generate(text: str) -> NDArray[Any]:
    """Returns the costs of the map written `name:SIZE[,key=value...]`, with infinity for walls.

    As on the command line, SIZE is `N` or `WIDTHxHEIGHT`. The same text gives the same map on every
    machine. A map of small whole costs without walls is uint8; any other is floating-point.

    Example:
        >>> generate("maze:41x21,seed=7").shape
        (21, 41)
    """
    cells, wall = _core.generate(text)
    if wall is None or not (walls := cells == wall).any():
        return cells
    return np.where(walls, np.float32(np.inf), cells)
