from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest

from explorer import pegs, sniggle
from explorer.analysis.jobs import finish
from explorer.analysis.simulation import Simulation, in_step
from explorer.draw.drawing import picture
from explorer.draw.figures.charts import simulation_chart
from explorer.draw.look import geometry_of, names_on
from explorer.draw.results import spreadsheet
from explorer.draw.scene import Badge, scene_of
from explorer.draw.shapes import PAINTS
from explorer.files.boards import read_board
from explorer.games.pegs.board import Track

# Machado, Oliveira and Fernandes (2009), at full severity.
EYES = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


def seen(colour, eye):
    """In CIE L*a*b*."""
    light = [((int(colour[n : n + 2], 16) / 255 + 0.055) / 1.055) ** 2.4 for n in (1, 3, 5)]
    light = [min(1, max(0, sum(a * b for a, b in zip(row, light, strict=True)))) for row in EYES[eye]]
    to_xyz = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))
    x, y, z = (max(0.009, sum(a * b for a, b in zip(row, light, strict=True))) ** (1 / 3) for row in to_xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("eye", EYES)
def test_the_colours_stay_apart_with_colour_blindness_and_each_has_its_own_symbol(eye):
    assert (
        min((dist(seen(a.fill, eye), seen(b.fill, eye)), a.fill, b.fill) for a, b in combinations(PAINTS.values(), 2))[
            0
        ]
        > 18
    )
    assert len({paint.symbol for paint in PAINTS.values()}) == 8


def test_the_two_dice_are_told_apart():
    lit = scene_of(sniggle(red="h3", roll=(1, 3))).lit
    assert (lit["h4"], lit["h6"]) == ((Badge("1"), Badge("3", second=True)), (Badge("3", second=True),))


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("track", [Track(18, 3, 8, 5), Track(12, 0, 2, 4), Track(16, 15, 1, 6)])
def test_no_two_holes_overlap(track, players):
    assert min(dist(a, b) for a, b in combinations(pegs(board=track, players=players).rules.board.xy, 2)) > 0.75


def test_a_position_draws_itself_and_a_squares_name_stays_text():
    graph = read_board("R B\n. .\nR B").board().node_link()
    for item in (*graph["nodes"], *graph["edges"]):
        item.update({key: '<a href="x">&' for key, value in item.items() if value == "a1"})
    scene = scene_of(sniggle(board=graph))
    assert '<a href="x">&' in ElementTree.fromstring(picture(scene)).get("aria-label")
    assert ElementTree.fromstring(pegs()._repr_svg_()).tag.endswith("svg")


def test_a_team_is_named_in_full_in_the_chart_and_the_spreadsheet():
    simulation = Simulation(pegs(players=8, teams=2), 2)
    finish(in_step([simulation], workers=1))
    team = "Red + Yellow + Orange + Brown"
    labels = simulation_chart({"": simulation}, "en")["data"][1]["text"]
    assert labels[0].startswith(f"{team}: ")
    assert team in [row[1] for row in spreadsheet(simulation, "en")]


@pytest.mark.parametrize("players", range(2, 9))
def test_the_words_on_a_track_name_each_start_and_goal_and_cover_no_hole_or_other_word(players):
    board = pegs(players=players).rules.board
    for lang in ("en", "fr"):
        svg = ElementTree.fromstring(f"<g>{names_on(board, lang)}</g>")
        pills = [[float(rect.get(key)) for key in ("x", "y", "width", "height")] for rect in svg.iter("rect")]
        assert sum(word.text.isupper() for word in svg.iter("text")) == 2 * players
        holes = [(x - 14, y - 14, 28, 28) for x, y in geometry_of(board).at.values()]
        for n, (x, y, width, height) in enumerate(pills):
            others = holes + pills[:n]
            assert not any(x < a + w and a < x + width and y < b + h and b < y + height for a, b, w, h in others)
