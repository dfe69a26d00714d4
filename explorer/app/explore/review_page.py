"""The review of a game: the graph of winning chance, luck against choices, and the costliest turns."""

from typing import TYPE_CHECKING

from explorer.analysis.coach import advice_on
from explorer.analysis.review import ReviewedTurn
from explorer.analysis.winning import ESTIMATE, ROUGH, moves_since, valuer_of
from explorer.app.analysis_page import under_way
from explorer.app.explore.odds_page import PLOTLY_DELAY
from explorer.app.explore.reviewing import Totals
from explorer.app.page import Page, Widgets
from explorer.app.page_id import PageId
from explorer.app.play import turn as turn_widgets
from explorer.draw import game_log, html
from explorer.draw.html import Html, join, tag
from explorer.draw.winning import points, turn_text, win_text
from explorer.engine.game import Game
from explorer.lessons import own
from explorer.ui.actions import do
from explorer.ui.controls import Controls, live
from explorer.ui.jobs import Job
from explorer.web.lazy_packages import arrived

if TYPE_CHECKING:
    from explorer.app.explore.review_graph import ReviewGraph

FIGURE = "review"
SMALLEST_MISTAKE = 0.02
EVEN_LUCK, EVEN_PLAY = 0.05, 0.03  # smaller differences between two sides are not worth a sentence
SIZES = ((0.2, "huge"), (0.1, "big"), (0.05, "clear"), (SMALLEST_MISTAKE, "small"), (0.0, "none"))


