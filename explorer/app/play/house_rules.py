"""The part of New game that has a field, and a file, for every option and for the card table."""

from functools import partial

from explorer.app.context import AppContext
from explorer.app.keep.file_kinds import FileKind
from explorer.app.play.forms import RELEASE
from explorer.draw.html import Html, join, tag
from explorer.draw.rulebook import value_name
from explorer.files import house_rules
from explorer.ui.actions import do
from explorer.ui.controls import Controls, fields, numbers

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
        self.context.download(f"{self.spec.name}.rules", house_rules.write_rules(self.form.chosen(self.workspace.lang)))
