"""Numbers as people read them."""

import math

TIME_UNITS = (("s", 1.0), ("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9))
TIMES = "\N{MULTIPLICATION SIGN}"


def significant(value: float) -> str:
    """Three significant digits, and never an exponent: 0.0123, 12.3, 12,300."""
    if value == 0:
        return "0"
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.{max(0, 2 - math.floor(math.log10(abs(rounded))))}f}"


def time_unit(seconds: float) -> tuple[str, float]:
    """The largest unit in which the time is at least 1, and its length in seconds."""
    return next((unit for unit in TIME_UNITS if seconds >= unit[1]), TIME_UNITS[-1])


def duration(seconds: float) -> str:
    name, length = time_unit(float(f"{seconds:.3g}"))
    return f"{significant(seconds / length)} {name}"


def ratio(value: float) -> str:
    return significant(value) + TIMES


def short_number(value: float) -> str:
    """For the ticks of an axis: 0.5, 4096, 10k, 1M."""
    for suffix, length, least in (("G", 1e9, 1e9), ("M", 1e6, 1e6), ("k", 1e3, 1e4)):
        if abs(value) >= least:
            return f"{value / length:.3g}{suffix}"
    return f"{value:.4g}"


def side_squared(cells: float) -> str:
    return f"{short_number(math.sqrt(cells))}²"


def thread_count(threads: int) -> str:
    return "1 thread" if threads == 1 else f"{threads} threads"
