"""A game's lines of play, with the one moment that is on show; and the game in Play."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from traitlets import Bool, Int

from explorer.analysis.search import evaluator_of
from explorer.analysis.strategies import computer_turn
from explorer.app.play.session import Session, any_seed
from explorer.engine import Game, Rules, limits
from explorer.files import positions, records
from explorer.files.records import Saved
from explorer.ui import SHARED, Job, Steps, Value, batched, many, stored
from explorer.ui.model import Codec, KeyOf, ValueOf

Moments = tuple[Game, ...]
"""A line of play. Each moment follows from the one before, unless it was set by hand: it then begins a new part."""


def part_ends(line: Moments) -> list[Game]:
    """The last moment of each part of a line."""
    ends: list[Game] = []
    index = len(line) - 1
    while index >= 0:
        ends.insert(0, line[index])
        index -= line[index].length + 1
    return ends


def _write_saved(saved: Saved, key_of: KeyOf) -> dict[str, object]:
    lines = {"end": key_of(saved.end), "branches": list(map(key_of, saved.branches)), "at": saved.at}
    return lines | {"seats": saved.seats, "names": saved.names, "played": saved.played}


def _read_saved(data: dict[str, Any], value_of: ValueOf) -> Saved:
    branches = tuple(map(value_of, data["branches"]))
    return Saved(value_of(data["end"]), branches, data["at"], data["seats"], data["names"], data["played"])


SAVED = Codec(_write_saved, _read_saved)
LINE = Codec(
    lambda line, key_of: many(SHARED).write(part_ends(line), key_of),
    lambda keys, value_of: tuple(moment for key in keys for moment in value_of(key).history()),
)


def same_start(one: Game, other: Game) -> bool:
    first, second = one.history()[0], other.history()[0]
    return first.seed == second.seed and positions.position(first) == positions.position(second)


def with_set_aside(earlier: Sequence[Saved], saved: Saved) -> tuple[Saved, ...]:
    """The latest comes first. A game that is there already is not listed twice."""

    def repeated(other: Saved) -> bool:
        if other.branches or other.end.length != saved.end.length or not same_start(other.end, saved.end):
            return False
        return records.events_of(other.end.history()[1:]) == records.events_of(saved.end.history()[1:])

    return (saved, *(other for other in earlier if not repeated(other)))[: limits.EARLIER_GAMES]


class Timeline(Session):
    """A move made after going back begins another line, so nothing is lost."""

    lines = stored("lines", Value[tuple[Moments, ...]](()), many(LINE))  # the oldest first
    current = stored("line", Int(0))
    index = stored("at", Int(0))

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.load(Saved(game))

    def resume(self, traits: Mapping[str, object]) -> None:
        super().resume({name: value for name, value in traits.items() if name not in ("selected", "using")})
        self.go_to(self.index)
        super().resume({name: traits.get(name) for name in ("selected", "using")})

    @property
    def line(self) -> Moments:
        return self.lines[self.current]

    @property
    def here(self) -> Game:
        """The moment on show, as its line holds it."""
        return self.line[self.index]

    @property
    def at_end(self) -> bool:
        return self.index == len(self.line) - 1

    def end_of(self, line: Moments) -> Game:
        """The last moment, in this line, of the part that is on show."""
        start = self.index - self.here.length
        for end in part_ends(line):
            if start <= end.length:
                break
            start -= end.length + 1
        return end

    def lines_of_part(self) -> list[Moments]:
        """The lines that hold the beginning of the part on show."""
        start = self.index - self.here.length
        return [line for line in self.lines if line[start : start + 1] == self.line[start : start + 1]]

    def saved(self) -> Saved:
        """The part on show, with its branches and its players."""
        end = self.end_of(self.line)
        others = dict.fromkeys(other for other in map(self.end_of, self.lines_of_part()) if other is not end)
        return Saved(end, tuple(others), self.here.length, self.seats, self.names, played=not self.open_hands)

    @batched()
    def load(self, saved: Saved) -> None:
        self.lines, self.current = tuple(tuple(end.history()) for end in (saved.end, *saved.branches)), 0
        self.seats, self.names = saved.seats, saved.names
        self.go_to(saved.shown.length)

    @batched()
    def go_to(self, index: int, line: int | None = None) -> None:
        self.current = self.current if line is None else line
        self.index = max(0, min(index, len(self.line) - 1))
        self.show(self.here)

    def step(self, events: int) -> None:
        self.go_to(self.index + events)

    def forks(self) -> list[tuple[int, int]]:
        """Each other line's number, and the place of its first moment that this line lacks."""
        return [
            (number, sum(mine is its for mine, its in zip(self.line, line, strict=False)))
            for number, line in enumerate(self.lines)
            if number != self.current
        ]

    def advance(self, game: Game) -> None:
        """Follow the lines that are here for as long as the same things happen in them."""
        fresh = game.history()[self.here.length + 1 :]
        while fresh and (twin := self._line_with(fresh[0])) is not None:
            self.current, self.index = twin, self.index + 1
            fresh = fresh[1:]
        if fresh and fresh[0].previous is not self.here:
            fresh = _replayed(self.here, fresh)
        self.extend(fresh)

    def _line_with(self, moment: Game) -> int | None:
        for number in (self.current, *range(len(self.lines))):
            for known in self.lines[number][self.index + 1 : self.index + 2]:
                if known.previous is self.here and records.events_of([known]) == records.events_of([moment]):
                    return number
        return None

    @batched()
    def extend(self, moments: Sequence[Game]) -> None:
        """Put these after the moment on show, and show the last. Past the limit, the oldest line but the first goes."""
        if moments:
            lines, line = list(self.lines), (*self.line[: self.index + 1], *moments)
            if self.at_end:
                lines[self.current] = line
            else:
                lines = [lines[0], *lines[1:][1 - limits.BRANCHES :], line]
                self.current = len(lines) - 1
            self.lines = tuple(lines)
        self.go_to(self.index + len(moments))

    def put(self, game: Game) -> None:
        """Show any game. If it has the same start as the lines that are here, they are kept."""
        history = game.history()
        if history[0] is not self.line[0]:
            return self.load(replace(self.saved(), end=game, branches=(), at=None))
        shared = [sum(a is b for a, b in zip(line, history, strict=False)) for line in self.lines]
        self.current = self.current if shared[self.current] == max(shared) else shared.index(max(shared))
        self.index = max(shared) - 1
        self.extend(history[self.index + 1 :])


