"""A student's report on a tournament."""

from collections.abc import Iterable, Sequence
from itertools import islice

from explorer.analysis.jobs import finish
from explorer.analysis.own_strategy import as_python
from explorer.analysis.review import reviewing, turns_of
from explorer.engine.game import Game
from explorer.text import percent, say

REVIEWED, SHOWN = 40, 3  # turns


class Report(str):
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
    paragraphs = [
        say(
            "report-turn",
            lang,
            n=str(turn.number),
            played=turn.played,
            best=turn.best,
            win=percent(turn.win, lang, 0),
            better=percent(turn.win + turn.loss, lang, 0),
        )
        + f" {name}\n{as_python(turn.before)}"
        for name, turn in reviewed[:SHOWN]
        if turn.is_mistake
    ]
    return [say("report-costliest" if paragraphs else "report-no-mistake", lang, n=len(reviewed)), *paragraphs]
