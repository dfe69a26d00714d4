"""How a game's boards can be changed in the board editor."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from explorer.engine.board import Plan


class Dial(NamedTuple):
    """A number to choose. `key` names it in the game's words, and `labels` its values, if digits will not do."""

    key: str
    values: Sequence[int]
    value: int
    turned: Callable[[int], Plan]
    labels: Sequence[str] = ()


class Editor:
    """Each change gives a new plan. With these defaults, a board can be opened and exported, but not changed."""

    def about(self, plan: Plan) -> str:
        """The key of a sentence on how to edit it."""
        return "graph-about"

    def dials(self, plan: Plan) -> list[Dial]:
        return []

    def renamed(self, plan: Plan, name: str) -> Plan:
        return plan

    def brushes(self, plan: Plan) -> Sequence[str]:
        """What can be painted beside the colours; none if the plan cannot be painted."""
        return ()

    def cells(self, plan: Plan) -> Mapping[str, tuple[int, int]]:
        """Each place that can be painted, whether or not it holds a square."""
        return {}

    def painted(self, plan: Plan, square: str, brush: str) -> Plan:
        return plan

    def wiped(self, plan: Plan) -> Plan:
        return plan
