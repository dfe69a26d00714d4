"""Odds: what each throw or card is worth, the chance of an event, and what the replies can then do."""

from collections.abc import Sequence
from fractions import Fraction

from explorer.analysis import exact
from explorer.analysis.experiment import EVENTS, HIT, LAND, LOSE, ChanceEvent
from explorer.analysis.placement import is_ours
from explorer.app.analysis_page import AnalysisPage, under_way
from explorer.app.explore.odds import AHEAD, REACH, ROLLS, THREAT, VIEWS
from explorer.app.explore.roll_worth import roll_worth
from explorer.app.explore.several_turns import piece_question, turns_ahead
from explorer.app.explore.trial_panel import question_card, together
from explorer.app.page import Widgets
from explorer.app.page_id import PageId
from explorer.app.play import turn
from explorer.app.play.session import Session
from explorer.draw import chances, game_log, html
from explorer.draw.chances import exactly
from explorer.draw.html import Html, join, tag
from explorer.draw.scene import pieces_of
from explorer.engine.board import PRIVATE
from explorer.engine.game import Game
from explorer.ui.actions import do
from explorer.ui.controls import Controls, fields, live
from explorer.ui.jobs import Job
from explorer.web.lazy_packages import arrived

FIGURE = "roll"
PLOTLY_DELAY = 300  # milliseconds for the page to reach the screen


