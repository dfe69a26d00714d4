"""What each roll or card is worth: the table coloured by winning chance, and the best play of the chosen one."""

from explorer.analysis.experiment import sample_space
from explorer.app.explore.odds import OddsMap
from explorer.app.explore.roll_table import Figure, roll_table
from explorer.draw import chances, html
from explorer.draw.html import Html, join, tag
from explorer.draw.scene import pieces_of
from explorer.draw.winning import best_and_worst, draw_text, points, shade, turn_text, win_text
from explorer.text import capital, square_name
from explorer.ui.actions import do
from explorer.ui.controls import Controls, live


def roll_worth(ui: Controls, model: OddsMap, waiting: Html) -> Html:
    """`waiting` stands in for the sentence until every roll has been valued."""
    game, every = model.game, model.facts.consequences
    ways, _ = sample_space(game)
    if not every:
        return join(live(waiting), roll_table(ui, model, ways, game.hand), live(_chosen(ui, model)))
    figures = {one.draw: Figure(win_text(one.win, every.basis, ui.lang), shade(one.luck, every)) for one in every}
    key = ui.say("table-key", game=game.name, total=sum(ways.values())) if game.waiting else ui.say("no-draw-comes")
    return join(
        live(tag("p.headline", html.chip(game.turn), best_and_worst(game, every, ui.lang))),
        roll_table(ui, model, ways, game.hand, figures=figures),
        live(_chosen(ui, model)),
        tag("p.small", key, " ", ui.say(f"chances-{every.basis}")),
    )


def _chosen(ui: Controls, model: OddsMap) -> Html | None:
    if model.shown is None:
        return None
    game, roll, one, every = model.game, chances.roll_of(model.shown), model.consequence, model.facts.consequences
    ways, _ = sample_space(game)
    name, told = capital(draw_text(model.shown, ui.lang)), []
    if game.waiting:
        chance = chances.ratio(ways[roll], sum(ways.values()), ui.lang)
        told.append(ui.say("roll-chance", game=game.name, roll=name, n=ways[roll], chance=chance))
    if one and every:
        turn, win = turn_text(one.moves, one.discard, ui.lang), win_text(one.win, every.basis, ui.lang)
        told.append(ui.say("best-play", turn=turn, win=win))
        told += [ui.say("roll-luck", points=points(one.luck, ui.lang))] if game.waiting else []
    start = game.given(roll)
    movers = [square for square in model.own_pieces() if start.moves(square)]
    reach = (ui.say("reach-of-piece"), " ", piece_buttons(ui, model, movers, model.piece)) if movers else None
    possible = ((game.waiting and ways[roll]) or roll in game.hand) and model.may_play_through
    return tag(
        "div.note",
        tag("p", " ".join(told)),
        tag("div.row", reach or ui.say("roll-no-move")),
        ui.action("play-through", model.play_through) if possible else None,
        data_in_view=name,
    )


def piece_buttons(ui: Controls, model: OddsMap, squares: list[str], chosen: str) -> Html:
    colours = pieces_of(model.game)
    return join(
        ui.button(
            [html.chip(colours[square]) if model.game.rules.teams else None, square_name(square, ui.lang)],
            do(model.choose_piece, square),
            pressed=square == chosen,
        )
        for square in squares
    )
