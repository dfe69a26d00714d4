import json
import subprocess
import sys
from random import Random

import networkx as nx
import pytest

from explorer import InvalidInput, load, sniggle
from explorer.engine import limits
from explorer.files import boards, disk
from explorer.files.positions import make_rules
from tests.positions import random_picture

MINI = boards.shipped_boards()["sniggle-mini"]
GRID = "R,B,R,B,R,B\n.,B,.,.,R,.\nR,.,.,.,.,B\n.,.,.,.,.,.\nR,B,R,B,R,B\n"
LABELLED = "finish,R,B,R,B,R,B\n4,,B,,,R,\n3,R,,,,,B\n2,,,,,,\nstart,R,B,R,B,R,B\n"
AS_SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "windows-1252 with a title": lambda text: ("Plateau de l’école : été\n\n" + text).encode("cp1252"),
    "a title in brackets": lambda text: "[draft] Ours\n" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "blank rows": lambda text: "\n" + text.replace("\n", "\n\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "lower case": str.lower,
    "upper case": str.upper,
}


def read(data):
    return boards.read_board(disk.decode(data))


def graph_of(board_spec):
    return board_spec.board(("red", "blue")).node_link()


@pytest.mark.parametrize("saved", AS_SAVED)
@pytest.mark.parametrize(
    "text", [GRID, LABELLED, MINI.stored()["file"], boards.export(MINI, "csv").lstrip("\ufeff").replace("\r", "")]
)
def test_a_board_reads_the_same_however_it_was_saved(text, saved):
    assert graph_of(read(AS_SAVED[saved](text))) == graph_of(MINI)


@pytest.mark.parametrize("saved", AS_SAVED)
def test_house_rules_read_the_same_however_they_were_saved(saved):
    text = (
        "jeu: pegs\npass own,non\ncarte Valet: avancer 11\nDame = forward 12\ncard Roi,release,forward 13\nAs: sortir\n"
    )
    cards = {"J": ["forward 11"], "Q": ["forward 12"], "K": ["release", "forward 13"], "A": ["release"]}
    assert boards.read_rules(disk.decode(AS_SAVED[saved](text))) == ("pegs", {"pass_own": False, "cards": cards})


def test_french_names_and_a_margin_of_empty_cells():
    text = "".join(f",,{row},,\n" for row in GRID.replace("R", "Rouge").replace("B", "bleu").splitlines())
    assert graph_of(read(",,Mon plateau,,,\n,,,,\n" + text)) == graph_of(MINI)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GRID.replace(".,B", ".,V"), r"line 2: \"V\" could mean either colour \(vert, violet\)"),
        (GRID.replace(".,B", ".,Z"), 'line 2: "Z" is not a square'),
        (GRID.replace(".", ""), "line 4: This empty row"),
        ("R B R B\n. . .\nR B R B", "line 2: This row has 3 squares"),
        ("version: 1\ngate_shap: wide\n" + GRID, 'line 2: .*Did you mean "gate_shape"'),
        ("gate_shap: wide\n" + GRID, 'line 1: .*Did you mean "gate_shape"'),
        ("version: 1\ngate_shape wide\n" + GRID, "line 2: Write this setting"),
        ("gate_shap wide\n" + GRID, "line 1: Write this setting"),
        ("version: 2\n" + GRID, "Update Rules Explorer"),
        ("game: pegs\nholes: 10\nentry: 3\nexit: 12\nmarbles: 4", "line 4.*choose 0 to 9"),
        ("game: pegs\nhols: 10", 'Did you mean "holes"'),
    ],
)
def test_a_bad_board_file_names_the_line_and_the_cause(text, message):
    with pytest.raises(InvalidInput, match=message):
        read(text)


@pytest.mark.parametrize(
    "line", ["pas_own: no", "pass_own nope", "pass_own: maybe", "card K: forwrd 3", "card K:", "frobnicate"]
)
def test_no_line_of_a_rules_file_is_ignored(line):
    with pytest.raises(InvalidInput, match="line 2"):
        boards.read_rules(f"game: pegs\n{line}")


