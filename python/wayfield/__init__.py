"""Exact, parallel shortest paths, lines and sight on NumPy grids.

A cell is `(row, column)`. Calls release the GIL, stop on Ctrl-C, and may run on several threads
at once. Bad input raises ValueError or TypeError.
"""

from ._catalogue import Algorithm, Generator, algorithms, generate, generators
from ._core import Declined
from ._core import version as __version__
from ._fields import distance
from ._lines import draw_lines, line
from ._links import (
    LINK_OFFSETS,
    LinkField,
    NearestSource,
    back_links,
    flow_field,
    follow_links,
    nearest_source,
)
from ._routes import Route, Router, route
from ._sight import SightMap, count_viewers, line_of_sight, sight

__all__ = [
    "LINK_OFFSETS",
    "Algorithm",
    "Declined",
    "Generator",
    "LinkField",
    "NearestSource",
    "Route",
    "Router",
    "SightMap",
    "__version__",
    "algorithms",
    "back_links",
    "count_viewers",
    "distance",
    "draw_lines",
    "flow_field",
    "follow_links",
    "generate",
    "generators",
    "line",
    "line_of_sight",
    "nearest_source",
    "route",
    "sight",
]
