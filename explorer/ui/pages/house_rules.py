"""A form, and a file, for every option and for the card table."""

from typing import Any

from explorer.engine.errors import within
from explorer.engine.rules import Rules
from explorer.engine.spec import GAMES
from explorer.files import house_rules, positions
from explorer.games.pegs.options import PRESETS
from explorer.models.session import any_seed
from explorer.ui.page import Page, Widget
from explorer.view.html import tag
from explorer.view.rulebook import value_name


class HouseRules(Page):
    WIDE = True

    def enter(self) -> None:
        self.fill(self.game.rules.options)

    def fill(self, options: dict[str, Any]) -> None:
        self.options = {name: value for name, value in options.items() if name != "cards"}
        self.cards: dict[str, list[str] | str] = dict(options.get("cards", {}))  # text, once it is edited
        self.app.stale = True

    def build(self) -> list[Widget]:
        lang, rules = self.lang, self.game.rules
        options = [
            self.select(
                f"{self.say(f'option-{name}')} ({option.rule})",
                [
                    (value_name(name, value, lang), value)
                    for value in (sorted(option.values) if name == "hand_size" else option.values)
                ],
                self.options[name],
                lambda value, name=name: self.options.update({name: value}),
            )
            for name, option in rules.OPTIONS.items()
        ]
        table = [
            self.entry(
                self.say("card-name", rank=card),
                does if isinstance(does, str) else rules.spec.options.actions_told(does, lang),
                lambda text, card=card: self.cards.update({card: text}),
            )
            for card, does in self.cards.items()
        ]
        presets = [self.action(f"preset-{name}", "preset", name) for name in (PRESETS if table else ["classic"])]
        files = [self.action("download", "download"), self.upload("open-file", "rules")]
        return [
            self.panel(lambda: [tag("p", self.say("house-about")), tag("div.row", presets, files)]),
            self.row(*options, classes="roomy"),
            self.panel(lambda: [tag("h3", self.say("card-table")), tag("p.small", self.say("actions-help"))])
            if table
            else None,
            self.row(*table, classes="roomy"),
            self.row(self.button("play-by-rules", self.apply, True)),
        ]

    def chosen(self, options: dict[str, Any] | None = None) -> Rules[Any]:
        rules = self.game.rules
        if options is None:
            options = dict(self.options)
            for card, does in self.cards.items():
                with within(self.say("card-name", rank=card)):
                    options.setdefault("cards", {})[card] = rules.spec.options.read_actions(does)
        return positions.make_rules(rules.game, rules.plan, rules.players, rules.teams, options)

    def apply(self) -> None:
        seats = self.session.seats
        self.app.play(positions.new_game(self.chosen(), any_seed()))
        self.session.seats = seats

    def do_preset(self, name: str) -> None:
        self.fill(self.game.rules.read_options({"preset": name} if self.cards else {}))

    def do_download(self, _: str) -> None:
        self.app.download(f"{self.game.name}.rules", house_rules.write_rules(self.chosen()))

    def open_rules(self, text: str) -> None:
        game, options = house_rules.read_rules(text, self.game.name)
        if game != self.game.name:
            positions.make_rules(game, options=options)
            self.app.do_game(game)
        self.chosen(options)
        self.fill(GAMES[game].options.read(options))
