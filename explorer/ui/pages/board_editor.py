"""Paint the board on your own table."""

from explorer.engine import limits, words
from explorer.files import boards, positions
from explorer.games.pegs.board import RANGES, Track
from explorer.games.sniggle.picture import GAP, GATE, WHITE, Picture
from explorer.models.session import any_seed
from explorer.ui.drafts import BoardDraft
from explorer.ui.page import Page, Widget, numbers
from explorer.ui.pages.new_game import reseated
from explorer.view import html
from explorer.view.board_report import board_report
from explorer.view.html import Html, button, join, tag
from explorer.view.scene import Scene

TOOLS = {WHITE: "white", GAP: "gap", GATE: "gate"}


class BoardEditor(Page):
    brush, form = "red", "board"

    def enter(self) -> None:
        self.drafts: dict[str, BoardDraft] = getattr(self, "drafts", {})
        self.draft = self.drafts.setdefault(self.game.name, BoardDraft(self.game.rules.plan))

    def build(self) -> list[Widget]:
        plan, draft, fields = self.draft.plan, self.draft, []
        if isinstance(plan, Picture):
            fields = [
                self.select(
                    self.say("columns"),
                    numbers(range(2, limits.COLUMNS + 1)),
                    len(plan.finish),
                    lambda n: self.resize(columns=n),
                ),
                self.select(
                    self.say("rows"), numbers(range(1, limits.ROWS)), len(plan.rows) - 1, lambda n: self.resize(rows=n)
                ),
                self.select(
                    self.say("gate"),
                    [(self.say("gate-deep"), False), (self.say("gate-wide"), True)],
                    plan.wide,
                    lambda wide: draft.edit(wide=wide),
                ),
            ]
        elif isinstance(plan, Track):
            spans = {
                key: range(low, (plan.holes - 1 if key in ("entry", "exit") else high) + 1)
                for key, (low, high) in RANGES.items()
            }
            fields = [
                self.select(
                    self.say(f"track-{k}"), numbers(span), getattr(plan, k), lambda n, k=k: self.set_track(k, n)
                )
                for k, span in spans.items()
            ]
        name = (
            self.entry(self.say("name"), plan.name, lambda text: draft.edit(name=words.text(text, limits.NAME)))
            if fields
            else None
        )
        if name:
            name.continuous_update = False
        form = self.select(
            self.say("format"), self.named("format", ("board", "csv", "json", "graphml")), self.form, self.sets("form")
        )
        return [
            self.row(*fields, classes="narrow"),
            self.panel(self.tools),
            self.row(self.button("use-board", self.use, True), self.button("undo", self.undo)),
            self.row(name, form, self.button("download", self.download), classes="narrow"),
            self.panel(self.verdict, live=True),
        ]

    def tools(self) -> Html:
        opening = self.upload("open-file", "board")
        if not isinstance(self.draft.plan, Picture):
            return join(
                tag("p.small", self.say("track-about" if self.game.name == "pegs" else "graph-about")),
                tag("div.row", opening),
            )
        colours = [
            button(html.chip(c), "brush", c, pressed=c == self.brush, aria_label=self.say(f"player-{c}"))
            for c in words.COLOURS
        ]
        tools = [
            self.action(f"brush-{name}", "brush", brush, pressed=brush == self.brush) for brush, name in TOOLS.items()
        ]
        return join(
            tag("p.small", self.say("paint-about")),
            tag("div.row", colours),
            tag("div.row", tools, self.action("blank-board", "blank"), opening),
        )

    def verdict(self) -> Html:
        if faults := self.draft.plan.faults():
            return tag(
                "div.alert",
                tag("b", self.say("not-playable", n=len(faults))),
                (tag("p", fault.say(self.lang)) for fault in faults[:6]),
            )
        return tag("div.yes.small", (tag("p", line) for line in board_report(self.draft.plan, self.lang)))

    def resize(self, columns: int = 0, rows: int = 0) -> None:
        plan = self.draft.plan
        assert isinstance(plan, Picture)
        self.app.stale = True
        self.draft.resize(columns or len(plan.finish), rows or len(plan.rows) - 1)
        self.app.stale = False

    def set_track(self, key: str, n: int) -> None:
        within_side = {k: min(getattr(self.draft.plan, k), n - 1) for k in ("entry", "exit") if key == "holes"}
        self.draft.edit(**{key: n}, **within_side)
        self.app.stale = key == "holes"

    def undo(self) -> None:
        self.draft.undo()
        self.app.stale = True

    def use(self) -> None:
        rules = self.game.rules
        self.draft.plan.require()
        self.app.play(
            positions.new_game(
                reseated(rules, self.draft.plan, len(rules.players), len(rules.teams), rules.changes()), any_seed()
            )
        )

    def download(self) -> None:
        name = "".join(c for c in words.fold(self.draft.plan.name) if c.isalnum() or c == "_") or f"my_{self.game.name}"
        self.app.download(f"{name}.{self.form}", boards.export(self.draft.plan, self.form))

    def do_brush(self, brush: str) -> None:
        self.brush = brush if brush in TOOLS else words.colour(brush)

    def do_blank(self, _: str) -> None:
        self.draft.clear()

    def open_board(self, text: str) -> None:
        plan = boards.read_plan(text)
        if isinstance(plan, Picture) and len(plan.graph) > limits.SQUARES:
            raise plan.faults()[0]
        self.app.do_game(plan.game)
        self.draft.set(plan)

    def moment(self) -> object:
        return self.draft

    def scene(self) -> Scene:
        return self.draft.scene(self.lang)

    def click(self, square: str) -> None:
        self.draft.paint(square, self.brush)
