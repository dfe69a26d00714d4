"""What a tournament returns: its games, its standings and a report for each entrant."""

from __future__ import annotations

import os
import re
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from html import escape
from importlib import import_module
from itertools import combinations, islice, permutations
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from explorer.analysis.jobs import finish
from explorer.analysis.own_code import as_python
from explorer.analysis.review import reviewing, turns_of
from explorer.analysis.simulation import Estimate, Played, Results, share
from explorer.engine import Game, InvalidInput, limits, parsing, quote
from explorer.engine.game import Replay
from explorer.files import disk
from explorer.notebook.tournament.entries import printable
from explorer.notebook.tournament.matches import Failure, Outcome, Pairing, TournamentSetup
from explorer.text import language, percent, say
from explorer.text.tables import Row, Tabular

if TYPE_CHECKING:
    import plotly.graph_objects as go

PAUSE = 0.2  # seconds between two redraws
WIDTH = 30


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    """Gives the function to call, as often as one likes, with how many are done."""
    ipython, output, drawn_at = sys.modules.get("IPython"), None, 0.0
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        # Plain HTML rather than a widget, which a saved notebook could not show.
        output = import_module("IPython.display").display({"text/html": ""}, raw=True, display_id=True)

    def draw(html: str, plain: str) -> None:
        if output:
            output.update({"text/html": html}, raw=True)
        elif sys.stderr and sys.stderr.isatty():
            print(f"\r{plain:{2 * WIDTH}}\r", end="", file=sys.stderr, flush=True)

    def report(done: int) -> None:
        nonlocal drawn_at
        if time.monotonic() - drawn_at > PAUSE:
            drawn_at, count, bar = time.monotonic(), f"{done} / {total}", "#" * (WIDTH * done // total)
            draw(f'<progress value="{done}" max="{total}"></progress> {count}', f"[{bar:{WIDTH}}] {count}")

    try:
        yield report
    finally:
        draw("", "")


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
        from explorer.draw.figures.winning import standings_figure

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


# What works in a notebook's cell, and not in a file.
_NOTEBOOK_ONLY = re.compile(r"NameError: name '(display|get_ipython)' is not defined")


@dataclass(frozen=True)
class Tournament(Tabular):
    """Every game of a tournament. Its rows tell each pair twice, once from either side.

    With forfeits, it prints as its standings and its problems.
    """

    setup: TournamentSetup = field(repr=False, compare=False)
    games: int  # for each pair
    forfeit: bool
    outcomes: Mapping[Pairing, Outcome] = field(repr=False)  # of the games that were played
    withdrawn: Mapping[str, Failure] = field(repr=False, compare=False)
    left_out: Mapping[str, InvalidInput] = field(repr=False, compare=False)  # files that are no entries
    seed_was_drawn: bool = field(default=False, compare=False)

    @property
    def names(self) -> list[str]:
        return list(self.setup.entrants)

    @property
    def seed(self) -> int:
        return self.setup.seed

    @cached_property
    def results(self) -> dict[tuple[str, str], Results]:
        return {pair: self._count(pair) for pair in combinations(self.names, 2)}

    def _count(self, pair: tuple[str, str]) -> Results:
        """A forfeit is a win for the opponent, and does not count toward the games' lengths."""
        rules, results = self.setup.portable.rules, Results()
        results.wins.update(dict.fromkeys(rules.players, 0))
        results.strategy_wins.update(dict.fromkeys(pair, 0))
        for match in (Pairing(*pair, number) for number in range(self.games)):
            outcome, lineup = self.outcomes.get(match, Outcome()), self.setup.lineup(match)
            winners, forfeiting = outcome.winners, self._forfeiting(match)
            if forfeiting:
                others = (rules.sides[rules.side[n]] for n, name in enumerate(lineup) if name not in forfeiting)
                winners = next(others, ())
            first = self.setup.new_game(match).turn
            results.count(Played(match.number, outcome.turns, first, winners, rules.players, lineup), keep=True)
            if forfeiting and winners:
                results.lengths -= Counter([outcome.turns])
        return results

    def _games(self) -> Iterator[tuple[Pairing, Played]]:
        for pair, results in self.results.items():
            yield from ((Pairing(*pair, played.number), played) for played in results.played)

    @property
    def rows(self) -> list[Row]:
        found = []
        for one, other in permutations(self.names, 2):
            results = self.results.get((one, other)) or self.results[other, one]
            found.append({"strategy": one, "opponent": other} | results.columns(results.strategy_wins[one]))
        return found

    @cached_property
    def standings(self) -> Standings:
        """A row for each entrant, best first."""
        scores: dict[str, list[Score]] = {name: [] for name in self.names}
        for match, played in self._games():
            forfeiting, luck = self._forfeiting(match), (match.one, match.other, match.number // 2)
            unfinished = not (played.winners or forfeiting)
            for name in (match.one, match.other):
                scores[name].append(Score(luck, name in played.winning_strategies(), name in forfeiting, unfinished))
        return standings(scores)

    def _forfeiting(self, match: Pairing) -> list[str]:
        """A withdrawn entrant forfeits even the games that it had played, so that all its opponents fare alike."""
        fault = self.outcomes.get(match, Outcome()).fault
        return [name for name in (match.one, match.other) if name in self.withdrawn] or ([fault.name] if fault else [])

    @cached_property
    def _faults(self) -> dict[str, list[tuple[Pairing, Failure]]]:
        """For each entrant, in the order of the games."""
        found: dict[str, list[tuple[Pairing, Failure]]] = {name: [] for name in self.names}
        for match, _ in self._games():
            if fault := self.outcomes.get(match, Outcome()).fault:
                found[fault.name].append((match, fault))
        return found

    def _problem(self, name: str, lang: str) -> str:
        """Its first fault, and what its faults have cost it; nothing if it has none."""
        faults, last = self._faults[name], self.withdrawn.get(name)
        if not faults:
            return f"{_told(last, lang)}\n{say('forfeit-all', lang)}" if last else ""
        match, fault = next((found for found in faults if last and found[1].stopped), faults[0])
        forfeits = sum(name in self._forfeiting(one) for one, _ in faults)
        cost = say("forfeit-withdrawn", lang) if last else say("forfeit-some", lang, n=forfeits)
        return f"{_told(fault, lang)}\n{self._which(match, name, lang)} {cost}"

    def _which(self, match: Pairing, name: str, lang: str) -> str:
        return say("forfeit-game", lang, n=str(match.number), opponent=match.other if name == match.one else match.one)

    @property
    def problems(self) -> RowList:
        lang = language()
        messages = {name: self._problem(name, lang) for name in self.names}.items()
        left_out = [(name, error.say(lang)) for name, error in self.left_out.items()]
        return RowList({"name": name, "message": message} for name, message in [*messages, *left_out] if message)

    def game_rows(self) -> list[Row]:
        return [
            {"strategy": match.one, "opponent": match.other}
            | played.row()
            | ({"forfeit": " ".join(self._forfeiting(match)) or None} if self.forfeit else {})
            for match, played in self._games()
        ]

    def game(self, one: str, other: str, number: int = 0) -> Replay:
        """That game of this pair, with its history and its players' names. One that was forfeited ends at the fault."""
        pair = self._name(one), self._name(other)
        pair = pair if pair in self.results else pair[::-1]
        if pair not in self.results:
            raise InvalidInput("few-strategies")
        match = Pairing(*pair, parsing.whole(number, 0, self.results[pair].games - 1, "number"))
        if match not in self.outcomes:
            raise InvalidInput("match-unplayed", name=self._forfeiting(match)[0])
        outcome, lang = self.outcomes[match], language()
        game = self.setup.replay(match, outcome.events)
        seats = zip(game.players, self.setup.lineup(match), strict=True)
        told = [say("replay-seat", lang, name=name, colour=colour) for colour, name in seats]
        if outcome.fault:
            told.append(say("replay-forfeit", lang, name=outcome.fault.name))
            told.append(_told(outcome.fault, lang).partition("\n")[0])
        elif not game.winners:
            told.append(say("replay-unfinished", lang))
        return Replay(game, " ".join(told))

    def report(self, name: str) -> StudentReport:
        """For one student: their place, and then their fault or their costliest turns."""
        name, lang = self._name(name), language()
        row = next(row for row in self.standings if row["name"] == name)
        counts = say("standings-counts", lang, n=row["wins"], total=row["games"], forfeits=row["forfeits"])
        heading = say("report-place", lang, name=name, place=row["place"], total=len(self.names), counts=counts)
        if problem := self._problem(name, lang):
            return StudentReport(f"{heading}\n\n{problem}")
        own = [(match, played) for match, played in self._games() if name in match[:2] and not self._forfeiting(match)]
        own.sort(key=lambda game: (name in game[1].winning_strategies(), not game[1].winners, game[0].number))
        games = ((self._which(match, name, lang), self.game(*match), _colours(name, played)) for match, played in own)
        return StudentReport("\n\n".join([heading, *costliest_turns(games, lang)]))

    def write_reports(self, folder: str | os.PathLike[str]) -> None:
        """Write NAME.txt for each entrant, and standings.html, a figure that needs no connection."""
        disk.make_folder(folder)
        disk.write(Path(folder) / "standings.html", self.figure().to_html())
        with progress_bar(len(self.names)) as progress:
            for done, name in enumerate(self.names, 1):
                file = re.sub(r'[\\/:*?"<>|%]', lambda found: f"%{ord(found[0]):X}", name)
                disk.write(Path(folder) / f"{file}.txt", self.report(name) + "\n")
                progress(done)

    def _name(self, name: str) -> str:
        """Two students' names may differ by an accent alone, but not by how an accent is encoded."""
        for known in self.names:
            if printable(known) == printable(str(name)):
                return known
        raise InvalidInput("no-entrant", value=quote(name), known=", ".join(self.names))

    def figure(self, lang: str | None = None) -> go.Figure:
        return self.standings.figure(lang)

    def _summaries(self) -> list[str]:
        seed = [say("seed-drawn", language(), seed=str(self.seed))] if self.seed_was_drawn else []
        return [*(row["message"].partition("\n")[0] for row in self.problems), *seed]

    def __str__(self) -> str:
        if not self.forfeit:
            return super().__str__()
        return "\n\n".join(filter(None, [str(self.standings), "\n".join(self._summaries())]))

    def _repr_html_(self) -> str | None:
        if not self.forfeit:
            return super()._repr_html_()
        problems = "".join(f"<li>{escape(summary)}</li>" for summary in self._summaries())
        return f'{self.standings._repr_html_()}<ul class="tex2jax_ignore mathjax_ignore">{problems}</ul>'


def _told(fault: Failure, lang: str) -> str:
    if found := _NOTEBOOK_ONLY.match(fault.error.facts.get("cause", "")):
        return say("entry-notebook-only", lang, name=fault.name, line=fault.error.facts["line"], value=found[1])
    return fault.error.say(lang)


def _colours(name: str, played: Played) -> list[str]:
    return [colour for colour, strategy in zip(played.colours, played.strategies, strict=True) if strategy == name]
