"""The review of the game in Play: each turn's luck and loss, and a second try at the one on show."""

from dataclasses import replace
from typing import NamedTuple

from traitlets import Bool

from explorer.analysis.coach import Advice, advice_on
from explorer.analysis.jobs import part_of
from explorer.analysis.review import Review, ReviewedTurn, reviewing, turns_of
from explorer.analysis.winning import moves_since, valuer_of
from explorer.app.play.session import Session
from explorer.draw.scene import Scene, scene_of
from explorer.engine.game import Game
from explorer.engine.spec import spec_of
from explorer.ui.jobs import Job, Steps
from explorer.ui.model import BoardModel, Value, batched


class Totals(NamedTuple):
    """One side's luck and loss, added over its turns."""

    side: tuple[str, ...]
    luck: float
    loss: float


class Reviewing(BoardModel):
    """The turn on show is the moment at which the game stands in Play, so that every page goes there together."""

    end = Value[Game]()
    turns = Value[Review]()  # as far as the work has got
    retry = Value[Session | None](None)  # the turn on show, being played again
    shows_best = Bool(False)
    added = Value[Game | None](None)  # the position that was last made a level

    def __init__(self, session: Session, job: Job) -> None:
        super().__init__()
        self.session, self.job = session, self.own(job)
        self.turns, self._played = Review(), list[tuple[Game, Game]]()

    def moment(self) -> object:
        return self.session.game, self.retry and self.retry.game

    @property
    def count(self) -> int:
        return len(self._played)

    @property
    def finished(self) -> bool:
        return len(self.turns) == self.count

    @batched()
    def follow(self) -> None:
        """Turns that have been reviewed are kept, as far as the game is the same."""
        if self.session.line[-1] is not self.end:
            self.end = self.session.line[-1]
            self._played = list(turns_of(self.end))
            pairs = zip(self.turns, self._played, strict=False)
            self.turns = Review(turn for turn, (_, after) in pairs if turn.after is after)
        if self.retry and not (self.turn and self.turn.before in self.retry.line[self.turn.before.length :][:1]):
            self.retry = None
        self.job.begin(self._reviewing())

    def _reviewing(self) -> Steps:
        for n in range(len(self.turns), self.count):
            turn = yield from part_of(reviewing(*self._played[n], n + 1), n, self.count)
            self.turns = Review([*self.turns, turn])

    # What may be told.

    @property
    def secret(self) -> bool:
        """Whether hands are hidden, as they stay until the game is over."""
        return spec_of(self.end).kit.hands and not self.session.open_hands and not self.end.winners

    def is_open(self, turn: ReviewedTurn) -> bool:
        return not self.secret or turn.colour == self.session.lone_person

    def totals(self) -> list[Totals]:
        """For the sides whose turns may all be told."""
        found = []
        for side in self.end.rules.sides:
            turns = [turn for turn in self.turns if turn.colour in side and self.is_open(turn)]
            if not self.secret or self.session.lone_person in side:
                found.append(Totals(side, sum(turn.luck for turn in turns), sum(turn.loss for turn in turns)))
        return found

    def costliest(self) -> list[ReviewedTurn]:
        """Those of the people, unless the computer has every seat."""
        people = set(self.end.players) - set(self.session.seats) or set(self.end.players)
        return Review(turn for turn in self.turns if turn.colour in people and self.is_open(turn)).costliest()

    # The turn on show.

    @property
    def turn(self) -> ReviewedTurn | None:
        game = self.session.game
        if game is self.end:
            return None
        return next((turn for turn in self.turns if turn.after.length > game.length), None)

    @batched()
    def go_to(self, number: int) -> None:
        """To the turn with this number. Past the last, to the end of the game."""
        self.retry, self.shows_best = None, False
        self.session.scrub(self._played[max(1, number) - 1][0].length if number <= self.count else self.end.length)

    @batched()
    def try_again(self, number: int) -> None:
        self.go_to(number)
        if self.turn and self.is_open(self.turn):
            self.retry = self.own(Session(self.turn.before))

    def discard(self, card: str) -> None:
        if self.retry:
            self.retry.advance(self.retry.game.skip(card))

    @batched()
    def show_best(self) -> None:
        self.retry, self.shows_best = None, not self.shows_best

    @property
    def second_try(self) -> Advice | None:
        """The turn that has been played again, once it is whole."""
        if not (self.turn and self.retry):
            return None
        before, after = self.turn.before, self.retry.game
        whole = after.winners or after.state.turns > before.state.turns
        return advice_on(before, after, valuer_of(before)) if whole else None

    def click(self, square: str) -> None:
        if self.retry and not self.second_try:
            self.retry.click(square)

    def hover(self, square: str | None) -> None:
        if self.retry and not self.second_try:
            self.retry.hover(square)

    def scene(self, lang: str) -> Scene:
        if not (turn := self.turn):
            return scene_of(self.session.game, lang, ())
        if tried := self.second_try:
            return scene_of(turn.before, lang, (), paths=tried.moves)
        if self.retry:
            return replace(self.retry.scene(lang), winners=())
        end = turn.instead if self.shows_best and self.is_open(turn) else turn.after
        return scene_of(turn.before, lang, (), paths=moves_since(turn.before, end))
