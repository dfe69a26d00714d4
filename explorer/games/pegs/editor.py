"""The four numbers of a track, as dials."""

from dataclasses import replace

from explorer.engine.board import Plan
from explorer.engine.editing import Dial, Editor
from explorer.games.pegs.board import RANGES, Track


def _span(key: str) -> range:
    low, high = RANGES[key]
    return range(low, high + 1)


def _with_holes(track: Track, holes: int) -> Track:
    """The entry and the exit stay on their side."""
    return replace(track, holes=holes, entry=min(track.entry, holes - 1), exit=min(track.exit, holes - 1))


class TrackEditor(Editor):
    def about(self, plan: Plan) -> str:
        return "track-about"

    def dials(self, plan: Plan) -> list[Dial]:
        assert isinstance(plan, Track)
        return [
            Dial("track-holes", _span("holes"), plan.holes, lambda n: _with_holes(plan, n)),
            Dial("track-entry", range(plan.holes), plan.entry, lambda n: replace(plan, entry=n)),
            Dial("track-exit", range(plan.holes), plan.exit, lambda n: replace(plan, exit=n)),
            Dial("track-marbles", _span("marbles"), plan.marbles, lambda n: replace(plan, marbles=n)),
        ]

    def renamed(self, plan: Plan, name: str) -> Plan:
        assert isinstance(plan, Track)
        return replace(plan, name=name)
