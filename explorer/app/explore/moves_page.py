"""The screens of the tabs that judge turns: Moves, and Review with its graph of winning chance."""

from functools import partial

from explorer.analysis.coach import Advice, advice_on, difference
from explorer.analysis.review import ReviewedTurn
from explorer.analysis.winning import EXACT, PRECISION, WholeTurn, WinningChances, valuer_of
from explorer.app.explore.board import AnalysisBoard
from explorer.app.explore.moves import MovesTab, ReviewTab
from explorer.app.explore.page import ExplorePage
from explorer.app.page import Widgets, under_way
from explorer.app.page_id import PageId
from explorer.draw import Html, game_log, html, join, tag
from explorer.draw.results import gap_text, points, win_text
from explorer.text import number
from explorer.ui import Controls, do, fields, live
from explorer.ui.base import Drawing

SIZES = ((0.2, "huge"), (0.1, "big"), (0.0, "clear"))


def _cost(ui: Controls, turn: ReviewedTurn) -> str:
    return gap_text(turn.loss, turn.basis, ui.lang).lstrip("+")


def judged(ui: Controls, turn: ReviewedTurn) -> Html:
    """What was played, and what it cost if that is more than the estimates' own error."""
    words, win = WholeTurn(turn.before, turn.after).words(ui.lang), win_text(turn.win, turn.basis, ui.lang)
    size = "no-choice" if turn.choices < 2 else "best" if turn.loss < PRECISION[turn.basis].tie else "none"
    size = next(name for least, name in SIZES if turn.loss >= least) if turn.is_mistake else size
    cost = ui.say(f"loss-{size}", points=_cost(ui, turn))
    played = ui.say("turn-played", turn=words, win=win, secret="yes" if turn.before.rules.kit.hands else "no")
    return join(html.chip(turn.colour), played, " ", cost)


class ReviewPage(ExplorePage):
    def tab(self) -> ReviewTab:
        return self.models.exploration.review

    def chart(self) -> str:
        return "review" if self.tab_on_show and self.tab().count and self.tab().coached else ""

    def drawing(self) -> Drawing:
        from explorer.draw.figures.winning import review_chart

        review, lang = self.tab(), self.lang
        costly, marked = review.costliest() if review.finished else [], min(review.place + 1, review.count)
        make = partial(review_chart, review.end, review.turns, costly, marked, review.count, lang)
        key = review.end, len(review.turns), marked, self.board.secret, lang
        return Drawing(key, make, lambda x: review.go_to(int(x)))

    def draw(self, ui: Controls) -> object:
        review = self.tab()
        if not review.coached:
            return tag("p.note", ui.say("coach-silent"))
        if not review.count:
            return tag("p.note", ui.say("nothing-to-review"))
        notes = [f"chances-{review.turns.basis}", "about-review"]
        return (
            self.summary(ui) if review.finished else under_way(ui, review.job, review.read),
            live(self.one_turn(ui)),
            [self.costliest(ui), self.totals(ui)] if review.finished else None,
            tag("p.small", " ".join(ui.say(key, game=self.game.name) for key in notes)),
        )

    def summary(self, ui: Controls) -> Html:
        told = (
            ui.say("review-secret") if self.board.secret else self.tab().turns.verdict(ui.lang, dict(self.board.names))
        )
        return live(tag("p.headline", told))

    def totals(self, ui: Controls) -> Html | None:
        """They add up to each side's result, even as they are rounded."""
        sides, rows = {side[0]: side for side in self.board.game.rules.sides}, []
        for total in [] if self.board.secret else self.tab().turns.summary:
            if total.colour in sides:
                who = " + ".join(game_log.name_of(colour, self.board.names, ui.lang) for colour in sides[total.colour])
                start, luck, choices = (round(part, 2) for part in (total.start, total.luck, total.choices))
                rest = total.start + total.luck + total.choices + total.unexplained - start - luck - choices
                parts = (points(part, ui.lang, 0) for part in (luck, choices, rest))
                rows.append((who, number(100 * start, ui.lang, 0), *parts))
        heads = ("in-points", "from-start", "from-luck", "from-choices", "from-nothing")
        return tag("div.small", html.table([ui.say(key) for key in heads], rows)) if rows else None

    def costliest(self, ui: Controls) -> Html:
        review = self.tab()
        if not (turns := review.costliest()):
            return tag("p", ui.say("no-costly-turn"))
        buttons = (
            ui.button(
                [html.chip(turn.colour), ui.say("costly-turn", n=turn.number, points=_cost(ui, turn))],
                do(review.go_to, turn.number),
                "block",
                pressed=turn is review.turn,
            )
            for turn in turns
        )
        return join(tag("h3", ui.say("costliest-turns")), buttons)

    def one_turn(self, ui: Controls) -> Html | None:
        review = self.tab()
        if not review.on_the_line:
            tried = review.last_turn
            back = ui.action("back-to-review", do(review.go_to, review.place + 1))
            return tag("div.note", tag("p", judged(ui, tried)) if tried else None, fields(back))
        if not (turn := review.turn):
            return None
        title = tag("b", ui.say("turn-of", n=turn.number, colour=turn.colour))
        if not review.is_open(turn):
            return tag("div.note", title, tag("p", WholeTurn(turn.before, turn.after).words(ui.lang)))
        best = None
        if review.shows_best:
            valuer = valuer_of(turn.before, self.board.ending)
            better, played = (advice_on(turn.before, end, valuer) for end in (turn.instead, turn.after))
            told = ui.say("best-play", turn=better.words(ui.lang), win=win_text(better.win, turn.basis, ui.lang))
            names = ui.say("turn-best"), ui.say("turn-as-played")
            best = tag("p", tag("b", told), " ", difference(better, played, ui.lang, names))
        show = ui.action("show-best", review.setting(ReviewTab.shows_best, not best), pressed=bool(best))
        return tag(
            "div.note",
            title,
            tag("p", judged(ui, turn), " ", ui.say("roll-luck", points=points(turn.luck, ui.lang))),
            best,
            fields(tag("span.small", ui.say("find-better")), show) if turn.is_mistake else None,
            data_in_view=turn.number,
        )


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
        solve = None
        if moves.may_solve:
            solving = moves.job.running and not moves.checking
            solve = under_way(ui, moves.job, moves.solve) if solving else ui.action("solve-ending", moves.solve)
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
        win = win_text(chances[game.turn], chances.basis, ui.lang)
        told = ui.say("chance-to-win", colour=game.turn, win=win, game=game.name)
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
