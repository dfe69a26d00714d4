"""Check a move: set the players, the pieces and the roll or card, and get a ruling. Or make a level of it."""

from explorer.analysis.experiment import EVENTS, LAND
from explorer.app.explore.position_draft import ASK, RING, STAR, PositionDraft
from explorer.app.page import Page, Widgets
from explorer.app.page_id import PageId
from explorer.app.play.forms import team_counts
from explorer.app.play.turn import ask_about
from explorer.draw import html
from explorer.draw.html import Html, join, tag
from explorer.draw.rulebook import options_told
from explorer.engine.game import Game
from explorer.engine.moves import DieOrCard, Move, Refusal
from explorer.lessons import own
from explorer.lessons.levels import CHANCE
from explorer.ui.actions import do
from explorer.ui.controls import Controls, advanced, fields, live

NOTHING = "—"
FEW_PLAYERS = 4


class PositionEditor(Page):
    def build(self) -> Widgets:
        self.on_board = self.draft = self.models.position
        self.draft.follow(self.session)
        self.models.checked_at = self.session.game
        return super().build()

    def position_shown(self) -> Game:
        return self.draft.possible()

    def draw(self, ui: Controls) -> object:
        draft, game = self.draft, self.draft.game
        colours = [self.tool(ui, html.chip(c), c, "icon", aria_label=ui.say(f"player-{c}")) for c in game.players]
        turn = ui.select(ui.say("turn"), ui.named("player", game.players), game.turn, draft.set_turn)
        return (
            live(self.ruling(ui), kind="ruling"),
            self.setting(ui),
            self.seating(ui),
            tag("div.line", tag("span.label", ui.say("place")), colours, turn),
            self.faces(ui),
            tag(
                "div.row",
                self.tool(ui, ui.say("tool-ask"), ASK),
                ui.action("put-back", draft.put_back),
                ui.action("clear-board", draft.clear),
                ui.action("no-roll", do(draft.set_die, 0, 0)) if game.roll else None,
                ui.action("from-game", do(draft.start_again, self.session)) if draft.edited else None,
            ),
            self.hand(ui) if self.models.spec.kit.hands else None,
            fields(
                ui.action("play-from-here", self.play, "primary"),
                ui.action("make-level", draft.toggle_level),
            ),
            self.level_form(ui) if draft.asking else None,
        )

    def tool(self, ui: Controls, label: object, tool: str, kind: str = "", aria_label: str | None = None) -> Html:
        take = do(self.draft.take_tool, tool)
        return ui.button(label, take, kind, pressed=self.draft.tool == tool, aria_label=aria_label)

    def ruling(self, ui: Controls) -> Html:
        """Or what is wrong with the position, or else what to do next."""
        game = self.draft.game
        if fault := game.rules.impossible(game.state):
            return tag("p.alert", fault.say(ui.lang))
        if game.winners:
            return tag("p.alert", ui.say("no-over", game=game.name))
        ruling = self.draft.ruling()
        if isinstance(ruling, Move):
            return html.allowed(ruling, game, ui.lang)
        if ruling:
            refusals = [one for one in self.draft.rulings() if isinstance(one, Refusal)]
            return join(html.refusal(ruling, ui.lang), ask_about(ui, ruling, refusals, self.draft.ask_about))
        return tag("p.note", ui.say("ask-about" if self.draft.tool == ASK else "editor-about", colour=game.turn))

    def setting(self, ui: Controls) -> Html:
        """What the ruling depends on, beside what the board shows."""
        game, changes = self.draft.game, self.draft.game.rules.changes()
        half = ui.say("half-played", move=game.event.value.say(ui.lang)) if game.state.rest and game.event else ""
        told = " ".join(options_told(changes, ui.lang, game.name))
        return join(
            tag("p.small", half) if half else None,
            tag("details.small", tag("summary", ui.say("house-rules-apply")), told) if changes else None,
        )

    def seating(self, ui: Controls) -> Html:
        """A button for each choice of up to four players, and a list of the larger ones."""
        rules, spec = self.draft.game.rules, self.models.spec
        counts = range(2, min(spec.most_players, len(rules.board_spec.colours())) + 1)
        seatings = {
            (n, teams): "+".join([str(n // teams)] * teams) if teams else str(n)
            for n in counts
            for teams in (team_counts(n) if spec.teams else [0])
        }
        now = len(rules.players), len(rules.teams)
        small = [
            ui.button(label, do(self.draft.seat, *seating), pressed=seating == now)
            for seating, label in seatings.items()
            if seating[0] <= FEW_PLAYERS
        ]
        large = [(label, seating) for seating, label in seatings.items() if seating[0] > FEW_PLAYERS]
        choice = now if now[0] > FEW_PLAYERS else (0, 0)
        more = ui.select(ui.say("more-players"), [("…", (0, 0)), *large], choice, self.seat) if large else None
        return tag("div.line.seating", tag("span.label", ui.say("players")), small, more)

    def seat(self, seating: tuple[int, int]) -> None:
        if any(seating):
            self.draft.seat(*seating)

    def faces(self, ui: Controls) -> Html:
        """Every card, or every face of each die, one tap away."""
        kit = self.models.spec.kit
        if kit.hands:
            groups = [[self.card(ui, str(rank)) for rank in kit.faces]]
        else:
            groups = [[self.die(ui, n, int(face)) for face in kit.faces] for n in range(kit.count)]
        return tag("div.faces", (tag("div", group) for group in groups))

    def card(self, ui: Controls, rank: str) -> Html:
        face, name = ui.say("card-face", rank=rank), ui.say("card-name", rank=rank)
        return ui.button(face, do(self.draft.give, rank), pressed=self.draft.game.hand == (rank,), aria_label=name)

    def die(self, ui: Controls, n: int, face: int) -> Html:
        which = ui.say("by-hand", game=self.game.name, n=n + 1 if self.models.spec.kit.count > 1 else 0)
        name, shown = ui.say("labelled", label=which, value=face), self.draft.game.roll[n : n + 1] == (face,)
        return ui.button(html.die(face, n == 1), do(self.draft.give, face, n), "icon", pressed=shown, aria_label=name)

    def hand(self, ui: Controls) -> Html:
        """For a position with more than one card."""
        ranks = [(ui.say("card-name", rank=rank), str(rank)) for rank in self.models.spec.kit.faces]
        add = ui.select(ui.say("add-card", game=self.game.name), [(NOTHING, ""), *ranks], "", self.draft.add_card)
        cards = [
            ui.button(html.card(card, ui.lang), do(self.draft.drop_card, n), "thing", title=ui.say("remove"))
            for n, card in enumerate(self.draft.game.hand)
        ]
        return advanced(ui, fields(cards, add))

    def level_form(self, ui: Controls) -> Html:
        draft = self.draft
        dice_or_cards: list[tuple[str, DieOrCard | None]] = [(ui.say("any-means"), None)]
        dice_or_cards += [(ui.say("card-name", rank=str(using)), using) for using in draft.dice_or_cards()]
        lesson = ui.action("page-lesson", self.going(PageId.LESSON))
        levels = len(self.workspace.lesson.levels)
        added = tag("p.yes", ui.say("level-added", n=levels), " ", lesson, data_in_view=levels)
        return join(
            fields(
                ui.select(ui.say("question"), ui.named("kind", own.OWN_KINDS), draft.goal.kind, draft.set_kind),
                ui.select(ui.say("event"), ui.named("event", EVENTS), draft.goal.event or LAND, draft.set_event)
                if draft.goal.kind == CHANCE
                else ui.select(ui.say("using"), dice_or_cards, draft.goal.using, draft.set_using),
            ),
            tag("div.row", (self.tool(ui, ui.say(f"tool-{tool}"), tool) for tool in (RING, STAR))),
            ui.entry(ui.say("caption"), *draft.bind(PositionDraft.caption), rows=2),
            fields(
                ui.action("save-level", self.save_level, "primary") if draft.editing else None,
                ui.action("add-level", self.add_level, "" if draft.editing else "primary"),
            ),
            live(added if draft.added else None),
        )

    def play(self) -> None:
        self.draft.play(self.session)
        self.workspace.go(PageId.PLAY)

    def add_level(self) -> None:
        self.draft.added = False
        self.workspace.lesson.add(self.draft.level())
        self.draft.added, self.draft.editing = True, None

    def save_level(self) -> None:
        if editing := self.draft.editing:
            self.workspace.lesson.replace_level(editing, self.draft.level())
            self.draft.editing = None
            self.workspace.go(PageId.LESSON)
