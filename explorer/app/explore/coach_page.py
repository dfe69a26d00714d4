"""The coach's table of turns."""

from explorer.analysis.exact import opponents
from explorer.analysis.playouts import Comparison
from explorer.app.analysis_page import AnalysisPage, under_way
from explorer.app.explore.coaching import Row, tried_in
from explorer.app.explore.trial_panel import together
from explorer.app.page import Widgets
from explorer.app.page_id import PageId
from explorer.app.play import turn
from explorer.draw import game_log, html
from explorer.draw.html import Html, join, tag
from explorer.draw.scene import last_moves
from explorer.draw.winning import points, turn_text, win_text
from explorer.files import positions
from explorer.text import number
from explorer.ui.actions import do
from explorer.ui.controls import Controls, advanced, live
from explorer.ui.jobs import Job


class Coach(AnalysisPage):
    """As `page=solve`, its board is the map of the turns that a lone piece needs."""

    def wants_lone_map(self) -> bool:
        return self.workspace.page_id is PageId.SOLVE and self.models.spec.lone_piece is not None

    def build(self) -> Widgets:
        self.on_board = self.coaching = self.models.coaching
        self.coaching.follow(self.game, tried_in(self.session, self.game), self.wants_lone_map())
        return super().build()

    def outdated(self) -> bool:
        return super().outdated() or (not self.hidden and self.wants_lone_map() != self.models.coaching.shows_lone_map)

    def jobs(self) -> list[Job]:
        return [self.models.coaching.job]

    def draw(self, ui: Controls) -> object:
        coaching, game = self.coaching, self.game
        if coaching.basis is None:
            return self.whose_turn(ui), under_way(ui, coaching.job, coaching.go_on)
        working = coaching.job.running and not coaching.checking
        return (
            self.origin(ui),
            self.lone_map(ui) if coaching.shows_lone_map else None,
            self.table(ui, coaching.basis) if coaching.rows else self.no_table(ui, coaching.basis),
            under_way(ui, coaching.job, coaching.go_on) if working else None,
            None if game.winners else tag("p.small", ui.say(f"chances-{coaching.basis}")),
            self.more(ui),
        )

    def no_table(self, ui: Controls, basis: str) -> Html:
        game = self.game
        review = ui.action("review-the-game", self.going(PageId.REVIEW)) if game.state.turns else None
        if game.winners:
            return join(tag("h2", game_log.winners(game, ui.lang)), tag("p", review))
        told = ui.say("chance-to-win", colour=game.turn, win=win_text(self.coaching.win, basis, ui.lang))
        receive = ui.button(ui.say("receive", game=game.name), self.receive, "primary")
        return join(
            self.whose_turn(ui),
            live(tag("p", tag("b", told))),
            tag("p", ui.say("no-wait", game=game.name)),
            tag("div.row", receive, review, self.solve_button(ui)),
        )

    def solve_button(self, ui: Controls) -> Html | None:
        coaching = self.coaching
        return ui.action("solve-ending", coaching.solve) if coaching.may_solve and not coaching.job.running else None

    def table(self, ui: Controls, basis: str) -> Html:
        coaching, game, board = self.coaching, self.game, self.coaching.board
        begun = last_moves(game)[:1] if game.state.rest else ()
        prompt = ui.say("prompt-second", game=game.name, n=abs(board.game.state.rest)) if board.game is not game else ""
        check = "check-more" if coaching.comparison else "check-it"
        return join(
            tag("p", html.player(game.turn, ui.lang), " ", html.dice_or_cards(game, ui.lang)),
            (tag("p.note", ui.say("already-played", move=move.say(ui.lang))) for move in begun),
            live(turn.feedback(ui, board) or (tag("p.note", prompt) if prompt else None)),
            tag(
                "div.ranked.small",
                tag("span"),
                tag("span", ui.say("best-of-turns", n=coaching.count)),
                tag("span", ui.say("win-heading")),
            ),
            (self.row(ui, n, row, basis) for n, row in enumerate(coaching.rows)),
            tag(
                "div.row",
                ui.action("follow", self.play_chosen, "primary"),
                ui.action(check, coaching.check, on=not (coaching.checking and coaching.job.running))
                if coaching.pair
                else None,
                self.solve_button(ui),
            ),
            self.checked(ui, coaching.comparison) if coaching.comparison else None,
            tag("p.small", ui.say("play-your-own")),
        )

    def row(self, ui: Controls, n: int, row: Row, basis: str) -> Html:
        coaching, lang, advice = self.coaching, ui.lang, row.advice
        gap = tag("small", f" ({points(advice.win - coaching.rows[0].advice.win, lang)})") if n else None
        name = [tag("b", ui.say("yours"), " ") if row.yours else None, turn_text(advice.moves, advice.discard, lang)]
        cells = (
            tag("span", f"{row.rank}."),
            tag("span", name),
            tag("span", tag("b", win_text(advice.win, basis, lang)), gap),
        )
        button = ui.button(cells, do(coaching.choose, n), "ranked", pressed=n == coaching.chosen)
        if n != coaching.chosen:
            return button
        why = tag("p.why", advice.why(lang), " ", self.risks(ui, row))
        return tag("div", button, live(why), data_in_view=row.rank if n and not coaching.checking else None)

    def risks(self, ui: Controls, row: Row) -> Html | None:
        if not (risks := self.coaching.risks.get(row.advice.game)):
            return None
        count = len(opponents(self.game))
        told = (
            ui.say("labelled", label=ui.say("a-square", square=square), value=together(ui, self.game, chance, count))
            for square, chance in risks.items()
        )
        return tag("span.small", ui.say("pieces-threat"), " ", "; ".join(told))

    def checked(self, ui: Controls, comparison: Comparison) -> Html:
        coaching, games = self.coaching, comparison.games
        assert coaching.pair
        first, second = (row.rank for row in coaching.pair)
        if coaching.checking and coaching.job.running:
            told = tag("p", ui.say("checking", first=first, second=second, n=games))
            return tag("div.note", told, under_way(ui, coaching.job, coaching.check), data_in_view="checking")
        how = tag("p.small", ui.say("assumes-check", game=self.game.name))
        return tag("div.note", live(tag("p", comparison.verdict(ui.lang))), how, data_in_view=f"checked {games}")

    def lone_map(self, ui: Controls) -> Html:
        game, turns, square = self.game, self.coaching.lone_turns or {}, self.coaching.square
        if square is None or square not in turns:
            square = game.rules.name(game.rules.starts[game.state.turn][0])
        told = ui.say("lone-from", square=square, n=number(turns[square], ui.lang, 6)) if square in turns else None
        return join(
            ui.button(["← ", ui.say("page-coach")], self.going(PageId.COACH), "tab back"),
            tag("h2", ui.say("lone-title", game=game.name)),
            tag("p", ui.say("lone-about", game=game.name, colour=game.turn), " ", ui.say("assumes-solver")),
            live(tag("p.note", told) if told else None),
        )

    def more(self, ui: Controls) -> Html | None:
        spec = self.models.spec
        lone = ui.button(ui.say("lone-title", game=spec.name), self.going(PageId.SOLVE)) if spec.lone_piece else None
        example = ui.action("example-ending", self.example) if spec.teaching.ending else None
        return advanced(ui, tag("div.row", lone, example)) if lone or example else None

    def example(self) -> None:
        """It is set as in Check a move, so the game in Play stays."""
        ending = positions.read_position({"game": self.game.name, **(self.models.spec.teaching.ending or {})})
        self.workspace.go(PageId.COACH)
        self.models.position.show_example(ending)
        self.models.checked_at = self.session.game
        self.coaching.follow(self.models.explored, [])
        self.coaching.solve()

    def take_into_play(self) -> None:
        if self.set_by_hand:
            self.models.position.play(self.session)

    def receive(self) -> None:
        self.take_into_play()
        self.session.receive()

    def play_chosen(self) -> None:
        advice = self.coaching.rows[self.coaching.chosen].advice
        after = advice.game
        if self.set_by_hand:
            self.take_into_play()
            after = self.session.game if advice.moves else self.session.game.skip(advice.discard)
            for move in advice.moves:
                after = after.play(move)
        self.session.advance(after)
        self.workspace.go(PageId.PLAY)
