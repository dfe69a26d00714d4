"""The Rolls tab's screen: the table of rolls and the maps. The answer comes first, and the other views after it."""

from fractions import Fraction
from typing import TYPE_CHECKING

from explorer.analysis import exact, several_turns
from explorer.analysis.experiment import LOSE, ChanceEvent, sample_space
from explorer.analysis.placement import is_ours
from explorer.app.explore.chance_panel import Shaded, chance_question, roll_table, together, turns_slider
from explorer.app.explore.page import ExplorePage
from explorer.app.explore.rolls import AHEAD, EACH, LONE, REACH, THREAT, WORTH, RollsTab
from explorer.app.page import under_way
from explorer.app.page_id import PageId
from explorer.draw import chances, html
from explorer.draw.html import Html, join, tag
from explorer.draw.scene import pieces_of
from explorer.draw.winning import best_and_worst, draw_text, points, shade, win_text
from explorer.engine.board import PRIVATE
from explorer.engine.kit import Draw
from explorer.text import capital, number
from explorer.ui.actions import do
from explorer.ui.controls import Controls, fields, live
from explorer.ui.model import batched

if TYPE_CHECKING:
    from explorer.ui.chart import Drawing


class RollsPage(ExplorePage):
    def tab(self) -> RollsTab:
        return self.models.exploration.rolls

    def about_position(self) -> dict[str, str]:
        rolls = self.tab()
        event, square = ("", "") if rolls.view == AHEAD else (rolls.event, rolls.square or "")
        return {"page": PageId.ODDS.value, "event": event, "square": square}

    def chart(self) -> str:
        rolls = self.tab()
        if rolls.ready and rolls.guessing and rolls.question and rolls.trial.tries:
            return "frequency"
        return "reach" if rolls.ready and rolls.view == EACH else ""

    def drawing(self) -> "Drawing":
        from explorer.draw.figures.frequency import frequency_chart
        from explorer.draw.figures.reach import reach_figure
        from explorer.ui.chart import Drawing

        rolls, trial, lang = self.tab(), self.tab().trial, self.lang
        if not rolls.guessing:
            game = rolls.facts.game
            return Drawing((game, lang), lambda: reach_figure(game, lang=lang).to_dict())
        levels = {
            "guess": float(trial.answer.value) if trial.answer else None,
            "pooled": trial.pooled.successes / trial.pooled.tries if trial.pooled and trial.pooled.tries else None,
            "exact": float(rolls.question.chance) if rolls.question and trial.explained else None,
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
        answers = {WORTH: self.worth, AHEAD: self.ahead, EACH: self.each, LONE: self.lone}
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

    @batched()
    def take(self, draw: Draw) -> None:
        self.board.give_card(draw) if isinstance(draw, str) else self.board.give(list(draw))
        self.workspace.go(PageId.COACH)

    def each(self, ui: Controls) -> Html:
        return tag("p", ui.say("about-each", game=self.game.name))

    # One piece, over several turns or all the way home.

    def ahead(self, ui: Controls) -> Html:
        rolls, game = self.tab(), self.board.game
        home = self.waiting(ui)
        if piece := rolls.piece_chances:
            told = chances.roughly if game.rules.kit.hands else chances.exactly
            chance = told(piece.chance(several_turns.HOME, rolls.turns), ui.lang)
            home = tag("p.headline", ui.say("home-by-then", source=rolls.source, n=rolls.turns, chance=chance))
        lone = (
            ui.button(ui.say("lone-title", game=game.name), do(rolls.look, LONE))
            if self.models.spec.lone_piece
            else None
        )
        return join(
            live(home),
            turns_slider(ui, rolls),
            tag("p.small", ui.say("about-ahead"), " ", ui.say("assumes-ahead", game=game.name)),
            fields(ui.action("guess", rolls.guess), lone),
        )

    def lone(self, ui: Controls) -> Html:
        rolls, game = self.tab(), self.board.game
        if (turns := rolls.lone_turns) is None:
            return self.waiting(ui)
        square = rolls.square if rolls.square in turns else game.rules.name(game.rules.starts[game.state.turn][0])
        told = ui.say("lone-from", square=square, n=number(turns[square], ui.lang, 6)) if square in turns else None
        return join(
            live(tag("p.headline", told)),
            tag("p.small", ui.say("lone-about", game=game.name, colour=game.turn), " ", ui.say("assumes-solver")),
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
        assumes = [f"about-{rolls.view}", "assumes-doubles" if rolls.with_extra_throw else f"assumes-{rolls.view}"]
        if rolls.view == REACH and not game.waiting:
            assumes[1] = "assumes-hand-alone"
        assumes += ["assumes-together"] * (rolls.view == THREAT and len(rolls.opponents()) > 1)
        every = (tag("li", self.chance_at(ui, square, chance)) for square, chance in mapped.items())
        return join(
            live(self.captures(ui) if rolls.view == REACH else self.risks(ui, mapped)),
            tag("p.small", " ".join(ui.say(key, game=game.name) for key in assumes)),
            options,
            tag("details.small", tag("summary", ui.say("every-square")), tag("ul", every)),
        )

    def opponents(self, ui: Controls) -> Html:
        rolls = self.tab()
        opponents = [(ui.say("any-opponent"), ""), *ui.named("player", exact.opponents(rolls.game))]
        return fields(
            ui.select(ui.say("threat-by"), opponents, rolls.by, rolls.set_opponent) if len(opponents) > 2 else None,
            ui.check("with-doubles", rolls.doubles, rolls.set_doubles) if rolls.offers_doubles else None,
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

    def captures(self, ui: Controls) -> Html:
        facts = self.tab().facts
        hits, lost = facts.capture_map(), facts.experiments[ChanceEvent(LOSE), False].chance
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
            each = {by: rolls.facts.dangers[by, rolls.doubles].get(square) for by in rolls.opponents()}
            parts = [
                [html.player(by, ui.lang), " ", chances.exactly(one, ui.lang), " "] for by, one in each.items() if one
            ]
            lines.append(tag("p", html.chip(colour), self.chance_at(ui, square, mapped.get(square, Fraction()))))
            lines += [tag("p.small.each", parts)] if parts and len(each) > 1 else []
        return join(tag("h3", ui.say("pieces-threat"), None if lines else [" ", ui.say("no-threat")]), lines)