@pytest.mark.parametrize("form", ["board", "csv", "json"])
def test_every_export_opens_again(form):
    for board_spec in [*boards.shipped_boards().values(), *(random_picture(Random(seed)) for seed in range(30))]:
        again = graph_of(read(boards.export(board_spec, form)))
        assert [again[part] for part in ("nodes", "edges")] == [
            graph_of(board_spec)[part] for part in ("nodes", "edges")
        ]


def test_graphml_opens_in_networkx_and_rules_survive_their_file():
    graph = nx.parse_graphml(boards.export(boards.shipped_boards()["sniggle"], "graphml"))
    assert (len(graph), graph.size(), graph.nodes["h4"]["colour"]) == (162, 357, "blue")
    rules = make_rules(
        "pegs", options={"preset": "pegs-and-jokers", "draw": "after", "cards": {"2": [], "J": ["swap"]}}
    )
    assert make_rules("pegs", options=boards.read_rules(boards.write_rules(rules))[1]).options == rules.options


def with_edge(source, target, kind):
    data = graph_of(MINI)
    return json.dumps(data | {"edges": [*data["edges"], {"source": source, "target": target, "kind": kind}]})


@pytest.mark.parametrize(
    ("text", "fault", "square"),
    [
        ("R B R B\n. . . .\nR B R R", "unmatched", "d1"),
        ("R B R B\nx . . .\nR B R B", "cut-start", "a1"),
        ("R B x x\n. . . x\nx . x .\nx . . .\nx R B x", "dead-end", "d3"),
        ("R B R B\n. x x .\n. . . .\nR B R B", "no-gate", "sniggle1"),
        (with_edge("a4", "left3", "forward"), "shortcut", "a1"),
        (with_edge("b3", "b2", "forward"), "loop", None),
        (with_edge("b3", "b3", "sideways"), "loop", "b3"),
        (with_edge("finish-a", "finish-b", "lane"), "edge", "finish-a"),
    ],
)
def test_an_unplayable_board_is_told_why(text, fault, square):
    found = [error for error in read(text).faults() if error.key == fault]
    assert found
    assert square in (None, found[0].facts["square"])
    assert text.startswith("{") or found[0].line


def test_a_position_on_a_board_with_a_dead_end_is_answered_but_no_game_starts_there():
    board = {"file": "R B x\n. . .\n. x .\nR B x"}
    position = {"game": "sniggle", "board": board, "players": ["red", "blue"], "turn": "red", "roll": [1, 1]}
    assert len(load(position | {"pieces": {"red": ["a1"], "blue": ["b1"]}}).outcomes()) == 1
    with pytest.raises(InvalidInput, match="no path reaches a finish"):
        sniggle(board=board)


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, to cap memory")
def test_a_huge_file_is_refused_under_a_cap_on_memory(tmp_path):
    with open(tmp_path / "huge.csv", "wb") as huge:
        huge.truncate(4 * 10**9)
    capped = ["sh", "-c", 'ulimit -v 500000 && exec "$0" -m explorer check "$1"', sys.executable, tmp_path / "huge.csv"]
    done = subprocess.run(capped, capture_output=True, text=True)
    assert done.returncode == 2
    assert "larger than the limit of 2 MB" in done.stderr


def test_a_dense_graph_is_refused_rather_than_searched():
    data = graph_of(MINI)
    layers = [[f"n{y}-{x}" for x in range(160)] for y in range(2)]
    data["nodes"] += [{"id": name, "kind": "field", "x": 0, "y": 0} for layer in layers for name in layer]
    pairs = (
        [("a2", a) for a in layers[0]]
        + [(a, b) for a in layers[0] for b in layers[1][:100]]
        + [(b, "c4") for b in layers[1]]
    )
    data["edges"] += [{"source": a, "target": b, "kind": "forward"} for a, b in pairs]
    with pytest.raises(InvalidInput, match=f"more than {limits.REACH} squares"):
        sniggle(board=data)


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"." * (limits.FILE_BYTES + 1), "big-file"),
        ("[" * 100_000, "nesting"),
        ("R B\n" * 3000, "many-lines"),
        ("R B\n" * 500, "rows"),
        (("R B " * 60 + "\n") * 3, "columns"),
        ('{"a": ' + "9" * 9000 + "}", "long-number"),
        (b"PK\x03\x04", "workbook"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_input_past_a_limit_is_refused(data, key):
    with pytest.raises(InvalidInput) as error:
        read(data)
    assert error.value.key == key
