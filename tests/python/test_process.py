"""The package as a guest in a process: threads, workers, signals and exit."""

import doctest
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pytest
import wayfield
from numpy.testing import assert_array_equal

SOURCES = [(0, 0), (10, 500), (599, 3), (300, 300)]
# Only a broken test waits this long.
PATIENCE = 300


@pytest.fixture(scope="module")
def solve():
    return partial(wayfield.distance, wayfield.generate("hills:600"), algorithm="delta-tiled")


def run_python(code):
    return subprocess.run(
        [sys.executable, "-c", code],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        check=False,
    )


def test_several_threads(solve):
    with ThreadPoolExecutor(4) as pool:
        assert_array_equal(list(pool.map(solve, SOURCES)), list(map(solve, SOURCES)))


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_worker_processes(solve, method):
    expected = list(map(solve, SOURCES))  # The parent has started its own workers by now.
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert_array_equal(pool.map_async(solve, SOURCES).get(PATIENCE), expected)
        with pytest.raises(wayfield.Declined):
            pool.apply_async(solve, [(0, 0)], {"algorithm": "bfs"}).get(PATIENCE)


def test_maps_can_be_pickled(cost):
    router = wayfield.Router(cost, moves=8)
    assert pickle.loads(pickle.dumps(router)).route((2, 1), (3, 2)).cost == 2**0.5
    sight_map = wayfield.SightMap(np.isinf(cost), light_walls=True)
    sight_map.set_wall((3, 3))
    assert_array_equal(pickle.loads(pickle.dumps(sight_map)).sight((3, 2)), sight_map.sight((3, 2)))


def test_ctrl_c_ends_a_call_that_would_take_hours():
    """The signal comes from a Python thread, which can only run if the call released the GIL."""
    done = run_python("""
import os, signal, sys, threading, numpy, wayfield
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.setswitchinterval(1000)
cost = numpy.ones((3000, 3000), "u1")
threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
wayfield.distance(cost, (0, 0), algorithm="scan")
""")
    assert done.returncode == -signal.SIGINT
    assert "_core.distance(" in done.stderr
    assert done.stderr.endswith("KeyboardInterrupt\n")


def test_exit_while_a_daemon_thread_is_in_a_call():
    done = run_python("""
import threading, numpy, wayfield
started = threading.Event()
def work():
    while True:
        wayfield.distance(numpy.ones((100, 100)), (0, 0))
        started.set()
threading.Thread(target=work, daemon=True).start()
started.wait()
""")
    assert (done.returncode, done.stderr) == (0, "")


def test_docstring_examples():
    runner = doctest.DocTestRunner()
    for name in set(wayfield.__all__) - {"LINK_OFFSETS", "__version__"}:
        member = getattr(wayfield, name)
        assert member.__doc__, name
        for example in doctest.DocTestFinder().find(member):
            runner.run(example)
    assert runner.tries > 0
    assert runner.failures == 0


def test_a_child_forked_amid_queries_can_use_the_router():
    done = run_python("""
import os, signal, threading, numpy, wayfield
router = wayfield.Router(numpy.ones((8, 8)))
stops = numpy.zeros((20000, 2), int)
def query():
    while True:
        router.costs(stops, stops)
for _ in range(3):
    threading.Thread(target=query, daemon=True).start()
for _ in range(150):
    if (child := os.fork()) == 0:
        signal.alarm(60)
        os._exit(int(router.costs([(0, 0)], [(7, 7)])[0]))
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 14
""")
    assert done.returncode == 0, done.stderr
