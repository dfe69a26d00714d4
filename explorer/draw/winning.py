"""Winning chances in words and colours."""

from explorer.analysis.winning import PRECISION, Consequence, Consequences
from explorer.engine.game import Game
from explorer.engine.kit import Draw
from explorer.text import listed, number, percent, say

GOOD, BAD = (82, 168, 236), (244, 150, 66)  # blue and orange, which colour-blind readers can tell apart
FAINTEST_RANGE = 0.03  # so that rolls which hardly differ hardly differ in colour


def win_text(win: float, basis: str, lang: str) -> str:
    """No finer than it is known. 0% and 100% are kept for what is certain: near them it reads "< 1%" or "> 99%"."""
    step = PRECISION[basis].step
    digits, steps = int(step < 0.01), round(win / step)
    if win in (0, 1):
        return percent(win, lang, 0)
    if not step <= win <= 1 - step:
        return f"<\xa0{percent(step, lang, digits)}" if win < step else f">\xa0{percent(1 - step, lang, digits)}"
    return "≈\xa0" * (step > 0.01) + percent(steps * step, lang, digits)


def gap_text(gap: float, basis: str, lang: str) -> str:
    """A difference between two chances, in points with its sign; or "=" if they cannot be told apart."""
    step, tie, _ = PRECISION[basis]
    return "=" if abs(gap) < tie else points(gap if step < 0.1 else round(gap * 20) / 20, lang, int(step < 0.01))


def points(difference: float, lang: str, digits: int = 1) -> str:
    """A difference between two chances, in percentage points, with its sign."""
    size = number(abs(100 * difference), lang, digits)
    return size if not round(100 * difference, digits) else f"{'+' if difference > 0 else '−'}{size}"


def draw_text(draw: Draw, lang: str) -> str:
    return say("card-name", lang, rank=draw) if isinstance(draw, str) else listed([str(die) for die in draw], lang)


def shade(luck: float, every: Consequences) -> str:
    """A colour from orange for the worst roll, through white, to blue for the best."""
    strength = abs(luck) / max(FAINTEST_RANGE, *(abs(one.luck) for one in every))
    return "#" + "".join(f"{round(255 + (full - 255) * strength):02x}" for full in (GOOD if luck > 0 else BAD))


def best_and_worst(game: Game, every: Consequences, lang: str) -> str:
    def told(one: Consequence) -> str:
        return f"{draw_text(one.draw, lang)} ({win_text(one.win, every.basis, lang)})"

    best, worst = max(every, key=lambda one: one.win), min(every, key=lambda one: one.win)
    alike = win_text(best.win, every.basis, lang) == win_text(worst.win, every.basis, lang)
    if alike or best.win - worst.win < PRECISION[every.basis].tie:
        return say("draws-alike", lang, colour=game.turn, win=win_text(best.win, every.basis, lang), game=game.name)
    key = "best-and-worst" if game.waiting else "best-and-worst-held"
    return say(key, lang, colour=game.turn, best=told(best), worst=told(worst), game=game.name)
