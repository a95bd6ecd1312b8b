"""What every chart is made of: the house style, a grid of panels, and saving."""

import io
import math
import re
import textwrap
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from report.palette import GRID, INK, MUTED

FIGURE_INCHES = 9.6
LETTERS_PER_INCH = 12  # Of a title.

STYLE: dict[Any, Any] = {
    "font.family": "sans-serif",
    "font.sans-serif": ["DejaVu Sans"],
    "font.size": 8.5,
    "text.color": INK,
    # A name with two dollar signs is a name, not a formula.
    "text.parse_math": False,
    "axes.titlesize": 9,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.edgecolor": MUTED,
    "axes.labelcolor": INK,
    "axes.linewidth": 0.6,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": GRID,
    "grid.linewidth": 0.6,
    "xtick.labelcolor": MUTED,
    "ytick.labelcolor": MUTED,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "lines.linewidth": 1.4,
    "lines.markersize": 4.5,
    "lines.markeredgewidth": 0.9,
    "legend.frameon": False,
    "legend.handlelength": 2.8,
    "figure.labelsize": 9,
    "savefig.dpi": 150,
    "svg.fonttype": "none",
    "svg.hashsalt": "wayfield",
    "pdf.fonttype": 42,
}


@dataclass(frozen=True)
class Chart:
    name: str  # Of its file, without the ending.
    title: str
    caption: str
    figure: Figure

    def svg(self) -> str:
        text = io.StringIO()
        metadata = dict.fromkeys(("Date", "Creator", "Format", "Type"))
        self.figure.savefig(text, format="svg", metadata=metadata)
        return compact(text.getvalue())


def panel_grid(count: int, *, share_y: bool = True) -> tuple[Figure, list[Axes]]:
    """A figure of `count` panels in reading order, with room for a legend."""
    columns = 2 if count == 4 else min(count, 3 if count <= 9 else 4)
    rows = math.ceil(count / columns)
    width = FIGURE_INCHES * (0.8 if count == 1 else 1)
    row_height = {1: 3.4, 2: 2.9, 3: 2.7}.get(columns, 2.3)
    figure = Figure(figsize=(width, rows * row_height + 0.6))
    figure.set_layout_engine("constrained", hspace=0.06, wspace=0.04)
    axes: list[Axes] = []
    for index in range(count):
        shared = axes[0] if share_y and axes else None
        axes.append(figure.add_subplot(rows, columns, index + 1, sharey=shared))
    return figure, axes


def grid_shape(figure: Figure) -> tuple[int, int]:
    grid = figure.axes[0].get_gridspec()
    return grid.get_geometry() if grid else (1, 1)


def spare_panel(figure: Figure) -> Axes | None:
    """A blank panel in the grid's first empty place, if it has one."""
    rows, columns = grid_shape(figure)
    if len(figure.axes) >= rows * columns:
        return None
    axes = figure.add_subplot(rows, columns, len(figure.axes) + 1)
    axes.set_axis_off()
    return axes


def title_panels(figure: Figure, titles: Iterable[str]) -> None:
    letters = int(LETTERS_PER_INCH * (figure.get_figwidth() / grid_shape(figure)[1] - 0.5))
    for axes, title in zip(figure.axes, titles, strict=False):
        axes.set_title(textwrap.fill(title, letters))


def compact(svg: str) -> str:
    """Makes matplotlib's SVG a third of the size, and fit to stand in a page beside others."""
    rules: dict[str, str] = {}
    bare_groups: list[bool] = []

    def to_class(style: re.Match[str]) -> str:
        # Named by content, so that charts in one page agree on what a class means.
        name = f"s{zlib.crc32(style[1].encode()):x}"
        rules[name] = style[1]
        return f' class="{name}"'

    def shorten(tag: re.Match[str]) -> str:
        text = re.sub(r"\s+", " ", tag[1])
        text = re.sub(r'^<g id="[^"]*"', "<g", text)
        if re.match(r"<g\b[^/]*>", text):
            bare_groups.append(text == "<g>")
        if text in ("<g>", "<g/>") or (text == "</g>" and bare_groups.pop()):
            return ""
        text = re.sub(r' clip-path="([^"]*)" style="', r' style="clip-path: \1; ', text)
        text = re.sub(r' style="([^"]*)"', to_class, text)
        text = re.sub(r' transform="rotate\(-?0 [^"]*"', "", text)
        if "<image" in text:
            return text
        text = re.sub(r" ?([LMCz]) ", r"\1", text) if text.startswith("<path") else text
        return re.sub(r"(\d\.\d\d)\d+", r"\1", text)

    svg = re.sub(r"(<[^>]*>)(\n\s*)?", shorten, svg[svg.index("<svg") :])
    sheet = "".join(f".{name}{{{style}}}" for name, style in rules.items())
    return svg.replace("</style>", sheet + "</style>", 1)


mpl.rcParams.update(STYLE)
