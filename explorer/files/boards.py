"""Boards, from our own file, a spreadsheet's grid or node-link JSON, and house rules: read, and written out again."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Hashable, Mapping
from functools import cache, lru_cache
from typing import Any

import networkx as nx

from explorer import shipped
from explorer.engine import GAMES, BoardSpec, GameSpec, InvalidInput, Rules, limits, parsing, spec_of, within
from explorer.engine.board import PlainBoardSpec
from explorer.engine.lines import COMMON_KEYS, Line, read_sheet, split_lines
from explorer.engine.options import Chosen
from explorer.engine.spec import BoardReader, game_name
from explorer.files import disk
from explorer.files.codes import UNNAMED_RULES

FORMATS = ("json", "graphml", "board", "csv")


@cache
def _shipped_files() -> dict[str, BoardSpec]:
    paths = sorted(shipped.BOARDS.glob("*.board"), key=lambda path: path.stem)
    board_specs = {path.stem: read_board(disk.read(path)) for path in paths}
    return dict(sorted(board_specs.items(), key=lambda item: list(GAMES).index(item[1].game)))


def shipped_boards() -> dict[str, BoardSpec]:
    """The boards that go by a name: those in boards/, and the graphs of registered games."""
    return _shipped_files() | {name: spec.own_board for name, spec in GAMES.items() if spec.own_board}


def boards_for(game: str) -> list[BoardSpec]:
    return list(filter(spec_of(game).plays_on, shipped_boards().values()))


def _reader(game: str) -> BoardReader:
    if (reader := GAMES[game].reader) is None:
        raise InvalidInput("no-reader", value=game)
    return reader


def game_of(lines: list[Line], default: str) -> str:
    for line in lines:
        if (setting := line.setting()) and parsing.fold(setting[0]) in ("game", "jeu"):
            with within("game", line.number):
                return game_name(setting[1])
    return default


@lru_cache(maxsize=16)
def read_board(text: str) -> BoardSpec:
    if disk.is_json(text):
        return _from_graph(disk.json_value(text))
    if text.lstrip().startswith("<"):
        raise InvalidInput("xml")
    lines = split_lines(text)
    settings = {parsing.fold(setting[0]) for line in lines if (setting := line.setting())}
    readers = [spec.reader for spec in GAMES.values() if spec.reader]
    likely = next((reader for reader in readers if settings.intersection(reader.telltales)), readers[0])
    return _reader(game_of(lines, likely.game)).from_lines(lines)


def _from_graph(written: object) -> BoardSpec:
    data = parsing.fields(written, ("directed", "multigraph", "graph", "nodes", "edges", "links"), ("graph", "nodes"))
    if "edges" not in data and "links" not in data:
        raise InvalidInput("missing").at(field="edges")
    data.setdefault("edges", data.get("links"))
    if not parsing.flag(data.get("directed", True)):
        raise InvalidInput("undirected")
    with within("graph.game"):
        about = {parsing.fold(str(key)): value for key, value in parsing.mapping(data["graph"]).items()}
        if "game" not in about:
            raise InvalidInput("missing")
        game = game_name(about["game"])
    return _reader(game).from_graph(data)


def board_spec_of(board: object, game: str | GameSpec) -> BoardSpec:
    """The `board` of a position: a shipped name, {"file": text} or a graph. It is never a path."""
    spec = spec_of(game)
    if isinstance(board, BoardSpec):
        board_spec = board
    elif spec.own_board and board in (None, spec.name):
        board_spec = spec.own_board
    elif isinstance(board, dict) and "file" in board:
        text = parsing.fields(board, ("file",), ("file",))["file"]
        if not isinstance(text, str):
            raise InvalidInput("not-text", value="file")
        board_spec = read_board(disk.decode(text))
    elif isinstance(board, dict):
        board_spec = _from_graph(board)
    else:
        board_spec = shipped_boards()[parsing.one_of(spec.usual_board if board is None else board, shipped_boards())]
    if not spec.plays_on(board_spec):
        raise InvalidInput("other-game")
    return board_spec


def stored(board_spec: BoardSpec) -> str | dict[str, Any]:
    by_name = isinstance(board_spec, PlainBoardSpec) or shipped_boards().get(board_spec.name) == board_spec
    return board_spec.name if by_name else board_spec.stored()


def export(board_spec: BoardSpec, form: str, players: int = 4, lang: str = "en") -> str:
    board = board_spec.board(board_spec.colours()[:players])
    about = {"version": 1} | ({"name": board_spec.name} if board_spec.name else {})
    about |= {"reconstruction": True} if board_spec.reconstruction else {}
    if form == "json":
        return json.dumps(board.node_link() | {"graph": board.graph.graph | about}) + "\n"
    if form == "graphml":
        graph = plain(board.graph, **about)
        return '<?xml version="1.0" encoding="utf-8"?>\n' + "\n".join(nx.generate_graphml(graph)) + "\n"
    if "file" not in board_spec.stored():
        raise InvalidInput("no-picture")
    text: str = board_spec.stored()["file"]
    if form == "board":
        return text
    settings = [line.split(": ", 1) for line in text.partition("\n\n")[0].splitlines()]
    return disk.csv_text([*settings, *board_spec.grid()], lang)


def plain(graph: nx.DiGraph[str], **about: object) -> nx.DiGraph[str]:
    """A copy that can be changed, with no None and no list, which GraphML cannot hold."""
    copy: nx.DiGraph[str] = nx.DiGraph(graph)
    copy.graph = {key: " ".join(v) if isinstance(v, list) else v for key, v in (graph.graph | about).items()}
    for node in copy.nodes.values():
        node.update(colour=node["colour"] or "", x=float(node["x"]), y=float(node["y"]))
    return copy


def node_link(graph: nx.Graph[Hashable], game: str) -> dict[str, Any]:
    """A user's graph, as the data that board files hold. It need not name its game."""
    if len(graph) > limits.SQUARES:
        raise InvalidInput("long-list", limit=limits.SQUARES).at(field="nodes")
    data: dict[str, Any] = dict(nx.node_link_data(graph, edges="edges"))
    return data | {"graph": {"game": game} | graph.graph}


