"""The contestant's side of the protocol: prepare once, then one sample for each line of input."""

import argparse
import importlib
import json
import pkgutil
import re
import resource
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from contestants import adapters
from contestants.job import DeclinedError, Job, NotInstalledError, Setup, require

FORMAT = 1
# Long enough to tell set-ups apart whose calls take microseconds.
TRIAL_SECONDS = 0.03


def processor_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def memory_bytes(field: str) -> int:
    status = Path("/proc/self/status").read_text()
    return 1024 * int(re.findall(rf"{field}:\s*(\d+)", status)[0])


def timed(setup: Setup, least_seconds: float) -> tuple[dict[str, Any], Any]:
    """Calls until that much time has passed; returns the means and the last result."""
    call, clock, calls = setup.call, time.perf_counter, 0
    processor_start, start = processor_seconds(), clock()
    while True:
        result = call()
        calls += 1
        if (seconds := clock() - start) >= least_seconds:
            break
        del result  # So that two results are never in memory at once.
    processor = processor_seconds() - processor_start
    return {"seconds": seconds / calls, "calls": calls, "cpu_seconds": processor / calls}, result


def fastest(setups: Iterable[Setup]) -> Setup:
    """A library with several ways to do the job races with its best one for this input."""
    tried = list(setups)
    if len(tried) == 1:
        return tried[0]
    return min(tried, key=lambda setup: timed(setup, TRIAL_SECONDS)[0]["seconds"])


def sample(job: Job, setup: Setup, least_seconds: float, start_up_bytes: int) -> dict[str, Any]:
    # Forget the peak so far: what preparing the job took for a moment is not the solver's.
    Path("/proc/self/clear_refs").write_text("5")
    reply, result = timed(setup, least_seconds)
    if isinstance(result, resource.struct_rusage):
        reply["peak_bytes"] = 1024 * result.ru_maxrss
    else:
        reply["peak_bytes"] = max(0, memory_bytes("VmHWM") - start_up_bytes)
    if (answer := setup.answer(result)) is not None:
        np.save(job["answer"], answer.view(np.uint8) if answer.dtype == bool else answer)
    return reply


def say(reply: dict[str, Any]) -> None:
    print(json.dumps(reply), flush=True)


def serve(name: str, job: Job) -> None:
    try:
        adapter = importlib.import_module(f"{adapters.__name__}.{name.replace('-', '_')}")
        start_up_bytes = memory_bytes("VmRSS")
        require(job["problem"] in adapter.PROBLEMS, f"it does not do {job['problem']}")
        setup = fastest(adapter.PROBLEMS[job["problem"]](job))
    except ModuleNotFoundError as error:
        refusal = {"skipped": f"the module {error.name} is not installed for {sys.executable}"}
    except NotInstalledError as error:
        refusal = {"skipped": f"{error} is not installed"}
    except DeclinedError as error:
        refusal = {"declined": str(error)}
    else:
        about = {"version": f"{adapter.version()}, {setup.name}", "exact": setup.exact}
        for line in sys.stdin:
            say(sample(job, setup, float(line), start_up_bytes) | about)
        return
    for _ in sys.stdin:
        say(refusal)


def main() -> None:
    names = [module.name.replace("_", "-") for module in pkgutil.iter_modules(adapters.__path__)]
    parser = argparse.ArgumentParser(prog="contestants", description=__doc__)
    parser.add_argument("name", choices=names)
    parser.add_argument("job", type=Path, help="the JSON file that the sweep wrote")
    options = parser.parse_args()
    fields = json.loads(options.job.read_bytes())
    if fields["format"] != FORMAT:
        parser.error(f"the job is in format {fields['format']}; these adapters read {FORMAT}")
    # Beside the job, so that the sweep clears it away even if this process is killed.
    with tempfile.TemporaryDirectory(dir=options.job.resolve().parent) as scratch:
        serve(options.name, Job(fields, Path(scratch)))
