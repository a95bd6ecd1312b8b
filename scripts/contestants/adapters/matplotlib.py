"""matplotlib's quickest way to a picture of a field: one pixel a cell, with no figure or rings."""

from collections.abc import Iterator

import matplotlib as mpl
from matplotlib.image import imsave

from contestants.job import Job, Problems, Setup


def picture(job: Job) -> Iterator[Setup]:
    path, field = job["output"], job.array("field")
    yield Setup(
        "imsave at the fastest compression",
        lambda: imsave(path, field, cmap="viridis", pil_kwargs={"compress_level": 1}),
        lambda _: None,
    )


def version() -> str:
    return mpl.__version__


PROBLEMS: Problems = {"picture": picture}
