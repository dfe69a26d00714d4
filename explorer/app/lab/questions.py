"""Questions that the lab offers. Each is a way to fill in its form, and a sentence on the result."""

from typing import NamedTuple

from explorer.analysis.results import Estimate
from explorer.app.lab.lab import Lab
from explorer.ui.model import batched

FIRST, PLAN = QUESTIONS = "first", "plan"


class Finding(NamedTuple):
    share: Estimate  # of the games won
    fair: float  # the share that luck alone would give

    @property
    def verdict(self) -> str:
        return "more" if self.share.low > self.fair else "less" if self.share.high < self.fair else "unclear"


def _form(lab: Lab, question: str) -> tuple[dict[str, str], bool]:
    """Each colour's strategy, and whether the seats rotate."""
    planners = lab.rules.players if question == FIRST else lab.rules.sides[0]
    return {colour: "greedy" if colour in planners else "random" for colour in lab.rules.players}, question == PLAN


def asked(lab: Lab) -> str | None:
    """The question that the form stands for, if any."""
    return next((question for question in QUESTIONS if _form(lab, question) == (lab.strategies, lab.alternate)), None)


@batched()
def ask(lab: Lab, question: str) -> None:
    """One that is already answered is not run again."""
    lab.job.stop()
    lab.strategies, lab.alternate = _form(lab, question)
    if lab.done() < 1:
        lab.run()


def finding(lab: Lab) -> Finding | None:
    """None until the run is complete, since a verdict that is read as it comes is too often a false one."""
    question = asked(lab)
    if not question or lab.job.running or lab.done() < 1 or not (results := lab.simulations[0].results).lengths:
        return None
    wins = results.first_player_wins if question == FIRST else results.strategy_wins["greedy"]
    return Finding(results.share(wins), 1 / len(lab.rules.sides))
