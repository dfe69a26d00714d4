"""The Review tab's screen: luck against choices, the graph of winning chance, and the costliest turns."""

from functools import partial

from explorer.analysis.coach import advice_on, difference
from explorer.analysis.review import ReviewedTurn
from explorer.analysis.winning import PRECISION, WholeTurn, valuer_of
from explorer.app.explore.page import ExplorePage
from explorer.app.explore.review import ReviewTab
from explorer.app.page import under_way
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
        """They add up to each side's result."""
        sides = {side[0]: side for side in self.board.game.rules.sides}
        rows = [
            (
                " + ".join(game_log.name_of(colour, self.board.names, ui.lang) for colour in sides[total.colour]),
                number(100 * total.start, ui.lang, 0),
                *(points(part, ui.lang, 0) for part in (total.luck, total.choices, total.unexplained)),
            )
            for total in ([] if self.board.secret else self.tab().turns.summary)
            if total.colour in sides
        ]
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
