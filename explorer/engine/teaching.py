"""What a game tells the lessons and the printed sheets about itself. Every part has a default."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, ClassVar, NamedTuple

from explorer.engine.game import Game
from explorer.engine.moves import Move
from explorer.engine.position import Attempt, Position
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
