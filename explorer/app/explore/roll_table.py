"""The table of throws or ranks, as buttons."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from explorer.app.explore.odds import OddsMap
from explorer.draw import chances
from explorer.draw.html import Html, join, tag
from explorer.draw.winning import draw_text
from explorer.engine.kit import Draw
from explorer.ui.actions import do
from explorer.ui.controls import Controls


class Figure(NamedTuple):
    """What a cell shows in place of its throw, or under its rank."""

    text: str
    colour: str


def roll_table(
    ui: Controls,
    model: OddsMap,
    ways: Mapping[Draw, int],
    held: Collection[str],
    lit: Collection[Draw] | None = None,
    figures: Mapping[Draw, Figure] | None = None,
) -> Html:
    def cell(draw: Draw, shown: Html) -> Html:
        name, style = [draw_text(draw, ui.lang)], None
        name += [f"{ways[draw]}/{sum(ways.values())}"] if isinstance(draw, str) else []
        name += [ui.say("cell-held")] if draw in held else []
        name += [ui.say("cell-favourable")] if lit and chances.roll_of(draw) in lit else []
        if figures:
            text, colour = figures.get(chances.roll_of(draw), Figure("–", "#fff"))
            face = tag("b", ui.say("card-face", rank=draw)) if isinstance(draw, str) else None
            shown, name, style = join(face, tag("span", text)), [*name, text], f"--shade: {colour}"
        pressed = draw == model.shown
        return ui.button(shown, do(model.show, draw), pressed=pressed, aria_label=", ".join(name), style=style)

    return tag("div.shaded" if figures else "div", chances.outcomes(ways, ui.lang, lit, held, cell))
