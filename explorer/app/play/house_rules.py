"""The part of New game that has a field, and a file, for every option and for the card table."""

from functools import partial

from explorer.app.context import AppContext
from explorer.app.keep.file_kinds import FileKind
from explorer.draw.html import Html, join, tag
from explorer.draw.rulebook import value_name
from explorer.files import house_rules
from explorer.ui.controls import Controls, fields


class HouseRules:
    def __init__(self, context: AppContext) -> None:
        self.context, self.workspace = context, context.workspace
        self.spec, self.form = self.workspace.models.spec, self.workspace.models.house_rules

    def draw(self, ui: Controls) -> Html:
        return join(
            tag("p", ui.say("house-about")),
            tag("div.row", ui.action("download", self.download), self.context.opener(ui, FileKind.RULES)),
            fields(self.options(ui), kind="roomy"),
            self.card_table(ui) if self.form.cards else None,
        )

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
                ui.say("card-name", rank=card),
                does if isinstance(does, str) else self.spec.options.actions_told(does, ui.lang),
                partial(self.form.set_card, card),
            )
            for card, does in self.form.cards.items()
        ]
        about = tag("p.small", ui.say("actions-help", game=self.spec.name))
        return join(tag("h3", ui.say("card-table", game=self.spec.name)), about, fields(entries, kind="roomy"))

    def download(self) -> None:
        self.context.download(f"{self.spec.name}.rules", house_rules.write_rules(self.form.chosen(self.workspace.lang)))
