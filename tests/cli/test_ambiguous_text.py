"""Text that can be read in two ways, and the options that settle it."""

import numpy as np
import pytest

INF = np.inf


@pytest.mark.parametrize("blocked", [1, 100, 254, 255, 0.5])
def test_an_occupancy_grid_needs_its_wall_named(put, refusal, cost_across, blocked):
    grid = put("a.csv", f"0,{blocked},0\n0,{blocked},0\n0,0,0\n")
    assert f"--wall {blocked} or --wall 0" in refusal(grid)
    assert cost_across(grid, "--wall", blocked) == 6
    assert cost_across(grid, "--wall", "none") == 0
    assert cost_across(grid, "--wall", f"{blocked},none") == 0


def test_unknown_cells_do_not_hide_an_occupancy_grid(put, refusal, cost_across):
    grid = put("a.csv", "0,100,0\n0,100,0\n0,0,0\n-1,-1,0\n")
    assert "--wall 100" in refusal(grid, "--wall", -1)
    assert "--wall 100" in refusal(put("b.csv", "0,100,0\n0,100,NA\n0,0,0\n"))
    assert cost_across(grid, "--wall", 100, "--wall", -1) == 6
    assert cost_across(grid, "--wall", "100,-1") == 6


def test_naming_the_wrong_wall_or_one_of_two_settles_nothing(put, refusal):
    assert "--wall 255" in refusal(put("a.csv", "0,255\n"), "--wall", 1)
    assert "--wall 254" in refusal(put("a.csv", "0,254,255\n"), "--wall", 255)


def test_zeros_among_walls_alone_are_not_taken_for_free(put, refusal, cost_across):
    grid = put("a.csv", "0,inf,0\n0,0,0\n")
    assert "--wall inf" in refusal(grid)
    assert cost_across(grid, "--wall", "inf") == 4
    assert cost_across(put("b.csv", "0,inf,0\n0,5,0\n")) == 5


def test_several_walls_leave_other_costs_as_they_are(put, costs_of):
    assert costs_of(put("a.csv", "7,0,8,3\n"), "--wall", 7, "--wall", 8) == [[INF, 0, INF, 3]]


def test_a_negative_value_may_be_nodata_or_a_class(put, refusal):
    message = refusal(put("a.csv", "5,7,-1\n5,12,-1\n"))
    assert "may be nodata or a class" in message
    assert "--wall -1" in message
    assert "--costs" in message


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize(
    ("text", "walled"),
    [
        (",\n4,5\n7,8\n", [[INF, INF], [4, 5], [7, 8]]),
        ("4,5\n7,8\n,\n", [[4, 5], [7, 8], [INF, INF]]),
        ("a,b\n,\n4,5\n7,8\n", [[INF, INF], [4, 5], [7, 8]]),
        ("4,5,\n7,8,\n", [[4, 5, INF], [7, 8, INF]]),
        (",4,5\n,7,8\n", [[INF, 4, 5], [INF, 7, 8]]),
    ],
)
def test_an_empty_edge_is_walls_or_a_margin(put, refusal, costs_of, separator, text, walled):
    grid = put("a.csv", text.replace(",", separator))
    assert "--blanks wall" in refusal(grid)
    assert costs_of(grid, "--blanks", "wall") == walled
    assert costs_of(grid, "--blanks", "skip") == [[4, 5], [7, 8]]


def test_empty_fields_inside_are_never_skipped(put, refusal, costs_of):
    grid = put("a.csv", ",0,1,2\n0,4,,6\n1,7,,\n2,1,2,3\n")
    assert "a.csv:2: field 3 is empty" in refusal(grid, "--blanks", "skip")
    assert costs_of(grid, "--blanks", "wall") == [[4, INF, 6], [7, INF, INF], [1, 2, 3]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3,2\n4\n", "the row's length is 1, not 2"),
        ("3,2\n4\n5\n6\n", "the row's length is 1, not 2"),
        ("a,b\n1,5,2,5\n3,5,4,5\n", "longer than the header"),
        ("0,1\n5,6\n", "--header yes"),
        ("0,5,6\n1,7,8\n2,5,5\n", "may name the rows"),
        ("0\n5\n6\n", "--header yes"),
        ('1,"2\n3,4\n', "a.csv:1: a quote opens here and is never closed"),
        ("1,2\n3,ë\n", "'ë'"),
    ],
)
def test_a_table_whose_shape_is_in_doubt_is_refused(put, refusal, text, message):
    assert message in refusal(put("a.csv", text))


