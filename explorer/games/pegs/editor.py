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
        return [
            BoardSetting("track-holes", _span("holes"), board_spec.holes, lambda n: _with_holes(board_spec, n)),
            BoardSetting(
                "track-entry", range(board_spec.holes), board_spec.entry, lambda n: replace(board_spec, entry=n)
            ),
            BoardSetting("track-exit", range(board_spec.holes), board_spec.exit, lambda n: replace(board_spec, exit=n)),
            BoardSetting(
                "track-marbles", _span("marbles"), board_spec.marbles, lambda n: replace(board_spec, marbles=n)
            ),
        ]

    def renamed(self, board_spec: BoardSpec, name: str) -> BoardSpec:
        assert isinstance(board_spec, Track)
        return replace(board_spec, name=name)
