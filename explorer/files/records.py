"""A whole game as JSON data: where it began, and each throw, draw and move."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any

from explorer.engine import Game, InvalidInput, Move, Rules, featured, limits, parsing, spec_of, within
from explorer.engine.board import PlainBoardSpec
from explorer.engine.moves import IllegalMove
from explorer.engine.spec import game_name
from explorer.files import positions

FORMAT = "rules-explorer-game"
LATEST = 3
_KEYS = ("format", "version", "start", "seed", "opening", "events", "branches", "fingerprint")
_SCREEN_KEYS = ("at", "shown", "seats", "open_hands")
_BRANCH_EVENTS = 2 * limits.EVENTS


@dataclass(frozen=True)
class Saved:
    """A game as one value, as files, links and storage hold it: its lines, the moment on show, and who plays."""

    end: Game
    branches: Sequence[Game] = ()
    at: int | None = None  # how many events were on show, if not all
    seats: Mapping[str, str] = field(default_factory=dict)  # colour -> strategy; the others are people
    names: Mapping[str, str] = field(default_factory=dict)  # colour -> what its player is called
    played: bool = False  # whether it is a game under way, and not a position or a game to look at

    @property
    def shown(self) -> Game:
        return self.end if self.at is None else self.end.history()[self.at]


def events_of(line: Sequence[Game]) -> list[list[object]]:
    events: list[list[object]] = []
    for moment in line:
        assert moment.event is not None
        kind, _, value = moment.event
        if isinstance(value, Move):
            # Pieces in one start area are alike, and a position does not say which holes they fill.
            rules = moment.rules
            waited = rules.waits(value.step.piece, rules.board.index[value.source])
            source = f"{value.colour}-start" if waited else value.source
            events.append([kind, source, value.target, value.using, value.step.verb, value.step.rest])
        else:
            events.append([kind, value])
    return events


def storable(game: Game) -> Game:
    """A file holds no code, so it would open under other laws than those that the game was played by."""
    if own := [rule for rule, mark in game.rules.MARKS.items() if mark == "own"]:
        raise InvalidInput("own-law", rule=", ".join(own))
    return game


def record(game: Game, branches: Sequence[Game] = ()) -> dict[str, Any]:
    """Each branch is stored as how many of the game's events it shares, then its own."""
    first, *rest = line = storable(game).history()
    others: list[list[Any]] = []
    for other in map(Game.history, branches):
        shared = sum(a is b for a, b in zip(line, other, strict=False))
        others += [[shared - 1, events_of(other[shared:])]] if shared else []
    if len(others) > limits.BRANCHES or sum(len(events) for _, events in others) > _BRANCH_EVENTS:
        raise InvalidInput("long-branches", limit=_BRANCH_EVENTS, n=limits.BRANCHES)
    found = {"format": FORMAT, "version": 1, "start": positions.position(first), "seed": game.seed}
    more: dict[str, object] = {"opening": game.opening, "events": events_of(rest), "branches": others}
    more["fingerprint"] = fingerprint(game)
    return found | {key: value for key, value in more.items() if value}


def screen_record(saved: Saved) -> dict[str, Any]:
    """Version 2, or 3 if it has names. `shown` lets a page draw the board before it has the rules."""
    found = record(saved.end, saved.branches) | {"version": 2}
    found |= {"at": saved.at} if saved.at not in (None, saved.end.length) else {}
    found |= {"shown": saved.shown.pieces} if saved.end.length else {}
    found |= {"seats": dict(saved.seats)} if saved.seats else {}
    found |= {"names": dict(saved.names), "version": 3} if saved.names else {}
    return found | ({"open_hands": False} if saved.played else {})


