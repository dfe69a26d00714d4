"""Reading an answer and judging it: a chance as a pupil types it, and a number in a notebook's exercise."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from math import isfinite
from typing import Any, NamedTuple

from explorer.analysis.experiment import LOSE, Experiment
from explorer.engine import InvalidInput, quote
from explorer.text import say

EXACT, ROUNDED = "exact", "rounded"
FEWEST_DIGITS = 2  # significant ones, in a rounded answer
LONGEST = 40  # characters
_NUMBER = r"(\d+(?:[.,]\d*)?|[.,]\d+)"
_TYPED = re.compile(rf"[=≈~]?{_NUMBER}(?:(%|percent|pourcent)|(?:[/⁄÷]|outof|in|(?:chances?)?sur){_NUMBER})?", re.ASCII)


class Answer(NamedTuple):
    value: Fraction
    places: int | None = None  # of a decimal or a percentage: 0.31 and 31% both have two


class Marking(NamedTuple):
    """`why` is EXACT or ROUNDED for a right answer, and names the likely slip in a wrong one."""

    right: bool
    why: str


def question(experiment: Experiment, lang: str) -> str:
    game, (event, square, by) = experiment.game, experiment.chance_event
    facts = {"game": game.name, "colour": game.turn, "other": by, "n": experiment.taken}
    key = "hit-side" if by and game.rules.teams else event
    if square:
        key, facts["square"] = "hit-on" if by else event, square
    return f"{say('chance-by' if by else 'chance-own', lang, **facts)} {say(f'chance-{key}', lang, **facts)}"


def read_chance(typed: str) -> Answer:
    """A fraction, "27 out of 36", a decimal with a point or a comma, or a percentage."""
    plain = "".join(unicodedata.normalize("NFKC", typed[: LONGEST + 1]).casefold().split())
    if len(typed) > LONGEST or not (found := _TYPED.fullmatch(plain)):
        raise InvalidInput("chance", value=quote(typed)) if plain else InvalidInput("chance-empty")
    top, percent, bottom = (part and part.replace(",", ".") for part in found.groups())
    divisor = Fraction(bottom or (100 if percent else 1))
    if not divisor or Fraction(top) > divisor:
        raise InvalidInput("chance-range", value=quote(typed))
    return Answer(Fraction(top) / divisor, None if bottom else len(top.partition(".")[2]) + 2 * bool(percent))


def terminates(chance: Fraction) -> bool:
    """Whether its decimals come to an end."""
    return not pow(10, chance.denominator.bit_length(), chance.denominator)


def _stands_for(answer: Answer, chance: Fraction) -> bool:
    """Equal; or, if the chance's decimals never end, rounded to the nearest with enough digits. Never to 0 or 1."""
    if answer.value == chance or answer.places is None or terminates(chance) or answer.value in (0, 1):
        return answer.value == chance
    digits = int(answer.value * 10**answer.places)
    return len(str(digits)) >= FEWEST_DIGITS and answer.value == round(chance, answer.places)


def _slips(experiment: Experiment) -> dict[str, Fraction]:
    """The answer that each usual mistake leads to."""
    ways, favourable, total = experiment.ways, experiment.favourable, experiment.total
    slips = {"opposite": 1 - experiment.chance}
    if experiment.game.rules.kit.hands:
        one_card = Fraction(experiment.count, total or 1)
        slips["hand" if experiment.deciding or not experiment.taken else "one-card"] = one_card
        slips["added"] = one_card * experiment.taken if experiment.taken > 1 else one_card
        pack = getattr(experiment.game.rules.kit, "pack", {})
        slips["seen"] = Fraction(sum(pack[rank] for rank in favourable), sum(pack.values()))
        return slips | {"ranks": Fraction(len(favourable), len(ways))}
    if total > len(ways) and experiment.chance_event.event != LOSE:
        faces = [face for face in range(1, 7) if all(roll in favourable for roll in ways if face in roll)]
        slips |= {"twice": Fraction(2 * len(faces), 6), "one-die": Fraction(len(faces), 6)} if faces else {}
    return slips | {"order": Fraction(len(favourable), len(ways)), "order-36": Fraction(len(favourable), total)}


