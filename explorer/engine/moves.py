"""The two answers to "may this piece go there?"."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from explorer.text import listed, say, square_name

Using = int | str
"""A die or a card."""


class Step(NamedTuple):
    """One part of a turn, in the engine's numbers. `rest` is what the second part must then play, or 0."""

    piece: int
    target: int
    using: Using
    verb: str
    length: int
    rest: int


class Hit(NamedTuple):
    """A piece that a move displaces."""

    colour: str
    source: str
    target: str


@dataclass(frozen=True)
class Move:
    """Yes: `colour` goes from `source` to `target` by `path`, `using` a die or a card, and displaces `hits`."""

    colour: str
    source: str
    target: str
    using: Using
    path: tuple[str, ...]
    hits: tuple[Hit, ...]
    game: str = field(repr=False)
    step: Step = field(repr=False)

    def say(self, lang: str = "en") -> str:
        facts: dict[str, Any] = {"game": self.game, "source": self.source, "target": self.target}
        facts |= {"colour": self.colour, "n": abs(self.step.length)}
        parts = [say(f"move-{self.step.verb}", lang, **facts)]
        for hit in self.hits:
            fate = "start" if self.game == "sniggle" or "start" in hit.target else "moved"
            parts.append(say(f"hit-{fate}", lang, game=self.game, colour=hit.colour, target=hit.target))
        return listed(parts, lang) + "."

    def route(self, lang: str = "en") -> str:
        return " → ".join(square_name(square, lang) for square in self.path)

    def __str__(self) -> str:
        return self.say()


@dataclass(frozen=True)
class Refusal:
    """No: `rule` forbids it. `mark` says whether that is the sheet, our reading or an option."""

    rule: str
    mark: str
    reason: str = field(repr=False)
    facts: dict[str, Any] = field(hash=False)
    # How close the attempt came: among several dice or cards, the closest refusal is the one to tell.
    closeness: int = field(default=0, repr=False, compare=False)

    def because(self, lang: str = "en") -> str:
        return say(f"no-{self.reason}", lang, **self.facts)

    def say(self, lang: str = "en") -> str:
        return f"{self.because(lang)} ({self.rule}, {say(f'mark-{self.mark}', lang)})"

    def __str__(self) -> str:
        return self.say()


class IllegalMove(ValueError):
    """A move that makes sense, but that the rules forbid. `refusal` says which rule."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