def file_text(data: Mapping[str, object]) -> str:
    """Never more than can be read again."""
    text = json.dumps(data, separators=(",", ":")) + "\n"
    if len(text) > limits.GAME_BYTES:
        raise InvalidInput("big-file", limit=limits.GAME_BYTES // 10**6)
    return text


def turn_so_far(game: Game, seed: int = 0) -> Game:
    """The position with no past, but for the part of this turn that is already played."""
    start = positions.read_position(positions.position(game), seed)
    return replay(start, events_of([game])[0]) if game.state.rest and game.previous else start


def position_record(saved: Saved) -> dict[str, Any]:
    """The moment on show with its players and any half-played turn, as a game with no earlier turns."""
    game = turn_so_far(storable(saved.shown), saved.end.seed)
    return screen_record(replace(saved, end=game, branches=(), at=None, played=False))


def replay(game: Game, written: object) -> Game:
    kind, *values = parsing.items(written, 6) or [""]
    kind = parsing.one_of(kind, ("chance", "move", "skip"))
    if len(values) != (5 if kind == "move" else 1) or (kind == "chance" and values[0] is None):
        raise InvalidInput("event")
    if kind != "move":
        return game.receive(values[0]) if kind == "chance" else game.skip(values[0])
    source, target, using, verb, rest = values
    for way in game.legal_ways(source, target, using):
        if (way.step.verb, way.step.rest) == (verb, rest):
            return game.play(way)
    raise InvalidInput("event")


def _replay_all(game: Game, events: list[object]) -> Game:
    for n, event in enumerate(events, 1):
        with within(str(n)):
            try:
                game = replay(game, event)
            except IllegalMove as error:
                raise InvalidInput("illegal-event", rule=error.refusal.rule) from None
    return game


def read_lines(written: object) -> list[Game]:
    """The moment that was on screen, and then the ends of the branches."""
    saved = read_saved(written)
    return [saved.shown, *saved.branches]


def read_saved(written: object, strategies: Collection[str] | None = None) -> Saved:
    """A saved game, replayed under the rules; or a bare position. Seats are read if `strategies` are given."""
    if not any(parsing.fold(str(key)) in ("format", "start", "events") for key in parsing.mapping(written)):
        return Saved(positions.read_position(written))
    if parsing.fold(str(parsing.mapping(written).get("format", FORMAT))) != parsing.fold(FORMAT):
        raise InvalidInput("not-a-game")
    with within("version"):
        version = parsing.version(parsing.mapping(written).get("version", 1), LATEST)
    data = parsing.fields(
        written, _KEYS + _SCREEN_KEYS * (version > 1) + ("names",) * (version > 2), ("version", "start")
    )
    if "fingerprint" in data:
        _check_board(data["fingerprint"], data["start"])
    end, *branches = _read_lines(data)
    if "fingerprint" in data:
        _check_end(data["fingerprint"], end)
    at = parsing.whole(data["at"], 0, end.length, "at") if "at" in data else None
    with within("seats"):
        seats = {
            end.players[end.rules.seat_of(colour)]: parsing.one_of(strategy, strategies)
            for colour, strategy in parsing.mapping(data.get("seats", {})).items()
            if strategies
        }
    with within("names"):
        names = {
            end.players[end.rules.seat_of(colour)]: parsing.text(name, limits.NAME)
            for colour, name in parsing.mapping(data.get("names", {})).items()
        }
    with within("open_hands"):
        return Saved(end, branches, at, seats, names, played=not parsing.flag(data.get("open_hands", True)))


def _read_lines(data: dict[str, Any]) -> list[Game]:
    seed = parsing.seed(data.get("seed", 0), "seed")
    with within("start"):
        game = positions.read_position(data["start"], seed)
    with within("opening"):
        for throws in map(parsing.mapping, parsing.items(data.get("opening", []), 100)):
            dice = {game.players[game.rules.seat_of(c)]: parsing.items(pair, 2) for c, pair in throws.items()}
            if not dice or any(len(pair) != 2 for pair in dice.values()):
                raise InvalidInput("event")
            game.opening.append({colour: [parsing.whole(die, 1, 6) for die in pair] for colour, pair in dice.items()})
    with within("events"):
        lines = [_replay_all(game, parsing.items(data.get("events", []), limits.EVENTS))]
    history, room = lines[0].history(), _BRANCH_EVENTS
    with within("branches"):
        for branch in parsing.items(data.get("branches", []), limits.BRANCHES):
            shared, events = [*parsing.items(branch, 2), "", ""][:2]
            lines.append(_replay_all(history[parsing.whole(shared, 0, len(history) - 1)], parsing.items(events, room)))
            room -= len(events)
    return lines


# A user's own game is Python, which a saved game does not hold, and its name can be registered again with another board
# or other laws. A fingerprint tells the two apart.


def digest(data: object) -> str:
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]


def _board_digest(game: Rules | str) -> str:
    """Its squares and edges, but not where they are drawn. Nothing if the saved game holds the board itself."""
    board_spec = spec_of(game).own_board
    if not isinstance(board_spec, PlainBoardSpec):
        return ""
    graph = board_spec.board().graph
    squares = sorted((name, str(node["kind"]), node["colour"] or "") for name, node in graph.nodes.items())
    return digest([squares, sorted((a, b, str(edge["kind"])) for (a, b), edge in graph.edges.items())])


def _end_digest(game: Game) -> str:
    return digest([{colour: sorted(squares) for colour, squares in game.pieces.items()}, game.turn, game.winners])


def fingerprint(game: Game) -> dict[str, str]:
    """Digests of the board and of the last position; nothing for a game that comes with the explorer."""
    return {} if game.name in featured() else {"board": _board_digest(game.rules), "end": _end_digest(game)}


def _check_board(written: object, start: object) -> None:
    """Before the position is read, since another board may lack its squares."""
    name = game_name(parsing.mapping(start).get("game"))
    if parsing.mapping(written).get("board") != _board_digest(name):
        raise InvalidInput("saved-other-board", name=name)


def _check_end(written: object, end: Game) -> None:
    if parsing.mapping(written).get("end") != _end_digest(end):
        raise InvalidInput("saved-other-laws", name=end.name)
