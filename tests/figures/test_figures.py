"""Plotly's own traces hold the pieces and the reach."""

import json
import math
from fractions import Fraction
from itertools import combinations
from random import Random
from xml.etree import ElementTree

import networkx as nx
import plotly.graph_objects as go
import pytest
from plotly.subplots import make_subplots

from explorer import InvalidInput, Move, computer_turn, danger, figure, pegs, plain_graph, reach_figure, sniggle
from explorer.draw.scene import pieces_of
from explorer.draw.shapes import WARNING
from tests.positions import random_position

MINI = """
    R B R B R B
    . B . . R .
    . . . . . .
    R B R B R B
"""


def traces(drawn, role):
    return [trace for trace in drawn.data if trace.meta["role"] == role]


def lit(drawn):
    return {json.dumps(trace.meta["using"]): set(trace.customdata) for trace in traces(drawn, "reachable")}


def at(trace, square, values):
    return values[trace.customdata.index(square)] if isinstance(values, tuple) else values


def accepted(game, sources, using=None):
    """By the laws, one square at a time; the figures list moves by the fast path."""
    answers = (game.ask(source, target, card=using) for source in sources for target in game.graph)
    return {answer.target for answer in answers if isinstance(answer, Move)}


@pytest.mark.parametrize("seed", range(1, 9))
@pytest.mark.parametrize("name", ["sniggle", "pegs"])
def test_the_lit_squares_are_those_that_ask_accepts(name, seed):
    game, rng = random_position(name, seed), Random(seed)
    pieces, faces = pieces_of(game), game.rules.kit.faces
    source = rng.choice([square for square, colour in pieces.items() if colour == game.turn])
    panels, steps = lit(reach_figure(game, source)), lit(reach_figure(game, slider=True))
    assert list(panels) == list(steps) == [json.dumps(face) for face in faces]
    for face in rng.sample(faces, 3):
        key, expected = json.dumps(face), accepted(game, [source], face)
        assert panels[key] == expected
        assert lit(figure(game, source, card=face)) == ({key: expected} if expected else {})
    assert steps[key] == accepted(game, pieces, face)

    thrown = game.receive()
    drawn = figure(thrown)
    assert set().union(*lit(drawn).values()) == accepted(thrown, pieces)
    assert set(traces(drawn, "pieces")[0].customdata) == set(pieces)


def test_each_of_the_21_rolls_lights_its_first_moves():
    game = sniggle(red="h2 left2 finish-a finish-m")
    found = lit(reach_figure(game, "h2", by="roll"))
    rolls = [[a, b] for a in range(1, 7) for b in range(a, 7)]
    assert found == {json.dumps(roll): accepted(game.throw(*roll), ["h2"]) for roll in rolls}
    assert "h5" in found["[3, 3]"] - found["[3, 6]"]


def test_the_reach_is_that_before_the_turns_throw_and_first_move():
    game = sniggle(red="h3 e5")
    expected = lit(reach_figure(game))
    assert lit(reach_figure(game.throw(1, 2))) == expected
    assert lit(reach_figure(game.throw(1, 2).play("h3", "h4"))) == expected


def test_after_the_throw_a_die_is_picked_and_not_supposed():
    game = sniggle(red="h3", roll=(1, 2))
    assert lit(figure(game, "h3", die=1)) == {"1": {"g3", "i3", "h4"}}
    assert lit(figure(game, "h3", die=3)) == {}


def test_a_finished_game_lights_nothing_and_names_its_winner():
    game = sniggle(board="sniggle-mini", seed=7)
    while not game.winners:
        game = computer_turn(game, "greedy")
    for drawn in (figure(game, die=1), reach_figure(game), reach_figure(game, by="roll", slider=True)):
        assert not any(lit(drawn).values())
        assert "Red wins" in drawn.layout.title.text


@pytest.mark.parametrize(("lang", "told"), [("en", "With a 2: The red pawn moves 2 from e5"), ("fr", "Avec un 2")])
def test_a_capture_looks_different_and_says_who_hits_whom_with_what(lang, told):
    drawn = figure(sniggle(red="e5", blue="f6", roll=(1, 2)), lang=lang)
    one, two = traces(drawn, "reachable")
    assert one.showlegend
    assert two.showlegend
    assert at(two, "f6", two.marker.line.color) == WARNING != at(two, "e7", two.marker.line.color)
    label = at(two, "f6", two.hovertext).replace("<br>  ", " ")
    assert told in label
    assert {"en": "sends the blue pawn", "fr": "pion bleu"}[lang] in label


def test_a_splits_holes_are_numbered_whatever_else_is_in_the_hand():
    _, seven = traces(figure(pegs(red="t10 t30", hand=["2", "7"]), "t10"), "reachable")
    assert [at(seven, f"t{10 + n}", seven.text) for n in range(1, 8)] == list("1234567")


