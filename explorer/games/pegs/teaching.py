"""How Pegs & Marbles is taught, and which of several refusals is the one to tell."""

from pathlib import Path
from random import Random
from typing import Any, ClassVar

from explorer.engine import Game, InvalidInput, Move, Rules
from explorer.engine.laws import Attempt, No, Position, RankedRefusalOrder
from explorer.engine.rules import Definition
from explorer.engine.spec import GameLength, Teaching
from explorer.games.pegs.actions import read_action
from explorer.games.pegs.options import RULE_OF
from explorer.kits.cards import RANKS, Cards
from explorer.text import capital, listed, say


class PegsRefusalOrder(RankedRefusalOrder):
    reasons = (
        # The marble.
        ("not-yours", 0),
        ("not-yet", 0),
        ("finish-turn", 0),
        ("no-such-card", 0),
        ("same-marble", 0),
        ("idle-card", 0),
        ("already-out", 0),
        ("no-release", 2),
        ("leap-from", 3),
        # Its route.
        ("exit-only", 4),
        ("leap-to", 3),
        ("jump-target", 3),
        ("swap-target", 3),
        ("to-start", 1),
        ("foreign-goal", 2),
        ("goal-backward", 3),
        ("goal-forward", 3),
        ("past-entry", 7),
        ("could-turn-in", 7),
        ("must-split", 6),
        ("only-back", 6),
        ("only-forward", 6),
        ("exact-goal", 5),
        ("split-count", 2),
        ("rest-count", 1),
        ("back-count", 1),
        ("count", 1),
        # Its landing, and the rest of the card.
        ("pass-own", 9),
        ("goal-taken", 9),
        ("own-marble", 9),
        ("entry-taken", 9),
        ("not-alone", 10),
        ("one-marble", 10),
        ("split-strands", 10),
        # A discard.
        ("must-play", 0),
    )

    def closeness(self, check: str, move: Attempt, no: No) -> int:
        part_of_a_split = no.reason == "exact-goal" and move.rest != 0
        return super().closeness(check, move, no) - part_of_a_split

    def facts(self, check: str, move: Attempt) -> dict[str, object]:
        """`n` is all the holes that there are to play."""
        return {"n": abs(move.steps) + abs(move.rest)} if check == "check_route" and move.steps else {}


def _special_cards(rules: Rules, lang: str) -> list[str]:
    """A line for each group of cards that do something other than go forward by their number."""
    groups: dict[tuple[str, ...], list[str]] = {}
    for card, actions in rules.options["cards"].items():
        if actions != [f"forward {card}"] and (card != "joker" or rules.options["jokers"]):
            groups.setdefault(tuple(actions), []).append(say("card-name", lang, rank=card))
    lines = []
    for actions, cards in groups.items():
        does = [say(f"how-card-{verb.replace(' ', '-')}", lang, n=n) for verb, n in map(read_action, actions)]
        told = listed(does, lang, "or") if does else say("action-none", lang)
        lines.append(capital(say("labelled", lang, label=", ".join(cards), value=told)))
    return lines