class ReviewPage(Page):
    wants_graph = False

    def build(self) -> Widgets:
        self.on_board = self.review = self.models.reviewing
        self.review.follow()
        top, rest = self.panel(self.summary), self.panel(self.draw)
        self.wants_graph = bool(self.review.count)
        return [top, self.graph(), rest] if self.wants_graph and FIGURE in self.context.figures else [top, rest]

    def outdated(self) -> bool:
        return self.models.reviewing.end is not self.session.line[-1]

    def jobs(self) -> list[Job]:
        return [self.models.reviewing.job]

    def delay(self) -> int:
        """Plotly is slow to load, so the first time the page opens without its graph."""
        return PLOTLY_DELAY * self.wants_graph

    def tick(self) -> None:
        if self.wants_graph and arrived("plotly"):
            self.widgets = [self.widgets[0], self.graph(), self.widgets[-1]]

    def graph(self) -> "ReviewGraph":
        from explorer.app.explore.review_graph import ReviewGraph

        self.wants_graph = False
        graph = self.context.figure(FIGURE, lambda: ReviewGraph(self.review, self.lang, self.context.notices))
        graph.show(self.review, self.lang)
        return graph

    def summary(self, ui: Controls) -> object:
        review = self.review
        if not review.count:
            return tag("p.note", ui.say("nothing-to-review")), ui.action(
                "page-play", self.going(PageId.PLAY), "primary"
            )
        if not review.finished:
            return under_way(ui, review.job, review.follow)
        return live(tag("h2", ui.say("review-secret") if review.secret else self.verdict(ui, review.totals())))

    def verdict(self, ui: Controls, totals: list[Totals]) -> str:
        lucky, careful = sorted(totals, key=lambda one: -one.luck), sorted(totals, key=lambda one: one.loss)
        many = {"n": len(lucky[0].side), "sides": len(totals)}
        luck = ui.say("luck-even")
        if lucky[0].luck - lucky[1].luck >= EVEN_LUCK:
            luck = ui.say("luck-more", names=game_log.side_name(lucky[0].side, ui.lang), **many)
        play = ui.say("play-even")
        if careful[1].loss - careful[0].loss >= EVEN_PLAY:
            play = ui.say("play-more", names=game_log.side_name(careful[0].side, ui.lang), **many)
        return ui.say("luck-and-play", luck=luck, play=play)

    def draw(self, ui: Controls) -> object:
        review, turn = self.review, self.review.turn
        if not review.count:
            return None
        number, rough = turn.number if turn else review.count + 1, any(one.basis == ROUGH for one in review.turns)
        notes = [f"chances-{ROUGH if rough else ESTIMATE}", "about-review"]
        return (
            tag("div.row", ui.slider(ui.say("review-turn"), review.count, number - 1, lambda n: review.go_to(n + 1))),
            live(self.one_turn(ui, turn) if turn else None),
            [self.costliest(ui), self.totals(ui)] if review.finished else None,
            tag("p.small", " ".join(ui.say(key, game=self.game.name) for key in notes)),
        )

    def costliest(self, ui: Controls) -> Html:
        review = self.review
        if not (turns := review.costliest()):
            return tag("p", ui.say("no-costly-turn")) if review.totals() else Html()
        buttons = (
            ui.button(
                [html.chip(turn.colour), ui.say("costly-turn", n=turn.number, points=self.size(ui, turn.loss))],
                do(review.try_again, turn.number),
                "block",
                pressed=turn is review.turn,
            )
            for turn in turns
        )
        return join(tag("h3", ui.say("costliest-turns")), buttons)

    def size(self, ui: Controls, loss: float) -> str:
        return points(loss, ui.lang, 0).lstrip("+")

    def totals(self, ui: Controls) -> Html | None:
        rows = [
            (game_log.side_name(one.side, ui.lang), points(one.luck, ui.lang, 0), points(-one.loss, ui.lang, 0))
            for one in self.review.totals()
        ]
        return html.table([ui.say(key) for key in ("in-points", "from-luck", "from-choices")], rows) if rows else None

    def one_turn(self, ui: Controls, turn: ReviewedTurn) -> Html:
        review, is_open = self.review, self.review.is_open(turn)
        title = tag("b", ui.say("turn-of", n=turn.number, colour=turn.colour))
        head = tag(
            "p", html.chip(turn.colour), title, " ", html.dice_or_cards(turn.before, ui.lang) if is_open else None
        )
        if not is_open:
            return tag("div.note", head, tag("p", self.brief(ui, turn, turn.after)), data_in_view=turn.number)
        told = self.trying(ui, turn) if review.retry else self.judged(ui, turn)
        added = review.added is turn.before
        actions = (
            ui.action("try-again", do(review.try_again, turn.number), on=not review.retry or bool(review.second_try)),
            ui.action("show-best", review.show_best, pressed=review.shows_best) if turn.loss else None,
            ui.action("turn-in-lesson" if added else "turn-to-lesson", do(self.make_level, turn), on=not added),
        )
        choice = bool(turn.loss or turn.choices > 1)
        news = f"{turn.number} {bool(review.second_try)} {review.shows_best}"
        return tag("div.note", head, told, tag("div.row", actions) if choice else None, data_in_view=news)

    def brief(self, ui: Controls, turn: ReviewedTurn, end: Game) -> str:
        moves = moves_since(turn.before, end)
        return turn_text(moves, None if moves or not end.event else end.event.value, ui.lang)

    def judged(self, ui: Controls, turn: ReviewedTurn) -> Html:
        played = ui.say(
            "turn-played", turn=self.brief(ui, turn, turn.after), win=win_text(turn.win, turn.basis, ui.lang)
        )
        cost = self.cost(ui, turn.loss) if turn.choices > 1 else ui.say("loss-no-choice")
        found = [tag("p", played, " ", cost, " ", ui.say("roll-luck", points=points(turn.luck, ui.lang)))]
        if self.review.shows_best:
            best = advice_on(turn.before, turn.instead, valuer_of(turn.before))
            told = ui.say(
                "best-play", turn=self.brief(ui, turn, best.game), win=win_text(best.win, turn.basis, ui.lang)
            )
            found.append(tag("p", tag("b", told), " ", best.why(ui.lang)))
        return join(found)

    def cost(self, ui: Controls, loss: float) -> str:
        size = next(name for least, name in SIZES if loss >= least)
        return ui.say(f"loss-{size}", points=self.size(ui, loss))

    def trying(self, ui: Controls, turn: ReviewedTurn) -> Html:
        board, tried = self.review.retry, self.review.second_try
        assert board
        if tried:
            told = ui.say(
                "turn-played", turn=self.brief(ui, turn, tried.game), win=win_text(tried.win, turn.basis, ui.lang)
            )
            loss = max(0.0, turn.win + turn.loss - tried.win)
            return tag("p", "✓ " * (loss < SMALLEST_MISTAKE), told, " ", self.cost(ui, loss))
        rest = board.game.state.rest
        prompt = ui.say("prompt-second", game=self.game.name, n=abs(rest)) if rest else None
        luck = ui.say("roll-luck", points=points(turn.luck, ui.lang))
        asked = f"{luck} {ui.say('find-better', turn=self.brief(ui, turn, turn.after))}"
        cards = sorted(set(board.game.hand)) if board.may_skip else []
        discards = (ui.button(turn_text((), card, ui.lang), do(self.review.discard, card)) for card in cards)
        return join(turn_widgets.feedback(ui, board) or tag("p", prompt or asked), tag("div.row", discards))

    def make_level(self, turn: ReviewedTurn) -> None:
        self.workspace.lesson.add(own.best_turn_level(turn.before))
        self.review.added = turn.before
