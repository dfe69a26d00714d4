"""Play's screens: the game, and New game, whose board, seats and rules are folded away."""

import math
from functools import partial

from explorer.analysis.strategies import STRATEGIES
from explorer.app.keep.opening import FileKind
from explorer.app.page import AppContext, Page, Widgets, under_way
from explorer.app.page_id import PageId
from explorer.app.play import turn
from explorer.app.play.forms import COMPUTER, PERSON, PHONE, RELEASE, SCREEN, NewGameForm
from explorer.classroom.table_pages import host
from explorer.draw import Html, board_name, game_log, join, options_told, tag
from explorer.engine import Game
from explorer.engine.options import value_name
from explorer.engine.spec import GameLength
from explorer.files import boards, positions
from explorer.files.boards import boards_for, shipped_boards
from explorer.files.positions import team_counts
from explorer.text import say
from explorer.ui import Controls, big_button, do, fields, numbers
from explorer.web.links import on_binder

PACE = 800  # milliseconds between two steps of the computer's
TURNS_TOLD = 4


class Play(Page):
    HANDS_ON = True

    def build(self) -> Widgets:
        self.on_board = self.play = play = self.models.play
        if not play.job.running:
            play.thinking_about = None
        self.jobs, parts = [play.job], (self.top, lambda ui: turn.commentary(ui, play), self.tools)
        return [*(self.panel(draw, play) for draw in parts), self.text_view(play)]

    def top(self, ui: Controls) -> object:
        play = self.play
        if play.game.winners:
            return turn.banner(ui, play), self.ending(ui)
        if play.computer_to_play:
            button = under_way(ui, play.job, play.tick) if play.held_up else None
        else:
            button = ui.action("show-hand", play.show_hand, "primary") if play.hand_hidden else turn.next_step(ui, play)
        return turn.banner(ui, play), turn.tray(ui, play, button)

    def ending(self, ui: Controls) -> Html:
        review = ui.action("to-review", do(self.workspace.explore, None, PageId.REVIEW))
        told = tag("p.point", game_log.summary(self.play.game, self.play.names, ui.lang))
        return join(told, fields(ui.action("rematch", self.play.rematch, "primary"), review))

    def tools(self, ui: Controls) -> object:
        play, game = self.play, self.play.game
        choosing = not (game.waiting or game.winners or play.hand_hidden or play.computer_to_play)
        hint = None if play.against_people or game.winners else ui.action("hint", play.hint, on=choosing)
        earlier = turn.recent_turns(play, ui.lang, TURNS_TOLD)[1:]
        return (
            fields(hint, ui.button(ui.say("undo"), play.undo, any_moment=True), kind="tools"),
            tag("div.extra", turn.teams(ui, game), (tag("p.small", told) for told in earlier)),
        )

    def position_shown(self) -> Game | None:
        return None if self.play.hand_hidden else self.play.game

    def outdated(self) -> bool:
        return False

    def delay(self) -> int:
        return PACE if self.models.play.computer_to_play and not self.models.play.held_up else 0

    def tick(self) -> None:
        self.play.tick()


USUAL_WORTHS = range(1, 16)


