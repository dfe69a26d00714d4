"""Which refusal to tell first in Pegs & Marbles. Nothing here decides whether a move is legal."""

from explorer.engine.laws import No, RankedRefusalOrder
from explorer.engine.position import Attempt


class PegsRefusalOrder(RankedRefusalOrder):
    reasons = (
        # The marble.
        ("not-yours", 0),
        ("not-yet", 0),
        ("finish-turn", 0),
        ("no-such-card", 0),
        ("same-marble", 0),
        ("idle-card", 0),
        ("already-out", 0),
        ("no-release", 2),
        ("leap-from", 3),
        # Its route.
        ("exit-only", 4),
        ("leap-to", 3),
        ("jump-target", 3),
        ("swap-target", 3),
        ("to-start", 1),
        ("foreign-goal", 2),
        ("goal-backward", 3),
        ("goal-forward", 3),
        ("past-entry", 7),
        ("could-turn-in", 7),
        ("must-split", 6),
        ("only-back", 6),
        ("only-forward", 6),
        ("exact-goal", 5),
        ("split-count", 2),
        ("rest-count", 1),
        ("back-count", 1),
        ("count", 1),
        # Its landing, and the rest of the card.
        ("pass-own", 9),
        ("goal-taken", 9),
        ("own-marble", 9),
        ("entry-taken", 9),
        ("not-alone", 10),
        ("one-marble", 10),
        ("split-strands", 10),
        # A discard.
        ("must-play", 0),
    )

    def closeness(self, check: str, move: Attempt, no: No) -> int:
        part_of_a_split = no.reason == "exact-goal" and move.rest != 0
        return super().closeness(check, move, no) - part_of_a_split

    def facts(self, check: str, move: Attempt) -> dict[str, object]:
        """`n` is all the holes that there are to play."""
        return {"n": abs(move.steps) + abs(move.rest)} if check == "check_route" and move.steps else {}
