"""Choose the board, the players, the teams and the rules."""

from functools import partial

from explorer.analysis.strategies import STRATEGIES
from explorer.app.page import Page, Widgets
from explorer.app.pages.house_rules import HouseRules
from explorer.files.boards import boards_for
from explorer.models.page_id import PageId
from explorer.models.play.forms import NewGameForm, team_counts
from explorer.models.play.session import PERSON
from explorer.view.html import Html, join, tag
from explorer.view.rulebook import board_name, options_told
from explorer.widgets.controls import Controls, advanced, fields, numbers


class NewGame(Page):
    def build(self) -> Widgets:
        self.on_board = self.form = self.models.new_game
        self.form.follow(self.session)
        self.house = HouseRules(self.context)
        self.house.form.follow(self.game.rules)
        return super().build()

    def draw(self, ui: Controls) -> object:
        form, spec = self.form, self.models.spec
        kinds = ui.named("seat", (PERSON, *STRATEGIES))
        seats = [
            ui.select(ui.say(f"player-{colour}"), kinds, form.seats.get(colour, PERSON), partial(form.seat, colour))
            for colour in form.rules.players
        ]
        return (
            fields(self.table(ui), self.teams(ui) if spec.teams else None, self.presets(ui)),
            fields(seats),
            ui.check("switch-open_hands", *form.bind(NewGameForm.open_hands)) if spec.kit.hands else None,
            self.rules(ui) if spec.options.choices else None,
            advanced(ui, ui.entry(ui.say("seed-optional"), *form.bind(NewGameForm.seed))),
            fields(ui.action("start-game", self.start, "primary"), kind="last"),
        )

    def rules(self, ui: Controls) -> Html:
        changes = self.house.form.changes()
        told = " ".join(options_told(changes, ui.lang, self.game.name)) or ui.say("sheet-rules")
        unfold = ui.button(ui.say("page-house"), self.going(PageId.HOUSE), "fold", aria_expanded="false")
        return join(unfold, tag("p.small", told))

    def table(self, ui: Controls) -> list[Html]:
        form, rules = self.form, self.form.rules
        played_on = (end.rules.board_spec for end in (self.game, *self.session.branches))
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

    def presets(self, ui: Controls) -> Html | None:
        options, rules = self.models.spec.options, self.form.rules
        presets = [(ui.say(f"preset-{name}", game=rules.game), name) for name in options.presets]
        chosen = options.read(self.house.form.changes())
        preset = next((name for name in options.presets if options.read({"preset": name}) == chosen), "")
        own = [] if preset else [(ui.say("page-house"), "")]
        return ui.select(ui.say("preset"), presets + own, preset, self.house.form.use_preset) if presets else None

    def start(self) -> None:
        self.form.start(self.session, self.lang, self.house.form.chosen(self.lang).changes())
        self.workspace.go(PageId.PLAY)


class NewGameInFull(NewGame):
    """The same form, with the house rules unfolded."""

    WIDE = True

    def rules(self, ui: Controls) -> Html:
        fold = ui.button(ui.say("page-house"), self.going(PageId.NEW), "fold", aria_expanded="true")
        return join(fold, self.house.draw(ui))
