"""How the notebooks' exercises on Pegs & Marbles are checked. The hints are in words/LANG/exercises.ftl."""

from collections.abc import Iterable
from fractions import Fraction
from math import comb

from explorer.engine.evaluator import steps_home
from explorer.files.positions import make_rules
from explorer.lessons.chances import Exercise, Wrong, expect, expect_all


def holes_that_gain(answer: object) -> None:
    rules = make_rules("pegs")
    to_go = {rules.board.ids[hole]: steps for hole, steps in steps_home(rules)[0].items()}
    ring = len(rules.board.squares("track"))
    right = {f"t{n}" for n in range(ring) if to_go[f"t{(n - 8) % ring}"] < to_go[f"t{n}"]}
    holes = answer.replace(",", " ").split() if isinstance(answer, str) else answer
    if not isinstance(holes, Iterable) or not (given := set(map(str, holes))) <= set(to_go):
        raise Wrong
    if extra := sorted(given - right):
        raise Wrong("eight-1-extra", hole=extra[0])
    if given != right:
        raise Wrong("eight-1-missing")


def gain_by_players(answer: object) -> None:
    rings = [18 * players for players in range(3, 9)]
    expect_all(answer, [ring - 8 for ring in rings], {"eight-2-lap": rings})


def an_ace_and_an_eight(answer: object) -> None:
    no_ace, neither = (Fraction(comb(108 - barred, 6), comb(108, 6)) for barred in (8, 16))
    mistakes = {
        "eight-3-independent": (1 - no_ace) ** 2,
        "eight-3-twice": 1 - 2 * no_ace,
        "eight-3-either": 1 - neither,
    }
    expect(answer, 1 - 2 * no_ace + neither, mistakes)


EXERCISES: dict[str, Exercise] = {
    "eight-1": holes_that_gain,
    "eight-2": gain_by_players,
    "eight-3": an_ace_and_an_eight,
}
