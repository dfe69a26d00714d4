"""The odds of one position: every roll or card, and the reach and threat maps."""

from collections.abc import Mapping
from fractions import Fraction

from traitlets import Bool, Unicode

from explorer.analysis import exact
from explorer.engine.chances import Prospect
from explorer.engine.game import Game, turn_start
from explorer.engine.kit import Draw
from explorer.engine.spec import spec_of
from explorer.models.jobs import Job, Steps
from explorer.models.model import Scenic, Value, together
from explorer.text import percent
from explorer.view.scene import Heat, Scene, scene_of

VIEWS = ROLLS, REACH, THREAT = "rolls", "reach", "threat"
MOST_PIECES = 8
"""With more, the outcomes of a roll of several dice run to millions, and are not counted."""


def exactly(chance: Fraction, lang: str) -> str:
    return f"{chance} {'=' if (chance * 1000).denominator == 1 else '≈'} {percent(float(chance), lang)}"


def on_map(chance: Fraction) -> str:
    """Whole percents, in which 0 and 100 are kept for the impossible and the certain."""
    return str(100 * chance if chance in (0, 1) else min(99, max(1, round(100 * chance))))


class OddsMap(Scenic):
    game = Value[Game]()
    view = Unicode(ROLLS)
    shown = Value[Draw | None](None)
    square = Value[str | None](None)
    by = Unicode()  # one opponent, or else the usual ones
    doubles = Bool(False)

    def __init__(self, job: Job) -> None:
        super().__init__()
        self.job = self.own(job)
        self.observe(lambda _: self.count(), ["game", "view", "by", "doubles"])

    @together()
    def follow(self, game: Game) -> None:
        """In the middle of a turn, the odds are for the position before it."""
        game = turn_start(game)
        if game is self.game:
            return
        spec, survey = spec_of(game), exact.survey(game)
        countable = spec.kit.count < 2 or max(map(len, game.rules.pieces)) <= MOST_PIECES
        self.odds = survey.odds()
        self.prospects: Mapping[Draw, Prospect] = survey.prospects() if countable else {}
        self.offers_doubles = spec.extra_throws and countable
        self._dangers: dict[tuple[str, bool], dict[str, Fraction]] = {}
        with self.hold_trait_notifications():
            self.game, self.shown, self.square = game, None, None
            self.by = self.by if self.by in exact.opponents(game) else ""
            self.doubles &= self.offers_doubles

    def moment(self) -> object:
        return self.game

    def show(self, draw: Draw) -> None:
        self.shown = draw

    def click(self, square: str) -> None:
        self.square = square

    def count(self) -> None:
        """Work out the threat map that is asked for, if it is not known yet."""
        self.job.stop()
        if self.game and self.view == THREAT and self.chances() is None:
            self.job.begin(self._counting(self.by, self.doubles))

    def _counting(self, by: str, doubles: bool) -> Steps:
        self._dangers[by, doubles] = yield from exact.endangering(self.game, by or None, int(doubles))

    def chances(self) -> dict[str, Fraction] | None:
        """None while they are being counted."""
        return self.odds.reach if self.view == REACH else self._dangers.get((self.by, self.doubles))

    def scene(self, lang: str) -> Scene:
        if self.view == ROLLS:
            return scene_of(self.game, lang, ()) if self.shown is None else scene_of(self.game.given(self.shown), lang)
        heat = {square: Heat(float(p), on_map(p), exactly(p, lang)) for square, p in (self.chances() or {}).items()}
        return scene_of(self.game, lang, (), heat=heat, warm=self.view == THREAT)
