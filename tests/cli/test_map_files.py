"""Text and NumPy maps, as people save them."""

import gzip

import numpy as np
import pytest

INF = np.inf
COSTS = np.array([[1, 2.5, 3], [4, INF, 6], [7, 8, 1250]])
HEADER = "ncols 3\nnrows 3\nxllcorner 0\nyllcorner 0\ncellsize 1\n"


@pytest.fixture
def read(put, costs_of):
    """The costs that the program finds in a file with this name and content."""
    return lambda name, content, *options: costs_of(put(name, content), *options)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "1,2.5,3\n4,inf,6\n7,8,1250"),
        ("A.CSV", "\ufeff1,2.5,3\r\n4,Inf,6\r\n\r\n7,8,1250\r\n\r\n"),
        ("a.csv", "1,2.5,3\r4,NaN,6\r7,8,1.25e3\r"),
        ("a.csv", "1;2,5;3\n4;NA;6\n7;8;1250\n"),
        ("a.csv", "1\t2.5\t3\n4\tinf\t6\n7\t8\t+1250\n"),
        ("a.csv", "sep=|\n1|2.5|3\n4|inf|6\n7|8|1250\n"),
        ("a.csv", 'a,b,c,\n"1", "2,5" ,3,\n4,wall,6,\n7,8,1250,\n'),
        ("a.csv", "Costs, 2024\n,,\na,b,c\n1,2.5,3\n4,inf,6\n7,8,1250\n"),
        ("a.csv", ",0,1,2\n0,1,2.5,3\n1,4,inf,6\n2,7,8,1250\n"),
        ("a.csv", '"","V1","V2","V3"\n"1",1,2.5,3\n"2",4,NA,6\n"3",7,8,1250\n'),
        ("a.txt", "# from numpy\n1   2.5 3\n 4 inf 6\n7 8 1250\n"),
        ("a.csv.gz", gzip.compress(b"1,2.5,3\n4,inf,6\n7,8,1250\n")),
        ("a.asc", HEADER + "1 2.5 3\n4 -9999 6\n7 8 1250\n"),
        ("a.ASC", HEADER.upper() + "NODATA_VALUE 9\r\n1 2,5\r\n3 4\r\n9 6\r\n7 8 1250"),
        ("a.asc", HEADER + "nodata_value 3.40282e38\n1 2.5 3\n4 3.4028235e38 6\n7 8 1250\n"),
    ],
)
def test_a_file_as_people_save_it_gives_the_clean_costs(read, name, content):
    assert read(name, content) == COSTS.tolist()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "1,2,3\n\n4,5\n7,8,9\n", "a.csv:3: the row's length is 2, not 3"),
        ("a.csv", "x,2,3\n4,5,6\n", "a.csv:1: field 1, 'x', is not a number"),
        ("a.csv", "1,2\n#N/A,4\n5,6\n", "a.csv:2: field 1, '#N/A'"),
        ("a.txt", "1 2\n# 4\n5 6\n", "a.txt:2: field 1, '#'"),
        ("a.csv", "1,2,3\n4,,6\n", "a.csv:2: field 2 is empty"),
        ("a.csv", "1,2\n,\n3,4\n", "a.csv:2: field 1 is empty"),
        ("a.csv", '1,"1,250"\n3,4\n', "a.csv:1: '1,250' is ambiguous"),
        ("a.csv", "1;1.250\n3;4\n", "a.csv:1: '1.250' is ambiguous"),
        ("a.csv", "0,1,2\n4,5,6\n", "--header yes"),
        ("a.csv", "x,y,cost\n0,0,5\n1,0,6\n", "list of points"),
        ("a.csv", "0,1\n1,0\n", "--wall 1 or --wall 0"),
        ("a.csv", "1,-2\n", "1,0"),
        ("a.csv", "", "is empty"),
        ("a.csv", "1,2\n".encode("utf-16"), "UTF-16"),
        ("a.csv.gz", gzip.compress(b"1,2\n" * 50)[:-6], "truncated"),
        ("a.txt", "..#\n.#\n", "a.txt:2: the row's length is 2, not 3"),
        ("a.txt", "..#\n.x.\n", "holds 'x', first at cell 1,1"),
        ("a.asc", HEADER + "1 2 3\n4 abc 6\n7 8 9\n", "a.asc:7: field 2, 'abc'"),
        ("a.asc", HEADER + "1 2 3\n4 5\n6 7 8 9\n", "a.asc:7: the row's length is 2"),
        ("a.asc", HEADER + "1 2 3\n4 5 6\n", "a.asc:7: is truncated"),
        ("a.asc", HEADER.replace(" 3", " 100000") + "1\n", "GB"),
        ("a.map", "type octile\nheight 30000\nwidth 2\nmap\n..\n", "a.map:5: truncated"),
        ("a.pgm", "P5 4 4 255\nabc", "truncated"),
        ("a.npy", "1,2\n", "not a NumPy"),
        ("a.xlsx", "1,2\n", "must end in .csv"),
    ],
)
def test_a_bad_or_ambiguous_file_is_refused_with_the_cause(put, refusal, name, content, message):
    assert message in refusal(put(name, content))


