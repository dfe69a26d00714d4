"""Open a board from our own file, a spreadsheet's grid or node-link JSON, and write it out again."""

import json
from functools import cache, lru_cache
from typing import Any

import networkx as nx

from explorer import shipped
from explorer.engine import words
from explorer.engine.board import Plan
from explorer.engine.drawn_plan import DrawnPlan
from explorer.engine.errors import InvalidInput, within
from explorer.engine.lines import Line, split_lines
from explorer.engine.spec import GAMES, GameSpec, Reader, game_name, spec_of
from explorer.files import disk, graphs

FORMATS = ("json", "graphml", "board", "csv")


@cache
def _shipped_files() -> dict[str, Plan]:
    paths = sorted(shipped.BOARDS.glob("*.board"), key=lambda path: path.stem)
    plans = {path.stem: read_plan(disk.read(path)) for path in paths}
    return dict(sorted(plans.items(), key=lambda item: list(GAMES).index(item[1].game)))


def shipped_plans() -> dict[str, Plan]:
    """The boards that go by a name: those in boards/, and the graphs of registered games."""
    return _shipped_files() | {name: spec.drawn_plan for name, spec in GAMES.items() if spec.drawn_plan}


def plans_for(game: str) -> list[Plan]:
    return list(filter(spec_of(game).plays_on, shipped_plans().values()))


def _reader(game: str) -> Reader:
    if (reader := GAMES[game].reader) is None:
        raise InvalidInput("no-reader", value=game)
    return reader


def game_of(lines: list[Line], default: str) -> str:
    for line in lines:
        if (setting := line.setting()) and words.fold(setting[0]) in ("game", "jeu"):
            with within("game", line.number):
                return game_name(setting[1])
    return default


@lru_cache(maxsize=16)
def read_plan(text: str) -> Plan:
    if disk.is_json(text):
        return _from_graph(disk.json_value(text))
    if text.lstrip().startswith("<"):
        raise InvalidInput("xml")
    lines = split_lines(text)
    settings = {words.fold(setting[0]) for line in lines if (setting := line.setting())}
    readers = [spec.reader for spec in GAMES.values() if spec.reader]
    likely = next((reader for reader in readers if settings.intersection(reader.telltales)), readers[0])
    return _reader(game_of(lines, likely.game)).from_lines(lines)


def _from_graph(written: object) -> Plan:
    data = words.fields(written, ("directed", "multigraph", "graph", "nodes", "edges", "links"), ("graph", "nodes"))
    if "edges" not in data and "links" not in data:
        raise InvalidInput("missing").at(field="edges")
    data.setdefault("edges", data.get("links"))
    if not words.flag(data.get("directed", True)):
        raise InvalidInput("undirected")
    with within("graph.game"):
        about = {words.fold(str(key)): value for key, value in words.mapping(data["graph"]).items()}
        if "game" not in about:
            raise InvalidInput("missing")
        game = game_name(about["game"])
    return _reader(game).from_graph(data)


def plan_of(board: object, game: str | GameSpec) -> Plan:
    """The `board` of a position: a shipped name, {"file": text} or a graph. It is never a path."""
    spec = spec_of(game)
    if isinstance(board, Plan):
        plan = board
    elif spec.drawn_plan and board in (None, spec.name):
        plan = spec.drawn_plan
    elif isinstance(board, dict) and "file" in board:
        text = words.fields(board, ("file",), ("file",))["file"]
        if not isinstance(text, str):
            raise InvalidInput("not-text", value="file")
        plan = read_plan(disk.decode(text))
    elif isinstance(board, dict):
        plan = _from_graph(board)
    else:
        plan = shipped_plans()[words.one_of(spec.usual_board if board is None else board, shipped_plans())]
    if not spec.plays_on(plan):
        raise InvalidInput("other-game")
    return plan


def stored(plan: Plan) -> str | dict[str, Any]:
    by_name = isinstance(plan, DrawnPlan) or shipped_plans().get(plan.name) == plan
    return plan.name if by_name else plan.stored()


def export(plan: Plan, form: str, players: int = 4, lang: str = "en") -> str:
    board = plan.board(plan.colours()[:players])
    about = {"version": 1} | ({"name": plan.name} if plan.name else {})
    about |= {"reconstruction": True} if plan.reconstruction else {}
    if form == "json":
        return json.dumps(board.node_link() | {"graph": board.graph.graph | about}) + "\n"
    if form == "graphml":
        graph = graphs.plain(board.graph, **about)
        return '<?xml version="1.0" encoding="utf-8"?>\n' + "\n".join(nx.generate_graphml(graph)) + "\n"
    if "file" not in plan.stored():
        raise InvalidInput("no-picture")
    text: str = plan.stored()["file"]
    if form == "board":
        return text
    settings = [line.split(": ", 1) for line in text.partition("\n\n")[0].splitlines()]
    return disk.csv_text([*settings, *plan.grid()], lang)
