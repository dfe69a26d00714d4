"""A question that asks for a chance, the answer as a pupil types it, and the verdict."""

import re
import unicodedata
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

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
    return compare(answer, experiment.chance, _slips(experiment))


def compare(answer: Answer, chance: Fraction, slips: Mapping[str, Fraction]) -> Marking:
    if _stands_for(answer, chance):
        return Marking(True, EXACT if answer.value == chance else ROUNDED)
    if answer.places and abs(answer.value - chance) < Fraction(1, 10**answer.places) and 0 < answer.value < 1:
        return Marking(False, "ends" if terminates(chance) else "rounding")
    for slip, wrong in slips.items():
        if _stands_for(answer, wrong):
            return Marking(False, slip)
    return Marking(False, "high" if answer.value > chance else "low")