class HouseRules:
    def __init__(self, context: AppContext) -> None:
        self.context, self.workspace = context, context.workspace
        self.spec, self.form = self.workspace.models.spec, self.workspace.models.house_rules

    def draw(self, ui: Controls) -> Html:
        """What families change most comes first."""
        files = tag("div.row", ui.action("download", self.download), self.context.opener(ui, FileKind.RULES))
        options = fields(self.options(ui), kind="roomy")
        if not self.form.cards:
            return join(tag("p", ui.say("house-about")), options, files)
        rest = tag("details", tag("summary", ui.say("other-rules")), options, self.card_table(ui))
        return join(tag("p", ui.say("house-about")), self.releases(ui), self.worths(ui), rest, files)

    def releases(self, ui: Controls) -> Html:
        buttons = (
            ui.button(
                ui.say("card-face", rank=card),
                do(self.form.switch_release, card),
                pressed=RELEASE in self.form.actions(card),
                aria_label=ui.say("card-releases", name=ui.say("card-name", rank=card)),
            )
            for card in self.form.cards
        )
        return join(tag("h3", ui.say("cards-release")), tag("div.row.card-row", buttons))

    def worths(self, ui: Controls) -> Html:
        selects = [
            ui.select(
                ui.say("card-name", rank=card),
                numbers(sorted({*USUAL_WORTHS, worth})),
                worth,
                partial(self.form.set_worth, card),
            )
            for card in self.form.cards
            if (worth := self.form.worth(card))
        ]
        return join(tag("h3", ui.say("cards-worth")), fields(selects, kind="narrow"))

    def options(self, ui: Controls) -> list[Html]:
        selects = []
        for name, option in self.spec.options.choices.items():
            values = sorted(option.values) if type(option.values[0]) is int else option.values
            selects.append(
                ui.select(
                    f"{ui.say(f'option-{name}', game=self.spec.name)} ({option.rule})",
                    [(value_name(name, value, ui.lang, self.spec.name), value) for value in values],
                    self.form.options[name],
                    partial(self.form.set_option, name),
                )
            )
        return selects

    def card_table(self, ui: Controls) -> Html:
        entries = [
            ui.entry(
                ui.say("card-does", name=ui.say("card-name", rank=card)),
                does if isinstance(does, str) else self.spec.options.actions_told(does, ui.lang),
                partial(self.form.set_card, card),
            )
            for card, does in self.form.cards.items()
        ]
        about = tag("p.small", ui.say("actions-help", game=self.spec.name))
        return join(tag("h3", ui.say("card-table", game=self.spec.name)), about, fields(entries, kind="roomy"))

    def download(self) -> None:
        self.context.download(f"{self.spec.name}.rules", boards.write_rules(self.form.chosen(self.workspace.lang)))


TURNS_A_MINUTE = 4


