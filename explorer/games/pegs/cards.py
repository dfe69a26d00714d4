"""Ranks, what each may do, and the decks."""

import re
from collections import Counter
from collections.abc import Iterable

from explorer.engine import words
from explorer.engine.errors import InvalidInput, quote, within

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "joker")
RANK_WORDS = {"ace": "A", "as": "A", "1": "A", "jack": "J", "valet": "J", "v": "J"}
RANK_WORDS |= {"queen": "Q", "dame": "Q", "d": "Q", "king": "K", "roi": "K", "r": "K"}
SHEET = {"A": ["release", "forward 1"]} | {rank: [f"forward {rank}"] for rank in RANKS[1:10]}
SHEET |= {"7": ["forward 7", "split 7"], "8": ["back 8"], "9": ["split 9"]}
SHEET |= {rank: ["forward 10"] for rank in "JQK"} | {"joker": ["jump"]}
RULE_OF = dict.fromkeys(RANKS, "P8") | dict.fromkeys("JQK", "P9")
RULE_OF |= {"A": "P6", "7": "P10", "8": "P11", "9": "P12", "joker": "P13"}
LONGEST = 30
# The least number that each action takes; 0 for none.
_VERBS = {"release": 0, "forward": 1, "back": 1, "split": 2, "opposite": 2, "jump": 0, "swap": 0}
_VERB_WORDS = {"sortir": "release", "avancer": "forward", "reculer": "back", "backward": "back", "partager": "split"}
_VERB_WORDS |= {"opposer": "opposite", "sauter": "jump", "echanger": "swap"}

Action = tuple[str, int]
Part = tuple[str, int, int]
"""A way to begin a card: the verb, the holes (negative for backward), and the holes left for a second marble."""


def rank(value: object) -> str:
    return words.one_of(value, RANKS, RANK_WORDS)


def action(written: object) -> Action:
    found = re.fullmatch(r"([^\W\d]+) ?(\S*)", words.text(written, 40))
    if not found:
        raise InvalidInput("action", value=quote(written))
    verb = words.one_of(found[1], _VERBS, _VERB_WORDS)
    if bool(found[2]) != bool(_VERBS[verb]):
        raise InvalidInput("action", value=quote(written))
    return verb, words.whole(found[2], _VERBS[verb], LONGEST) if found[2] else 0


def read_actions(written: object) -> list[str]:
    if isinstance(written, str):
        nothing = words.fold(written[:20]) in ("none", "rien")
        written = [] if nothing else [part for part in re.split("[,;]", written) if part.strip()]
    return list(dict.fromkeys(f"{verb} {n}" if n else verb for verb, n in map(action, words.items(written, 10))))


def read_table(written: object) -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for name, actions in words.mapping(written).items():
        card = rank(name)
        if card in table:
            raise InvalidInput("twice", value=card)
        with within(card):
            table[card] = read_actions(actions)
    return table


def parts(actions: Iterable[str]) -> tuple[Part, ...]:
    found: list[Part] = []
    for verb, n in map(action, actions):
        if verb == "split":
            found += [("forward", first, n - first) for first in range(1, n)]
        elif verb == "opposite":
            found += [("forward", first, first - n) for first in range(1, n)]
            found += [("back", -first, n - first) for first in range(1, n)]
        else:
            found.append((verb, -n if verb == "back" else n, 0))
    return tuple(found)


def usual_decks(players: int) -> int:
    """P2."""
    return 2 if players < 4 else 3 if players < 7 else 4


def pack(decks: int) -> Counter[str]:
    return Counter({card: decks * (2 if card == "joker" else 4) for card in RANKS})
