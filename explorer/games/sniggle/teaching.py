"""How Sniggle is taught, and which of several refusals is the one to tell."""

from pathlib import Path
from random import Random
from typing import Any, ClassVar

from explorer.engine import Game, Move, Rules
from explorer.engine.board import steps_back
from explorer.engine.laws import Attempt, No, Position, RankedRefusalOrder
from explorer.engine.moves import REACHED
from explorer.engine.rules import Definition
from explorer.engine.spec import GameLength, Teaching
from explorer.games.sniggle.laws import is_last_pawn
from explorer.text import say


class SniggleRefusalOrder(RankedRefusalOrder):
    reasons = (
        # The pawn.
        ("not-yours", 0),
        ("finished", 0),
        ("moved", 0),
        ("no-such-die", 0),
        # Its route.
        ("stay", 3),
        ("other-lane", 3),
        ("start-row", 3),
        ("backward", 3),
        ("foreign-finish", 3),
        ("exact-finish", 3),
        ("diagonal", 5),
        ("gate", 1),
        ("total", 6),
        ("step-back", 4),
        ("too-far", 1),
        ("wrong-count", 1),
        # Its landing, and the other die.
        ("protected", 9),
        ("taken", 9),
        ("own-pawn", 9),
        ("past-finish", 9),
        ("crowded-lane", 9),
        ("strands", 10),
        ("both-or-nothing", 10),
    )

    def closeness(self, check: str, move: Attempt, no: No) -> int:
        fewest = move.source.steps_to(move.target) or 0
        gets_there, off_by_one = bool(move.path) and not steps_back(move.path), abs(fewest - move.die) == 1
        match no.reason:
            case "moved" if gets_there:
                return 2
            case "foreign-finish" if gets_there:
                return REACHED
            case "exact-finish" if fewest < move.die:
                return 4
            case "gate" if fewest == move.die + move.rest:
                return 6
            case "gate" if off_by_one:
                return 5
            case "too-far" | "wrong-count" if off_by_one:
                return 2
        return super().closeness(check, move, no)


class SniggleTeaching(Teaching):
    course = Path(__file__).parent / "course.toml"
    chances = Path(__file__).parent / "chances.toml"
    notebook_exercises = f"{__package__}.exercises"
    skills: ClassVar = {
        "steps": ("S14", "S15", "S12"),
        "turns": ("S8", "S3", "S1"),
        "dice": ("S4",),
        "send-back": ("S9", "S20", "S21"),
        "shelter": ("S10",),
        "zone": ("S16", "S17"),
        "finish": ("S18", "S19", "S11", "S2"),
        "last-moves": ("S6", "S7", "S5", "S13"),
    }
    guide = ("source",)
    never_offered = ("S1", "S2", "S3", "S4", "S11", "S14", "S18", "S19")
    particular = ("S21", "S9", "S7", "S5", "S18", "S10", "S16", "S12", "S14")
    kinds: ClassVar = {"S2": ["win"], "S9": ["capture", "judge"], "S20": ["capture"], "S21": ["land"]}
    by_refusal = ("S4", "S10")
    by_second_move = ("S21",)
    told_in_steps = ("S2", "S4", "S9", "S10", "S12", "S14", "S16", "S18")
    lengths = (GameLength("full", "sniggle", "", 35), GameLength("short", "sniggle-mini", "", 15))

    def points(self, rules: Rules, lang: str) -> dict[str, str]:
        board = rules.board
        shelters = any(board.colour[square] == rules.players[0] for square in board.squares("field"))
        names = ["aim", "route", "turn", "send-back", *["special"] * shelters, "finish"]
        facts = {"game": rules.game, "colour": rules.players[0], "n": len(rules.pieces[0])}
        return {name: say(f"how-{name}", lang, own=rules.options["land_on_own"], **facts) for name in names}

    def is_special(self, game: Game, move: Move) -> bool:
        target = game.rules.board.places[move.step.target]
        return target.kind == "field" and target.colour == move.colour and not move.hits

    def quizzes(self, spec: Definition) -> dict[str, str]:
        return {"S1": "pawns", "S3": "starts", "S8": "next", "S13": "skip"}

    def arguable(self, spec: Definition, position: Position, move: Attempt) -> set[str]:
        no_way = not move.source.leads_to(move.target)
        bears = {
            "S5": is_last_pawn(position),
            "S6": bool(move.path),
            "S7": bool(move.path),
            "S15": no_way or bool(move.path),
            "S16": move.target.kind in ("gate", "lane", "finish"),
            "S17": no_way and move.source.kind in ("lane", "finish"),
        }
        return super().arguable(spec, position, move) | {rule for rule in bears if bears[rule]}

    def seats(self, rules: Rules, rule: str, rng: Random) -> tuple[int, int] | None:
        return (rng.randint(2, min(4, len(rules.board_spec.colours()))), 0) if rule == "S1" else None

    def to_play(self, rules: Rules, rule: str, rng: Random) -> dict[str, Any]:
        roll = [rng.randint(1, 6), rng.randint(1, 6)]
        return {"roll": roll[:1] * 2 if rule == "S8" and rng.random() < 0.6 else roll}
