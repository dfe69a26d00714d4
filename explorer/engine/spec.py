"""GameSpec, which defines a game, and the registry of games."""

from __future__ import annotations

import re
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Any

import networkx as nx

from explorer import text
from explorer.engine import parsing
from explorer.engine.board import BoardSpec, Editor, PlainBoardSpec
from explorer.engine.chances import Solved, Survey
from explorer.engine.errors import InvalidInput, quote, within
from explorer.engine.evaluator import Evaluator
from explorer.engine.game import Game
from explorer.engine.lines import Line, split_lines
from explorer.engine.rules import Definition, Rules
from explorer.engine.teaching import Teaching


class Look:
    """A game's artwork, which the engine only carries. To make one, subclass `explorer.draw.look.PlainLook`."""


@dataclass(frozen=True)
class BoardReader:
    """Opens the board files and graphs that say `game: NAME`.

    A file that names no game goes to the reader that knows one of its settings as a `telltale`, or else to the first.
    """

    game: str
    from_lines: Callable[[list[Line]], BoardSpec]
    from_graph: Callable[[dict[str, Any]], BoardSpec]
    telltales: Sequence[str] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class GameSpec(Definition):
    """A game needs a `name`, `laws`, a `kit`, a `board` and `words`. docs/adding-a-game.md describes each field."""

    board: nx.DiGraph[str] | Path | str  # its graph; or, with a `reader`, a board file or the name of one in boards/
    words: Path  # a folder with LANG/*.ftl
    own_words: Mapping[str, str] = field(default_factory=dict)  # plain sentences, by key, that come before those
    aliases: Sequence[str] = ()
    reader: BoardReader | None = None
    look: Look | None = None
    editor: Editor = field(default_factory=Editor)
    teaching: Teaching = field(default_factory=Teaching)
    fast: type[Rules] | None = None
    # These are handed the rules and a state of whatever classes `fast` makes, hence Any.
    judge: Callable[[Any], Evaluator] | None = None  # makes the game's evaluator
    survey: Callable[[Any, Any, int], Survey] | None = None
    danger: Callable[[Any, Any, list[int], int], Generator[float | None, None, dict[str, Fraction]]] | None = None
    lone_piece: Callable[[Any, Any], Generator[float | None, None, dict[str, float]]] | None = None
    lone_play: Callable[[Any, Any], dict[str, dict[str, Fraction]]] | None = None
    ending: Callable[[Any, Any], Generator[float | None, None, Solved] | None] | None = None
    extra_throws: bool = False  # whether its `danger` can count the throw after a turn that earns another

    @cached_property
    def own_board(self) -> BoardSpec | None:
        """The board that comes with the spec, rather than from boards/."""
        if not isinstance(self.board, str | Path):
            return PlainBoardSpec(self.name, self.board)
        if isinstance(self.board, Path) and self.reader:
            return self.reader.from_lines(split_lines(self.board.read_text(encoding="utf-8")))
        return None

    @property
    def usual_board(self) -> str:
        return self.board if isinstance(self.board, str) else self.name

    def plays_on(self, board_spec: BoardSpec) -> bool:
        return board_spec is self.own_board or (self.reader is not None and board_spec.game == self.reader.game)

    def by_laws(self, **changes: Any) -> GameSpec:
        """The same game with no fast path, nor anything that relies on one: so its laws can be changed."""
        slow = replace(self, fast=None, judge=None, survey=None, danger=None, extra_throws=False)
        return replace(replace(slow, lone_piece=None, lone_play=None, ending=None), **changes)

    def rules(self, board_spec: BoardSpec, players: object, teams: object = None, options: object = None) -> Rules:
        return (self.fast or Rules)(self, board_spec, players, teams, options)


GAMES: dict[str, GameSpec] = {}
_FEATURED: list[str] = []


def add_game(spec: GameSpec, featured: bool = False) -> None:
    """A name can be registered again, as when a notebook's cell is run twice, unless it is a featured game's."""
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,29}", str(spec.name)):
        raise InvalidInput("game-name", value=quote(spec.name))
    if spec.name in _FEATURED:
        raise InvalidInput("game-taken", value=spec.name)
    for method in ("actions", "has_won"):
        if not spec.laws.defining(method):
            raise InvalidInput("game-laws", value=method)
    with within("board"):
        if spec.own_board:
            spec.own_board.require()
        elif spec.reader is None:
            raise InvalidInput("game-board")
    folder = Path(spec.words)
    if not featured:  # ours are checked by the tests, which spares every start the reading
        needed = ["game", *(f"{kind}-{law.id}" for law in spec.laws for kind in ("title", "rule"))]
        if missing := text.missing(folder, [key for key in needed if key not in spec.own_words]):
            raise InvalidInput("game-words", value=", ".join(missing[:6]), name=str(folder / "en"))
    own = [tuple(spec.own_words.items())] if spec.own_words else []
    text.add_words(spec.name, *own, folder, spec.kit.words)
    GAMES[spec.name] = spec
    _FEATURED.extend([spec.name] * featured)


def featured() -> list[str]:
    """The games that the app offers by itself. The first is the one that it opens with."""
    return list(_FEATURED)


def game_name(value: object) -> str:
    aliases = {alias: name for name, spec in reversed(GAMES.items()) for alias in spec.aliases}
    if not (isinstance(value, str) and value in GAMES):
        aliases |= {way: name for name in reversed(GAMES) for way in parsing.spellings("game", name)}
    return parsing.one_of(value, GAMES, aliases)


def spec_of(game: GameSpec | Game | Rules | str) -> GameSpec:
    if isinstance(game, GameSpec):
        return game
    if isinstance(game, str):
        return GAMES[game_name(game)]
    spec = (game.rules if isinstance(game, Game) else game).spec
    assert isinstance(spec, GameSpec)
    return spec
