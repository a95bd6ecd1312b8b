from typing import Any, final

import numpy as np
from numpy.typing import NDArray

version: str

class Declined(ValueError): ...  # noqa: N818

def catalogue() -> dict[str, list[tuple[str, str, bool]]]: ...
def generators() -> list[tuple[str, str, str]]: ...
def generate(text: str, /) -> tuple[NDArray[Any], float | None]: ...
def occupancy(cells: NDArray[Any], walls: list[float], /) -> tuple[bool, float | None]: ...
def without_fill_values(cells: NDArray[Any], /) -> NDArray[Any] | None: ...
def check_shape(rows: int, columns: int, /) -> None: ...

@final
class DistanceOptions:
    def __init__(
        self,
        moves: int,
        step: str,
        corners: str,
        cell_size: object,
        max_cost: float | None,
        algorithm: str,
        threads: int,
        delta: float | None = None,
        tile: int | None = None,
        /,
    ) -> None: ...

@final
class Seeds:
    def __init__(self, sources: object, starts: NDArray[np.float64] | None, /) -> None: ...

def distance(
    cells: NDArray[Any], wall: float | None, seeds: Seeds, options: DistanceOptions, /
) -> NDArray[np.float64]: ...
def distance_into(
    cells: NDArray[Any],
    wall: float | None,
    seeds: Seeds,
    options: DistanceOptions,
    out: NDArray[np.float64],
    /,
) -> None: ...
def back_links(
    cells: NDArray[Any], wall: float | None, seeds: Seeds, options: DistanceOptions, /
) -> tuple[NDArray[np.float64], NDArray[np.uint8]]: ...
def flow_field(
    cells: NDArray[Any], wall: float | None, goals: Seeds, options: DistanceOptions, /
) -> tuple[NDArray[np.float64], NDArray[np.uint8]]: ...
def nearest_source(
    cells: NDArray[Any], wall: float | None, seeds: Seeds, options: DistanceOptions, /
) -> tuple[NDArray[np.float64], NDArray[np.int32]]: ...
def follow_links(links: NDArray[np.uint8], start: object, /) -> NDArray[np.int64]: ...
def link_offsets() -> NDArray[np.int64]: ...

@final
class Router:
    def __init__(
        self,
        cells: NDArray[Any],
        wall: float | None,
        moves: int,
        step: str,
        corners: str,
        cell_size: object,
        /,
    ) -> None: ...
    def route(
        self, start: object, goal: object, algorithm: str, threads: int, /
    ) -> tuple[float, NDArray[np.int64]] | None: ...
    def costs(
        self, ends: NDArray[np.int64], algorithm: str, threads: int, /
    ) -> NDArray[np.float64]: ...

def is_weighted(algorithm: str, /) -> bool: ...
def line(
    start: object, end: object, shape: object, algorithm: str, /
) -> tuple[NDArray[Any], ...]: ...
def draw_lines(
    canvas: NDArray[Any], ends: NDArray[Any], ink: float | None, algorithm: str, threads: int, /
) -> None: ...

@final
class SightOptions:
    def __init__(
        self,
        radius: float | None,
        light_walls: bool,
        close_gaps: bool,
        symmetric: bool,
        algorithm: str,
        threads: int,
        /,
    ) -> None: ...

@final
class SightMap:
    def __init__(self, walls: NDArray[np.uint8], threads: int, /) -> None: ...
    def sight(self, viewer: object, options: SightOptions, /) -> NDArray[np.bool_]: ...
    def window(
        self, viewer: object, options: SightOptions, /
    ) -> tuple[tuple[slice, slice], NDArray[np.bool_]]: ...
    def count_viewers(self, viewers: object, options: SightOptions, /) -> NDArray[np.uint32]: ...
    def lines_of_sight(
        self, ends: NDArray[np.int64], options: SightOptions, /
    ) -> NDArray[np.bool_]: ...
    def is_clear(self, viewer: object, target: object, options: SightOptions, /) -> bool: ...
    def first_wall(
        self, viewer: object, target: object, options: SightOptions, /
    ) -> tuple[int, int] | None: ...
    def walls(self) -> NDArray[np.bool_]: ...
    def set_wall(self, cell: object, wall: bool, /) -> None: ...
