"""One colour and one marker for each algorithm, the same in every report.

The colours are from Okabe and Ito's and Paul Tol's palettes for colour-blind readers. The markers
repeat the distinction, for print in grey.
"""

from collections.abc import Iterable
from itertools import cycle
from typing import NamedTuple


class Look(NamedTuple):
    colour: str
    marker: str


INK = "#222222"
MUTED = "#6b6b6b"
GRID = "#e8e8e8"

# Two algorithms share a look only if they never run the same problem.
KNOWN_LOOKS = {
    "auto": Look("#000000", "o"),
    "scan": Look("#cc79a7", "X"),
    "heap": Look("#56b4e9", "v"),
    "heap4": Look("#6699cc", "<"),
    "radix": Look("#004488", ">"),
    "bmssp": Look("#ee3377", "h"),
    "sweeping": Look("#997700", "d"),
    "dial": Look("#0072b2", "s"),
    "bfs": Look("#009e73", "P"),
    "queues": Look("#117733", "*"),
    "delta": Look("#e69f00", "^"),
    "delta-tiled": Look("#d55e00", "D"),
    "dijkstra": Look("#56b4e9", "v"),
    "astar": Look("#0072b2", "s"),
    "astar-tiled": Look("#d55e00", "D"),
    "bresenham": Look("#0072b2", "s"),
    "bresenham-fixed": Look("#56b4e9", "P"),
    "bresenham-bits": Look("#d55e00", "D"),
    "dda": Look("#009e73", "^"),
    "wu": Look("#cc79a7", "v"),
    "rays": Look("#56b4e9", "v"),
    "sweep": Look("#d55e00", "D"),
    "wayfield-python": Look("#aa4499", "*"),
    "wayfield-cli": Look("#000000", "p"),
    "boost": Look("#777777", "o"),
    "boost-pairing": Look("#663300", "H"),
    "boost-fibonacci": Look("#225555", "8"),
    "opencv": Look("#777777", "o"),
    "opencv-aa": Look("#882255", "s"),
    "libtcod": Look("#777777", "o"),
    "libtcod-basic": Look("#777777", "o"),
    "libtcod-diamond": Look("#44aa99", "D"),
    "libtcod-shadow": Look("#332288", "s"),
    "libtcod-permissive": Look("#999933", "^"),
    "libtcod-restrictive": Look("#882255", "v"),
    "libtcod-symmetric": Look("#e69f00", "P"),
    "grass": Look("#884400", "8"),
    "scipy": Look("#332288", "s"),
    "scikit-image": Look("#999933", "^"),
    "dijkstra3d": Look("#44aa99", "D"),
    "xarray-spatial": Look("#882255", "v"),
    "numpy": Look("#332288", "s"),
    "rasterio": Look("#44aa99", "D"),
    "matplotlib": Look("#999933", "^"),
    "python-tcod": Look("#117733", "p"),
}
SPARE_COLOURS = ("#ee3377", "#663300", "#6699cc", "#997700", "#225555", "#cc6677", "#004488")
SPARE_MARKERS = ("h", "<", ">", "d", "H")


def assign_looks(algorithms: Iterable[str]) -> dict[str, Look]:
    """Names without a row above take the spare looks, in alphabetical order."""
    names = set(algorithms)
    spare = map(Look, cycle(SPARE_COLOURS), cycle(SPARE_MARKERS))
    known = {name: look for name, look in KNOWN_LOOKS.items() if name in names}
    return known | dict(zip(sorted(names - known.keys()), spare, strict=False))