class Odds(AnalysisPage):
    wants_figure = False

    def build(self) -> Widgets:
        self.on_board = self.map = self.models.odds
        self.map.follow(self.game)
        self.wants_figure = True
        if FIGURE in self.context.figures:
            self.stage_figure()
        return super().build()

    def delay(self) -> int:
        """Plotly is slow to load, so the first time the page opens on the usual board."""
        return PLOTLY_DELAY * self.wants_figure

    def tick(self) -> None:
        if arrived("plotly"):
            self.stage_figure()

    def stage_figure(self) -> None:
        self.wants_figure = False
        from explorer.app.explore.roll_figure import RollFigure

        self.on_stage = figure = self.context.figure(
            FIGURE, lambda: RollFigure(self.map, self.lang, self.context.notices)
        )
        figure.show(self.map, self.lang)

    def jobs(self) -> Sequence[Job]:
        return [self.models.odds.job]

    def position_shown(self) -> Game | None:
        return None if self.hidden else self.models.odds.game

    def about_position(self) -> dict[str, str]:
        model = self.models.odds
        event, square = ("", "") if model.view == AHEAD else (model.event, model.square or "")
        return {"page": PageId.ODDS.value, "event": event, "square": square}

    def draw(self, ui: Controls) -> object:
        model = self.map
        if model.game.winners:
            return self.finished(ui)
        if model.playing and model.turn:
            return self.playing(ui, model.turn)
        if model.event:
            return self.question(ui)
        return (
            self.followed(ui, model.turn) if model.turn else self.views(ui),
            self.origin(ui),
            self.moment(ui),
            {ROLLS: self.rolls, AHEAD: self.ahead}.get(model.view, self.mapped)(ui),
        )

    def waiting(self, ui: Controls) -> Html:
        return under_way(ui, self.map.job, self.map.count)

    def finished(self, ui: Controls) -> object:
        onward = (
            ui.action("take-back-turn", self.map.take_back, "primary")
            if self.map.turn
            else ui.action("page-new", self.going(PageId.NEW), "primary")
        )
        return (
            tag("h2", game_log.winners(self.map.game, ui.lang)),
            tag("p.note", ui.say("no-more-rolls")),
            tag("p", onward),
        )

    def moment(self, ui: Controls) -> Html | None:
        """Say so if the board is not as it stands in Play."""
        if self.map.turn or self.map.game is self.game:
            return None
        key = "turn-begun" if self.game.state.rest else "chance-past"
        return tag("p.small", tag("b", ui.say(key, game=self.game.name, colour=self.game.turn)))

    def views(self, ui: Controls) -> Html:
        model = self.map
        views = (
            ui.button(ui.say(f"view-{view}", game=self.game.name), do(model.look, view), pressed=view == model.view)
            for view in VIEWS
        )
        return tag("div.row.views", views, data_in_view=model.view if model.shown is None else None)

    # Every roll or card.

    def rolls(self, ui: Controls) -> Html:
        model = self.map
        events = (ui.action(f"event-{event}", do(model.ask, event)) for event in EVENTS if event != LAND)
        return join(
            tag("div.row.events", tag("b", ui.say("pick-event")), events),
            roll_worth(ui, model, self.waiting(ui)),
            chances.seen(model.game, ui.lang),
        )

    def ahead(self, ui: Controls) -> Html:
        return turns_ahead(ui, self.map, self.waiting(ui))

    # One question.

    def question(self, ui: Controls) -> Html:
        model, square = self.map, self.map.square
        news = None if model.trial.explained else f"{model.event} {square}"
        back = ui.button(["← ", ui.say("other-question")], model.drop_question, "tab back", data_in_view=news)
        if model.interrupted:
            back = tag("div.row", back, ui.action("back-to-guess", model.go_back, "primary"))
        if piece_event := model.piece_event:
            return join(back, piece_question(ui, model, piece_event), self.origin(ui), self.moment(ui))
        if square and model.event == HIT and not model.chance_events():
            barred = model.facts.why_barred(square)
            told = ui.say("bad-cannot-stand", colour=model.game.turn, square=square)
            return join(back, live(tag("p.note", told), barred and html.refusal(barred, ui.lang)))
        if not (experiment := model.experiment):
            return join(back, self.waiting(ui))
        mapped = model.chances()
        on_map = None
        if square and mapped is not None:
            on_map = tag("p.note", self.chance_at(ui, square, mapped.get(square, Fraction())))
        slow = self.waiting(ui) if model.job.running else None
        return join(back, on_map, question_card(ui, model, experiment), slow, self.origin(ui), self.moment(ui))

    # A turn, followed through.

    def playing(self, ui: Controls, session: Session) -> Html:
        game = session.game
        prompt = ui.say("prompt-second", game=game.name, n=abs(game.state.rest)) if game.state.rest else None
        return join(
            tag("h2", html.chip(game.turn), ui.say("play-any-turn", colour=game.turn), data_in_view="playing"),
            tag("p", html.dice_or_cards(game, ui.lang)),
            live(turn.feedback(ui, self.map) or tag("p.note", prompt or ui.say("click-a-move"))),
            tag("p", ui.action("take-back-turn", self.map.take_back)),
        )

    def followed(self, ui: Controls, session: Session) -> Html:
        told = " ".join(game_log.last_event(moment, ui.lang) for moment in session.game.history()[1:])
        start = session.line[0]
        again = tag("p", ui.say("replies-later")) if start.rules.referee(start.state).plays_again() else None
        return join(
            tag("div.note", tag("p", told), again, ui.action("take-back-turn", self.map.take_back), data_in_view=told),
            tag("h2", ui.say("replies-title", colour=self.game.turn)),
        )

    # The maps.

    def chance_at(self, ui: Controls, square: str, chance: Fraction) -> str:
        opponents = len(self.map.opponents()) if self.map.view == THREAT else 1
        value = together(ui, self.map.game, chance, opponents)
        return ui.say("labelled", label=ui.say("a-square", square=square), value=value)

    def mapped(self, ui: Controls) -> Html:
        model, name = self.map, self.game.name
        options = fields(self.opponents(ui) if model.view == THREAT else None)
        if (mapped := model.chances()) is None:
            return join(options, self.waiting(ui))
        assumes = ["assumes-doubles" if model.view == THREAT and model.doubles else f"assumes-{model.view}"]
        assumes += ["assumes-together"] * (model.view == THREAT and len(model.opponents()) > 1)
        every = (tag("li", self.chance_at(ui, square, chance)) for square, chance in mapped.items())
        return join(
            tag("p.small", ui.say(f"about-{model.view}")),
            live(self.captures(ui) if model.view == REACH else self.risks(ui, mapped)),
            options,
            tag("p.small", " ".join(ui.say(key, game=name) for key in assumes)),
            tag("details", tag("summary", ui.say("every-square")), tag("ul", every)),
        )

    def opponents(self, ui: Controls) -> Html:
        model = self.map
        opponents = [(ui.say("any-opponent"), ""), *ui.named("player", exact.opponents(model.game))]
        return join(
            ui.select(ui.say("threat-by"), opponents, model.by, model.set_opponent) if len(opponents) > 2 else None,
            ui.check("with-doubles", model.doubles, model.set_doubles) if model.offers_doubles else None,
        )

    def in_the_open(self, ours: bool) -> dict[str, str]:
        """The squares and colours of the pieces that can be hit: the player's side's, or the opponents'."""
        game, board = self.map.game, self.map.game.rules.board
        return {
            square: colour
            for square, colour in pieces_of(game).items()
            if board.kind[board.index[square]] not in PRIVATE
            and is_ours(game.rules, game.state, board.index[square]) == ours
        }

    def captures(self, ui: Controls) -> Html:
        facts = self.map.facts
        hits, lost = facts.capture_map(), facts.experiments[ChanceEvent(LOSE), False].chance
        lines = [
            tag("p", html.chip(colour), self.chance_at(ui, square, hits.get(square, Fraction())))
            for square, colour in self.in_the_open(ours=False).items()
        ]
        return join(
            tag("p", tag("b", ui.say("lost", game=self.game.name, chance=exactly(lost, ui.lang)))),
            [tag("h3", ui.say("pieces-reach")), lines] if lines else None,
        )

    def risks(self, ui: Controls, mapped: dict[str, Fraction]) -> Html:
        """With several opponents, each one's exact figure stands under the figure for them all."""
        model, lines = self.map, []
        for square, colour in self.in_the_open(ours=True).items():
            each = {by: model.facts.dangers[by, model.doubles].get(square) for by in model.opponents()}
            parts = [[html.player(by, ui.lang), " ", exactly(one, ui.lang), " "] for by, one in each.items() if one]
            lines.append(tag("p", html.chip(colour), self.chance_at(ui, square, mapped.get(square, Fraction()))))
            lines += [tag("p.small.each", parts)] if parts and len(each) > 1 else []
        return join(tag("h3", ui.say("pieces-threat"), None if lines else [" ", ui.say("no-threat")]), lines)
