"""The table of throws or ranks, as buttons."""

from collections.abc import Collection, Mapping

from explorer.engine.kit import Draw
from explorer.models.explore.odds import OddsMap
from explorer.text import listed
from explorer.view import chances
from explorer.view.html import Html, tag
from explorer.widgets.actions import do
from explorer.widgets.controls import Controls


def draw_name(ui: Controls, draw: Draw) -> str:
    return ui.say("card-name", rank=draw) if isinstance(draw, str) else listed([str(die) for die in draw], ui.lang)


def roll_table(
    ui: Controls,
    model: OddsMap,
    ways: Mapping[Draw, int],
    held: Collection[str],
    lit: Collection[Draw] | None = None,
) -> Html:
    def cell(draw: Draw, shown: Html) -> Html:
        name = [draw_name(ui, draw)]
        name += [f"{ways[draw]}/{sum(ways.values())}"] if isinstance(draw, str) else []
        name += [ui.say("cell-held")] if draw in held else []
        name += [ui.say("cell-favourable")] if lit and chances.roll_of(draw) in lit else []
        return ui.button(shown, do(model.show, draw), pressed=draw == model.shown, aria_label=", ".join(name))

    return tag("div", chances.outcomes(ways, ui.lang, lit, held, cell))
