"""A position as JSON data, and new games."""

import hashlib
import json
from functools import lru_cache
from random import Random
from typing import Any

from explorer.engine import GAMES, BoardSpec, Game, GameSpec, InvalidInput, Rules, State, parsing, spec_of, within
from explorer.engine.kit import Chance, Opening, highest, who_starts
from explorer.engine.seating import even_seats, fair_seats
from explorer.engine.spec import game_name
from explorer.files import boards

_KEYS = ("game", "board", "rules", "players", "teams", "pieces", "turn", "version", "about", "expect")


@lru_cache(maxsize=32)
def _compiled(spec: GameSpec, board_spec: BoardSpec, seating: str) -> Rules:
    return spec.rules(board_spec, *json.loads(seating))


def _plain(value: object) -> object:
    """NumPy's numbers and arrays become Python's own; anything else becomes text, for the error that it will get."""
    return value.tolist() if hasattr(value, "tolist") else str(value)


def make_rules(
    game: str | GameSpec, board: object = None, players: object = 2, teams: object = None, options: object = None
) -> Rules:
    """`players` and `teams` are lists of colours, or just how many."""
    spec = spec_of(game)
    with within("board"):
        board_spec = boards.board_spec_of(board, spec).require(playable=False)
    players, teams, options = json.loads(json.dumps([players, teams, options], default=_plain))
    if isinstance(players, int):
        most = min(spec.most_players, len(board_spec.colours()))
        if not 2 <= players <= most:
            raise InvalidInput("players", n=players, most=most, rule=spec.rule_about("players")).at(field="players")
        players = board_spec.colours()[:players]
    if isinstance(teams, int) and isinstance(players, list | tuple):
        count = parsing.whole(teams, 0, 4, "teams")
        teams = [players[n::count] for n in range(count)]
    return _compiled(spec, board_spec, json.dumps([players, teams, options]))


def changed(rules: Rules, **changes: object) -> Rules:
    """The same rules with another `board`, `players`, `teams` or `options`."""
    now = {"board": rules.board_spec, "players": rules.players, "teams": rules.teams, "options": rules.changes()}
    return make_rules(spec_of(rules), **now | changes)


def team_counts(players: int) -> list[int]:
    return [0, *(n for n in (2, 3, 4) if players % n == 0 and players > n)]


def reseated(rules: Rules, board: BoardSpec | None = None, players: int = 0, teams: int | None = None) -> Rules:
    """With as many players and teams as the board allows, in colours to which it looks the same if it has such."""
    board, teams = board or rules.board_spec, len(rules.teams) if teams is None else teams
    count = min(players or len(rules.players), len(board.colours()), spec_of(rules).most_players)
    return changed(rules, board=board, players=fair_seats(board, count), teams=teams * (teams in team_counts(count)))


def rematch_colours(rules: Rules) -> dict[str, str]:
    """The colour that each one's player takes next. Unless the seating is even, everyone moves on one."""
    shift = even_seats(rules.board_spec, len(rules.players)) != rules.players
    return dict(zip(rules.players, rules.players[shift:] + rules.players[:shift], strict=True))


def setting(rules: Rules) -> dict[str, Any]:
    """The part of a position that stays the same all game."""
    found: dict[str, Any] = {"game": rules.game, "board": boards.stored(rules.board_spec), "rules": rules.changes()}
    found |= {"players": list(rules.players), "teams": [list(team) for team in rules.teams]}
    return {key: value for key, value in found.items() if value}


def read_setting(data: dict[str, Any], spec: GameSpec | None = None) -> Rules:
    with within("players"):
        players = parsing.items(data["players"], 100)
    return make_rules(spec or game_name(data["game"]), data.get("board"), players, data.get("teams"), data.get("rules"))


def read_position(written: object, seed: int = 0) -> Game:
    named = {parsing.fold(str(key)): value for key, value in parsing.mapping(written).items()}
    if "game" not in named:
        every = [*_KEYS, *(key for spec in GAMES.values() for key in spec.kit.position_keys)]
        parsing.fields(written, every, ("game",))
    with within("game"):
        kit = GAMES[game_name(named["game"])].kit
    for key in {key for other in GAMES.values() for key in other.kit.position_keys} & set(named):
        if key not in kit.position_keys:
            raise InvalidInput("other-game").at(field=key)
    data = parsing.fields(written, (*_KEYS, *kit.position_keys), ("players", "pieces", "turn"))
    parsing.version(data.get("version", 1))
    rules = read_setting(data)
    with within("pieces"):
        where = rules.place(data["pieces"])
    with within("turn"):
        turn = rules.seat_of(data["turn"])
    return Game(rules, rules.make_state(where, turn, data), seed)


def position(game: Game) -> dict[str, Any]:
    """The game as it stands; in the middle of a turn, as it stood before the first part."""
    if game.state.rest:
        game = game.undo()
    return setting(game.rules) | {"pieces": game.pieces, "turn": game.turn} | game.rules.kit.describe(game.state)


def new_state(rules: Rules, chance: Chance) -> tuple[State, Opening]:
    opening = who_starts(rules.players, chance)
    first = rules.players.index(highest(opening[-1])[0])
    state = rules.make_state(rules.home[:], first, rules.kit.deal(chance))
    return state, opening


def new_game(rules: Rules, seed: int = 0) -> Game:
    state, opening = new_state(rules, Random(f"{seed}/new").random)
    return Game(rules, state, seed, opening)


def _names(rules: Rules, written: str) -> list[str]:
    return [name if name in rules.board.index else name.rstrip(",") for name in written.split()]


def fill(rules: Rules, placed: dict[str, Any]) -> dict[str, list[str]]:
    """Every colour's pieces, from a few given as "h3 h4" or as a list: the others wait on their start squares."""
    given = {
        rules.seat_of(c): _names(rules, s) if isinstance(s, str) else parsing.items(s, 1000) for c, s in placed.items()
    }
    pieces = {}
    for seat, colour in enumerate(rules.players):
        names = given.get(seat, [])
        free = [name for name in map(rules.name, rules.starts[seat]) if rules.start_area or name not in names]
        pieces[colour] = names + free[: max(0, len(rules.pieces[seat]) - len(names))]
    return pieces


def digest(game: Game, *more: object) -> str:
    """A short text that differs between positions, and with any `more` facts."""
    return hashlib.sha256(json.dumps([position(game), *more] if more else position(game)).encode()).hexdigest()[:16]