def test_a_piece_is_drawn_at_its_squares_coordinates_in_the_graph():
    game = pegs(players=5, red="t10")
    (pieces,) = traces(figure(game), "pieces")
    for square, x, base, height in zip(pieces.customdata, pieces.x, pieces.base, pieces.y, strict=True):
        node = game.graph.nodes[square]
        assert (x, base + height / 2) == pytest.approx((node["x"], node["y"]), abs=1e-3)


def test_heat_paints_any_numbers_and_leaves_a_protecting_square_its_frame():
    (heat,) = traces(figure(sniggle(), heat={"H4": -2.5, "h5": 12345, "h6": float("nan"), "h7": None}), "heat")
    assert (heat.customdata, heat.marker.color, heat.text) == (("h4", "h5"), (-2.5, 12345), ("-2.5", "12345"))
    assert heat.marker.showscale
    assert heat.width[0] < 0.75 * heat.width[1]


def test_exact_chances_are_painted_as_percentages_and_told_as_fractions():
    game = sniggle(red="h3 finish-a finish-e finish-i", blue="h2 finish-b finish-f finish-j")
    assert danger(game)["h3"] == Fraction(3, 4)
    (heat,) = traces(figure(game, heat=danger(game)), "heat")
    assert at(heat, "h3", heat.text) == "75"
    assert "3/4" in at(heat, "h3", heat.hovertext)


@pytest.mark.parametrize("game", [sniggle(), pegs(players=3)], ids=repr)
def test_every_edge_is_an_arrow_in_the_trace_of_its_kind(game):
    drawn = traces(figure(game, edges=True, lang="fr"), "edges")
    kinds = [kind for _, _, kind in game.graph.edges(data="kind")]
    arrows = {trace.meta["kind"]: sum(size > 0 for size in trace.marker.size) for trace in drawn}
    assert arrows == {kind: kinds.count(kind) for kind in kinds}
    assert "en avant" in [trace.name for trace in drawn if trace.showlegend]


def test_each_step_of_the_slider_shows_its_own_trace_alone():
    drawn = reach_figure(pegs(red="t8"), slider=True)
    for step, rank in zip(drawn.layout.sliders[0].steps, pegs().rules.kit.faces, strict=True):
        drawn.plotly_restyle({"visible": list(step.args[0]["visible"])}, list(step.args[1]))
        assert [trace.meta["using"] for trace in traces(drawn, "reachable") if trace.visible] == [rank]


def test_each_roll_has_a_button_that_shows_it_alone_and_the_roll_thrown_is_shown_first():
    drawn = reach_figure(sniggle(red="h3", roll=(5, 2)), by="roll")

    def shown():
        return [trace.meta["using"] for trace in traces(drawn, "reachable") if trace.visible]

    assert shown() == [[2, 5]]
    assert [menu.buttons[menu.active].label for menu in drawn.layout.updatemenus if menu.active >= 0] == ["2·5"]
    buttons = [button for menu in drawn.layout.updatemenus for button in menu.buttons]
    assert len(buttons) == 21
    for button in buttons:
        drawn.plotly_restyle({"visible": list(button.args[0]["visible"])}, list(button.args[2]))
        assert shown() == [[int(die) for die in button.label.split("·")]]


def test_the_dice_are_cropped_to_what_they_reach_and_one_pawn_is_darker():
    game = sniggle(red="h3 e1 finish-a finish-e")
    drawn = reach_figure(game, "h3")
    left, right = drawn.layout.xaxis.range
    assert [name for name in ("a3", "b3", "n3", "o3") if left < game.graph.nodes[name]["x"] < right] == ["b3", "n3"]
    one = traces(reach_figure(game), "reachable")[0]
    assert at(one, "h4", one.marker.color) == at(one, "g3", one.marker.color) != at(one, "e2", one.marker.color)


@pytest.mark.parametrize("players", [2, 4])
def test_the_cards_share_one_board_where_none_hides_another_or_a_marble(players):
    drawn = reach_figure(pegs(players=players, red="t8 t22 t70", blue="t13 t32"))
    assert {trace.xaxis for trace in drawn.data} == {None}
    ranks = {trace.meta["using"]: trace for trace in traces(drawn, "reachable")}
    assert at(ranks["K"], "t18", ranks["K"].text) == "K"
    assert at(ranks["5"], "t13", ranks["5"].marker.line.color) == WARNING
    assert {"7, split", "9, split", "capture"} <= {trace.name for trace in drawn.data if trace.showlegend}
    cards = [
        (x, base + height / 2)
        for trace in (*ranks.values(), *traces(drawn, "pieces"))
        for x, base, height, line in zip(trace.x, trace.base, trace.y, trace.marker.line.width, strict=True)
        if line
    ]
    assert min(math.dist(a, b) for a, b in combinations(cards, 2)) > 0.85


def test_a_path_is_marked_and_a_corner_is_cropped():
    game = pegs(red="t8")
    path = nx.shortest_path(game.graph, "t8", "red-goal1")
    drawn = figure(game, edges=True, path=path, crop="t0 t8")
    spots = [(game.graph.nodes[hole]["x"], game.graph.nodes[hole]["y"]) for hole in path]
    assert spots in [list(zip(trace.x or (), trace.y or (), strict=True)) for trace in drawn.data]
    assert drawn.layout.xaxis.range[1] - drawn.layout.xaxis.range[0] < 12


