"""One piece over several turns: the map's controls, and a question to guess, try and explain."""

from fractions import Fraction

from explorer.analysis import several_turns
from explorer.analysis.experiment import HOME, sample_space
from explorer.analysis.one_roll import MOST_TURNS_AHEAD
from explorer.analysis.several_turns import PieceEvent
from explorer.app.explore.odds import OddsMap
from explorer.app.explore.roll_table import Figure, roll_table
from explorer.app.explore.roll_worth import piece_buttons
from explorer.app.explore.trial_panel import guess_step, see_why_step, try_step
from explorer.draw import chances
from explorer.draw.html import Html, join, tag
from explorer.draw.winning import draw_text
from explorer.lessons.chances import compare
from explorer.ui.actions import do
from explorer.ui.controls import Controls, live


def _told(ui: Controls, model: OddsMap, chance: Fraction) -> str:
    return (chances.roughly if model.game.rules.kit.hands else chances.exactly)(chance, ui.lang)


def _slider(ui: Controls, model: OddsMap) -> Html:
    slider = ui.slider(ui.say("turns-ahead"), MOST_TURNS_AHEAD - 1, model.turns - 1, lambda n: model.set_turns(n + 1))
    return tag("div.row", tag("b", ui.say("within-turns", n=model.turns)), slider)


def turns_ahead(ui: Controls, model: OddsMap, waiting: Html) -> Html:
    home = waiting
    if piece := model.piece_chances:
        chance = _told(ui, model, piece.chance(several_turns.HOME, model.turns))
        home = tag(
            "div.row", tag("p", ui.say("home-by-then", chance=chance)), ui.action("try-home", do(model.ask, HOME))
        )
    return join(
        tag("div.row", piece_buttons(ui, model, model.own_pieces(), model.source)),
        _slider(ui, model),
        live(home),
        tag("p.small", ui.say("about-ahead"), " ", ui.say("assumes-ahead", game=model.game.name)),
    )


def piece_question(ui: Controls, model: OddsMap, event: PieceEvent) -> Html:
    trial, name = model.trial, model.game.name
    key = "question-home" if event.target == several_turns.HOME else "question-reach"
    return join(
        tag("h2", ui.say(key, game=name, source=model.source, square=model.square or "", n=event.turns)),
        None if trial.explained else guess_step(ui, trial),
        try_step(ui, model, lambda n: ui.say("batch-of-tries", n=n)),
        live(_why(ui, model, event) if trial.explained else see_why_step(ui, model)),
        _slider(ui, model),
        tag("p.small", ui.say("assumes-ahead", game=name)),
    )


def _why(ui: Controls, model: OddsMap, event: PieceEvent) -> Html:
    """The chance is the mean of those that each first throw or card leaves."""
    game, trial, firsts = model.game, model.trial, event.after_first()
    guessed = None
    if answer := trial.answer:
        verdict = compare(answer, event.chance, {})
        remark = ui.say(f"guess-{verdict.why}" if verdict.why in ("high", "low") else f"verdict-{verdict.why}")
        guessed = tag("p", "✓ " * verdict.right, ui.say("you-guessed", guess=trial.guessed), " ", remark)
    figures = {
        draw: Figure(chances.in_whole_percent(then, ui.lang), _green(then)) for draw, (_, then) in firsts.items()
    }
    chosen = None
    if model.shown is not None and (first := firsts.get(chances.roll_of(model.shown))):
        key = "first-stays" if first[0] == event.piece.source else "first-goes"
        told = ui.say(key, game=game.name, square=game.rules.board.ids[first[0]], chance=_told(ui, model, first[1]))
        chosen = tag("p.note", ui.say("labelled", label=draw_text(model.shown, ui.lang), value=told), data_in_view=told)
    return tag(
        "div",
        tag(
            "div.yes",
            tag("p", ui.say("why-ahead", game=game.name)),
            tag("p.sum", _told(ui, model, event.chance)),
            guessed,
        ),
        roll_table(ui, model, sample_space(game)[0], (), figures=figures),
        chosen,
        data_in_view=f"{trial.key} why" if model.shown is None else None,
    )


def _green(chance: Fraction) -> str:
    return f"hsl(140 62% {100 - round(26 * chance)}%)"
