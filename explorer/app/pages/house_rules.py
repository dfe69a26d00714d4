"""A form, and a file, for every option and for the card table."""

from functools import partial

from explorer.app.page import Page, Widgets
from explorer.engine.rules import Rules
from explorer.engine.spec import spec_of
from explorer.files import house_rules
from explorer.models.opening import Kind
from explorer.models.workspace import Place
from explorer.view.html import Html, join, tag
from explorer.view.rulebook import value_name
from explorer.widgets.actions import do
from explorer.widgets.controls import Controls, fields


class HouseRules(Page):
    WIDE = True

    @classmethod
    def suits(cls, rules: Rules) -> bool:
        return bool(spec_of(rules).options.choices)

    def build(self) -> Widgets:
        self.form = self.desk.house_rules
        self.form.follow(self.game.rules)
        return super().build()

    def draw(self, ui: Controls) -> object:
        presets = [
            ui.button(ui.say(f"preset-{name}", game=self.game.name), do(self.form.use_preset, name))
            for name in self.desk.spec.options.presets or ["classic"]
        ]
        return (
            tag("p", ui.say("house-about")),
            tag("div.row", presets, ui.action("download", self.download), self.opener(ui, Kind.RULES)),
            fields(self.options(ui), kind="roomy"),
            self.card_table(ui) if self.form.cards else None,
            fields(ui.action("play-by-rules", self.start, "primary")),
        )

    def options(self, ui: Controls) -> list[Html]:
        selects = []
        for name, option in self.desk.spec.options.choices.items():
            values = sorted(option.values) if type(option.values[0]) is int else option.values
            selects.append(
                ui.select(
                    f"{ui.say(f'option-{name}', game=self.game.name)} ({option.rule})",
                    [(value_name(name, value, ui.lang, self.game.name), value) for value in values],
                    self.form.options[name],
                    partial(self.form.set_option, name),
                )
            )
        return selects

    def card_table(self, ui: Controls) -> Html:
        entries = [
            ui.entry(
                ui.say("card-name", rank=card),
                does if isinstance(does, str) else self.desk.spec.options.actions_told(does, ui.lang),
                partial(self.form.set_card, card),
            )
            for card, does in self.form.cards.items()
        ]
        about = tag("p.small", ui.say("actions-help", game=self.game.name))
        return join(tag("h3", ui.say("card-table", game=self.game.name)), about, fields(entries, kind="roomy"))

    def start(self) -> None:
        self.form.start(self.session, self.lang)
        self.workspace.go(Place.PLAY)

    def download(self) -> None:
        self.shell.download(f"{self.game.name}.rules", house_rules.write_rules(self.form.chosen(self.lang)))
