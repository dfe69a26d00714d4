"""All that one position's next roll or card can do, and what the replies can. Each part is worked out once."""

from collections.abc import Iterable
from fractions import Fraction
from math import prod

from explorer.analysis import exact, placement
from explorer.analysis.ending import Ending
from explorer.analysis.experiment import ChanceEvent, Experiment, experimenting
from explorer.analysis.jobs import Work, part_of
from explorer.analysis.several_turns import PieceChances
from explorer.analysis.winning import Consequences, finding_consequences, worth_of_hand
from explorer.engine import PRIVATE, Draw, Game, Refusal, spec_of
from explorer.engine.chances import Odds, Reach

MOST_TURNS_AHEAD = 5


def any_of(chances: Iterable[Fraction]) -> Fraction:
    """The chance of at least one of independent events. Throws are; hands dealt from one pack are only nearly so."""
    return 1 - prod((1 - chance for chance in chances), start=Fraction(1))


class OneRoll:
    """The answers about one position. Each `find_` method works one out, unless that has been done."""

    def __init__(self, game: Game, ending: Ending | None = None) -> None:
        self.game, self.ending = game, ending
        self.reaches: dict[Draw, Reach] = {}
        self.odds: Odds | None = None
        self.consequences: Consequences | None = None
        self._valuing = self._valued()
        self.pieces: dict[str, PieceChances] = {}
        self.experiments: dict[ChanceEvent, Experiment] = {}
        self.examples: dict[tuple[ChanceEvent, Draw], Game | None] = {}
        self.dangers: dict[str, dict[str, Fraction]] = {}  # by opponent
        self.barred: dict[str, Refusal | None] | None = None  # where the player cannot land, with the rule if any
        self._threats: dict[tuple[object, ...], dict[str, Fraction]] = {}

    def find_reaches(self) -> Work[None]:
        if not self.reaches:
            self.reaches = yield from exact.reaches(self.game)
            self.odds = exact.odds_of(self.game, self.reaches)

    def _valued(self) -> Work[None]:
        game = self.game
        self.consequences = (
            (yield from finding_consequences(game, self.ending)) if game.waiting else worth_of_hand(game)
        )

    def find_consequences(self) -> Work[None]:
        """It goes on where it was stopped, since each click on the page stops it."""
        for done in self._valuing:  # noqa: UP028 (`yield from` would close it)
            yield done

    def find_piece(self, source: str) -> Work[None]:
        if source not in self.pieces:
            piece = PieceChances(self.game, source)
            yield from piece.counting(MOST_TURNS_AHEAD)
            self.pieces[source] = piece

    def find_experiment(self, chance_event: ChanceEvent) -> Work[None]:
        if chance_event not in self.experiments:
            self.experiments[chance_event] = yield from experimenting(self.game, chance_event, self.reaches or None)

    def find_example(self, experiment: Experiment, draw: Draw) -> Work[None]:
        if (experiment.chance_event, draw) not in self.examples:
            self.examples[experiment.chance_event, draw] = yield from experiment.example(draw)

    def find_danger(self, by: str) -> Work[None]:
        if by not in self.dangers:
            self.dangers[by] = yield from exact.endangering(self.game, by, 0)

    def find_barred(self) -> Work[None]:
        if self.barred is None:
            barred = {}
            for square in self.game.rules.board.ids:
                yield None
                if not self.can_stand(square):
                    barred[square] = self.why_barred(square)
            self.barred = barred

    def can_stand(self, square: str) -> bool:
        return placement.can_stand(self.game.rules, self.game.state, self.game.rules.board.index[square])

    def why_barred(self, square: str) -> Refusal | None:
        """None for a start square or another's finish too: no route leads there, so no rule on landing speaks of it."""
        rules, state, number = self.game.rules, self.game.state, self.game.rules.board.index[square]
        if rules.board.kind[number] in PRIVATE or placement.is_ours(rules, state, number):
            return None
        return placement.why_barred(rules, state, number)

    def threat_map(self, opponents: list[str]) -> dict[str, Fraction]:
        """The chance that any of these opponents can hit a piece on each square where one could stand."""
        if (key := tuple(opponents)) not in self._threats:
            each, barred = [self.dangers[by] for by in opponents], self.barred or {}
            risks = {square: [one[square] for one in each if square in one] for square in self.game.rules.board.ids}
            self._threats[key] = {s: any_of(chances) for s, chances in risks.items() if chances and s not in barred}
        return self._threats[key]


def risks(game: Game) -> Work[dict[str, Fraction]]:
    """For the side to move. Safe pieces are left out. With hands and several opponents, it is an estimate."""
    rules, state, opponents = game.rules, game.state, exact.opponents(game)
    own = [state.where[piece] for seat in rules.team[state.turn] for piece in rules.pieces[seat]]
    maps = []
    for n, by in enumerate(opponents):
        if spec_of(game).danger:
            mapping = exact.endangering(game, by, 0)
        else:  # from the laws alone, a whole map would take minutes
            mapping = exact.danger_by_listing(rules, state, [rules.seat_of(by)], 0, only=own)
        maps.append((yield from part_of(mapping, n, len(opponents))))
    found = {name: [one[name] for one in maps if one.get(name)] for name in (rules.board.ids[s] for s in own)}
    return {name: any_of(chances) for name, chances in found.items() if chances}
