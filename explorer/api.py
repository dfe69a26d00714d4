"""The functions that start, open, save and show a game."""

from __future__ import annotations

import os
import textwrap
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

import networkx as nx

from explorer.engine import Game, GameSpec, InvalidInput, a_game, limits, parsing, spec_of, within
from explorer.engine.spec import add_game
from explorer.files import boards, codes, disk, positions, records
from explorer.text import language

if TYPE_CHECKING:
    from explorer.app.shell.app import App

Path = str | os.PathLike[str]
BoardSource: TypeAlias = "Path | Mapping[str, Any] | nx.DiGraph[str]"
Squares = str | Sequence[str]


def board_from(board: object, game: str = "") -> object:
    """A shipped board's name or node-link data stays as it is; a graph, a board's text or its file is read."""
    if isinstance(board, nx.Graph):
        return boards.node_link(board, game)
    if isinstance(board, str) and "\n" in board.strip():
        return {"file": textwrap.dedent(board)}
    if isinstance(board, os.PathLike) or (
        isinstance(board, str) and board not in boards.shipped_boards() and set(board) & set("./\\")
    ):
        return boards.read_board(disk.read(board))
    return board


def house_rules_from(rules: object, game: str) -> object:
    """Options stay as they are; a preset's name or a file is read."""
    if not isinstance(rules, str | os.PathLike):
        return rules
    if (
        isinstance(rules, str)
        and spec_of(game).options.presets
        and not (set(rules) & set("./\\") or os.path.exists(rules))
    ):
        return {"preset": rules}
    written_for, options = boards.read_rules(disk.read(rules), game)
    if written_for != game:
        raise InvalidInput("other-game").at(field="rules")
    return options


def start(game: str, pieces: dict[str, Any], board: object, players: object, rules: object, **given: Any) -> Game:
    """`given` has the seed, and any of the teams, the turn, the roll and the hand."""
    seed, teams, rules = given.pop("seed"), given.pop("teams", None), house_rules_from(rules, game)
    placed = {parsing.one_of(name, parsing.COLOURS, error="key"): squares for name, squares in pieces.items()}
    if players is None:
        drawn = spec_of(game).own_board
        order = [*(drawn.colours() if drawn else ()), *parsing.COLOURS]
        players = max([2, *(order.index(colour) + 1 for colour in placed)])
    compiled = positions.make_rules(game, board_from(board, game), players, teams, rules)
    with within("board"):
        compiled.board_spec.require()
    fresh = positions.new_game(compiled, parsing.seed(seed, "seed"))
    given = {key: value for key, value in given.items() if value is not None}
    if not placed and not given:
        return fresh
    set_up = {"pieces": positions.fill(compiled, placed), "turn": compiled.players[0]}
    return positions.read_position(positions.setting(compiled) | set_up | given, fresh.seed)


def sniggle(
    *,
    board: BoardSource = "sniggle",
    players: int | Sequence[str] | None = None,
    rules: Path | Mapping[str, Any] | None = None,
    seed: int = 0,
    turn: str | None = None,
    roll: Sequence[int] | None = None,
    **pieces: Squares,
) -> Game:
    """A new game of Sniggle; or, given pieces (`red="h3 h4"`), a turn or a roll, that position."""
    return start("sniggle", pieces, board, players, rules, seed=seed, turn=turn, roll=roll)


def pegs(
    *,
    board: BoardSource = "pegs",
    players: int | Sequence[str] | None = None,
    teams: int | Sequence[Sequence[str]] | None = None,
    rules: Path | Mapping[str, Any] | None = None,
    seed: int = 0,
    turn: str | None = None,
    hand: Sequence[str] | None = None,
    **pieces: Squares,
) -> Game:
    """A new game of Pegs & Marbles; or, given marbles (`red="t8 goal5"`), a turn or a hand, that position."""
    return start("pegs", pieces, board, players, rules, seed=seed, teams=teams, turn=turn, hand=hand)


def register(spec: GameSpec) -> Callable[..., Game]:
    """Make a game known to the whole explorer. The function returned starts it, with the keywords of ours."""
    add_game(spec)

    def new(
        *,
        board: BoardSource | None = None,
        players: int | Sequence[str] | None = None,
        teams: int | Sequence[Sequence[str]] | None = None,
        rules: Path | Mapping[str, Any] | None = None,
        seed: int = 0,
        turn: str | None = None,
        roll: Sequence[int] | None = None,
        hand: Sequence[str] | None = None,
        **pieces: Squares,
    ) -> Game:
        return start(spec.name, pieces, board, players, rules, seed=seed, teams=teams, turn=turn, roll=roll, hand=hand)

    return new


def load(source: Path | Mapping[str, Any]) -> Game:
    """A game or position, from a file's path, a share code, a link or JSON data."""
    if isinstance(source, Mapping):
        return records.read_lines(source)[0]
    sent = isinstance(source, str) and codes.is_code_or_link(source) and not os.path.exists(source)
    return records.read_lines(codes.read_data(str(source) if sent else disk.read(source, limits.GAME_BYTES)))[0]


def save(game: Game, path: Path) -> None:
    """Write the whole game, with its board and rules."""
    disk.write(path, records.file_text(records.record(a_game(game))))


def plain_graph(game: Game) -> nx.DiGraph[str]:
    """A copy of `game.graph` that can be changed, and that `nx.write_graphml` accepts."""
    return boards.plain(a_game(game).graph)


def share_code(game: Game) -> str:
    return codes.pack(records.record(a_game(game)))


def explore(
    game: Game | None = None, *, lang: str | None = None, page: str | None = None, whole_page: bool = False
) -> App:
    """The explorer, as a widget for a notebook or any box. Its `game` is the one on screen: set it, or observe it.

    It keeps the user's work in the browser. With `whole_page` it fills the window, and opens what the page's address
    asks for; given a game, it then keeps nothing.
    """
    from explorer.app.keep.opening import open_game
    from explorer.app.page_id import PageId
    from explorer.app.shell.app import App
    from explorer.app.workspace import Workspace

    workspace = Workspace(None if game is None else a_game(game))
    workspace.speak(language(lang))
    page_id = PageId.read(page or ("coach" if game else "home"))
    if game:
        open_game(workspace, records.Saved(game), page_id)
    workspace.go(page_id)
    return App(workspace, whole_page, autosaves=not whole_page or game is None)


def draw(game: Game) -> str:
    from explorer.draw.drawing import game_picture

    return game_picture(game, language())


Game.draw_svg = draw
