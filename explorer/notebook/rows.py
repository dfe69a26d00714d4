"""Any result as the flat rows that `pandas.DataFrame` takes."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from numbers import Real

import networkx as nx

from explorer.analysis.coach import Advice
from explorer.analysis.simulation import Estimate, Results
from explorer.engine import InvalidInput, Move, quote
from explorer.engine.chances import Chances, Prospect, Prospects
from explorer.notebook.tournament.results import RowList, Tournament
from explorer.text.tables import OneRow, Row, Tabular, chance_columns


def rows(result: object, *, per_game: bool = False) -> list[Row]:
    """Moves, odds, prospects, a map of squares, advice, an estimate, results or a tournament, as flat dicts.

    With `per_game`, a simulation or a tournament gives a row for each of its games.
    """
    if per_game:
        return _games(result)
    if isinstance(result, RowList) or (isinstance(result, Tabular) and not isinstance(result, list)):
        return result.rows
    if isinstance(result, OneRow | Move | Estimate | Fraction):
        return [_row(result)]
    if isinstance(result, nx.DiGraph):  # from `lone_chain`
        return [{"source": a, "target": b, **edge, **_exact(edge.get("chance"))} for a, b, edge in result.edges.data()]
    if isinstance(result, Mapping):
        return _of_mapping(result)
    if isinstance(result, Iterable) and not isinstance(result, str):
        return [_row(item) for item in result]
    raise _not_a_result(result)


def _exact(chance: object) -> Row:
    return chance_columns(chance) if isinstance(chance, Fraction) else {}


def _games(result: object) -> list[Row]:
    if isinstance(result, Results):
        return [game.row() for game in result.played]
    if isinstance(result, Tournament):
        return result.game_rows()
    raise InvalidInput("rows-per-game")


def _of_mapping(result: Mapping[str, object]) -> list[Row]:
    values = result.values()
    if all(isinstance(value, Prospect) for value in values):
        return Prospects(result).rows  # type: ignore[arg-type]
    if all(isinstance(value, Fraction) for value in values):
        return Chances(result).rows  # type: ignore[arg-type]
    if all(isinstance(value, Real) for value in values):
        return [{"square": square, "value": value} for square, value in result.items()]
    raise _not_a_result(result)


def _row(item: object) -> Row:
    if isinstance(item, Advice):
        return item.row() | {"why": item.why()}
    if isinstance(item, OneRow):
        return item.row()
    if isinstance(item, Fraction):
        return chance_columns(item)
    if isinstance(item, Estimate):
        return item._asdict()
    if isinstance(item, Move):
        found = {"colour": item.colour, "source": item.source, "target": item.target, "using": item.using}
        hit = " ".join(hit.colour for hit in item.hits)
        return found | {"path": " ".join(item.path), "hits": len(item.hits), "hit": hit, "rules": " ".join(item.rules)}
    if isinstance(item, tuple) and all(isinstance(die, int) for die in item):  # from `reaching`
        return {f"die{n}": die for n, die in enumerate(item, 1)}
    if isinstance(item, str):
        return {"card": item}
    raise _not_a_result(item)


def _not_a_result(value: object) -> InvalidInput:
    return InvalidInput("rows-kind", value=quote(repr(value)))
