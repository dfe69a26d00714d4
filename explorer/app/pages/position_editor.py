"""Place the pieces, set the turn and the dice or hand, and make a level of it."""

from functools import partial

from explorer.app.page import Page, Widgets
from explorer.engine.moves import Using
from explorer.lessons import own
from explorer.models.position_draft import RING, STAR, PositionDraft
from explorer.models.workspace import Place
from explorer.view import html
from explorer.view.html import Html, join, tag
from explorer.widgets.actions import do
from explorer.widgets.controls import Controls, fields, live, numbers

NOTHING = "—"


class PositionEditor(Page):
    def build(self) -> Widgets:
        self.on_board = self.draft = self.desk.position
        self.draft.follow(self.session)
        return super().build()

    def draw(self, ui: Controls) -> object:
        draft, game = self.draft, self.draft.game
        turn = ui.select(ui.say("turn"), ui.named("player", game.players), game.turn, draft.set_turn)
        return (
            tag("p.small", ui.say("editor-about")),
            tag(
                "div.row",
                (self.tool(ui, html.player(colour, ui.lang), colour) for colour in game.players),
                ui.action("put-back", draft.put_back),
                ui.action("clear-board", draft.clear),
                ui.action("from-game", do(draft.start_again, self.session)) if draft.edited else None,
            ),
            fields(turn, self.cards(ui) if self.desk.spec.kit.hands else self.dice(ui), kind="narrow"),
            live(self.state(ui)),
            fields(
                ui.action("play-from-here", self.play, "primary"),
                ui.action("make-level", draft.setting(PositionDraft.asking, not draft.asking)),
            ),
            self.level_form(ui) if draft.asking else None,
        )

    def tool(self, ui: Controls, label: object, tool: str) -> Html:
        return ui.button(label, do(self.draft.take_tool, tool), pressed=self.draft.tool == tool)

    def dice(self, ui: Controls) -> list[Html]:
        count, faces = self.desk.spec.kit.count, [(NOTHING, 0), *numbers(map(int, self.desk.spec.kit.faces))]
        labels = [ui.say("by-hand", game=self.game.name, n=n + 1 if count > 1 else 0) for n in range(count)]
        roll = self.draft.game.roll or [0] * count
        return [ui.select(label, faces, roll[n], partial(self.draft.set_die, n)) for n, label in enumerate(labels)]

    def cards(self, ui: Controls) -> Html:
        ranks = [(ui.say("card-name", rank=rank), str(rank)) for rank in self.desk.spec.kit.faces]
        return ui.select(ui.say("add-card", game=self.game.name), [(NOTHING, ""), *ranks], "", self.draft.add_card)

    def state(self, ui: Controls) -> Html:
        game = self.draft.game
        cards = [
            ui.button(html.card(card, ui.lang), do(self.draft.drop_card, n), "thing", title=ui.say("remove"))
            for n, card in enumerate(game.hand)
        ]
        fault = game.rules.impossible(game.table)
        warning = fault.say(ui.lang) if fault else ui.say("no-over", game=game.name) if game.winners else ""
        return join(tag("div.row", cards), tag("p.alert", warning) if warning else None)

    def level_form(self, ui: Controls) -> Html:
        draft = self.draft
        means: list[tuple[str, Using | None]] = [(ui.say("any-means"), None)]
        means += [(ui.say("card-name", rank=str(using)), using) for using in draft.means()]
        lesson = ui.action("page-lesson", self.going(Place.LESSON))
        added = tag("p.yes", ui.say("level-added", n=len(self.workspace.lesson.levels)), " ", lesson)
        return join(
            fields(
                ui.select(ui.say("question"), ui.named("kind", own.OWN_KINDS), draft.goal.kind, draft.set_kind),
                ui.select(ui.say("using"), means, draft.goal.using, draft.set_using),
            ),
            tag("div.row", (self.tool(ui, ui.say(f"tool-{tool}"), tool) for tool in (RING, STAR))),
            ui.entry(ui.say("caption"), *draft.bind(PositionDraft.caption), rows=2),
            fields(ui.action("add-level", self.add_level, "primary")),
            live(added if draft.added else None),
        )

    def play(self) -> None:
        self.draft.play(self.session)
        self.workspace.go(Place.PLAY)

    def add_level(self) -> None:
        self.draft.added = False
        self.workspace.lesson.add(self.draft.level())
        self.draft.added = True
