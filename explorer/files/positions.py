"""A position as JSON data, and new games."""

import json
from functools import lru_cache
from random import Random
from typing import Any

from explorer.engine import words
from explorer.engine.board import Plan
from explorer.engine.errors import InvalidInput, within
from explorer.engine.game import Game
from explorer.engine.rules import Chance, Opening, Rules, Table, highest, who_starts
from explorer.files import boards
from explorer.games import GAMES, game_name

_KEYS = ("game", "board", "rules", "players", "teams", "pieces", "turn", "version", "about", "expect")


@lru_cache(maxsize=32)
def _compiled(plan: Plan, seating: str) -> Rules[Any]:
    return GAMES[plan.game].rules(plan, *json.loads(seating))


def make_rules(
    game: str, board: object = None, players: object = 2, teams: object = None, options: object = None
) -> Rules[Any]:
    """`players` and `teams` are lists of colours, or just how many."""
    with within("board"):
        plan = boards.plan_of(board, game).require(playable=False)
    if isinstance(players, int):
        most = min(GAMES[game].rules.MOST_PLAYERS, len(plan.colours()))
        if not 2 <= players <= most:
            raise InvalidInput("players", n=players, most=most, rule=GAMES[game].rules.PLAYERS_RULE).at(field="players")
        players = plan.colours()[:players]
    if isinstance(teams, int) and isinstance(players, list | tuple):
        with within("teams"):
            count = words.whole(teams, 0, 4)
        teams = [players[n::count] for n in range(count)]
    return _compiled(plan, json.dumps([players, teams, options], default=str))


def setting(rules: Rules[Any]) -> dict[str, Any]:
    """The part of a position that stays the same all game."""
    found: dict[str, Any] = {"game": rules.game, "board": boards.stored(rules.plan), "rules": rules.changes()}
    found |= {"players": list(rules.players), "teams": [list(team) for team in rules.teams]}
    return {key: value for key, value in found.items() if value}


def read_setting(data: dict[str, Any]) -> Rules[Any]:
    with within("players"):
        players = words.items(data["players"], 100)
    return make_rules(game_name(data["game"]), data.get("board"), players, data.get("teams"), data.get("rules"))


def read_position(written: object, seed: int = 0) -> Game:
    named = {words.fold(str(key)): value for key, value in words.mapping(written).items()}
    if "game" not in named:
        every = [*_KEYS, *(key for kind in GAMES.values() for key in kind.rules.POSITION_KEYS)]
        words.fields(written, every, ("game",))
    with within("game"):
        kind = GAMES[game_name(named["game"])].rules
    for key in {key for other in GAMES.values() for key in other.rules.POSITION_KEYS} & set(named):
        if key not in kind.POSITION_KEYS:
            raise InvalidInput("other-game").at(field=key)
    data = words.fields(written, (*_KEYS, *kind.POSITION_KEYS), ("players", "pieces", "turn"))
    words.version(data.get("version", 1))
    rules = read_setting(data)
    with within("pieces"):
        where = rules.place(data["pieces"])
    with within("turn"):
        turn = rules.seat_of(data["turn"])
    return Game(rules, rules.set_table(where, turn, data), seed)


def position(game: Game) -> dict[str, Any]:
    """The game as it stands; in the middle of a turn, as it stood before the first part."""
    if game.table.rest:
        game = game.undo()
    return setting(game.rules) | {"pieces": game.pieces, "turn": game.turn} | game.rules.describe(game.table)


def new_table(rules: Rules[Any], chance: Chance) -> tuple[Table, Opening]:
    opening = who_starts(rules.players, chance)
    first = rules.players.index(highest(opening[-1])[0])
    table = rules.set_table([square for starts in rules.starts for square in starts], first, rules.deal(chance))
    return table, opening


def new_game(rules: Rules[Any], seed: int = 0) -> Game:
    table, opening = new_table(rules, Random(f"{seed}/new").random)
    return Game(rules, table, seed, opening)


def fill(rules: Rules[Any], placed: dict[str, Any]) -> dict[str, list[str]]:
    """Every colour's pieces, from a few given as "h3 h4" or as a list: the others wait on their start squares."""
    given = {rules.seat_of(c): s.split() if isinstance(s, str) else words.items(s, 1000) for c, s in placed.items()}
    pieces = {}
    for seat, colour in enumerate(rules.players):
        names = given.get(seat, [])
        free = [name for name in map(rules.name, rules.starts[seat]) if name == "start" or name not in names]
        pieces[colour] = names + free[: max(0, len(rules.pieces[seat]) - len(names))]
    return pieces
