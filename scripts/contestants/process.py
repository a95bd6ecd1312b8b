"""Runs a whole program, for the contestants that are timed from file to file."""

import os
import resource
import subprocess
from collections.abc import Collection, Mapping
from pathlib import Path


def run(
    *command: object,
    environment: Mapping[str, str] | None = None,
    output: Path = Path(os.devnull),
    statuses: Collection[int] = (0,),
) -> resource.struct_rusage:
    """Returns what the process used. If it fails, its last words end up in the case's note."""
    words = [str(word) for word in command]
    with (
        output.open("wb") as file,
        subprocess.Popen(
            words, env=environment, stdin=subprocess.DEVNULL, stdout=file, stderr=subprocess.PIPE
        ) as process,
    ):
        assert process.stderr is not None
        remarks = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in statuses:
        raise SystemExit(f"{words[0]} exited with {process.returncode}: {remarks.decode().strip()}")
    return usage