class PegsTeaching(Teaching):
    course = Path(__file__).parent / "course.toml"
    chances = Path(__file__).parent / "chances.toml"
    notebook_exercises = f"{__package__}.exercises"
    skills: ClassVar = {
        "coming-out": ("P6", "P7", "H2"),
        "counting": ("P8", "P9"),
        "backward": ("P11",),
        "turns": ("P5", "P4", "P3", "P2", "P1", "P19", "H3"),
        "send-back": ("P14",),
        "joker": ("P13", "H1"),
        "splits": ("P10", "P12", "P17"),
        "finish": ("P15", "P16", "P18"),
    }
    guide = ("pupils",)
    never_offered = ("P1", "P2", "P3", "P4", "P5", "P6", "P7", "P8", "P15", "P16", "P17", "P18")
    particular = ("H1", "H2", "H3", "P19", "P13", "P15", "P16", "P12", "P10", "P11", "P14", "P9", "P8", "P6")
    kinds: ClassVar = {"P18": ["win"]}
    for_teams = ("P1", "P19")
    counting_pieces = ("P3", "P18")
    told_in_steps = ("P5", "P8", "P14", "P15", "P18", "P19")
    lengths = (
        GameLength("short", "pegs-mini", "quick", 45),
        GameLength("club", "pegs", "pegs-and-jokers", 90),
        GameLength("full", "pegs", "classic", 160),
    )

    def points(self, rules: Rules, lang: str) -> dict[str, str]:
        options = rules.options
        releasing = [card for card, actions in options["cards"].items() if "release" in actions]
        cards = [say("the-card", lang, rank=card if card.isalpha() else "number", n=card) for card in releasing]
        facts = {"game": rules.game, "colour": rules.players[0], "n": len(rules.pieces[0]), "draw": options["draw"]}
        facts |= {"own": options["land_on_own"], "pass": "yes" if options["pass_own"] else "no"}
        facts |= {"cards": listed(cards, lang, "or") if cards else "none"}
        names = ("aim", "route", "turn", "send-back", "special", "finish")
        points = {name: say(f"how-{name}", lang, **facts) for name in names}
        return points | {"special": "\n".join([points["special"], *_special_cards(rules, lang)])}

    def is_special(self, game: Game, move: Move) -> bool:
        return move.step.verb == "back"

    def guided_deal(self, rules: Rules, rng: Random) -> dict[str, Any]:
        """The jokers are already among the discards: one jump would make a short game long."""
        pack = [card for card in RANKS if card != "joker"] * 4
        size = rules.options["hand_size"]
        cards = rng.sample(pack, 2 * size)
        jokers = rules.kit.pack["joker"] if isinstance(rules.kit, Cards) else 0
        return {
            "hands": dict(zip(rules.players, (cards[:size], cards[size:]), strict=True)),
            "discards": ["joker"] * jokers,
        }

    def quizzes(self, spec: Definition) -> dict[str, str]:
        return {"P1": "teammate", "P2": "decks", "P3": "hand", "P4": "starts", "P5": "choice", "P7": "skip"}

    def arguable(self, spec: Definition, position: Position, move: Attempt) -> set[str]:
        options = position.options
        bears = {
            RULE_OF[move.card]: True,
            "P14": not options["pass_own"],
            "P19": move.colour != position.turn or options["help_partner"] != "always",
            "H1": move.verb == "swap",
            "H2": move.source.kind == "start",
        }
        jump = {"P13"} if move.verb == "jump" else set()
        return super().arguable(spec, position, move) | jump | {rule for rule in bears if bears[rule]}

    def seats(self, rules: Rules, rule: str, rng: Random) -> tuple[int, int] | None:
        if rule == "P1" and not rules.teams:
            return rng.choice([(4, 2), (6, 2), (6, 3), (8, 4)])
        return (rng.randint(2, 8), 0) if rule in ("P2", "P3") else super().seats(rules, rule, rng)

    def to_play(self, rules: Rules, rule: str, rng: Random) -> dict[str, Any]:
        in_pack = [card for card in RANKS if card != "joker" or rules.options["jokers"]]
        its_own = [card for card in RANKS if RULE_OF[card] == rule] or rules.changes_to(rule).get("cards", RANKS)
        if not (fitting := [card for card in its_own if card in in_pack]):
            raise InvalidInput("no-exercise", rule=rule)
        hand = list(dict.fromkeys([rng.choice(fitting), *rng.sample(in_pack, 2)]))
        rng.shuffle(hand)
        return {"hand": hand, "discards_in_a_row": {rules.players[0]: rules.options["free_release"] * (rule == "H2")}}

    def to_compare(self, one: Rules, other: Rules, rng: Random) -> dict[str, Any]:
        waits = [rules.options["free_release"] for rules in (one, other)]
        idle = min(filter(None, waits), default=0) if waits[0] != waits[1] else 0
        return super().to_compare(one, other, rng) | {"discards_in_a_row": {one.players[0]: idle}}
