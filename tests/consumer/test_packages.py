"""Each package, installed in an empty folder and a clean environment, does its main job.

What comes by git URL is the last commit, not the working tree.
"""

import os
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.packaging

CONSUMER = Path(__file__).parent
CONSUMER_OUTPUT = "1000 1001 17 500\n"
# Everything that the programs and the tests use, and the library must do without.
NOT_THE_LIBRARYS = [
    "benchmark",
    "Boost",
    "CLI11",
    "GDAL",
    "GTest",
    "nlohmann_json",
    "PNG",
    "yaml-cpp",
    "ZLIB",
]
WITHOUT_THEM = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in NOT_THE_LIBRARYS]

SPEC = """
[[matrix]]
name = "small"
problem = "distance"
maps = ["swamp"]
sizes = [30, 60]
algorithms = ["heap", "auto"]
"""

PYTHON_JOB = """
import pathlib, wayfield
assert wayfield.distance(wayfield.generate("flat:900"), (0, 0), threads=2)[-1, -1] == 1798
assert wayfield.sight([[0, 1, 0]], (0, 0)).sum() == 1
try:
    wayfield.distance(-wayfield.generate("swamp:900").astype(float), (0, 0), threads=2)
    raise SystemExit("an error in a worker was lost")
except ValueError:
    pass
print(pathlib.Path("/proc/self/maps").read_text())
"""


def run(*command, cwd=None, **variables):
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("WAYFIELD_", "PYTHON", "VIRTUAL_ENV"))
    }
    done = subprocess.run(
        command, cwd=cwd, env=inherited | variables, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build_consumer(folder, *options):
    run("cmake", "-S", CONSUMER, "-B", folder, "-G", "Ninja", *WITHOUT_THEM, *options)
    run("cmake", "--build", folder)
    return run(folder / "consumer")


@pytest.fixture(scope="module")
def prefix(programs, tmp_path_factory):
    """An installation, moved after it was made."""
    folder = tmp_path_factory.mktemp("install")
    run("cmake", "--install", programs.parent, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved here")


@pytest.fixture
def commit(root):
    return run("git", "-C", root, "rev-parse", "HEAD").strip()


def test_find_package(prefix, root, tmp_path):
    assert build_consumer(tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}") == CONSUMER_OUTPUT
    assert str(root / "algorithms") not in (tmp_path / "build.ninja").read_text()


def test_fetch_content(root, commit, tmp_path):
    source = [f"-DREPOSITORY={root.as_uri()}", f"-DCOMMIT={commit}"]
    # Debug, for one instruction set, is the quickest to compile, and no other build covers it.
    options = ["-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_CXX_FLAGS_DEBUG=-DHWY_COMPILE_ONLY_STATIC"]
    assert build_consumer(tmp_path, *source, *options) == CONSUMER_OUTPUT
    built = {path.name for path in tmp_path.glob("_deps/wayfield-build/**/CMakeFiles/*.dir")}
    assert built == {"wayfield.dir"}


def test_installed_program_sweeps_and_reports(prefix, tmp_path):
    program = prefix / "bin" / "wayfield"
    (tmp_path / "small.toml").write_text(SPEC)
    run(program, "sweep", "small.toml", "-o", "small", cwd=tmp_path)
    run(program, "report", "small", cwd=tmp_path)
    assert "swamp" in (tmp_path / "small" / "report.html").read_text()


def test_installed_program_knows_the_shipped_specs(prefix, root, tmp_path):
    program = prefix / "bin" / "wayfield"
    run(program, "sweep", "quick", "-o", "part", "--shard", "1/50", cwd=tmp_path)
    used = tomllib.loads((tmp_path / "part" / "spec.toml").read_text())
    assert used == tomllib.loads((root / "experiments" / "quick.toml").read_text())


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_python_package(source, root, commit, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    python = tmp_path / "venv" / "bin" / "python"
    # With the compiler name and relative paths of build/, ccache already has the library.
    options = ["--config-settings", "build-dir=build"]
    variables = {"TMPDIR": str(tmp_path), "CCACHE_BASEDIR": str(tmp_path)}
    variables["CXX"] = os.environ.get("CXX", "c++")
    variables["CMAKE_ARGS"] = " ".join(WITHOUT_THEM)

    if source == "git":
        run(python, "-m", "pip", "install", *options, f"git+{root.as_uri()}@{commit}", **variables)
    else:
        run("git", "clone", root, "clone", cwd=tmp_path)
        run(python, "-m", "pip", "wheel", *options, "./clone", cwd=tmp_path, **variables)
        (wheel,) = tmp_path.glob("wayfield-*.whl")
        names = zipfile.ZipFile(wheel).namelist()
        assert {"wayfield/py.typed", "wayfield/_core.pyi"} <= set(names)
        assert all(name.startswith("wayfield") for name in names)
        run(python, "-m", "pip", "install", wheel)

    mapped = {line.split()[-1] for line in run(python, "-c", PYTHON_JOB).strip().splitlines()}
    carried = {p for p in mapped if any(n in Path(p).name for n in ("tbb.", "hwy", "gdal"))}
    assert len(carried) == 2
    assert all(path.startswith(str(tmp_path / "venv")) for path in carried)
    (module,) = (path for path in mapped if "/wayfield/_core" in path)
    assert "GLIBCXX" not in run("readelf", "--version-info", module)
