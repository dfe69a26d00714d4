"""The forms of New game. Each follows the game in Play, unless that would discard what was entered."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from traitlets import Unicode

from explorer.app.play.session import any_seed
from explorer.app.play.timeline import GameInPlay
from explorer.draw import Scene, scene_of
from explorer.engine import BoardSpec, InvalidInput, Rules, limits, parsing, spec_of, within
from explorer.files import positions
from explorer.files.positions import reseated
from explorer.files.records import Saved
from explorer.text import say
from explorer.ui import SHARED, BoardModel, Model, Value, stored
from explorer.ui.model import PLAIN, row

COMPUTER, SCREEN, PHONE = "computer", "screen", "phone"
RELEASE = "release"
PERSON = "person"
USUAL_LEVEL = "greedy"


class NewGameForm(BoardModel):
    """The board, players, seats and seed of the next game."""

    rules = stored("rules", Value[Rules](), SHARED)
    seats = stored("seats", Value[dict[str, str]]())
    seed = stored("seed", Unicode())
    # COMPUTER, SCREEN or PHONE.
    opponent = stored("opponent", Unicode())
    names = stored("names", Value[dict[str, str]]({}))
    based_on = stored("copied", Value[object](), row(SHARED, PLAIN))  # the game's rules and seats, when last copied

    def follow(self, play: GameInPlay) -> None:
        if self.based_on in (None, (self.rules, self.seats)):
            self.rules, self.seats = play.game.rules, dict(play.seats)
            self._change_rules()
            self.based_on = self.rules, self.seats
            if play.seats:
                self.opponent = COMPUTER

    def _change_rules(self, **changes: Any) -> None:
        """The colours may change, so each seat's strategy and name go with its place."""
        before, self.rules = self.rules.players, reseated(self.rules, **changes)
        moved = dict(zip(before, self.rules.players, strict=False))
        self.seats = {moved[colour]: kind for colour, kind in self.seats.items() if colour in moved}
        self.names = {moved[colour]: name for colour, name in self.names.items() if colour in moved}
        if self.opponent == COMPUTER and self.seats:  # it takes any new seats
            self.seats = self.seats | dict.fromkeys(self.rules.players[len(before) :], self.level)

    def set_board(self, board_spec: BoardSpec) -> None:
        self._change_rules(board=board_spec)

    def set_players(self, count: int) -> None:
        self._change_rules(players=count)

    def set_teams(self, count: int) -> None:
        self._change_rules(teams=count)

    def seat(self, colour: str, kind: str) -> None:
        self.seats = self.computers | {colour: kind}
        if kind != PERSON:
            self.opponent = COMPUTER

    @property
    def computers(self) -> dict[str, str]:
        """The level of each seat that the computer takes. Against it, that is every seat but the first, unless set."""
        usual = self.opponent == COMPUTER and not self.seats
        seats = dict.fromkeys(self.rules.players[1:], USUAL_LEVEL) if usual else self.seats
        return {colour: kind for colour, kind in seats.items() if kind != PERSON and colour in self.rules.players}

    @property
    def people(self) -> list[str]:
        return [colour for colour in self.rules.players if colour not in self.computers]

    @property
    def level(self) -> str:
        return next((kind for kind in self.seats.values() if kind != PERSON), USUAL_LEVEL)

    def set_level(self, level: str) -> None:
        self.seats = dict.fromkeys(self.computers, level)

    def choose_opponent(self, opponent: str) -> None:
        if opponent != self.opponent:
            self.opponent, self.seats = opponent, {}

    def rename(self, colour: str, name: str) -> None:
        self.names = self.names | {colour: name[: limits.NAME]}

    def game(self, lang: str, options: Mapping[str, object]) -> Saved:
        """The game that the form describes. `lang` is for naming a field that is at fault."""
        with within(say("seed", lang)):
            seed = parsing.seed(self.seed) if self.seed.strip() else any_seed()
        game = positions.new_game(reseated(positions.changed(self.rules, options=options)), seed)
        names = {colour: name for colour in self.people if (name := self.names.get(colour, "").strip())}
        self.seed, self.based_on = "", None
        return Saved(game, seats=self.computers, names=names)

    def scene(self, lang: str) -> Scene:
        return scene_of(positions.new_game(self.rules), lang, ())


class HouseRulesForm(Model):
    """The options of the next game, and what each card does."""

    rules = stored("rules", Value[Rules](), SHARED)
    options = stored("options", Value[dict[str, object]]())
    cards = stored("cards", Value[dict[str, list[str] | str]]())  # text, once it is edited

    def resume(self, traits: Mapping[str, object]) -> None:
        """An option that was added since the form was stored takes its usual value."""
        super().resume(traits)
        if self.rules:
            usual = {name: option.values[0] for name, option in spec_of(self.rules).options.choices.items()}
            self.options = usual | self.options

    def follow(self, rules: Rules) -> None:
        if rules is not self.rules:
            edited = self.rules is not None and self.changes() != self.rules.changes()
            self.rules = rules
            if not edited:
                self.fill(rules.changes())

    def fill(self, written: Mapping[str, object]) -> None:
        options = spec_of(self.rules).options.read(written)
        self.options = {name: value for name, value in options.items() if name != "cards"}
        self.cards = dict(options.get("cards", {}))

    def replace(self, written: Mapping[str, object]) -> None:
        with self.undoable("options", "cards"):
            self.fill(written)

    def use_preset(self, name: str) -> None:
        if name:
            self.replace({"preset": name} if spec_of(self.rules).options.presets else {})

    def set_option(self, name: str, value: object) -> None:
        self.options = self.options | {name: value}

    def set_card(self, card: str, text: str) -> None:
        self.cards = self.cards | {card: text}

    def actions(self, card: str) -> list[str]:
        """What a card does; nothing, while its text cannot be read."""
        try:
            return spec_of(self.rules).options.read_actions(self.cards[card])
        except InvalidInput:
            return []

    def worth(self, card: str) -> int:
        """The number in its first action that has one, or 0."""
        return next((int(action.split()[-1]) for action in self.actions(card) if action[-1].isdigit()), 0)

    def set_worth(self, card: str, worth: int) -> None:
        """A split needs two holes at least, so a card that is worth one only goes forward."""
        old = f" {self.worth(card)}"
        actions = []
        for action in self.actions(card):
            if (verb := action.removesuffix(old)) != action:
                action = f"{verb if worth > 1 or verb == 'back' else 'forward'} {worth}"
            actions.append(action)
        self.cards = self.cards | {card: list(dict.fromkeys(actions))}

    def switch_release(self, card: str) -> None:
        actions = self.actions(card)
        others = [action for action in actions if action != RELEASE]
        self.cards = self.cards | {card: others if RELEASE in actions else [RELEASE, *others]}

    def chosen(self, lang: str) -> Rules:
        """`lang` is for naming a card that is at fault."""
        table = {}
        for card, does in self.cards.items():
            with within(say("card-name", lang, rank=card)):
                table[card] = spec_of(self.rules).options.read_actions(does)
        try:
            return positions.changed(self.rules, options=self.options | ({"cards": table} if table else {}))
        except InvalidInput as error:
            error.field = ""  # a file's name for it means nothing on this form
            raise

    def changes(self) -> dict[str, object]:
        """How the form differs from the sheet. A card that is still being typed is left out."""
        options, table = spec_of(self.rules).options, {}
        for card, does in self.cards.items():
            with suppress(InvalidInput):
                table[card] = options.read_actions(does)
        return options.changes(options.read(self.options | ({"cards": table} if table else {})))
