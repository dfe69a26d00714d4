"""Which refusal to tell first in Sniggle. Nothing here decides whether a move is legal."""

from explorer.engine.laws import No, RankedRefusalOrder
from explorer.engine.moves import REACHED
from explorer.engine.position import Attempt
from explorer.engine.squares import steps_back


class SniggleRefusalOrder(RankedRefusalOrder):
    reasons = (
        # The pawn.
        ("not-yours", 0),
        ("finished", 0),
        ("moved", 0),
        ("no-such-die", 0),
        # Its route.
        ("stay", 3),
        ("other-lane", 3),
        ("start-row", 3),
        ("backward", 3),
        ("foreign-finish", 3),
        ("exact-finish", 3),
        ("diagonal", 5),
        ("gate", 1),
        ("total", 6),
        ("step-back", 4),
        ("too-far", 1),
        ("wrong-count", 1),
        # Its landing, and the other die.
        ("protected", 9),
        ("taken", 9),
        ("own-pawn", 9),
        ("past-finish", 9),
        ("crowded-lane", 9),
        ("strands", 10),
        ("both-or-nothing", 10),
    )

    def closeness(self, check: str, move: Attempt, no: No) -> int:
        fewest = move.source.steps_to(move.target) or 0
        gets_there, off_by_one = bool(move.path) and not steps_back(move.path), abs(fewest - move.die) == 1
        match no.reason:
            case "moved" if gets_there:
                return 2
            case "foreign-finish" if gets_there:
                return REACHED
            case "exact-finish" if fewest < move.die:
                return 4
            case "gate" if fewest == move.die + move.rest:
                return 6
            case "gate" if off_by_one:
                return 5
            case "too-far" | "wrong-count" if off_by_one:
                return 2
        return super().closeness(check, move, no)
