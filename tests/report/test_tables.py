"""The command, and the ratios that it prints."""

import pytest

from report.command import main
from report.units import duration, significant


@pytest.fixture
def table(folder_of, capsys):
    """The Markdown table of some cases, as rows of cells, the header first."""

    def run(cases, *options):
        assert main([str(folder_of(cases)), "--markdown", *options]) == 0
        lines = [line for line in capsys.readouterr().out.splitlines() if line.startswith("|")]
        return [line[2:-2].split(" | ") for line in lines if "---" not in line]

    return run


@pytest.fixture
def race(case):
    return [
        case("auto", 0.004),
        case("auto", 0.002, threads=2),
        case("auto", 0.001, threads=4),
        case("bfs", "declined"),
        case("boost", 0.1, role="rival"),
        case("scipy", 0.08, role="rival", interface="python"),
        case("cheat", "wrong", role="rival"),
    ]


def test_ratios_are_to_the_fastest_correct_rival_and_use_no_more_threads_than_cores(table, race):
    assert table(race) == [
        ["input", "auto, 2 threads", "bfs", "fastest rival"],
        ["swamp:100", "2.00 ms (40.0\u00d7)", "declined", "80.0 ms (scipy)"],
    ]


def test_contestants_can_be_picked(table, race):
    rows = table(race, "--only", "auto", "--rivals", "boost")
    assert rows[1] == ["swamp:100", "2.00 ms (50.0\u00d7)", "100 ms (boost)"]


def test_a_whole_process_is_compared_only_with_a_whole_process(table, case):
    rows = table(
        [
            case("auto", 1),
            case("wayfield-cli", 2, interface="cli"),
            case("boost", 9, role="rival"),
            case("grass", 8, role="rival", interface="cli"),
        ]
    )
    assert rows[1][1:3] == ["1.00 s (9.00\u00d7)", "2.00 s (4.00\u00d7)"]


def test_a_variant_is_shown_with_its_own_choice_of_delta_or_else_its_best(table, case):
    tuned = [
        case("delta", 2, delta=8),
        case("delta", 1, delta=64),
        case("delta", "timeout", delta=1),
    ]
    assert table(tuned)[1][1] == "1.00 s"
    assert table([*tuned, case("delta", 3, delta=0)])[1][1] == "3.00 s"


def test_inputs_are_told_apart_by_what_varies(table, case):
    rows = table([case("dial", 1), case("dial", 2, sources=9), case("dial", 3, moves=8)])
    assert [row[0] for row in rows[1:]] == [
        "swamp:100, sources=1, 4 moves, enter",
        "swamp:100, sources=9, 4 moves, enter",
        "swamp:100, sources=1, 8 moves, enter, avoid corners",
    ]


def test_matrices_can_be_joined(table, case):
    cases = [case("dial", 1), case("boost", 2, role="rival"), case("auto", 3, matrix="other")]
    assert table(cases, "--join") == [
        ["matrix", "input", "dial", "auto", "fastest rival"],
        ["distance", "swamp:100", "1.00 s (2.00\u00d7)", "", "2.00 s (boost)"],
        ["other", "swamp:100", "", "3.00 s", ""],
    ]


def test_names_stay_text(table, case):
    assert table([case("'=a|b<i>_c_ d_e", 1)])[0][1] == r"=a\|b\<i\>\_c\_ d_e"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda folder: (folder / "summary.csv").unlink(), "has no summary.csv"),
        (lambda folder: (folder / "summary.csv").write_text("a,b\n1,2\n"), "lacks the column"),
        (lambda folder: (folder / "summary.csv").write_text(""), "is damaged"),
        (lambda folder: (folder / "environment.json").write_text("{"), "is damaged"),
        (lambda folder: (folder / "environment.json").write_text('{"format": 2}'), "format 2"),
    ],
)
def test_a_damaged_folder_is_refused_with_the_cause(folder_of, race, capsys, damage, cause):
    folder = folder_of(race)
    damage(folder)
    assert main([str(folder)]) == 2
    assert cause in capsys.readouterr().err


def test_a_mistyped_rival_is_refused(folder_of, race, capsys):
    assert main([str(folder_of(race)), "--markdown", "--rivals", "bost"]) == 2
    assert "there are: boost, cheat, scipy" in capsys.readouterr().err


def test_numbers_keep_three_digits():
    assert [significant(value) for value in (0.01234, 9.996, 12345)] == ["0.0123", "10.0", "12,300"]
    assert [duration(value) for value in (0.99996, 4e-10, 250)] == ["1.00 s", "0.400 ns", "250 s"]
