"""What stands around every tab of Explore: what the board is a copy of, the ruling, the timeline and the editor."""

from explorer.app.explore.board import AnalysisBoard, Tab
from explorer.app.explore.exploration import HAND, Exploration
from explorer.app.page import ChartPage, Widgets
from explorer.app.page_id import PageId
from explorer.app.play import turn
from explorer.app.play.forms import USUAL_LEVEL
from explorer.draw import Html, game_log, html, join, options_told, tag
from explorer.engine import Game
from explorer.files.positions import team_counts
from explorer.kits.cards import CardState
from explorer.text import listed
from explorer.ui import Controls, do, fields, live


class ExplorePage(ChartPage):
    """A subclass has one tab: it says which, and draws its answer."""

    HANDS_ON = True

    def tab(self) -> Tab:
        raise NotImplementedError

    def build(self) -> Widgets:
        self.on_board = self.exploration = exploration = self.models.exploration
        self.board, self.editor = exploration.board, exploration.editor
        exploration.follow(self.workspace.own_game())
        exploration.open(self.tab())
        self.jobs = [self.tab().job]
        parts = [self.panel(draw, exploration) for draw in (self.top, self.answer, self.by_hand, self.onward)]
        return [*parts, self.text_view(self.board), self.panel(self.tools, exploration)]

    @property
    def tab_on_show(self) -> bool:
        return bool(self.widgets) and not (self.editor.on or self.board.fault)

    def outdated(self) -> bool:
        return self.models.exploration.wants_to_follow(self.workspace.own_game())

    def position_shown(self) -> Game:
        if fault := self.board.fault:
            raise fault
        return self.board.game

    def about_position(self) -> dict[str, str]:
        return {"page": PageId.COACH.value}

    # Above the tab.

    def top(self, ui: Controls) -> object:
        board, game = self.board, self.board.game
        button = None if self.editor.on or board.fault or game.winners else turn.next_step(ui, board)
        return (
            tag("div", self.source(ui), data_in_view=self.editor.on),
            tag("div.row.moment", turn.whose_turn(ui, board), None if game.winners else self.hand(ui), button),
            live(self.ruling(ui), self.to_do(ui), kind="status ruling"),
        )

    def source(self, ui: Controls) -> Html:
        """One line says what this is a copy of, and offers the user's own game if it is not that."""
        exploration, own = self.exploration, self.workspace.own_game()
        source, changed = exploration.source, self.board.changed
        told = [ui.say(f"copy-of-{source}", changed="yes" if changed else "no")]
        same = source == own.source != HAND
        moved_on = same and changed and exploration.is_behind(own)
        button = None
        if own.source != HAND and (changed or not same) and not exploration.question.editing:
            label = "catch-up" if same else f"copy-{own.source}"
            button = ui.button(
                ui.say(label),
                do(self.workspace.explore, None, self.workspace.page_id),
                "primary" if moved_on else "link",
                any_moment=True,
            )
        told += [ui.say("game-moved-on")] * moved_on
        return tag("p.small.source", " ".join(told), " ", button)

    def ruling(self, ui: Controls) -> Html | None:
        """What is wrong with the position; or the answer to the last click; or what has just happened."""
        board, game = self.board, self.board.game
        if fault := board.fault:
            return tag("p.alert", fault.say(ui.lang))
        if self.editor.on:
            return tag("p.small", ui.say("editor-about"))
        if board.allowed and not (board.selected and not board.preview):
            return self.allowed(ui)
        if board.selected and not board.holds_own(board.selected) and not (board.refusal or board.preview):
            colour = game.rules.colour_of(game.state.at[game.rules.board.index[board.selected]])
            return tag("p.note", ui.say("asking-about", game=game.name, colour=colour, source=board.selected))
        return turn.feedback(ui, board) or None

    def to_do(self, ui: Controls) -> Html | None:
        """Only where the board does not make it plain."""
        board, game = self.board, self.board.game
        if self.editor.on or board.fault or board.refusal or board.choices or not board.revealed:
            return None
        key = "second" if game.state.rest else "stuck" if board.may_skip and not board.moves_of(None) else ""
        return tag("p", ui.say(f"prompt-{key}", game=game.name, n=abs(game.state.rest))) if key else None

    def allowed(self, ui: Controls) -> Html:
        board, move = self.board, self.board.allowed[0]
        conditions = []
        if board.preview:  # it was not played
            ways = dict.fromkeys(ui.say("card-name", rank=str(way.using)) for way in board.allowed)
            conditions.append(ui.say("allowed-with", ways=listed(list(ways), ui.lang, "or")))
            conditions += [] if board.holds_own(move.source) else [ui.say("allowed-on-turn", colour=move.colour)]
        return html.allowed(move, board.game, ui.lang, " ".join(conditions))

    def hand(self, ui: Controls) -> Html:
        """In the editor, a click takes a card away."""
        game = self.board.game
        cards = (
            ui.button(html.card(card, ui.lang), do(self.editor.drop_card, n), "thing", title=ui.say("remove"))
            for n, card in enumerate(game.hand)
        )
        return tag("div.row.means", cards) if game.hand and self.editor.on else turn.dice_or_cards(ui, self.board)

    # The tab, or in its place the editor.

    def answer(self, ui: Controls) -> object:
        if self.editor.on:
            return self.placing(ui)
        return None if self.board.fault else self.draw(ui)

    def placing(self, ui: Controls) -> Html:
        editor = self.editor
        colours = (
            ui.button(
                html.chip(c), do(editor.choose, c), "icon", pressed=c == editor.colour, aria_label=ui.say(f"player-{c}")
            )
            for c in self.board.game.players
        )
        away = ui.action("put-back", editor.put_back) if editor.held else ui.action("clear-board", self.clear)
        return tag("div.line", tag("span.label", ui.say("edit-place")), colours, away)

    def seating(self, ui: Controls) -> Html:
        editor, game, spec = self.editor, self.board.game, self.models.spec
        seatings = [
            ("+".join([str(n // teams)] * teams) if teams else str(n), (n, teams))
            for n in range(2, min(spec.most_players, len(game.rules.board_spec.colours())) + 1)
            for teams in (team_counts(n) if spec.teams else [0])
        ]
        now = len(game.players), len(game.rules.teams)
        return fields(
            ui.select(ui.say("turn"), ui.named("player", game.players), game.turn, editor.set_turn),
            ui.select(ui.say("players"), seatings, now, lambda seating: editor.seat(*seating)),
            kind="narrow",
        )

    def clear(self) -> None:
        self.exploration.clear(self.workspace.own_game())

    # Under the tab.

    def by_hand(self, ui: Controls) -> Html | None:
        """Every card, or every face of each die, one tap away."""
        game, kit = self.board.game, self.models.spec.kit
        if game.winners and not self.editor.on:
            return None
        if kit.hands:
            groups = [[self.card(ui, str(rank)) for rank in kit.faces]]
        else:
            groups = [[self.die(ui, n, int(face)) for face in kit.faces] for n in range(kit.count)]
        faces = tag("div.faces", (tag("div", group) for group in groups))
        if self.editor.on:
            return join(faces, self.seating(ui))
        title = tag("summary", ui.say("choose-by-hand", game=game.name))
        return tag("details.by-hand", title, faces, open="" if self.exploration.source == HAND else None)

    def card(self, ui: Controls, rank: str) -> Html:
        face, name = ui.say("card-face", rank=rank), ui.say("card-name", rank=rank)
        return ui.button(face, do(self.board.give_card, rank), aria_label=name)

    def die(self, ui: Controls, n: int, face: int) -> Html:
        which = ui.say("by-hand", game=self.game.name, n=n + 1 if self.models.spec.kit.count > 1 else 0)
        name, shown = ui.say("labelled", label=which, value=face), self.board.game.roll[n : n + 1] == (face,)
        return ui.button(
            html.die(face, n == 1), do(self.board.give_die, n, face), "icon", pressed=shown, aria_label=name
        )

    def onward(self, ui: Controls) -> object:
        board, game = self.board, self.board.game
        if self.editor.on:
            return None
        if self.exploration.asking_opponent:
            return self.who_plays(ui)
        level = None if self.workspace.pupil else ui.action("make-level", self.going(PageId.LEVEL))
        play = ui.action("play-from-here", self.exploration.setting(Exploration.asking_opponent, True))
        return self.setting(ui), None if board.fault or game.winners else fields(play, level)

    def setting(self, ui: Controls) -> Html:
        """What has just happened, and what a ruling depends on beside what the board shows."""
        board, game, changes = self.board, self.board.game, self.board.game.rules.changes()
        last = game_log.last_turns(board.here, ui.lang, 1, secret=board.secret)
        hands = game.state.hands if isinstance(game.state, CardState) else ()
        others = [
            tag("div", html.player(colour, ui.lang), (html.card(card, ui.lang) for card in hand))
            for colour, hand in zip(game.players, hands, strict=False)
            if hand and colour != game.turn
        ]
        told = " ".join(options_told(changes, ui.lang, game.name))
        return join(
            tag("p.small", last) if last else None,
            turn.teams(ui, game),
            tag("div.hands", others) if others else None,
            tag("details.small", tag("summary", ui.say("house-rules-apply")), told) if changes else None,
        )

    def who_plays(self, ui: Controls) -> Html:
        play = self.models.play
        aside = ui.say("sets-aside", players=game_log.who_plays(play.saved(), ui.lang), n=play.game.state.turns + 1)
        return tag(
            "div.note",
            tag("h3", ui.say("opponent-question")),
            tag("p", aside) if play.worth_keeping else None,
            fields(
                ui.action("opponent-computer", do(self.play, USUAL_LEVEL), "primary"),
                ui.action("opponent-screen", do(self.play, ""), "primary"),
                ui.action("cancel", self.exploration.setting(Exploration.asking_opponent, False)),
            ),
            data_in_view="opponent",
        )

    def play(self, level: str) -> None:
        self.workspace.play(self.exploration.to_play(level))

    def tools(self, ui: Controls) -> Html:
        """They suit any moment, so that quick presses all count."""
        board, editor = self.board, self.editor

        def step(sign: str, events: int, key: str, keys: str) -> Html:
            return ui.button(
                sign, do(board.step, events), repeats=True, any_moment=True, aria_label=ui.say(key), data_keys=keys
            )

        others = [
            ui.button(ui.say("line-from", n=board.lines[n][at - 1].state.turns + 1), do(board.go_to, at, n), "link")
            for n, at in board.forks()
        ]
        return join(
            tag("div.row.small.lines", ui.say("other-lines"), others) if others else None,
            tag(
                "div.row.steps",
                step("‹", -1, "step-back", "ArrowLeft PageUp"),
                ui.slider(ui.say("timeline"), len(board.line) - 1, board.index, board.go_to),
                step("›", 1, "step-forward", "ArrowRight PageDown"),
                ui.action(
                    "edit-done" if editor.on else "edit", do(editor.switch, not editor.on), "primary" * editor.on
                ),
                ui.action("graph", board.setting(AnalysisBoard.graph, not board.graph), pressed=board.graph),
            ),
        )
