"""The chance of one event in the Rolls tab: told at once with its reason, or first guessed and tried."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import NamedTuple

from explorer.analysis import exact, several_turns
from explorer.analysis.experiment import EVENTS, HIT, LAND, LOSE, Experiment, sample_space
from explorer.analysis.one_roll import MOST_TURNS_AHEAD, any_of
from explorer.analysis.several_turns import PieceEvent
from explorer.app.explore.rolls import RollsTab
from explorer.app.explore.trial import BATCHES, MOST_TRIES, Trial
from explorer.draw import chances, html
from explorer.draw.html import Html, join, tag
from explorer.draw.scene import last_moves
from explorer.draw.winning import draw_text
from explorer.engine.game import Game
from explorer.engine.kit import Draw
from explorer.lessons.chances import compare, judge, question
from explorer.text import percent
from explorer.ui.actions import do
from explorer.ui.controls import Controls, fields, live


class Shaded(NamedTuple):
    """What a cell shows in place of its throw, or under its rank."""

    text: str
    colour: str


def roll_table(
    ui: Controls,
    rolls: RollsTab,
    ways: Mapping[Draw, int],
    held: Collection[str],
    lit: Collection[Draw] | None = None,
    shaded: Mapping[Draw, Shaded] | None = None,
) -> Html:
    """The throws or the ranks, as buttons."""

    def cell(draw: Draw, shown: Html) -> Html:
        name, style = [draw_text(draw, ui.lang)], None
        name += [f"{ways[draw]}/{sum(ways.values())}"] if isinstance(draw, str) else []
        name += [ui.say("cell-held")] if draw in held else []
        name += [ui.say("cell-favourable")] if lit and chances.roll_of(draw) in lit else []
        if shaded:
            text, colour = shaded.get(chances.roll_of(draw), Shaded("–", "#fff"))
            face = tag("b", ui.say("card-face", rank=draw)) if isinstance(draw, str) else None
            shown, name, style = join(face, tag("span", text)), [*name, text], f"--shade: {colour}"
        pressed = draw == rolls.shown
        return ui.button(shown, do(rolls.show, draw), pressed=pressed, aria_label=", ".join(name), style=style)

    return tag("div.shaded" if shaded else "div", chances.outcomes(ways, ui.lang, lit, held, cell))


def together(ui: Controls, game: Game, chance: Fraction, opponents: int) -> str:
    """A chance for several opponents at once. With hands it is only an estimate."""
    return (chances.roughly if opponents > 1 and game.rules.kit.hands else chances.exactly)(chance, ui.lang)


def turns_slider(ui: Controls, rolls: RollsTab) -> Html:
    slider = ui.slider(ui.say("turns-ahead"), MOST_TURNS_AHEAD - 1, rolls.turns - 1, lambda n: rolls.set_turns(n + 1))
    return tag("div.row", tag("b", ui.say("within-turns", n=rolls.turns)), slider)


def chance_question(ui: Controls, rolls: RollsTab, waiting: Html) -> Html:
    """`waiting` stands in for an answer that is not there yet."""
    square, back = rolls.square, ui.button(["← ", ui.say("other-question")], rolls.drop_question, "tab back")
    if piece_event := rolls.piece_event:
        card = _piece_question(ui, rolls, piece_event)
    elif square and rolls.event == HIT and not rolls.chance_events():
        barred = rolls.facts.why_barred(square)
        told = ui.say("bad-cannot-stand", colour=rolls.game.turn, square=square)
        card = live(tag("p.note", told), barred and html.refusal(barred, ui.lang))
    elif experiment := rolls.experiment:
        card = join(_roll_question(ui, rolls, experiment), waiting if rolls.job.running else None)
    else:
        card = waiting
    return tag("div", card, back, data_in_view=f"{rolls.event} {square} {rolls.explained}")


# About one roll or card.


def _roll_question(ui: Controls, rolls: RollsTab, experiment: Experiment) -> Html:
    game, explained = experiment.game, rolls.explained
    events = [event for event in EVENTS if event != LAND or rolls.event == LAND]
    options = []
    if not explained:
        options.append(ui.select(ui.say("chance-of"), ui.named("event", events), rolls.event, rolls.guess))
    if len(rolls.experiments) > 1:
        opponents = ui.named("player", exact.opponents(game))
        options.append(ui.select(ui.say("threat-by"), opponents, experiment.chance_event.by, rolls.set_opponent))
    return join(
        tag("h3.question", question(experiment, ui.lang)),
        live(_why(ui, rolls, experiment) if explained else None),
        _steps(ui, rolls),
        roll_table(ui, rolls, experiment.ways, experiment.held, experiment.lit if explained else None),
        live(_cell(ui, rolls, experiment)),
        _all_opponents(ui, rolls) if explained and len(rolls.experiments) > 1 else None,
        fields(options),
        chances.seen(game, ui.lang),
    )


def _why(ui: Controls, rolls: RollsTab, experiment: Experiment) -> Html:
    event, square, _ = experiment.chance_event
    barred = rolls.facts.why_barred(square) if event == LAND and not experiment.favourable else None
    told = None
    if rolls.guessing and (answer := rolls.trial.answer):
        marking = judge(answer, experiment)
        told = _guessed(ui, rolls.trial, marking.right, marking.why, chances.remark(marking, experiment, ui.lang))
    return join(tag("div.yes", chances.worked(experiment, ui.lang), told), barred and html.refusal(barred, ui.lang))


def _guessed(ui: Controls, trial: Trial, right: bool, why: str, remark: str) -> Html:
    remark = ui.say(f"guess-{why}") if why in ("high", "low") else remark
    return tag("p", "✓ " * right, ui.say("you-guessed", guess=trial.guessed), " ", remark)


def _cell(ui: Controls, rolls: RollsTab, experiment: Experiment) -> Html | None:
    """What the chosen throw or card does about the event."""
    explained, name = rolls.explained, experiment.game.name
    if explained and rolls.shown is None and (experiment.settled or not experiment.lit):
        return None
    if rolls.shown is None or not explained:
        return tag("p.small", ui.say("cells-move" if explained else "cells-light", game=name))
    roll = chances.roll_of(rolls.shown)
    if example := rolls.example:
        told = " ".join(move.say(ui.lang) for move in last_moves(example))
    elif roll in experiment.second_throws:
        told = ui.say("cell-extra-throw", game=name, n=experiment.second_count(roll), total=experiment.total)
    elif experiment.settled:
        told = ui.say("cell-settled")
    elif experiment.chance_event.event == LOSE:
        told = ui.say("cell-stuck" if roll in experiment.favourable else "cell-moves")
    else:
        told = ui.say("working" if roll in experiment.favourable else "cell-fails")
    return tag("p.note", ui.say("labelled", label=draw_text(rolls.shown, ui.lang), value=told))


def _all_opponents(ui: Controls, rolls: RollsTab) -> Html:
    each = rolls.experiments
    rows = [(html.player(one.chance_event.by, ui.lang), chances.exactly(one.chance, ui.lang)) for one in each]
    anyone = together(ui, rolls.game, any_of(one.chance for one in each), len(each))
    return join(
        html.table([ui.say("before-my-turn"), ui.say("your-chance")], [*rows, (ui.say("any-opponent"), anyone)]),
        tag("p.small", ui.say("assumes-together", game=rolls.game.name)),
    )


# About one piece, over several turns.


def _piece_question(ui: Controls, rolls: RollsTab, event: PieceEvent) -> Html:
    name, key = rolls.game.name, "question-home" if event.target == several_turns.HOME else "question-reach"
    return join(
        tag("h3.question", ui.say(key, game=name, source=rolls.source, square=rolls.square or "", n=event.turns)),
        live(_why_ahead(ui, rolls, event) if rolls.explained else None),
        _steps(ui, rolls),
        turns_slider(ui, rolls),
        tag("p.small", ui.say("assumes-ahead", game=name)),
    )


def _why_ahead(ui: Controls, rolls: RollsTab, event: PieceEvent) -> Html:
    """The chance is the mean of those that each first throw or card leaves."""
    game, firsts = rolls.facts.game, event.after_first()
    tell = chances.roughly if game.rules.kit.hands else chances.exactly
    guessed = chosen = None
    if rolls.guessing and (answer := rolls.trial.answer):
        marking = compare(answer, event.chance, {})
        remark = "" if marking.why in ("high", "low") else ui.say(f"verdict-{marking.why}")
        guessed = _guessed(ui, rolls.trial, marking.right, marking.why, remark)
    if rolls.shown is not None and (first := firsts.get(chances.roll_of(rolls.shown))):
        key = "first-stays" if first[0] == event.piece.source else "first-goes"
        told = ui.say(key, game=game.name, square=game.rules.board.ids[first[0]], chance=tell(first[1], ui.lang))
        chosen = tag("p.note", ui.say("labelled", label=draw_text(rolls.shown, ui.lang), value=told))
    shaded = {
        draw: Shaded(chances.in_whole_percent(then, ui.lang), f"hsl(140 62% {100 - round(26 * then)}%)")
        for draw, (_, then) in firsts.items()
    }
    why = tag("p.sum", tell(event.chance, ui.lang)), tag("p", ui.say("why-ahead", game=game.name)), guessed
    return join(tag("div.yes", why), roll_table(ui, rolls, sample_space(game)[0], (), shaded=shaded), chosen)


# Guess, try, check.


def _steps(ui: Controls, rolls: RollsTab) -> Html | None:
    trial = rolls.trial
    if not rolls.guessing:
        return None
    if trial.explained:
        return _tries(ui, rolls)
    kept = trial.guessed and trial.guessed == trial.typed.strip()
    entry = ui.entry(ui.say("your-chance-as"), *trial.bind(Trial.typed))
    keep = ui.action("guess-kept" if kept else "guess-keep", trial.guess, "" if kept else "primary")
    why = ui.action("see-why", rolls.explain, "primary" if trial.guessed and trial.tries else "")
    return join(_step(ui, "step-guess", entry, keep, kind=".answer"), _tries(ui, rolls), _step(ui, "step-why", why))


def _step(ui: Controls, key: str, *content: object, kind: str = "") -> Html:
    return tag(f"div.step{kind}", tag("h3", ui.say(key)), content)


def _tries(ui: Controls, rolls: RollsTab) -> Html:
    def frequency(key: str, tries: int, successes: int, **facts: object) -> str:
        return ui.say(key, n=successes, total=tries, share=percent(successes / tries, ui.lang), **facts)

    trial, told = rolls.trial, list[object]()
    if trial.last:
        drawn, happened = trial.last
        last = " · ".join(draw_text(draw, ui.lang) for draw in drawn)
        told.append(tag("p", tag("b", frequency("frequency", trial.tries, trial.successes))))
        told.append(tag("p.small", ui.say("last-try", drawn=last), " ✓" if happened else " ✗") if drawn else None)
    if (pooled := trial.pooled) and pooled.tries:
        told.insert(1, tag("p.pooled", frequency("pooled", pooled.tries, pooled.successes, pupils=pooled.pupils)))
    buttons = [
        ui.button(ui.say("batch", n=n), do(rolls.attempt, n), repeats=True, aria_label=ui.say("batch-of-tries", n=n))
        for n in BATCHES
    ]
    offer = buttons if trial.tries < MOST_TRIES else tag("p.small", ui.say("enough-tries"))
    return join(_step(ui, "step-try", offer), live(told))
