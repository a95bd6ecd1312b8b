"""The pictures of the maps, and the wave over the 30x30 swamp, from the folder's maps/."""

import base64
import io
from pathlib import Path
from typing import Any, NamedTuple

import matplotlib as mpl
import numpy as np
from matplotlib.colors import LinearSegmentedColormap, Normalize, to_hex
from numpy.typing import NDArray
from PIL import Image

from report.results import read_text_table
from report.units import short_number

# Cheap terrain is pale and expensive terrain dark; walls are darker than either.
GROUND = LinearSegmentedColormap.from_list(
    "ground", ["#f6f2e7", "#b7c98a", "#4f9480", "#2b5876"], N=64
).with_extremes(bad="#1b1b1b")


class Picture(NamedTuple):
    name: str
    detail: str
    address: str


def read_grid(path: Path) -> NDArray[np.float64]:
    return np.loadtxt(path, delimiter=",", ndmin=2)


def picture(name: str, costs: NDArray[np.float64]) -> Picture:
    ground = costs[np.isfinite(costs)]
    details = []
    if ground.size:
        low, high = short_number(ground.min()), short_number(ground.max())
        details.append(f"cost {low}" if low == high else f"costs {low} to {high}")
    if ground.size < costs.size:
        details.append(f"{100 * (1 - ground.size / costs.size):.2g}% walls")
    # On a logarithmic scale, a few very expensive cells do not hide the rest.
    shades = GROUND(Normalize()(np.ma.masked_invalid(np.log1p(costs))), bytes=True)
    png = io.BytesIO()
    Image.fromarray(shades[..., :3]).quantize().save(png, "png", optimize=True)
    address = "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()
    return Picture(name, ", ".join(details), address)


def map_pictures(folder: Path) -> list[Picture]:
    index = folder / "maps" / "index.csv"
    if not index.exists():
        return []
    return [
        picture(
            f"{row['generator']} {row['keys']}", read_grid(index.parent / Path(row["file"]).name)
        )
        for _, row in read_text_table(index).iterrows()
    ]


def wave(folder: Path) -> dict[str, Any] | None:
    paths = [folder / "maps" / f"wave-{name}.csv" for name in ("cost", "distance")]
    if not all(path.exists() for path in paths):
        return None
    costs, distances = (read_grid(path).astype(int) for path in paths)
    shades = mpl.colormaps["viridis_r"](np.linspace(0, 1, distances.max() + 1))
    return {
        "costs": costs.tolist(),
        "distances": distances.tolist(),
        "colours": [to_hex(shade) for shade in shades],
    }