_RULE_ID = re.compile(r" \([A-Z]\d{1,2}\)")
_PLURAL = re.compile(r"(?i)^\s*(card|carte)s\b")
_AND = re.compile(r"(?i)[,/&]|\b(?:and|et)\b")


def _spelt_out(line: Line, keys: Mapping[str, str], is_value: Callable[[str], bool]) -> list[Line]:
    """A line as plain `key: value` lines. It may lack its colon, keep a label's rule id, or be about several cards."""
    if line.name is not None:
        return [line]
    text = _RULE_ID.sub("", (", " if line.delimited else " ").join(filter(None, line.cells)))
    if found := re.fullmatch(r"([^:=]+)[:=](.*)", text):
        named, value = [found[1]] if parsing.fold(found[1]) in keys else _AND.split(found[1]), found[2]
    elif line.delimited and parsing.fold(text.partition(", ")[0]) in keys:
        named, value = [text.partition(", ")[0]], text.partition(", ")[2]
    else:
        parts = text.split()
        cut = next((n for n in range(len(parts) - 1, 0, -1) if parsing.fold(" ".join(parts[:n])) in keys), 0)
        named, value = [" ".join(parts[:cut])], " ".join(parts[cut:])
        if not is_value(value):
            return [line]
    meant = [keys.get(parsing.fold(name)) or keys.get(parsing.fold(_PLURAL.sub(r"\1", name))) for name in named]
    # The form calls a preset "Rules", and so does many a title.
    if not all(meant) or (meant == ["preset"] and not is_value(value.strip())):
        return [line]
    return [Line(line.number, [f"{key}: {value}"], False) for key in meant]


def read_rules(text: str, game: str = "") -> tuple[str, Chosen]:
    """The game and its options. `game` serves where the file does not name one."""
    if disk.is_json(text):
        chosen = parsing.mapping(disk.json_value(text))
        parsing.version(chosen.pop("version", 1))
        game = game_name(chosen.pop("game", game or UNNAMED_RULES))
        spec_of(game).options.read(chosen)
        return game, chosen
    lines = split_lines(text)
    game = game_of(lines, game)
    if not game:
        raise InvalidInput("missing").at(field="game")
    options = spec_of(game).options
    keys = COMMON_KEYS | options.file_keys(game)

    def is_value(written: str) -> bool:
        return options.is_value(written, game)

    def is_no_title(line: Line) -> bool:
        setting = line.setting()
        return bool(setting and is_value(setting[1])) or options.sounds_like_a_rule(" ".join(line.cells), game)

    spelt_out = [one for line in lines for one in _spelt_out(line, keys, is_value)]
    plain_keys = {way: key for way, key in keys.items() if key != "preset" or way == key}
    sheet = read_sheet(spelt_out, plain_keys, is_no_title=is_no_title)
    if not sheet.settings:
        raise InvalidInput("empty")
    chosen = {}
    for key, (line, value) in sheet.settings.items():
        if key not in COMMON_KEYS:
            with within(line=line):
                options.read_line(chosen, key, value, game)
    return game, chosen


def write_rules(rules: Rules) -> str:
    return "\n".join(["version: 1", f"game: {rules.game}", *rules.spec.options.lines(rules.options), ""])
