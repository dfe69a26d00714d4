"""The Moves tab's screen."""

from explorer.analysis.coach import Advice, difference
from explorer.analysis.winning import EXACT, WinningChances
from explorer.app.explore.board import AnalysisBoard
from explorer.app.explore.moves import MovesTab
from explorer.app.explore.page import ExplorePage
from explorer.app.explore.review_page import judged
from explorer.app.page import Widgets, under_way
from explorer.app.page_id import PageId
from explorer.draw import Html, join, tag
from explorer.draw.results import win_text
from explorer.ui import Controls, do, fields, live

NAMES = "A", "B"  # of the two turns on the board


class MovesPage(ExplorePage):
    def tab(self) -> MovesTab:
        return self.models.exploration.moves

    def build(self) -> Widgets:
        self.tab().on_request = self.workspace.pupil
        return super().build()

    def draw(self, ui: Controls) -> object:
        moves, game = self.tab(), self.board.game
        if game.winners:
            return ui.action("review-the-game", self.going(PageId.REVIEW), "primary") if game.length else None
        if moves.predicting:
            return self.prediction(ui)
        predict = ui.action("predict", moves.predict) if not self.workspace.pupil else None
        if not moves.coached:
            return tag("p.note", ui.say("coach-silent")), fields(predict)
        if not moves.asked:
            return tag("p", ui.say("ask-any-piece")), fields(ui.action("ask-coach", moves.ask_coach))
        if (chances := moves.chances) is None:
            return under_way(ui, moves.job, moves.ask_coach)
        solve = ui.action("solve-ending", moves.solve) if moves.may_solve else None
        note = tag("p.small", ui.say(f"chances-{chances.basis}"))
        if not moves.groups:
            return self.before_the_throw(ui, chances), fields(solve), note
        check = None
        if moves.pair and chances.basis != EXACT and not moves.job.running:
            check = ui.action("check-more" if moves.comparison else "check-it", moves.check)
        play = ui.action("follow", moves.play_chosen, "primary")
        return self.table(ui, chances.basis), self.difference(ui), fields(play, check, solve, predict), note

    def before_the_throw(self, ui: Controls, chances: WinningChances) -> Html:
        game, last = self.board.game, self.exploration.review.last_turn
        told = ui.say("chance-to-win", colour=game.turn, win=win_text(chances[game.turn], chances.basis, ui.lang))
        if not last:
            return join(live(tag("p", tag("b", told))), tag("p", ui.say("ask-any-piece")))
        back = ui.action("see-ranking", do(self.board.step, last.before.length - last.after.length), "link")
        return live(tag("p", judged(ui, last), " ", back if last.choices > 1 else None), tag("p", tag("b", told)))

    def table(self, ui: Controls, basis: str) -> Html:
        """Turns that cannot be told apart share one figure."""
        moves, rows = self.tab(), []
        for group in moves.groups:
            leader, *others = group.turns
            figure = tag("b", win_text(leader.win, basis, ui.lang))
            wanted = [one for one in others if one.keeps or one.game in moves.yours or one in (moves.pair or ())]
            alike = ui.say("alike-turns", n=group.size - 1 - len(wanted)) if group.size > 1 + len(wanted) else None
            rows += [self.row(ui, leader, figure, alike), *(self.row(ui, one, "=", None) for one in wanted)]
        heading = tag("span"), tag("span", ui.say("best-turns")), tag("span", ui.say("win-heading"))
        return join(tag("div.ranked.small", heading), rows)

    def row(self, ui: Controls, advice: Advice, figure: object, alike: str | None) -> Html:
        moves, pair = self.tab(), self.tab().pair or ()
        letter = next(
            (tag(f"b.letter.{name}", name) for name, one in zip(NAMES, pair, strict=False) if one is advice), None
        )
        yours = tag("b", ui.say("yours"), " ") if advice.game in moves.yours else None
        keeps = ui.say("differ-keeps", card=advice.keeps, game=self.game.name) if advice.keeps else None
        more = tag("small.more", " · ".join(filter(None, (keeps, alike)))) if keeps or alike else None
        cells = tag("span", letter), tag("span", yours, advice.words(ui.lang), " ", more), tag("span", figure)
        return ui.button(cells, do(moves.choose, advice), "ranked", pressed=advice is moves.chosen)

    def difference(self, ui: Controls) -> Html | None:
        moves = self.tab()
        if not (pair := moves.pair):
            return None
        told = tag("p.why", difference(*pair, ui.lang, NAMES))
        if moves.checking and moves.job.running:
            return join(
                told, tag("div.note", ui.say("checking"), under_way(ui, moves.job, moves.check), data_in_view="on")
            )
        if not (comparison := moves.comparison):
            return live(told)
        how = tag("p.small", ui.say("assumes-check", game=self.game.name))
        verdict = tag("div.note", tag("p", comparison.verdict(ui.lang, NAMES)), how, data_in_view=comparison.games)
        return live(told, verdict)

    def prediction(self, ui: Controls) -> Html:
        moves, board = self.tab(), self.board
        count = len(moves.guesses)
        if board.revealed:
            told = ui.say("right-count", n=moves.right_guesses, total=count) if count else None
            return join(
                live(tag("p.count", told, data_in_view="score"), tag("p.small", ui.say("click-tally"))),
                fields(ui.action("edit-done", moves.stop_predicting, "primary")),
            )
        told = ui.say("prompt-guesses", n=count) if board.selected else ui.say("prompt-predict")
        return join(
            live(tag("p.note", told)),
            fields(
                ui.action("reveal", board.setting(AnalysisBoard.revealed, True), "primary", on=bool(board.selected)),
                ui.button(ui.say("unguess"), moves.unguess, repeats=True) if count else None,
                ui.action("cancel", moves.stop_predicting),
            ),
        )