def judge(answer: Answer, experiment: Experiment) -> Marking:
    chance = experiment.chance
    if _stands_for(answer, chance):
        return Marking(True, EXACT if answer.value == chance else ROUNDED)
    if answer.places and abs(answer.value - chance) < Fraction(1, 10**answer.places) and 0 < answer.value < 1:
        return Marking(False, "ends" if terminates(chance) else "rounding")
    for slip, wrong in _slips(experiment).items():
        if _stands_for(answer, wrong):
            return Marking(False, slip)
    return Marking(False, "high" if answer.value > chance else "low")


# What a notebook's exercises have in common: reading an answer, and choosing a hint for a wrong one.
#
# An exercise is a function that takes the answer, and raises `Wrong` unless it is right. If it returns facts, they fill
# the sentence `right-NAME`, which follows the verdict.

Exercise = Callable[..., Mapping[str, object] | None]
Number = float | Fraction


class Wrong(Exception):
    """The hint is `hint-KEY` in the catalogues; with no key, the exercise's own. It never gives the answer."""

    def __init__(self, key: str = "", **facts: object) -> None:
        super().__init__(key)
        self.key, self.facts = key, facts


def a_number(answer: Any) -> float:
    """Any kind of number; or "3/4", "0,75" or "75%"."""
    if isinstance(answer, tuple) and len(answer) == 2:  # which is what Python makes of 0,482
        raise Wrong("a-point")
    try:
        if isinstance(answer, str):
            text = "".join(answer[:40].split()).replace(",", ".")
            top, _, bottom = text.removesuffix("%").partition("/")
            answer = float(top) / float(bottom or 1) / (100 if text.endswith("%") else 1)
        if isinstance(answer, bool) or not isfinite(value := float(answer)):
            raise Wrong("a-number")
    except (TypeError, ValueError, ArithmeticError):
        raise Wrong("a-number") from None
    return value


def numbers(answer: object, count: int) -> list[float]:
    """Those of a list, or the values of a dict."""
    found = answer.values() if isinstance(answer, Mapping) else answer
    if not isinstance(found, Iterable) or isinstance(found, str) or len(items := list(found)) != count:
        raise Wrong("numbers", n=count)
    try:
        return list(map(a_number, items))
    except Wrong:
        raise Wrong("numbers", n=count) from None


def a_function(answer: object) -> Callable[..., Any]:
    if not callable(answer):
        raise Wrong("a-function")
    return answer


def expect(answer: object, right: Number, mistakes: Mapping[str, Number] | None = None, within: float = 6e-4) -> None:
    """`mistakes` are the answers that common slips give, by their hints. A chance may be rounded to three places."""
    value = a_number(answer)
    if abs(value - right) <= within:
        return
    for hint, mistake in (mistakes or {}).items():
        if abs(value - mistake) <= within:
            raise Wrong(hint)
    if 0 < right < 1 and abs(value - right) < 0.006:
        raise Wrong("rounded")
    raise Wrong("a-chance" if 0 < right < 1 and not 0 <= value <= 1 else "")


def expect_all(answer: object, right: Sequence[Number], mistakes: Mapping[str, Sequence[Number]]) -> None:
    values = numbers(answer, len(right))

    def differing(others: Sequence[Number]) -> list[int]:
        return [n for n, (value, other) in enumerate(zip(values, others, strict=True), 1) if abs(value - other) > 6e-4]

    if not (wrong := differing(right)):
        return
    for hint, mistake in mistakes.items():
        if not differing(mistake):
            raise Wrong(hint)
    raise Wrong("one-item", n=wrong[0]) if len(wrong) == 1 and len(right) > 2 else Wrong()