def test_a_figure_is_plain_so_it_restyles_and_goes_into_a_subplot():
    drawn = figure(sniggle(red="h3", roll=(1, 2)))
    assert type(drawn) is go.Figure
    drawn.update_traces(marker_color="gold", selector={"meta": {"role": "reachable", "using": 2}})
    grid = make_subplots(cols=2).add_traces(drawn.data, rows=1, cols=2)
    assert [(t.xaxis, t.marker.color == "gold") for t in traces(grid, "reachable")] == [("x2", False), ("x2", True)]


def test_a_squares_name_stays_text():
    game = sniggle(board=nx.relabel_nodes(sniggle(board=MINI).graph, {"a2": '<a href="x">&'}), roll=(1, 1))
    labels = [label for trace in figure(game).data for label in trace.hovertext or ()]
    assert any('&lt;a href="x"&gt;&amp;' in label for label in labels)
    assert not any("<a " in label for label in labels)


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (lambda: figure(sniggle), "not a game"),
        (lambda: figure(sniggle(), "z9"), 'no square "z9"'),
        (lambda: reach_figure(pegs(), "t999"), 'no square "t999"'),
        (lambda: figure(sniggle(), path=["h3", "z9"]), 'path.*no square "z9"'),
        (lambda: figure(sniggle(), crop=3), "crop"),
        (lambda: figure(sniggle(), die=7), "1 to 6"),
        (lambda: figure(sniggle(), heat={"z9": 1}), 'heat.*no square "z9"'),
        (lambda: figure(sniggle(), heat={"h3": "hot"}), 'heat.h3.*"hot" should be a number'),
        (lambda: figure(sniggle(), heat=[1, 2]), "a number for each square"),
        (lambda: reach_figure(pegs(), by="roll"), "choices are: rank"),
    ],
)
def test_bad_input_names_its_cause(draw, cause):
    with pytest.raises(InvalidInput, match=cause):
        draw()


@pytest.mark.parametrize("game", [sniggle(players=4).throw(3, 5), pegs(players=8, hand=["A", "10", "joker"])], ids=repr)
def test_a_game_draws_itself_within_a_notebooks_screen_with_the_turn_and_what_is_held(game):
    svg = ElementTree.fromstring(game._repr_svg_())
    assert int(svg.get("width")) <= 560
    assert int(svg.get("height")) <= 460
    assert svg.get("aria-label").startswith("Green to play: 3 and 5" if game.roll else "Red to play: A 10 ★")
    assert f"{game.turn.title()} to play" in svg.itertext()


@pytest.mark.parametrize("new", [sniggle, pegs])
def test_a_graph_goes_through_graphml_and_back_into_a_game(new, tmp_path):
    game = new(players=3, seed=4)
    nx.write_graphml(plain_graph(game), tmp_path / "board.graphml")
    for graph in (game.graph, nx.read_graphml(tmp_path / "board.graphml")):
        again = new(board=graph, players=3, seed=4)
        assert dict(again.graph.edges) == dict(game.graph.edges)
        assert again.receive().outcomes() == game.receive().outcomes()


def test_a_changed_graph_changes_the_moves_and_need_not_name_its_game():
    graph = plain_graph(sniggle())
    graph.graph.clear()
    graph.remove_edge("h3", "h4")
    assert lit(figure(sniggle(board=graph, red="h3"), "h3", die=1)) == {"1": {"g3", "i3"}}
    with pytest.raises(InvalidInput, match="directed"):
        sniggle(board=graph.to_undirected())


def test_a_boards_text_is_a_board():
    assert sniggle(board=MINI).pieces["red"] == ["a1", "c1", "e1"]
    track = pegs(board="holes: 12\nentry: 2\nexit: 6\nmarbles: 4").graph
    assert sum(kind == "track" for _, kind in track.nodes(data="kind")) == 48


def test_a_die_keeps_its_light_once_the_other_is_played():
    game = sniggle(red="h3", roll=(1, 2))
    (left,) = traces(figure(game.play("h3", "h4")), "reachable")
    assert left.marker.color == traces(figure(game), "reachable")[1].marker.color


@pytest.mark.parametrize("new", [sniggle, pegs])
def test_a_plain_graph_is_also_a_board_as_node_link_data(new):
    assert dict(new(board=nx.node_link_data(plain_graph(new()), edges="edges")).graph.nodes) == dict(new().graph.nodes)


@pytest.mark.parametrize(("kind", "cause"), [({}, "h5 → h3.kind"), ({"kind": "forward"}, "through h5")])
def test_a_fault_in_a_changed_graph_is_placed(kind, cause):
    graph = plain_graph(sniggle())
    graph.add_edge("h5", "h3", **kind)
    with pytest.raises(InvalidInput, match=cause):
        sniggle(board=graph)
