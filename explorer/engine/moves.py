"""Move and Refusal: the two answers to whether a piece may go to a square."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, cast

from explorer.engine.errors import short_traceback
from explorer.text import has, language, listed, say, square_name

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


@dataclass(unsafe_hash=True)  # not frozen, which would make a list of moves twice as slow to build
class Move:
    """Yes: `colour` goes from `source` to `target` by `path`, `using` a die or a card, and displaces `hits`."""

    colour: str
    source: str
    target: str
    using: DieOrCard
    path: tuple[str, ...]
    hits: tuple[Hit, ...]
    game: str = field(repr=False)
    step: Step = field(repr=False)
    sent_back: tuple[Hit, ...] = field(default=(), repr=False, compare=False)  # the hits that start again

    origin = cast(Any, None)  # the Game that listed it. With no annotation it is no field, which pandas would copy

    @cached_property
    def rules(self) -> tuple[str, ...]:
        """The ids of the rules that allow and shape it. Only the laws know, so they are asked when it is read."""
        return self.origin.rules.cites(self.origin.state, self.step) if self.origin else ()

    def __getstate__(self) -> dict[str, Any]:
        """A copy does not hold the game."""
        return vars(self) | {"rules": self.rules, "origin": None}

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
        return self.say(language())


class Tried(NamedTuple):
    """A refused move, by the graph's names. `path` is empty if no path of that many `steps` leads there."""

    source: str
    target: str
    steps: int
    path: tuple[str, ...]


@dataclass(frozen=True)
class Refusal:
    """No: `rule` forbids it. `mark` says whether that is the sheet, our reading or an option.

    Where other rules forbid it too, their refusals are in `also`; `rules` has all the ids, the most particular first.
    """

    rule: str
    mark: str
    reason: str = field(repr=False)
    facts: dict[str, Any] = field(hash=False)
    # How close the attempt came to being legal, from 0 to 10.
    closeness: int = field(default=0, repr=False, compare=False)
    also: tuple["Refusal", ...] = field(default=(), repr=False, compare=False)
    check: str = field(default="", repr=False, compare=False)  # the method of the laws that objected
    tried: Tried | None = field(default=None, repr=False, compare=False)

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(refusal.rule for refusal in (self, *self.also))

    @property
    def using(self) -> DieOrCard | None:
        """The die or card that it is about, if any."""
        using: DieOrCard | None = self.facts.get("card", self.facts.get("die"))
        return using

    @property
    def reached(self) -> bool:
        return self.closeness >= REACHED

    def briefly(self, lang: str = "en") -> str:
        """In a few words, for a child who reads little; in full, if the game has none for this reason."""
        key = f"brief-{self.reason}"
        return say(key, lang, **self.facts) if has(key, self.facts.get("game", "")) else self.because(lang)

    def because(self, lang: str = "en") -> str:
        return say(f"no-{self.reason}", lang, **self.facts)

    def say(self, lang: str = "en") -> str:
        cited = (f"{no.rule}, {say(f'mark-{no.mark}', lang)}" for no in (self, *self.also))
        return f"{self.because(lang)} ({say('semicolon', lang).join(cited)})"

    def __str__(self) -> str:
        return self.say(language())


class IllegalMove(ValueError):
    """A move that makes sense, but that the rules forbid. `refusal` says which rule."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal

    def _render_traceback_(self) -> list[str]:
        return short_traceback(self)