def test_options_settle_what_is_ambiguous(read):
    assert read("a.csv", "0,1\n0,0\n", "--wall", 1) == [[1, INF], [1, 1]]
    assert read("a.csv", "0,1\n1,1\n", "--wall", 0) == [[INF, 1], [1, 1]]
    assert read("a.csv", "0,1\n1,1\n", "--wall", "none") == [[0, 1], [1, 1]]
    assert read("a.csv", "0,1,2\n4,5,6\n", "--header", "yes") == [[4, 5, 6]]
    assert read("a.csv", "0,1,2\n4,5,6\n", "--header", "no") == [[0, 1, 2], [4, 5, 6]]
    assert read("a.asc", HEADER + "0 7 -9999\n" * 3, "--wall", 7) == [[1, INF, INF]] * 3


@pytest.mark.parametrize(
    "dtype", ["u1", "i1", ">u2", "i2", "u4", ">i4", "u8", ">i8", "f2", ">f4", "f8", ">f8"]
)
@pytest.mark.parametrize("order", "CF")
def test_npy_of_any_type_and_order(costs_of, tmp_path, dtype, order):
    costs = [[1, 2, 3], [100, 0, 127]]
    np.save(tmp_path / "a.npy", np.array(costs, dtype, order=order))
    assert costs_of("a.npy") == costs


def test_npy_that_is_no_cost_grid(wayfield, costs_of, tmp_path):
    for array, message in [
        (np.ones((2, 2), bool), "--wall 1"),
        (np.ones((2, 2, 3)), "(2, 2, 3)"),
        (np.ones((2, 2), complex), "c16"),
        (np.ones((0, 2)), "no cells"),
    ]:
        np.save(tmp_path / "a.npy", array)
        assert message in wayfield("distance", "a.npy", "--from", "0,0", status=2).stderr
    np.save(tmp_path / "a.npy", np.array([[True, False]]))
    assert costs_of("a.npy", "--wall", 1) == [[INF, 1]]
    (tmp_path / "a.npy").write_bytes((tmp_path / "a.npy").read_bytes()[:-1])
    assert "truncated" in wayfield("distance", "a.npy", "--from", "0,0", status=2).stderr


def test_cost_tables_price_classes_and_characters(wayfield, read, tmp_path):
    (tmp_path / "t.csv").write_text("Prices\nName;Cost;Code\nwood;1,5;41\nlake;wall;300\n")
    assert read("a.csv", "41,300\n", "--costs", "t.csv") == [[1.5, INF]]
    (tmp_path / "b.csv").write_text("41,7\n95,7\n")
    refusal = wayfield("generate", "b.csv", "--costs", "t.csv", "-o", "c.npy", status=2)
    assert "no cost for class 7, 95" in refusal.stderr
    (tmp_path / "t.csv").write_text("#,wall\n.,1\n~,8\n")
    assert read("a.txt", ".~#\n", "--costs", "t.csv") == [[1, 8, INF]]


def test_pgm_is_dark_relative_to_its_own_white(read):
    assert read("a.pgm", "P2 # plain\n4 1 15\n0 7 8 15\n") == [[INF, INF, 1, 1]]
    assert read("a.pgm", b"P5 2 1 1000\n\x01\xf3\x01\xf4") == [[INF, 1]]
    assert read("a.pgm", b"P5 2 1 255\n\x0a\xc8", "--pixels", "costs") == [[10, 200]]
