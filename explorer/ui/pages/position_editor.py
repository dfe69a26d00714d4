"""Place the pieces, set the turn and the dice or hand, and make a level of it."""

from typing import Any

from explorer.engine.game import Game
from explorer.kits.cards import RANKS
from explorer.lessons import own
from explorer.lessons.levels import Goal
from explorer.ui.drafts import PositionDraft
from explorer.ui.page import Page, Widget, numbers
from explorer.view import html
from explorer.view.html import Html, button, join, tag
from explorer.view.scene import Scene, scene_of


class PositionEditor(Page):
    kind, caption, asking = "land", "", False
    using: Any = ""

    @property
    def game(self) -> Game:
        return self.draft.game

    def enter(self) -> None:
        if not hasattr(self, "draft") or self.based_on is not self.app.game:
            self.based_on: Game = self.app.game
            self.edit(self.app.game)

    def edit(self, game: Game) -> None:
        self.draft, self.tool = PositionDraft(game), game.turn
        self.source = self.target = self.added = ""
        if game.name == "pegs":
            self.draft.set_hand([] if self.session.hand_hidden else list(self.draft.game.hand))

    def build(self) -> list[Widget]:
        game = self.game
        fields = [self.select(self.say("turn"), self.named("player", game.players), game.turn, self.draft.set_turn)]
        if game.name == "sniggle":
            faces = [("—", 0), *numbers(range(1, 7))]
            fields += [
                self.select(
                    self.say(f"die-{n + 1}"), faces, (game.roll or (0, 0))[n], lambda v, n=n: self.set_die(n, v)
                )
                for n in (0, 1)
            ]
        else:
            ranks = [("—", ""), *((self.say("card-name", rank=rank), rank) for rank in RANKS)]
            fields.append(self.select(self.say("add-card"), ranks, "", self.add_card))
        actions = [
            self.button("play-from-here", self.play, True),
            self.button("make-level", lambda: self.sets("asking", True)(not self.asking)),
        ]
        return [
            self.panel(self.tools),
            self.row(*fields, classes="narrow"),
            self.panel(self.state, live=True),
            self.row(*actions),
            *(self.level_form() if self.asking else []),
        ]

    def level_form(self) -> list[Widget]:
        means = [] if self.game.waiting else self.game.rules.means(self.game.table)
        self.using = self.using if self.using in means else ""
        usings = [(self.say("any-means"), ""), *((self.say("card-name", rank=str(using)), using) for using in means)]
        return [
            self.row(
                self.select(self.say("question"), self.named("kind", own.OWN_KINDS), self.kind, self.sets("kind")),
                self.select(self.say("using"), usings, self.using, self.sets("using")),
            ),
            self.panel(
                lambda: tag(
                    "div.row",
                    (self.action(f"tool-{t}", "tool", t, pressed=self.tool == t) for t in ("source", "target")),
                )
            ),
            self.entry(self.say("caption"), self.caption, self.sets("caption"), rows=2),
            self.row(self.button("add-level", self.add_level, True)),
            self.panel(
                lambda: (
                    tag("p.yes", self.say("level-added", n=len(self.app.page_named("lesson").levels)))
                    if self.added
                    else None
                ),
                live=True,
            ),
        ]

    def tools(self) -> Html:
        colours = [button(html.player(c, self.lang), "tool", c, pressed=self.tool == c) for c in self.game.players]
        return join(
            tag("p.small", self.say("editor-about")),
            tag("div.row", colours, self.action("put-back", "back"), self.action("clear-board", "clear")),
        )

    def state(self) -> Html:
        game, lang = self.game, self.lang
        cards = [
            button(html.card(card, lang), "drop", n, kind="thing", title=self.say("remove"))
            for n, card in enumerate(game.hand)
        ]
        fault = game.rules.impossible(game.table)
        warning = fault.say(lang) if fault else self.say("no-over") if game.winners else ""
        return join(tag("div.row", cards), tag("p.alert", warning) if warning else None)

    def set_die(self, n: int, value: int) -> None:
        roll = list(self.game.roll or (value, value))
        roll[n] = value
        self.app.stale = True
        self.draft.change(roll=roll if value else None)

    def add_card(self, card: str) -> None:
        self.app.stale = True
        self.draft.set_hand([*self.game.hand, card])

    def do_drop(self, n: str) -> None:
        self.app.stale = True
        self.draft.set_hand([card for k, card in enumerate(self.game.hand) if k != int(n)])

    def do_tool(self, tool: str) -> None:
        self.tool, self.draft.held = tool, None

    def do_back(self, _: str) -> None:
        self.draft.put_back()

    def do_clear(self, _: str) -> None:
        self.draft.clear()

    def click(self, square: str) -> None:
        self.added = ""
        if self.tool in ("source", "target"):
            setattr(self, self.tool, "" if getattr(self, self.tool) == square else square)
        else:
            self.draft.click(square, self.tool)

    def possible(self) -> Game:
        if fault := self.game.rules.impossible(self.game.table):
            raise fault
        return self.game

    def play(self) -> None:
        self.app.play(self.possible())

    def add_level(self) -> None:
        self.added = ""
        level = own.make_level(
            self.possible(), Goal(self.kind, self.source, self.target, self.using or None), self.caption
        )
        self.app.page_named("lesson").add(level)
        self.added = self.kind

    def moment(self) -> object:
        return self.draft

    def scene(self) -> Scene:
        asked = (self.source, self.target) if self.asking else ("", "")
        return scene_of(self.game, self.lang, (), selected=self.draft.held or asked[0] or None, star=asked[1] or None)
