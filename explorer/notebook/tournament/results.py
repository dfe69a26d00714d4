"""What a tournament returns."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from html import escape
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING

from explorer.analysis.results import Played, Results
from explorer.engine import parsing
from explorer.engine.errors import InvalidInput, quote, within
from explorer.engine.game import Game
from explorer.files import disk, positions
from explorer.notebook.tournament.matches import Fault, Match, Outcome, TournamentSetup
from explorer.notebook.tournament.progress import progress_bar
from explorer.notebook.tournament.report import Report, costliest_turns
from explorer.notebook.tournament.standings import RowList, Score, Standings, standings
from explorer.text import say
from explorer.text.language import language
from explorer.text.tables import Row, Tabular

if TYPE_CHECKING:
    import plotly.graph_objects as go


@dataclass(frozen=True)
class Tournament(Tabular):
    """The `results` of each pair. Its rows tell each pair twice, once from either side."""

    results: dict[tuple[str, str], Results]

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(name for pair in self.results for name in pair))

    @property
    def rows(self) -> list[Row]:
        found = {}
        for pair, results in self.results.items():
            for one, other in (pair, pair[::-1]):
                found[one, other] = {"strategy": one, "opponent": other} | results.columns(results.strategy_wins[one])
        names = self.names
        return [found[one, other] for one in names for other in names if one != other]

    @property
    def standings(self) -> Standings:
        """A row for each entrant, best first."""
        scores: dict[str, list[Score]] = {name: [] for name in self.names}
        for match, played in self._games():
            for name in (match.one, match.other):
                scores[name].append(self._score(name, match, played))
        return standings(scores)

    @property
    def problems(self) -> RowList:
        """A `name` and a `message` for each entrant that forfeited."""
        return RowList()

    def game_rows(self) -> list[Row]:
        return [{"strategy": match.one, "opponent": match.other} | played.row() for match, played in self._games()]

    def figure(self, lang: str | None = None) -> go.Figure:
        from explorer.draw.figures.duels import duels_figure

        return duels_figure(self.results, language(lang))

    def _games(self) -> Iterator[tuple[Match, Played]]:
        for pair, results in self.results.items():
            yield from ((Match(*pair, played.number), played) for played in results.played)

    def _score(self, name: str, match: Match, played: Played) -> Score:
        return Score(match.number, name in played.winning_strategies(), False, not played.winners)


@dataclass(frozen=True)
class RefereedTournament(Tournament):
    """A tournament with forfeits or a time limit. It shows its standings and problems, and keeps every game."""

    setup: TournamentSetup = field(repr=False, compare=False)
    outcomes: Mapping[Match, Outcome] = field(repr=False, compare=False)  # of the games that were played
    withdrawn: Mapping[str, Fault] = field(repr=False, compare=False)
    left_out: Mapping[str, InvalidInput] = field(repr=False, compare=False)  # files that are no entries

    def count_games(self, games: int) -> None:
        """Fill `results`. A forfeit is a win for the opponent, and does not count toward the games' lengths."""
        setup, rules = self.setup, self.setup.rules
        for pair in combinations(setup.entrants, 2):
            results = self.results[pair] = Results()
            results.wins.update(dict.fromkeys(rules.players, 0))
            results.strategy_wins.update(dict.fromkeys(pair, 0))
            for match in (Match(*pair, number) for number in range(games)):
                outcome, lineup = self.outcomes.get(match, Outcome()), setup.lineup(match)
                winners, forfeiting = outcome.winners, self._forfeiting(match)
                if forfeiting:
                    others = (rules.sides[rules.side[n]] for n, name in enumerate(lineup) if name not in forfeiting)
                    winners = next(others, ())
                first = positions.new_game(rules, setup.luck(match)).turn
                results.count(Played(match.number, outcome.turns, first, winners, rules.players, lineup), keep=True)
                if forfeiting and winners:
                    results.lengths -= Counter([outcome.turns])

    def _forfeiting(self, match: Match) -> list[str]:
        """A withdrawn entrant forfeits even the games that it had played, so that all its opponents fare alike."""
        fault = self.outcomes.get(match, Outcome()).fault
        return [name for name in (match.one, match.other) if name in self.withdrawn] or ([fault.name] if fault else [])

    def _score(self, name: str, match: Match, played: Played) -> Score:
        forfeiting, luck = self._forfeiting(match), (match.one, match.other, match.number // 2)
        return Score(luck, name in played.winning_strategies(), name in forfeiting, not (played.winners or forfeiting))

    @cached_property
    def _faults(self) -> dict[str, list[tuple[Match, Fault]]]:
        """For each entrant, in the order of the games."""
        found: dict[str, list[tuple[Match, Fault]]] = {name: [] for name in self.names}
        for match, _ in self._games():
            if fault := self.outcomes.get(match, Outcome()).fault:
                found[fault.name].append((match, fault))
        return found

    def _problem(self, name: str, lang: str) -> str:
        """Its first fault, and what its faults have cost it; nothing if it has none."""
        faults, last = self._faults[name], self.withdrawn.get(name)
        if not faults:
            return f"{last.error.say(lang)}\n{say('forfeit-all', lang)}" if last else ""
        match, fault = next((found for found in faults if last and found[1].stopped), faults[0])
        forfeits = sum(name in self._forfeiting(one) for one, _ in faults)
        cost = say("forfeit-withdrawn", lang) if last else say("forfeit-some", lang, n=forfeits)
        return f"{fault.error.say(lang)}\n{self._which(match, name, lang)} {cost}"

    def _which(self, match: Match, name: str, lang: str) -> str:
        return say("forfeit-game", lang, n=str(match.number), opponent=match.other if name == match.one else match.one)

    @property
    def problems(self) -> RowList:
        lang = language()
        messages = {name: self._problem(name, lang) for name in self.names}.items()
        left_out = [(name, error.say(lang)) for name, error in self.left_out.items()]
        return RowList({"name": name, "message": message} for name, message in [*messages, *left_out] if message)

    def game_rows(self) -> list[Row]:
        forfeits = [" ".join(self._forfeiting(match)) or None for match, _ in self._games()]
        return [row | {"forfeit": names} for row, names in zip(super().game_rows(), forfeits, strict=True)]

    def game(self, one: str, other: str, number: int = 0) -> Game:
        """That game of this pair, with all its history. One that was forfeited ends at the fault."""
        pair = self._name(one), self._name(other)
        pair = pair if pair in self.results else pair[::-1]
        if pair not in self.results:
            raise InvalidInput("few-strategies")
        with within("number"):
            match = Match(*pair, parsing.whole(number, 0, self.results[pair].games - 1))
        if match not in self.outcomes:
            raise InvalidInput("match-unplayed", name=self._forfeiting(match)[0])
        return self.setup.replay(match, self.outcomes[match].events)

    def report(self, name: str) -> Report:
        """For one student: their place, and then their fault or their costliest turns."""
        name, lang = self._name(name), language()
        row = next(row for row in self.standings if row["name"] == name)
        counts = say("standings-counts", lang, n=row["wins"], total=row["games"], forfeits=row["forfeits"])
        heading = say("report-place", lang, name=name, place=row["place"], total=len(self.names), counts=counts)
        if problem := self._problem(name, lang):
            return Report(f"{heading}\n\n{problem}")
        own = [(match, played) for match, played in self._games() if name in match[:2] and not self._forfeiting(match)]
        own.sort(key=lambda game: (name in game[1].winning_strategies(), not game[1].winners, game[0].number))
        games = ((self._which(match, name, lang), self.game(*match), _colours(name, played)) for match, played in own)
        return Report("\n\n".join([heading, *costliest_turns(games, lang)]))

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
        """Exactly as it was entered: two students' names may differ by an accent alone."""
        if name not in self.setup.entrants:
            raise InvalidInput("no-entrant", value=quote(name), known=", ".join(self.names))
        return name

    def figure(self, lang: str | None = None) -> go.Figure:
        return self.standings.figure(lang)

    def _summaries(self) -> list[str]:
        return [row["message"].partition("\n")[0] for row in self.problems]

    def __str__(self) -> str:
        return "\n\n".join(filter(None, [str(self.standings), "\n".join(self._summaries())]))

    def _repr_html_(self) -> str:
        problems = "".join(f"<li>{escape(summary)}</li>" for summary in self._summaries())
        return f'{self.standings._repr_html_()}<ul class="tex2jax_ignore mathjax_ignore">{problems}</ul>'


def _colours(name: str, played: Played) -> list[str]:
    return [colour for colour, strategy in zip(played.colours, played.strategies, strict=True) if strategy == name]