class NewGame(Page):
    def build(self) -> Widgets:
        self.on_board = self.form = self.models.new_game
        self.form.follow(self.models.play)
        if self.form.opponent == PHONE and not self.as_teacher.is_teacher:
            self.form.choose_opponent(SCREEN)
        self.house = HouseRules(self.context)
        self.house.form.follow(self.models.play.game.rules)
        return super().build()

    def draw(self, ui: Controls) -> object:
        form = self.form
        opponents = [
            big_button(
                ui, ui.say(f"opponent-{name}"), "", do(self.choose_opponent, name), pressed=name == form.opponent
            )
            for name in (COMPUTER, SCREEN, PHONE)
            if name != PHONE or self.as_teacher.is_teacher
        ]
        start = fields(ui.action("start-game", self.start, "primary"), kind="last")
        settings = self.settings(ui)
        return (
            tag("h2", ui.say("opponent-question")),
            tag("div.opponents" + ".chosen" * bool(form.opponent), opponents),
            tag("div", (self.people(ui), self.lengths(ui)) if form.opponent else None),
            tag("details", tag("summary", ui.say("more-settings")), settings, open="" if self.WIDE else None),
            start if form.opponent else None,
        )

    def choose_opponent(self, opponent: str) -> None:
        """The first time, and unless other rules have been chosen, this also suggests a length."""
        form, spec = self.form, self.models.spec
        as_shipped = form.rules.board_spec is shipped_boards().get(spec.usual_board) and not self.house.form.changes()
        if not form.opponent and as_shipped and spec.teaching.lengths:
            self.choose_length(spec.teaching.lengths[0])
        form.choose_opponent(opponent)

    def choose_length(self, length: GameLength) -> None:
        self.form.set_board(shipped_boards()[length.board])
        if length.preset and self.preset():
            self.house.form.fill({"preset": length.preset})
        elif length.preset:  # the user's own rules, which can be brought back
            self.house.form.use_preset(length.preset)

    def people(self, ui: Controls) -> Html:
        """Binder's guidelines forbid personal information, so there the players go by their colours."""
        form = self.form
        names = [
            ui.entry(ui.say("name-of", colour=colour), form.names.get(colour, ""), partial(form.rename, colour))
            for colour in (form.people[:1] if form.opponent == PHONE else form.people)
            if not on_binder()
        ]
        level = ui.select(ui.say("computer-level"), ui.named("strength", STRATEGIES), form.level, form.set_level)
        return fields(names, level if form.computers else None)

    def lengths(self, ui: Controls) -> Html | None:
        rules, buttons = self.form.rules, []
        for length in self.models.spec.teaching.lengths:
            chosen = rules.board_spec == shipped_boards()[length.board] and length.preset in ("", self.preset())
            minutes = 5 * math.ceil(length.turns / TURNS_A_MINUTE / 5)
            title = ui.say("length-title", name=ui.say(f"length-{length.name}", game=rules.game), n=minutes)
            about = ui.say(f"length-{length.name}-about", game=rules.game)
            buttons.append(big_button(ui, title, about, do(self.choose_length, length), "length", pressed=chosen))
        return join(buttons, tag("p.small", ui.say("length-basis", n=60 // TURNS_A_MINUTE))) if buttons else None

    def settings(self, ui: Controls) -> Html:
        form, spec = self.form, self.models.spec
        kinds = ui.named("seat", (PERSON, *STRATEGIES))
        seats = [
            ui.select(ui.say(f"player-{colour}"), kinds, form.computers.get(colour, PERSON), partial(form.seat, colour))
            for colour in form.rules.players
        ]
        return join(
            fields(self.table(ui), self.teams(ui) if spec.teams else None, self.presets(ui)),
            None if form.opponent == PHONE else fields(seats),
            self.rules(ui) if spec.options.choices else None,
            None if form.opponent == PHONE else ui.entry(ui.say("seed-optional"), *form.bind(NewGameForm.seed)),
        )

    def rules(self, ui: Controls) -> Html:
        changes = self.house.form.changes()
        told = " ".join(options_told(changes, ui.lang, self.game.name)) or ui.say("sheet-rules")
        unfold = ui.button(ui.say("page-house"), self.going(PageId.HOUSE), "fold", aria_expanded="false")
        return join(unfold, tag("p.small", told))

    def table(self, ui: Controls) -> list[Html]:
        form, rules = self.form, self.form.rules
        played_on = (game.rules.board_spec for game in (self.game, *(saved.end for saved in self.models.play.earlier)))
        board_specs = [
            (board_name(board_spec, ui.lang), board_spec)
            for board_spec in dict.fromkeys([*boards_for(rules.game), *played_on])
        ]
        most = min(self.models.spec.most_players, len(rules.board_spec.colours()))
        return [
            ui.select(ui.say("board"), board_specs, rules.board_spec, form.set_board),
            ui.select(ui.say("players"), numbers(range(2, most + 1)), len(rules.players), form.set_players),
        ]

    def teams(self, ui: Controls) -> Html:
        rules = self.form.rules
        counts = [(ui.say("team-count", n=n), n) for n in team_counts(len(rules.players))]
        return ui.select(ui.say("teams"), counts, len(rules.teams), self.form.set_teams)

    def preset(self) -> str:
        """The preset that the rules in the form amount to, if any."""
        options = self.models.spec.options
        chosen = options.read(self.house.form.changes())
        return next((name for name in options.presets if options.read({"preset": name}) == chosen), "")

    def presets(self, ui: Controls) -> Html | None:
        options, rules = self.models.spec.options, self.form.rules
        presets = [(ui.say(f"preset-{name}", game=rules.game), name) for name in options.presets]
        preset = self.preset()
        own = [] if preset else [(ui.say("page-house"), "")]
        return ui.select(ui.say("preset"), presets + own, preset, self.house.form.use_preset) if presets else None

    def start(self) -> None:
        form, options = self.form, self.house.form.chosen(self.lang).changes()
        if form.opponent == PHONE:
            colour = form.rules.players[0]
            name = form.names.get(colour, "").strip() or say(f"player-{colour}", self.lang)
            host(self.context, positions.changed(form.rules, options=options), name)
        else:
            self.workspace.play(form.game(self.lang, options))


class NewGameInFull(NewGame):
    """The same form, with the house rules unfolded."""

    WIDE = True

    def rules(self, ui: Controls) -> Html:
        fold = ui.button(ui.say("page-house"), self.going(PageId.NEW), "fold", aria_expanded="true")
        return join(fold, self.house.draw(ui))
