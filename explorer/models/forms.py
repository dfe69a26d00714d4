"""Forms being filled in. Each follows the game on the table, unless that would discard what was entered."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from traitlets import Bool, Int, Unicode

from explorer.engine import words
from explorer.engine.board import Plan
from explorer.engine.errors import InvalidInput, in_form, within
from explorer.engine.rules import Rules
from explorer.engine.spec import spec_of
from explorer.files import positions
from explorer.files.pupils import read_names
from explorer.lessons.practice import topics
from explorer.models.jobs import Job, Steps
from explorer.models.model import Model, Scenic, Value, removes, together
from explorer.models.session import PERSON, Session, any_seed
from explorer.paper import sheets, worksheet
from explorer.text import say
from explorer.view.scene import Scene, scene_of


def reseated(
    rules: Rules,
    *,
    plan: Plan | None = None,
    players: int | None = None,
    teams: int | None = None,
    options: Mapping[str, object] | None = None,
) -> Rules:
    """The same table with these changes, and as many of its players and teams as the board allows."""
    plan = plan or rules.plan
    players = min(players or len(rules.players), len(plan.colours()), spec_of(rules).most_players)
    teams = len(rules.teams) if teams is None else teams
    teams = teams if teams in team_counts(players) else 0
    return positions.make_rules(rules.game, plan, players, teams, rules.changes() if options is None else options)


def team_counts(players: int) -> list[int]:
    return [0, *(n for n in (2, 3, 4) if players % n == 0 and players > n)]


class NewGameForm(Scenic):
    rules = Value[Rules]()
    seats = Value[dict[str, str]]()
    open_hands = Bool(True)
    seed = Unicode()
    _based_on = Value[object]()

    @together()
    def follow(self, session: Session) -> None:
        if self._based_on in (None, (self.rules, self.seats, self.open_hands)):
            self._based_on = table = session.game.rules, session.seats, session.open_hands
            self.rules, self.seats, self.open_hands = table

    def set_board(self, plan: Plan) -> None:
        self.rules = reseated(self.rules, plan=plan)

    def set_players(self, count: int) -> None:
        self.rules = reseated(self.rules, players=count)

    def set_teams(self, count: int) -> None:
        self.rules = reseated(self.rules, teams=count)

    def seat(self, colour: str, kind: str) -> None:
        self.seats = self.seats | {colour: kind}

    @together()
    def start(self, session: Session, lang: str, options: Mapping[str, object] | None = None) -> None:
        with within(say("seed", lang)):
            seed = words.seed(self.seed) if self.seed.strip() else any_seed()
        session.begin(positions.new_game(reseated(self.rules, options=options), seed))
        session.seats = {c: kind for c, kind in self.seats.items() if kind != PERSON and c in self.rules.players}
        session.open_hands, self.seed, self._based_on = self.open_hands, "", None

    def scene(self, lang: str) -> Scene:
        return scene_of(positions.new_game(self.rules), lang, ())


class HouseRulesForm(Model):
    rules = Value[Rules]()
    options = Value[dict[str, object]]()
    cards = Value[dict[str, list[str] | str]]()  # text, once it is edited

    @together()
    def follow(self, rules: Rules) -> None:
        if rules is not self.rules:
            edited = self.rules is not None and self.changes() != self.rules.changes()
            self.rules = rules
            if not edited:
                self.fill(rules.changes())

    @together()
    def fill(self, written: Mapping[str, object]) -> None:
        options = spec_of(self.rules).options.read(written)
        self.options = {name: value for name, value in options.items() if name != "cards"}
        self.cards = dict(options.get("cards", {}))

    @removes
    def replace(self, written: Mapping[str, object]) -> None:
        self.fill(written)

    def use_preset(self, name: str) -> None:
        if name:
            self.replace({"preset": name} if spec_of(self.rules).options.presets else {})

    def set_option(self, name: str, value: object) -> None:
        self.options = self.options | {name: value}

    def set_card(self, card: str, text: str) -> None:
        self.cards = self.cards | {card: text}

    def with_options(self, options: Mapping[str, object]) -> Rules:
        rules = self.rules
        return positions.make_rules(rules.game, rules.plan, rules.players, rules.teams, options)

    def chosen(self, lang: str) -> Rules:
        """`lang` is for naming a card that is at fault."""
        table = {}
        for card, does in self.cards.items():
            with within(say("card-name", lang, rank=card)):
                table[card] = spec_of(self.rules).options.read_actions(does)
        return self.with_options(self.options | ({"cards": table} if table else {}))

    def changes(self) -> dict[str, object]:
        """How the form differs from the sheet. A card that is still being typed is left out."""
        options, table = spec_of(self.rules).options, {}
        for card, does in self.cards.items():
            with suppress(InvalidInput):
                table[card] = options.read_actions(does)
        return options.changes(options.read(self.options | ({"cards": table} if table else {})))


class WorksheetForm(Model):
    rule = Unicode()  # or a mix
    count = Int(8)
    seed = Unicode("1")
    pupils = Unicode()
    different = Bool(True)

    def __init__(self, job: Job) -> None:
        super().__init__()
        self.job = self.own(job)

    def rule_under(self, rules: Rules) -> str:
        return self.rule if self.rule in topics(rules) else ""

    def make_card(self, rules: Rules, lang: str, deliver: Callable[[str], object]) -> None:
        def steps() -> Steps:
            deliver((yield from sheets.illustrating(rules, lang)))

        self.job.begin(steps())

    def make(self, rules: Rules, lang: str, deliver: Callable[[str], object]) -> None:
        names = read_names(self.pupils)
        rule = self.rule_under(rules)
        writing = worksheet.writing(rules, self.seed, lang, self.count, names, self.different, [rule] if rule else [])

        def steps() -> Steps:
            with in_form(seed="seed", pupils="pupil-names"):
                deliver((yield from writing))

        self.job.start(steps())