def _replayed(start: Game, moments: Sequence[Game]) -> list[Game]:
    found = [start]
    for event in records.events_of(moments):
        found.append(records.replay(found[-1], event))
    return found[1:]


class GameInPlay(Timeline):
    """Until it is `begun`, it only says which board and rules the user has."""

    open_hands = False

    begun = stored("begun", Bool(False))
    earlier = stored("earlier", Value[tuple[Saved, ...]](()), many(SAVED))  # the games that were set aside
    shown_in = Value[int | None](None)  # the turn in which the player asked to see their hand
    thinking_about = Value[Game | None](None)  # the position of a step that the computer has not finished

    def __init__(self, game: Game, job: Job | None = None) -> None:
        super().__init__(game)
        self.job = self.own(job or Job())

    # Beginning.

    @property
    def worth_keeping(self) -> bool:
        """Whether a person has played in it, or it did not come from a fresh deal."""
        events = (moment.event for line in self.lines for moment in line if moment.event)
        played = any(event.kind != "chance" and event.colour not in self.seats for event in events)
        return self.begun and (played or not self.game.opening)

    def begin(self, saved: Saved) -> None:
        """Set the game that is here aside, and play this one."""
        self._replace(saved, begun=True)
        self._draw_if_due()

    def take_rules(self, rules: Rules) -> None:
        """Set the game that is here aside. The next will have these rules."""
        self._replace(Saved(positions.new_game(rules, any_seed())), begun=False)

    def _replace(self, saved: Saved, begun: bool) -> None:
        earlier = tuple(other for other in self.earlier if other is not saved)
        self.earlier = with_set_aside(earlier, self.saved()) if self.worth_keeping else earlier
        self.begun, self.shown_in = begun, None
        self.load(saved)

    def rematch(self) -> None:
        moved = positions.rematch_colours(self.game.rules)
        seats, names = ({moved[colour]: value for colour, value in told.items()} for told in (self.seats, self.names))
        self.begin(Saved(positions.new_game(self.game.rules, any_seed()), seats=seats, names=names))

    # The people.

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(colour for colour in self.game.players if colour not in self.seats)

    @property
    def against_people(self) -> bool:
        """Whether it is unfinished, and a person has a person for an opponent. The coach is then silent."""
        sides = {self.game.rules.side[self.game.rules.seat_of(colour)] for colour in self.people}
        return self.begun and len(sides) > 1 and not self.game.winners

    @property
    def viewers(self) -> tuple[str, ...]:
        """The colours whose cards may be on screen. A lone person's need never be hidden."""
        if len(self.people) == 1:
            return self.people
        return (self.game.turn,) if self.shown_in == self.game.state.turns else ()

    @property
    def hand_hidden(self) -> bool:
        return self.game.rules.kit.hands and self.game.turn not in self.viewers

    def show(self, game: Game) -> None:
        """A hand is covered again once its turn is left, even if that turn is taken back."""
        if game.state.turns != self.shown_in:
            self.shown_in = None
        super().show(game)

    def show_hand(self) -> None:
        self.shown_in = self.game.state.turns

    def advance(self, game: Game) -> None:
        super().advance(game)
        self._draw_if_due()

    def _draw_if_due(self) -> None:
        while self.game.waiting and self.game.rules.kit.hands and not self.computer_to_play:
            super().advance(self.game.receive())

    def undo(self) -> None:
        """Take back the last move or pass that a person made, and whatever came after it."""
        game = self.game
        while game.previous and game.event and (game.event.kind == "chance" or game.event.colour in self.seats):
            game = game.previous
        if game.previous:
            self.go_to(game.length - 1)

    def hint(self) -> None:
        self.job.begin(self._hinting(self.game))

    def _hinting(self, game: Game) -> Steps:
        """Select and show the first move, or the discard, that the coach would play."""
        yield from evaluator_of(game.rules).preparing()
        if game is self.game and (event := computer_turn(game).history()[game.length + 1].event):
            self.quiet()
            if event.kind == "move":
                self.selected, self.using = event.value.source, event.value.using
                self.preview = self.choices = [event.value]
            else:
                self.selected, self.using = None, event.value

    # The computer.

    @property
    def computer_to_play(self) -> bool:
        return self.game.turn in self.seats and not self.game.winners

    @property
    def held_up(self) -> bool:
        """Whether the computer is still at work on the step that is due, or was stopped in it."""
        return self.computer_to_play and self.thinking_about is self.game

    def tick(self) -> None:
        """One visible step of the computer's. It is a job, since on a large board the first takes seconds."""
        self.thinking_about = self.game
        self.job.begin(self._stepping(self.game))

    def _stepping(self, game: Game) -> Steps:
        if not game.waiting and self.seats.get(game.turn) == "coach":
            for done in evaluator_of(game.rules).preparing():
                if not self.held_up:  # the user has taken a move back
                    break
                yield done
        if self.held_up and game.waiting:
            self.receive()
        elif self.held_up:
            self.advance(computer_turn(game, self.seats[game.turn]))
        self.thinking_about = None
