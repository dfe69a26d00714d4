from dataclasses import replace
from fractions import Fraction

import pytest

from explorer import sniggle
from explorer.draw.figures.roll import board_traces
from explorer.draw.roll_scenes import heat
from explorer.draw.scene import scene_of


@pytest.mark.parametrize(
    ("warm", "colours"),
    [
        (False, ["rgb(233, 224, 245)", "rgb(169, 139, 208)", "rgb(63, 0, 125)"]),
        (True, ["rgb(255, 246, 238)", "rgb(247, 169, 104)", "rgb(165, 42, 0)"]),
    ],
)
def test_a_map_runs_from_pale_at_no_chance_to_dark_at_certainty(warm, colours):
    chances = {"h3": Fraction(0), "h4": Fraction(1, 2), "h5": Fraction(1)}
    scene = replace(scene_of(sniggle(), "en", ()), heat=heat(chances, "en", estimated=False), warm=warm)
    (trace,) = (trace for trace in board_traces(scene, (800, 600)) if trace["meta"]["role"] == "heat")
    assert (trace["customdata"], trace["marker"]["color"]) == (list(chances), colours)
