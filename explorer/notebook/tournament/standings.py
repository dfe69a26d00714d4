"""A tournament's entrants, best first, and the report for each."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from explorer.analysis.jobs import finish
from explorer.analysis.own_code import as_python
from explorer.analysis.results import Estimate, share
from explorer.analysis.review import reviewing, turns_of
from explorer.engine import limits
from explorer.engine.game import Game
from explorer.text import percent, say
from explorer.text.language import language
from explorer.text.tables import Row, Tabular

if TYPE_CHECKING:
    import plotly.graph_objects as go


class Score(NamedTuple):
    """One game, for one of its two entrants."""

    luck: Hashable  # the same for games that had the same throws or cards
    won: bool
    forfeited: bool
    unfinished: bool


class RowList(Tabular, list[Row]):
    """A list of dicts that prints whole, as a table."""

    MOST_SHOWN = 2 * limits.PUPILS

    @property
    def rows(self) -> list[Row]:
        return list(self)


class Standings(RowList):
    def figure(self, lang: str | None = None) -> go.Figure:
        from explorer.draw.figures.standings import standings_figure

        return standings_figure(self, language(lang))


def standings(scores: Mapping[str, Sequence[Score]]) -> Standings:
    """By wins, then by fewest forfeits. Equals share a place. An unfinished game is a win for nobody."""
    found: list[Row] = []
    for name, games in scores.items():
        value, low, high = _share_of_wins(games)
        counts = {
            "games": len(games),
            "wins": sum(game.won for game in games),
            "forfeits": sum(game.forfeited for game in games),
            "unfinished": sum(game.unfinished for game in games),
        }
        found.append({"name": name, **counts, "share": value, "low": low, "high": high})
    found.sort(key=_merit)
    merits = list(map(_merit, found))
    return Standings({"place": merits.index(_merit(row)) + 1} | row for row in found)


def _merit(row: Row) -> tuple[int, int]:
    return -row["wins"], row["forfeits"]


def _share_of_wins(games: Sequence[Score]) -> Estimate:
    """Wilson's 95% interval. Games with the same luck may end alike, and then count as fewer (Kish's design effect)."""
    total, wins = len(games), sum(game.won for game in games)
    value, excess = wins / total, defaultdict[Hashable, float](float)
    for game in games:
        excess[game.luck] += game.won - value
    effect = sum(n * n for n in excess.values()) / (wins * (1 - value)) if 0 < wins < total else 1
    _, low, high = share(wins / max(1, effect), total / max(1, effect))
    return Estimate(value, min(low, value), max(high, value))


REVIEWED, SHOWN = 40, 3  # turns


class StudentReport(str):
    """Text that a notebook shows as it is, without quotes."""

    def __repr__(self) -> str:
        return str(self)


def costliest_turns(games: Iterable[tuple[str, Game, Sequence[str]]], lang: str) -> list[str]:
    """Paragraphs on the turns that lost most winning chance. A game comes with its name and the student's colours."""
    own_turns = (
        (name, before, after, number)
        for name, game, colours in games
        for number, (before, after) in enumerate(turns_of(game), 1)
        if before.turn in colours and len(before.moves()) > 1
    )
    reviewed = [(name, finish(reviewing(before, after, n))) for name, before, after, n in islice(own_turns, REVIEWED)]
    reviewed.sort(key=lambda found: -found[1].loss)
    paragraphs = []
    for name, turn in reviewed[:SHOWN]:
        if turn.is_mistake:
            win, better = percent(turn.win, lang, 0), percent(turn.win + turn.loss, lang, 0)
            facts = {"n": str(turn.number), "played": turn.played, "best": turn.best, "win": win, "better": better}
            paragraphs.append(f"{say('report-turn', lang, **facts)} {name}\n{as_python(turn.before)}")
    return [say("report-costliest" if paragraphs else "report-no-mistake", lang, n=len(reviewed)), *paragraphs]
