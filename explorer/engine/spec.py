"""GameSpec, which defines a game, and the registry of games."""

from __future__ import annotations

import re
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, ClassVar, NamedTuple

import networkx as nx

from explorer import text
from explorer.engine import parsing
from explorer.engine.board import BoardSpec, Editor, PlainBoardSpec
from explorer.engine.chances import Solved, Survey
from explorer.engine.errors import InvalidInput, quote, within
from explorer.engine.evaluator import Evaluator
from explorer.engine.game import Game
from explorer.engine.laws import Attempt, Position
from explorer.engine.lines import Line, split_lines
from explorer.engine.moves import Move
from explorer.engine.rules import Definition, Rules
from explorer.text import say


class GameLength(NamedTuple):
    """A board and a preset that New game offers, and the median length of a game for two, played by the coach."""

    name: str
    board: str
    preset: str
    turns: int


class Teaching:
    """A game's course files, and its preferences for exercises and printed sheets."""

    course: ClassVar[Path | None] = None  # a TOML file of levels
    chances: ClassVar[Path | None] = None  # another, of its stages in the course on probability
    skills: ClassVar[Mapping[str, Sequence[str]]] = {}  # each one's rules, the simplest first. Its words are skill-NAME
    guide: ClassVar[Sequence[str]] = ()  # the notes printed on its page of the teacher's guide; none, no page
    notebook_exercises: ClassVar[str] = ""  # the module with their EXERCISES, imported when one is checked
    # Rules that a pupil could fairly cite for many refusals, or for none, are never offered as wrong choices.
    never_offered: ClassVar[Sequence[str]] = ()
    # The rules that a teacher's level may be about, the most particular first. With none, the later is.
    particular: ClassVar[Sequence[str]] = ()
    # The kinds of exercise that suit a rule, where whether a move is legal is beside the point.
    kinds: ClassVar[Mapping[str, Sequence[str]]] = {}
    by_refusal: ClassVar[Sequence[str]] = ()  # rules that are best practised on a move that they forbid
    by_second_move: ClassVar[Sequence[str]] = ()  # rules about what a piece can do once it has been hit
    for_teams: ClassVar[Sequence[str]] = ()  # rules that arise only with teams
    counting_pieces: ClassVar[Sequence[str]] = ()  # rules whose words say how many pieces the usual board has
    told_in_steps: ClassVar[Sequence[str]] = ()  # by How to play, whose guided game tells the others as they come up
    lengths: ClassVar[Sequence[GameLength]] = ()  # the first is the one that New game suggests

    def points(self, rules: Rules, lang: str) -> dict[str, str]:
        """What How to play says at each of its steps: aim, route, turn, send-back, special and finish.

        A step that is left out is not shown. Lines after the first are shown as a list.
        """
        facts = {"game": rules.game, "colour": rules.players[0], "n": len(rules.pieces[0])}
        return {
            "aim": say("how-aim", lang, **facts),
            "route": say("how-route", lang, **facts),
            "turn": say(f"rule-{rules.TURN_RULE}", lang, **facts),
            "finish": say(f"rule-{rules.WIN_RULE}", lang, **facts),
        }

    def is_special(self, game: Game, move: Move) -> bool:
        """Whether this move would show the point "special"."""
        return False

    def guided_deal(self, rules: Rules, rng: Random) -> dict[str, Any]:
        """The hands for the guided game, as a position gives them."""
        return rules.kit.deal(rng.random)

    def quizzes(self, spec: Definition) -> dict[str, str]:
        """The quiz for each rule that no single move shows."""
        found = {law.id: "pawns" for law in spec.laws if law.about == "players"}
        found |= {law.id: "next" for law in spec.laws.defining("plays_again")}
        return found | {law.id: "skip" for law in spec.laws.defining("check_pass")}

    def arguable(self, spec: Definition, position: Position, move: Attempt) -> set[str]:
        """Rules that a pupil could fairly cite for this refused move, though the laws stopped at an earlier one."""
        laws = [law for law in spec.laws if law.actions(position, move.using)]
        return {law.id for law in laws + (spec.laws.defining("check_landing") if move.occupant else [])}

    def seats(self, rules: Rules, rule: str, rng: Random) -> tuple[int, int] | None:
        """The numbers of players and teams for an exercise on this rule, if the game's own will not do."""
        return (4, 2) if rule in self.for_teams and not rules.teams else None

    def to_play(self, rules: Rules, rule: str, rng: Random) -> dict[str, Any]:
        """A roll or hand, as a position gives it, with which this rule may well arise."""
        return rules.kit.something_to_play(rng)

    def to_compare(self, one: Rules, other: Rules, rng: Random) -> dict[str, Any]:
        """A roll or hand with which two readings may well part ways."""
        return one.kit.something_to_play(rng)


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
