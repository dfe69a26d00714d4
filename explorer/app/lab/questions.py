"""Questions that the lab offers. Each is a way to fill in its form, and a sentence on the result."""

from typing import NamedTuple

from explorer.analysis.results import Estimate
from explorer.app.lab.lab import GAMES, Lab, alike
from explorer.draw.game_log import side_name
from explorer.draw.results import with_interval
from explorer.engine.rules import Rules
from explorer.engine.seating import even_seats
from explorer.files import positions
from explorer.text import listed, percent, say
from explorer.ui.model import batched

FAIR, FIRST, PLAN = QUESTIONS = "fair", "first", "plan"
COACHES_GAMES = "400"  # coaches take far longer over a game


class Finding(NamedTuple):
    share: Estimate  # of the games won
    fair: float  # the share that luck alone would give

    @property
    def verdict(self) -> str:
        return "more" if self.share.low > self.fair else "less" if self.share.high < self.fair else "unclear"


def _form(rules: Rules, question: str | None) -> tuple[dict[str, str], bool]:
    """Each colour's strategy, and whether the seats rotate. Random and greedy players would hide an unfair board."""
    if question == PLAN:
        return {colour: "greedy" if colour in rules.sides[0] else "random" for colour in rules.players}, True
    return dict.fromkeys(rules.players, {FAIR: "coach", FIRST: "greedy", None: "random"}[question]), False


def _first_colours(rules: Rules) -> Rules:
    """New game seats a mirror pair where it can, and their games would say nothing about the board."""
    return positions.make_rules(rules.game, rules.board_spec, len(rules.players), len(rules.teams), rules.changes())


def asked(lab: Lab) -> str | None:
    """The question that the form stands for, if any."""
    form = lab.strategies, lab.alternate
    question = next((question for question in QUESTIONS if _form(lab.rules, question) == form), None)
    return None if question == FAIR and not alike(lab.rules, _first_colours(lab.rules)) else question


def follow(lab: Lab, rules: Rules) -> None:
    """Take up the rules of the game in Play, and keep the question."""
    lab.follow(_first_colours(rules) if lab.rules and asked(lab) == FAIR else rules)


@batched()
def ask(lab: Lab, rules: Rules, question: str | None) -> None:
    """Run it, unless it is already answered. None leaves every question."""
    lab.job.stop()
    lab.follow(_first_colours(rules) if question == FAIR else rules)
    lab.strategies, lab.alternate = _form(lab.rules, question)
    if lab.games in (GAMES, COACHES_GAMES):
        lab.games = COACHES_GAMES if question == FAIR else GAMES
    if question and lab.done() < 1:
        lab.run()


def answer(lab: Lab, lang: str) -> tuple[str, str] | None:
    """A verdict and its grounds. None until the run is complete: one that is read as it comes is too often false."""
    question, rules = asked(lab), lab.rules
    if not question or lab.job.running or lab.done() < 1 or not (results := lab.simulations[0].results).lengths:
        return None
    best = max(rules.sides, key=lambda side: results.wins[side[0]])
    wins = {FAIR: results.wins[best[0]], FIRST: results.first_player_wins, PLAN: results.strategy_wins["greedy"]}
    found = Finding(results.share(wins[question]), 1 / len(rules.sides))
    facts = {"share": with_interval(found.share, lang), "fair": percent(found.fair, lang)}
    grounds = say(f"lab-answer-{question}", lang, names=side_name(best, lang), **facts)
    if question != FAIR:
        return say(f"lab-verdict-{found.verdict}", lang), grounds
    even = even_seats(rules.board_spec, len(rules.players))
    if even == rules.players:  # the graph proves it, whatever the games' luck
        return say("lab-verdict-more", lang), f"{say('lab-symmetric', lang)} {grounds}"
    colours = listed([say(f"player-{colour}", lang) for colour in even or ()], lang)
    remedy = say("lab-even-seats", lang, names=colours) if even else say("lab-no-even-seats", lang)
    return say("lab-verdict-unfair" if found.verdict == "more" else "lab-verdict-unclear", lang), f"{grounds} {remedy}"
