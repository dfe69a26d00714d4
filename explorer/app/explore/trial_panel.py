"""One question about a roll: guess its chance, try it, see why."""

from collections.abc import Callable
from fractions import Fraction

from explorer.analysis import exact
from explorer.analysis.experiment import HIT, LAND, LOSE, Experiment
from explorer.analysis.one_roll import any_of
from explorer.app.explore.odds import OddsMap
from explorer.app.explore.roll_table import roll_table
from explorer.app.explore.trial import BATCHES, MOST_TRIES, Trial
from explorer.draw import chances, html
from explorer.draw.html import Html, join, tag
from explorer.draw.scene import last_moves
from explorer.draw.winning import draw_text
from explorer.engine.game import Game
from explorer.lessons.chances import judge, question
from explorer.text import percent
from explorer.ui.actions import do
from explorer.ui.controls import Controls, fields, live


def together(ui: Controls, game: Game, chance: Fraction, opponents: int) -> str:
    """A chance for several opponents at once. With hands it is only an estimate."""
    return (chances.roughly if opponents > 1 and game.rules.kit.hands else chances.exactly)(chance, ui.lang)


def question_card(ui: Controls, model: OddsMap, experiment: Experiment) -> Html:
    trial = model.trial
    lit = experiment.lit if trial.explained else None
    return join(
        tag("h2", question(experiment, ui.lang)),
        _attacker(ui, model, experiment),
        None if trial.explained else guess_step(ui, trial),
        try_step(ui, model, lambda n: ui.say("batch-of", game=experiment.game.name, n=n, size=experiment.taken)),
        tag(
            "div",
            live(_why(ui, model, experiment) if trial.explained else see_why_step(ui, model)),
            roll_table(ui, model, experiment.ways, experiment.held, lit),
            live(_cell(ui, model, experiment)),
            data_in_view=f"{trial.key} why" if trial.explained and model.shown is None else None,
        ),
        _all_opponents(ui, model) if trial.explained and len(model.experiments) > 1 else None,
        chances.seen(experiment.game, ui.lang),
    )


def _attacker(ui: Controls, model: OddsMap, experiment: Experiment) -> Html | None:
    if experiment.chance_event.event != HIT or len(model.experiments) < 2:
        return None
    opponents = ui.named("player", exact.opponents(model.game))
    return fields(ui.select(ui.say("threat-by"), opponents, experiment.chance_event.by, model.set_opponent))


def _step(ui: Controls, key: str, *content: object, kind: str = "") -> Html:
    return tag(f"div.step{kind}", tag("h3", ui.say(key)), content)


def guess_step(ui: Controls, trial: Trial) -> Html:
    kept = trial.guessed and trial.guessed == trial.typed.strip()
    entry = ui.entry(ui.say("your-chance-as"), *trial.bind(Trial.typed))
    button = ui.action("guess-kept" if kept else "guess-keep", trial.guess, "" if kept else "primary")
    return _step(ui, "step-guess", entry, button, kind=".answer")


def try_step(ui: Controls, model: OddsMap, name_of_batch: Callable[[int], str]) -> Html:
    trial = model.trial
    buttons = [
        ui.button(ui.say("batch", n=n), do(model.attempt, n), repeats=True, aria_label=name_of_batch(n))
        for n in BATCHES
    ]
    told: list[object] = []
    if trial.last:
        drawn, happened = trial.last
        last = " · ".join(draw_text(draw, ui.lang) for draw in drawn)
        told.append(tag("p", tag("b", _frequency(ui, "frequency", trial.tries, trial.successes))))
        told.append(tag("p.small", ui.say("last-try", drawn=last), " ✓" if happened else " ✗") if drawn else None)
    if (pooled := trial.pooled) and pooled.tries:
        told.insert(1, tag("p.pooled", _frequency(ui, "pooled", pooled.tries, pooled.successes, pupils=pooled.pupils)))
    offer = buttons if trial.tries < MOST_TRIES else tag("p.small", ui.say("enough-tries"))
    return join(_step(ui, "step-try", offer), live(told))


def _frequency(ui: Controls, key: str, tries: int, successes: int, **facts: object) -> str:
    return ui.say(key, n=successes, total=tries, share=percent(successes / tries, ui.lang), **facts)


def see_why_step(ui: Controls, model: OddsMap) -> Html:
    ready = model.trial.guessed and model.trial.tries
    return _step(ui, "step-why", ui.action("see-why", model.explain, "primary" if ready else ""))


def _why(ui: Controls, model: OddsMap, experiment: Experiment) -> Html:
    trial, (event, square, _) = model.trial, experiment.chance_event
    barred = model.facts.why_barred(square) if event == LAND and not experiment.favourable else None
    told = None
    if answer := trial.answer:
        verdict = judge(answer, experiment)
        remark = chances.remark(verdict, experiment, ui.lang)
        remark = ui.say(f"guess-{verdict.why}") if verdict.why in ("high", "low") else remark
        told = tag("p", "✓ " if verdict.right else "", ui.say("you-guessed", guess=trial.guessed), " ", remark)
    return join(tag("div.yes", chances.worked(experiment, ui.lang), told), barred and html.refusal(barred, ui.lang))


def _cell(ui: Controls, model: OddsMap, experiment: Experiment) -> Html | None:
    """What the chosen throw or card does about the event."""
    explained, name = model.trial.explained, experiment.game.name
    if explained and model.shown is None and (experiment.settled or not experiment.lit):
        return None
    if model.shown is None or not explained:
        return tag("p.small", ui.say("cells-move" if explained else "cells-light", game=name))
    if example := model.example:
        told = " ".join(move.say(ui.lang) for move in last_moves(example))
    elif (roll := chances.roll_of(model.shown)) in experiment.second_throws:
        told = ui.say("cell-extra-throw", game=name, n=experiment.second_count(roll), total=experiment.total)
    elif experiment.settled:
        told = ui.say("cell-settled")
    elif experiment.chance_event.event == LOSE:
        told = ui.say("cell-stuck" if chances.roll_of(model.shown) in experiment.favourable else "cell-moves")
    else:
        told = ui.say("working" if chances.roll_of(model.shown) in experiment.favourable else "cell-fails")
    told = ui.say("labelled", label=draw_text(model.shown, ui.lang), value=told)
    return tag("p.note", told, data_in_view=told)


def _all_opponents(ui: Controls, model: OddsMap) -> Html:
    each = model.experiments
    rows = [(html.player(one.chance_event.by, ui.lang), chances.exactly(one.chance, ui.lang)) for one in each]
    anyone = together(ui, model.game, any_of(one.chance for one in each), len(each))
    return join(
        html.table([ui.say("before-my-turn"), ui.say("your-chance")], [*rows, (ui.say("any-opponent"), anyone)]),
        tag("p.small", ui.say("assumes-together", game=model.game.name)),
    )
