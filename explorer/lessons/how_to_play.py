"""The steps of How to play, and its guided game, worked out for any board and house rules."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

import networkx as nx

from explorer.engine import DieOrCard, Game, InvalidInput, Move, Rules, spec_of
from explorer.files import positions
from explorer.lessons.levels import Goal, Level

Placed = dict[str, list[str]]
"""The squares of the pieces that have left the start, by colour."""
GENTLE = "random"  # the computer that a beginner plays
EASY_FIRST = ("3", "4", "5", "2", "6")  # dice and cards that a child can count along
LEFT_TO_PLAY = (7, 15, 22)  # in the guided game, how many steps from home each side's last pieces are


@dataclass(frozen=True)
class TutorialStep:
    """A position, and the move to make in it. A step with no `goal` is only looked at."""

    name: str
    game: Game
    goal: Goal | None = None
    move: Move | None = None  # one that meets the goal, or begins to
    routes: tuple[tuple[str, ...], ...] = ()

    def met(self, after: Game) -> bool:
        return self.goal is not None and Level(self.game, self.goal).met(after)


def for_two(rules: Rules) -> Rules:
    return positions.changed(rules, players=rules.players[:2], teams=None)


def _homes(rules: Rules, seat: int) -> list[int]:
    """Where a colour's pieces finish, the nearest first."""
    steps = nx.shortest_path_length(rules.board.onward, rules.starts[seat][0])
    return sorted((home for home in rules.board.homes(rules.players[seat]) if home in steps), key=steps.__getitem__)


def _route(rules: Rules, start: int, home: int) -> tuple[str, ...]:
    with suppress(nx.NetworkXNoPath):
        return tuple(rules.board.ids[square] for square in nx.shortest_path(rules.board.onward, start, home))
    return ()


def _main_route(rules: Rules, seat: int) -> tuple[str, ...]:
    return _route(rules, rules.starts[seat][0], _homes(rules, seat)[0])


def _position(rules: Rules, placed: Placed, seed: int = 0, **more: object) -> Game:
    where = rules.place(positions.fill(rules, placed))
    return Game(rules, rules.make_state(where, 0, more), seed)


def _faces(rules: Rules) -> list[DieOrCard]:
    chances = _position(rules, {}).draws()
    faces = [face for face in rules.kit.faces if not rules.kit.hands or chances[str(face)]]
    return sorted(faces, key=lambda face: (*EASY_FIRST, str(face)).index(str(face)))


def _tries(rules: Rules, placings: Iterable[Placed]) -> Iterator[tuple[Game, Move]]:
    """Each legal move in each of these positions, with one die or card at a time."""
    faces = _faces(rules)
    for placed in placings:
        try:
            start = _position(rules, placed)
        except InvalidInput:  # two pieces on one square
            continue
        for face in faces:
            game = start.supposing(face)
            yield from ((game, move) for move in game.moves())


def _step(
    name: str, rules: Rules, placings: Iterable[Placed], kind: str, wanted: Callable[[Game, Move], bool]
) -> TutorialStep:
    """With the first move that is `wanted`; or, if this board and these rules have none, with no move."""
    for game, move in _tries(rules, placings):
        if not move.step.rest and wanted(game, move):
            return TutorialStep(name, game, Goal(kind, target=move.target if kind == "land" else ""), move)
    return TutorialStep(name, _position(rules, {}))


def _aim(rules: Rules) -> TutorialStep:
    routes = (_route(rules, start, home) for start, home in zip(rules.starts[0], _homes(rules, 0), strict=False))
    return TutorialStep("aim", _position(rules, {}), routes=tuple(filter(None, routes)))


def _first_move(rules: Rules, route: tuple[str, ...]) -> TutorialStep:
    step = _step("route", rules, [{}], "land", lambda _, move: move.target in route and move.source == route[0])
    if not step.move:  # in a start area, one piece stands for all
        step = _step("route", rules, [{}], "land", lambda _, move: move.target in route)
    return replace(step, routes=(route,))


def _turn(rules: Rules, route: tuple[str, ...]) -> TutorialStep:
    placed, faces = {rules.players[0]: [route[min(2, len(route) - 2)]]}, _faces(rules)
    if rules.kit.hands:
        game = _position(rules, placed, hand=faces[:3])
    else:
        game = _position(rules, placed).receive(faces[: rules.kit.count])
    along = {square: n for n, square in enumerate(route)}
    moves = sorted(game.moves(), key=lambda move: (-along.get(move.source, 0), -along.get(move.target, 0)))
    return TutorialStep("turn", game, Goal("turn"), moves[0]) if moves else TutorialStep("turn", game)


def _finish(rules: Rules, route: tuple[str, ...]) -> TutorialStep:
    others = [rules.board.ids[home] for home in _homes(rules, 0)[1 : len(rules.pieces[0])]]
    placings = ({rules.players[0]: [square, *others]} for square in (*route[-4:-1], *route[-10:-4]))
    return _step("finish", rules, placings, "win", lambda game, move: bool(game.play(move).winners))


@lru_cache(maxsize=8)
def steps(table: Rules) -> tuple[TutorialStep, ...]:
    """One for each point that the game has to make."""
    rules, teaching = for_two(table), spec_of(table).teaching
    (me, other), route = rules.players, _main_route(rules, 0)
    early = route[2:-1][:6]
    chases = ({me: [route[n]], other: [route[n + gap]]} for n in range(2, len(route) - 4) for gap in (3, 2))
    found = [
        _aim(rules),
        _first_move(rules, route),
        _turn(rules, route),
        _step("send-back", rules, chases, "capture", lambda _, move: any(h.colour == other for h in move.sent_back)),
        _step("special", rules, ({me: [square]} for square in early), "land", teaching.is_special),
        _finish(rules, route),
    ]
    points = teaching.points(rules, "en")
    return tuple(step for step in found if step.name in points)


def guided_game(table: Rules, seed: int) -> Game:
    """The last stretch of a game for two, by the table's own rules: each side has a few pieces still to bring home."""
    rules, placed = for_two(table), dict[str, list[str]]()
    for seat, colour in enumerate(rules.players):
        taken = {square for squares in placed.values() for square in squares}
        free = [square for square in _main_route(rules, seat)[1:-1] if square not in taken]
        out = [free.pop(-min(left, len(free))) for left in LEFT_TO_PLAY[: len(rules.pieces[seat])] if free]
        placed[colour] = out + [
            rules.board.ids[home] for home in _homes(rules, seat)[len(LEFT_TO_PLAY) : len(rules.pieces[seat])]
        ]
    return _position(rules, placed, seed, **spec_of(rules).teaching.guided_deal(rules, Random(seed)))


def rules_that_matter(game: Game) -> list[str]:
    """The rules that bear on the choice now before the player, less those that the steps have told."""
    rules = game.rules
    if game.waiting or game.winners:
        return []
    found = [law.id for law in rules.referee(game.state).plays_again()] + [rules.PASS_RULE] * game.may_skip
    one_of_each = {(move.using, move.source, bool(move.hits), bool(move.step.rest)): move for move in game.moves()}
    found += [rule for move in one_of_each.values() for rule in move.rules]
    told = spec_of(game).teaching.told_in_steps
    return [rule for rule in dict.fromkeys(found) if rule not in told or rules.changes_to(rule)]
