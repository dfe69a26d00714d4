"""A student's report on a tournament."""

from collections.abc import Iterable, Sequence

from explorer.engine.game import Game


class Report(str):
    """Text that a notebook shows as it is, without quotes."""

    def __repr__(self) -> str:
        return str(self)


def costliest_turns(games: Iterable[tuple[str, Game, Sequence[str]]], lang: str) -> list[str]:
    return []