def test_the_row_names_of_r_are_no_costs(put, costs_of):
    assert costs_of(put("a.txt", '"V1" "V2"\n"1" 4 5\n"2" 7 8\n')) == [[4, 5], [7, 8]]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("class,speed\n21,100\n82,2\n", "its header says 'speed'"),
        ("Cover;KM/H\n21;100\n82;2\n", "its header says 'KM/H'"),
        ("class,conductance\n21,100\n82,2\n", "its header says 'conductance'"),
        ("class,cost\n21,2,5\n82,1,200\n", "t.csv:2: the row is longer than the header"),
    ],
)
def test_a_table_that_holds_no_costs_is_refused(put, refusal, table, message):
    assert message in refusal(put("a.csv", "21,82\n82,21\n"), "--costs", put("t.csv", table))


@pytest.mark.parametrize(
    ("name", "text", "costs"),
    [
        ("a.txt", "131\n191\n", [[1, 3, 1], [1, 9, 1]]),
        ("a.txt", ".5#\n1..\n", [[1, 5, INF], [1, 1, 1]]),
        ("a.txt", "S#E\n.G.\n", [[1, INF, 1], [1, 1, 1]]),
        ("a.txt", "# #\n  #\n#\n", [[INF, 1, INF], [1, 1, INF], [INF, 1, 1]]),
        ("a.txt", "###\n# #\n", [[INF, INF, INF], [INF, 1, INF]]),
        ("a.txt", ". # .\n. . .\n", [[1, INF, 1], [1, 1, 1]]),
        ("a.map", "type octile\nheight 1\nwidth 3\nmap\nS@E\n", [[1, INF, 1]]),
    ],
)
def test_maps_as_people_draw_them(put, costs_of, name, text, costs):
    assert costs_of(put(name, text)) == costs


def test_drawings_in_doubt_are_refused(put, refusal, costs_of):
    assert "--wall 0" in refusal(put("a.txt", "120\n"))
    assert costs_of("a.txt", "--wall", 0) == [[1, 2, INF]]
    assert "holds ' '" in refusal(put("b.txt", ".# #\n...#\n"))
    assert costs_of("b.txt", "--costs", put("t.csv", ".,1\n#,wall\nspace,2\n"))[0][2] == 2
    assert "'█'" in refusal(put("c.txt", ".█\n..\n"))


def test_points_under_a_header_of_numbers(wayfield, put):
    field = ("distance", "flat:4", "--sources", put("p.csv", "0,1\n3,3\n2,0\n"))
    assert "--header yes" in wayfield(*field, status=2).stderr
    for answer, first in [("yes", []), ("no", ["--from", "0,1"])]:
        wanted = wayfield.json("distance", "flat:4", "--from", "3,3", "--from", "2,0", *first)
        assert wayfield.json(*field, "--header", answer)["checksum"] == wanted["checksum"]


def test_points_with_line_breaks_or_decimal_commas(wayfield, put):
    points = put("p.csv", 'column,row,name\n0,0,"North gate\n3,3,and more"\n')
    assert wayfield.json("distance", "flat:4", "--sources", points)["farthest"] == 6
    field = ("distance", "flat:9", "--sources", put("p.csv", "x,y\n1,5,2,5\n"))
    assert "longer than the header" in wayfield(*field, status=2).stderr


def test_scenarios_that_cannot_be_checked(wayfield, put):
    put("a.map", "type octile\nheight 2\nwidth 5\nmap\n...WW\n...WW\n")

    def check(*rows, status):
        text = "".join(f"0 a.map 5 2 {row}\n" for row in rows)
        done = wayfield("scenarios", put("a.scen", "version 1\n" + text), status=status)
        return done.stdout + done.stderr

    printed = check("0 0 1 0 1", "3 0 4 0 1", status=1)
    assert "a.scen:3: is unusable: 3,0 is on a wall" in printed
    assert "1 of 2 published lengths reproduced" in printed
    assert "gives no lengths" in check("0 0 2 0 0", status=2)
    assert "follow another rule, such as any-angle" in check("0 0 2 1 2.23607", status=1)
