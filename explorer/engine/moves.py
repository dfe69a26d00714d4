"""The two answers to "may this piece go there?"."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from explorer.text import listed, say, square_name

DieOrCard = int | str
"""A die or a card."""
REACHED = 9
"""The closeness of a refusal from which the piece could at least get to the square."""


class Step(NamedTuple):
    """One part of a turn, in the engine's numbers. `rest` is what the second part must then play, or 0."""

    piece: int
    target: int
    using: DieOrCard
    verb: str
    length: int
    rest: int


class Hit(NamedTuple):
    """A piece that a move displaces."""

    colour: str
    source: str
    target: str


class Origin(Protocol):
    """The moment of a game at which a move is legal."""

    def spell_out(self, step: Step) -> dict[str, object]: ...

    def cite(self, step: Step) -> tuple[str, ...]: ...


class _Listed:
    """Keeps a move's origin apart from its fields."""

    __slots__ = ("__dict__", "__weakref__", "_origin")


_known = vars(_Listed)["__dict__"].__get__  # the fields that a move has so far
_set_origin = vars(_Listed)["_origin"].__set__


@dataclass(frozen=True)
class Move(_Listed):
    """Yes: `colour` goes from `source` to `target` by `path`, `using` a die or a card, and displaces `hits`.

    `rules` are the ids of the rules that allow and shape it.
    """

    colour: str
    source: str
    target: str
    using: DieOrCard
    path: tuple[str, ...]
    hits: tuple[Hit, ...]
    game: str = field(repr=False)
    step: Step = field(repr=False)
    sent_back: tuple[Hit, ...] = field(default_factory=tuple, repr=False, compare=False)  # the hits that start again

    @staticmethod
    def listed(origin: Origin, steps: Iterable[Step]) -> list["Move"]:
        """Most listed moves are never looked at, so each works out its fields only when one is first read."""
        moves, blank = [], object.__new__
        for step in steps:
            move = blank(Move)
            _set_origin(move, origin)
            _known(move)["step"] = step
            moves.append(move)
        return moves

    @property
    def origin(self) -> Origin | None:
        """None for a move that was built or copied rather than listed."""
        return getattr(self, "_origin", None)

    @cached_property
    def rules(self) -> tuple[str, ...]:
        return self.origin.cite(self.step) if self.origin else ()

    if not TYPE_CHECKING:  # or any misspelt attribute would pass for a field

        def __getattr__(self, name):
            if name not in self.__dataclass_fields__ or self.origin is None:
                raise AttributeError(f"'Move' object has no attribute {name!r}")
            return vars(self)[name]

        @property
        def __dict__(self):
            """`vars` and `dir` see every field."""
            known = _known(self)
            if "colour" not in known and self.origin:
                known.update(self.origin.spell_out(self.step))
            return known

    def __getstate__(self) -> dict[str, object]:
        """A copy does not drag the whole game along."""
        return {name: getattr(self, name) for name in (*(one.name for one in fields(self)), "rules")}

    def say(self, lang: str = "en") -> str:
        facts = {"game": self.game, "source": self.source, "target": self.target, "colour": self.colour}
        parts = [say(f"move-{self.step.verb}", lang, n=abs(self.step.length), **facts)]
        for hit in self.hits:
            fate = "start" if hit in self.sent_back else "moved"
            parts.append(say(f"hit-{fate}", lang, game=self.game, colour=hit.colour, target=hit.target))
        return listed(parts, lang) + "."

    def route(self, lang: str = "en") -> str:
        return " → ".join(square_name(square, lang) for square in self.path)

    def __str__(self) -> str:
        return self.say()


@dataclass(frozen=True)
class Refusal:
    """No: `rule` forbids it. `mark` says whether that is the sheet, our reading or an option.

    Where other rules forbid it too, their refusals are in `also`; `rules` has all the ids, the most particular first.
    """

    rule: str
    mark: str
    reason: str = field(repr=False)
    facts: dict[str, Any] = field(hash=False)
    # How close the attempt came: among several dice or cards, the closest refusal is the one to tell.
    closeness: int = field(default=0, repr=False, compare=False)
    also: tuple["Refusal", ...] = field(default=(), repr=False, compare=False)
    check: str = field(default="", repr=False, compare=False)  # the method of the laws that objected

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(refusal.rule for refusal in (self, *self.also))

    @property
    def reached(self) -> bool:
        return self.closeness >= REACHED

    def because(self, lang: str = "en") -> str:
        return say(f"no-{self.reason}", lang, **self.facts)

    def say(self, lang: str = "en") -> str:
        cited = (f"{no.rule}, {say(f'mark-{no.mark}', lang)}" for no in (self, *self.also))
        return f"{self.because(lang)} ({say('semicolon', lang).join(cited)})"

    def __str__(self) -> str:
        return self.say()


class IllegalMove(ValueError):
    """A move that makes sense, but that the rules forbid. `refusal` says which rule."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
