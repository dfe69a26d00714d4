"""The Rolls tab's screen: the table of rolls, the maps, and the chance of one event. The answer comes first."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import NamedTuple

from explorer.analysis import exact
from explorer.analysis.experiment import EVENTS, HIT, LAND, LOSE, Experiment, sample_space
from explorer.analysis.one_roll import MOST_TURNS_AHEAD, any_of
from explorer.analysis.placement import is_ours
from explorer.app.explore.page import ExplorePage
from explorer.app.explore.rolls import AHEAD, BATCHES, EACH, MOST_TRIES, REACH, THREAT, WORTH, RollsTab, Trial
from explorer.app.page import under_way
from explorer.app.page_id import PageId
from explorer.draw import Html, chances, html, join, last_moves, pieces_of, tag
from explorer.draw.figures.charts import frequency_chart
from explorer.draw.results import best_and_worst, draw_text, points, shade, win_text
from explorer.engine import PRIVATE, Draw, Game
from explorer.engine.chances import Odds
from explorer.lessons.chances import judge, question
from explorer.text import capital, percent
from explorer.ui import Controls, do, fields, live
from explorer.ui.base import Drawing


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


def chance_question(ui: Controls, rolls: RollsTab, waiting: Html) -> Html:
    """`waiting` stands in for an answer that is not there yet."""
    square, back = rolls.square, ui.button(["← ", ui.say("other-question")], rolls.drop_question, "tab back")
    if square and rolls.event == HIT and not rolls.chance_events():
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
        off = marking.why in ("high", "low")
        remark = ui.say(f"guess-{marking.why}") if off else chances.remark(marking, experiment, ui.lang)
        told = tag("p", "✓ " * marking.right, ui.say("you-guessed", guess=rolls.trial.guessed), " ", remark)
    return join(tag("div.yes", chances.worked(experiment, ui.lang), told), barred and html.refusal(barred, ui.lang))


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


class RollsPage(ExplorePage):
    def tab(self) -> RollsTab:
        return self.models.exploration.rolls

    def about_position(self) -> dict[str, str]:
        return {"page": PageId.ODDS.value, "event": self.tab().event, "square": self.tab().square or ""}

    def chart(self) -> str:
        rolls = self.tab()
        if not (self.tab_on_show and rolls.ready):
            return ""
        return (
            "frequency" if rolls.guessing and rolls.experiment and rolls.trial.tries else "reach" * (rolls.view == EACH)
        )

    def drawing(self) -> Drawing:
        from explorer.draw.figures.reach import reach_figure

        rolls, trial, lang = self.tab(), self.tab().trial, self.lang
        if not rolls.guessing:
            game = rolls.facts.game
            return Drawing((game, lang), lambda: reach_figure(game, lang=lang).to_dict())
        levels = {
            "guess": float(trial.answer.value) if trial.answer else None,
            "pooled": trial.pooled.successes / trial.pooled.tries if trial.pooled and trial.pooled.tries else None,
            "exact": float(rolls.experiment.chance) if rolls.experiment and trial.explained else None,
        }
        return Drawing((trial.curve, levels, lang), lambda: frequency_chart(trial.curve, levels, lang))

    def draw(self, ui: Controls) -> object:
        rolls, game = self.tab(), self.board.game
        if game.winners:
            return tag("p.note", ui.say("no-more-rolls"))
        if not rolls.ready:
            return tag("p.note", ui.say("turn-begun", colour=game.turn))
        if rolls.event:
            return chance_question(ui, rolls, self.waiting(ui))
        cards = (
            tag("details.small", tag("summary", ui.say("cards-seen")), chances.seen(game, ui.lang))
            if game.hand
            else None
        )
        answers = {WORTH: self.worth, AHEAD: self.ahead, EACH: self.each}
        views = (
            ui.button(ui.say(f"view-{view}", game=game.name), do(rolls.look, view), pressed=view == rolls.view)
            for view in (WORTH, REACH, THREAT, AHEAD, EACH)
        )
        answer = tag("div", answers.get(rolls.view, self.mapped)(ui), data_in_view=None if rolls.shown else rolls.view)
        return answer, tag("div.row.views", views), cards

    def waiting(self, ui: Controls) -> Html:
        return under_way(ui, self.tab().job, self.tab().count)

    # What each roll or card is worth.

    def worth(self, ui: Controls) -> Html:
        rolls, game = self.tab(), self.tab().facts.game
        every, (ways, _) = rolls.facts.consequences if rolls.coached else None, sample_space(game)
        headline, shaded, notes = self.waiting(ui), None, [ui.say("assumes-reach", game=game.name)]
        if every:
            headline = tag("p.headline", best_and_worst(game, every, ui.lang))
            shaded = {
                one.draw: Shaded(win_text(one.win, every.basis, ui.lang), shade(one.luck, every)) for one in every
            }
            key = "table-key" if game.waiting else "no-draw-comes"
            notes = [ui.say(key, game=game.name, total=sum(ways.values())), ui.say(f"chances-{every.basis}")]
        elif not rolls.coached:
            headline, notes = tag("p.small", ui.say("coach-silent")), [ui.say("cells-light", game=game.name)]
        return join(
            live(headline),
            roll_table(ui, rolls, ways, game.hand, shaded=shaded),
            live(None if rolls.shown is None else self.one_roll(ui, rolls.shown)),
            tag("div.row.guess", tag("p.small", " ".join(notes)), ui.action("guess", rolls.guess)),
        )

    def one_roll(self, ui: Controls, draw: Draw) -> Html:
        rolls, game, roll = self.tab(), self.tab().facts.game, chances.roll_of(draw)
        one, every, (ways, _) = rolls.consequence, rolls.facts.consequences, sample_space(game)
        name, told = capital(draw_text(draw, ui.lang)), []
        if game.waiting:
            chance = chances.ratio(ways[roll], sum(ways.values()), ui.lang)
            told.append(ui.say("roll-chance", game=game.name, roll=name, n=ways[roll], chance=chance))
        if one and every:
            turn, win = one.words(ui.lang), win_text(one.win, every.basis, ui.lang)
            told.append(ui.say("best-play", turn=turn, win=win))
            told += [ui.say("roll-luck", points=points(one.luck, ui.lang))] if game.waiting else []
        take = (
            ui.button(ui.say("take-roll", game=game.name), do(self.take, draw)) if ways[roll] and game.waiting else None
        )
        return tag("div.note", tag("p", " ".join(told), " ", ui.say("click-a-piece")), take, data_in_view=name)

    def take(self, draw: Draw) -> None:
        self.board.give_card(draw) if isinstance(draw, str) else self.board.give(list(draw))
        self.workspace.go(PageId.COACH)

    def each(self, ui: Controls) -> Html:
        return tag("p", ui.say("about-each", game=self.game.name))

    # One piece, over several turns.

    def ahead(self, ui: Controls) -> Html:
        rolls, game = self.tab(), self.board.game
        answer, told = self.waiting(ui), chances.roughly if game.rules.kit.hands else chances.exactly
        if piece := rolls.piece_chances:
            chance = piece.reach(rolls.turns).get(rolls.square, Fraction()) if rolls.square else piece.home(rolls.turns)
            facts = {"source": rolls.source, "square": rolls.square or "", "chance": told(chance, ui.lang)}
            answer = tag("p.headline", ui.say("there-by-then" if rolls.square else "home-by-then", **facts))
        slider = ui.slider(ui.say("turns-ahead"), MOST_TURNS_AHEAD - 1, rolls.turns - 1, rolls.set_more_turns)
        return join(
            tag("div.row", tag("b", ui.say("within-turns", n=rolls.turns)), slider),
            live(answer),
            tag("p.small", ui.say("about-ahead"), " ", ui.say("assumes-ahead", game=game.name)),
        )

    # The maps.

    def chance_at(self, ui: Controls, square: str, chance: Fraction) -> str:
        opponents = len(self.tab().opponents()) if self.tab().view == THREAT else 1
        value = together(ui, self.board.game, chance, opponents)
        return ui.say("labelled", label=ui.say("a-square", square=square), value=value)

    def mapped(self, ui: Controls) -> Html:
        rolls, game = self.tab(), self.tab().facts.game
        options = self.opponents(ui) if rolls.view == THREAT else None
        if (mapped := rolls.chances()) is None:
            return join(self.waiting(ui), options)
        assumes = [f"about-{rolls.view}", f"assumes-{rolls.view}"]
        if rolls.view == REACH and not game.waiting:
            assumes[1] = "assumes-hand-alone"
        assumes += ["assumes-together"] * (rolls.view == THREAT and len(rolls.opponents()) > 1)
        every = (tag("li", self.chance_at(ui, square, chance)) for square, chance in mapped.items())
        return join(
            live(
                self.captures(ui, odds)
                if rolls.view == REACH and (odds := rolls.facts.odds)
                else self.risks(ui, mapped)
            ),
            tag("p.small", " ".join(ui.say(key, game=game.name) for key in assumes)),
            options,
            tag("details.small", tag("summary", ui.say("every-square")), tag("ul", every)),
        )

    def opponents(self, ui: Controls) -> Html:
        rolls = self.tab()
        opponents = [(ui.say("any-opponent"), ""), *ui.named("player", exact.opponents(rolls.game))]
        return fields(
            ui.select(ui.say("threat-by"), opponents, rolls.by, rolls.set_opponent) if opponents[2:] else None
        )

    def in_the_open(self, ours: bool) -> dict[str, str]:
        """The squares and colours of the pieces that can be hit: the player's side's, or the opponents'."""
        game, board = self.board.game, self.board.game.rules.board
        return {
            square: colour
            for square, colour in pieces_of(game).items()
            if board.kind[board.index[square]] not in PRIVATE
            and is_ours(game.rules, game.state, board.index[square]) == ours
        }

    def captures(self, ui: Controls, odds: Odds) -> Html:
        hits, lost = odds.threats, odds.lost_turn
        lines = [
            tag("p", html.chip(colour), self.chance_at(ui, square, hits.get(square, Fraction())))
            for square, colour in self.in_the_open(ours=False).items()
        ]
        return join(
            [tag("h3", ui.say("pieces-reach")), lines] if lines else None,
            tag("p", tag("b", ui.say("lost", game=self.game.name, chance=chances.exactly(lost, ui.lang)))),
        )

    def risks(self, ui: Controls, mapped: dict[str, Fraction]) -> Html:
        """With several opponents, each one's exact figure stands under the figure for them all."""
        rolls, lines = self.tab(), []
        for square, colour in self.in_the_open(ours=True).items():
            each = {by: rolls.facts.dangers[by].get(square) for by in rolls.opponents()}
            parts = [
                [html.player(by, ui.lang), " ", chances.exactly(one, ui.lang), " "] for by, one in each.items() if one
            ]
            lines.append(tag("p", html.chip(colour), self.chance_at(ui, square, mapped.get(square, Fraction()))))
            lines += [tag("p.small.each", parts)] if parts and len(each) > 1 else []
        return join(tag("h3", ui.say("pieces-threat"), None if lines else [" ", ui.say("no-threat")]), lines)
