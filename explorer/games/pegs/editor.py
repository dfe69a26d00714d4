"""Editing a track by its four numbers."""

from dataclasses import replace

from explorer.engine.board import BoardSetting, BoardSpec, Editor
from explorer.games.pegs.board import RANGES, Track


def _span(key: str) -> range:
    low, high = RANGES[key]
    return range(low, high + 1)


def _with_holes(track: Track, holes: int) -> Track:
    """The entry and the exit stay on their side."""
    return replace(track, holes=holes, entry=min(track.entry, holes - 1), exit=min(track.exit, holes - 1))


class TrackEditor(Editor):
    def about(self, board_spec: BoardSpec) -> str:
        return "track-about"

    def settings(self, board_spec: BoardSpec) -> list[BoardSetting]:
        assert isinstance(board_spec, Track)
        track, side = board_spec, range(board_spec.holes)
        return [
            BoardSetting("track-holes", _span("holes"), track.holes, lambda n: _with_holes(track, n)),
            BoardSetting("track-entry", side, track.entry, lambda n: replace(track, entry=n)),
            BoardSetting("track-exit", side, track.exit, lambda n: replace(track, exit=n)),
            BoardSetting("track-marbles", _span("marbles"), track.marbles, lambda n: replace(track, marbles=n)),
        ]

    def renamed(self, board_spec: BoardSpec, name: str) -> BoardSpec:
        assert isinstance(board_spec, Track)
        return replace(board_spec, name=name)
