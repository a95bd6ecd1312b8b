"""An outside contestant for `flat` maps, which behaves or misbehaves as its first argument says."""

import json
import os
import signal
import struct
import sys
from pathlib import Path


def load(path):
    """The shape and the bytes of a version 1 .npy file."""
    header, _, data = Path(path).read_bytes()[10:].partition(b"\n")
    return [int(side) for side in header.split(b"(")[1].split(b")")[0].split(b",")], data


def save(path, shape, values):
    header = f"{{'descr': '<f8', 'fortran_order': False, 'shape': {tuple(shape)}}}\n".encode()
    data = struct.pack(f"<{len(values)}d", *values)
    Path(path).write_bytes(b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header + data)


def cells(path):
    return list(struct.iter_unpack("<ii", load(path)[1]))


def steps(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def solve(job):
    shape, _ = load(job["costs"])
    if job["problem"] == "route":
        costs = list(map(steps, cells(job["starts"]), cells(job["goals"])))
        return (len(costs), 1), costs
    sources = cells(job["sources"])

    def answer(cell):
        distance, label = min((steps(cell, source), i) for i, source in enumerate(sources))
        dx, dy = sources[label][0] - cell[0], sources[label][1] - cell[1]
        link = 1 if dx > 0 else 5 if dx < 0 else 3 if dy > 0 else 7 if dy < 0 else 0
        return {"distance": distance, "nearest": label, "flow": link}[job["problem"]]

    return shape, [answer((x, y)) for y in range(shape[0]) for x in range(shape[1])]


def main(behaviour, job_file):
    job = json.loads(Path(job_file).read_text())
    shape, values = solve(job)
    for sample, _ in enumerate(sys.stdin):
        reply = {"seconds": 0.5 if sample == 0 else 0.25, "calls": 1}
        if behaviour == "crashes":
            os.kill(os.getpid(), signal.SIGSEGV)
        elif behaviour == "fails":
            sys.exit("=no licence")
        elif behaviour == "hangs":
            signal.pause()
        elif behaviour == "hoards":
            hoard = b"x" * 400_000_000
            signal.pause()
            del hoard
        elif behaviour == "kills-the-sweep" and sample == 3 and not Path("killed").exists():
            Path("killed").touch()
            os.kill(os.getppid(), signal.SIGKILL)
            signal.pause()
        elif behaviour == "errs" or (behaviour == "tires" and sample == 2):
            values[-1] = values[-1] ^ 1
        elif behaviour == "rounds":
            values = [value * (1 + 1e-8) for value in values]
        elif behaviour == "declines":
            reply = {"declined": "not today"}
        elif behaviour == "is-absent" and not Path("installed").exists():
            reply = {"skipped": "not installed"}
        elif behaviour == "babbles":
            reply = {"seconds": "soon"}
        if behaviour != "saves-nothing":
            save(job["answer"], shape, values)
        print("some chatter", json.dumps(reply), sep="\n", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
