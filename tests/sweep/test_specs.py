"""What a spec expands to, and how a bad one is refused."""

import pytest


def listed(sweeps, text="", **keys):
    sweeps.write(text, **keys)
    return sweeps.wayfield("sweep", "race.toml", "--dry-run").stdout.splitlines()


def test_sizes_keys_and_seeds_go_to_the_maps_that_take_them(sweeps):
    lines = listed(
        sweeps,
        "keys = { density = [0.1] }",
        maps=["obstacles", "flat:9x3"],
        sizes=[20, 10],
        seeds=[7],
        algorithms=["heap"],
    )
    assert [line.split()[1] for line in lines] == [
        "flat:9x3",
        "obstacles:10,density=0.1,seed=7",
        "obstacles:20,density=0.1,seed=7",
    ]


def test_threads_and_tuning_go_to_the_algorithms_that_take_them(sweeps):
    lines = listed(sweeps, algorithms=["heap", "delta"], threads=[1, 3], delta=[4], tile=[16, 32])
    assert [line.split(": ")[1] for line in lines] == [
        "heap",
        "delta delta=4",
        "delta delta=4, 3 threads",
    ]


@pytest.mark.parametrize(
    ("text", "keys", "message"),
    [
        ("", {"algoritms": ["heap"]}, "did you mean 'algorithms'"),
        ("", {"repetition": 3}, "did you mean 'repetitions'"),
        ("", {"algorithms": ["haep"]}, "did you mean 'heap'"),
        ("", {"problem": "rout"}, "did you mean 'route'"),
        ("", {"maps": ["swmp:10"]}, "did you mean 'swamp'"),
        ("", {"maps": ["swamp:10,cots=3"]}, "did you mean 'cost'"),
        ("", {"maps": ["swamp"]}, "needs a size"),
        ("", {"maps": ["swamp:tiny"]}, "N or WxH"),
        ("", {"maps": ["absent.csv"]}, "absent.csv"),
        ("", {"maps": ["${NO_SUCH_VARIABLE}/a.csv"]}, "NO_SUCH_VARIABLE"),
        ("", {"step": "meen"}, "mean"),
        ("", {"threads": [0]}, "threads must be"),
        ("", {"repetitions": 0}, "race.toml:2"),
        ("", {"delta": "wide"}, "delta must be a number"),
        ("", {"algorithms": []}, "at least one value"),
        ("keys = { cots = [1] }", {}, "did you mean 'cost'"),
        ("rules = [{ move = 8 }]", {}, "did you mean 'moves'"),
        ("[[matrx]]", {}, "did you mean 'matrix'"),
        ("[contestants.x]\ncomand = ['x']", {}, "did you mean 'command'"),
        ("[contestants.heap]\ncommand = ['x']", {"algorithms": ["heap"]}, "built-in's name"),
        ("sizes = [", {}, "race.toml:5"),
    ],
)
def test_a_bad_spec_is_refused_with_its_cause(sweeps, text, keys, message):
    sweeps.write(text, **keys)
    assert message in sweeps.wayfield("sweep", "race.toml", "-o", "out", status=2).stderr
    assert not (sweeps.folder / "out").exists()


def test_a_spec_saved_on_windows_reads_the_same(sweeps):
    clean = listed(sweeps)
    spec = sweeps.folder / "race.toml"
    spec.write_bytes(b"\xef\xbb\xbf" + spec.read_bytes().replace(b"\n", b"\r\n"))
    assert sweeps.wayfield("sweep", spec, "--dry-run").stdout.splitlines() == clean


def test_every_shipped_spec_is_found_by_name(wayfield, root):
    specs = sorted((root / "experiments").glob("*.toml"))
    assert specs
    for spec in specs:
        assert wayfield("sweep", spec.stem, "--dry-run").stdout
    assert "did you mean 'quick'" in wayfield("sweep", "quik", "--dry-run", status=2).stderr
