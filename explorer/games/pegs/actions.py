"""What a card may do, as house rules write it: "forward 7", "split 9", "jump"."""

import re
from functools import lru_cache

from explorer.engine import words
from explorer.engine.errors import InvalidInput, quote, within
from explorer.kits.cards import rank

LONGEST = 30
# The least number that each action takes; 0 for none.
_VERBS = {"release": 0, "forward": 1, "back": 1, "split": 2, "opposite": 2, "jump": 0, "swap": 0}
_VERB_WORDS = {"sortir": "release", "avancer": "forward", "reculer": "back", "backward": "back", "partager": "split"}
_VERB_WORDS |= {"opposer": "opposite", "sauter": "jump", "echanger": "swap"}


def read_action(written: object) -> tuple[str, int]:
    """The verb, and its number of holes or 0."""
    return _read_action(words.text(written, 40))


@lru_cache(maxsize=256)
def _read_action(written: str) -> tuple[str, int]:
    found = re.fullmatch(r"([^\W\d]+) ?(\S*)", written)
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
    return list(dict.fromkeys(f"{verb} {n}" if n else verb for verb, n in map(read_action, words.items(written, 10))))


def read_table(written: object) -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for name, actions in words.mapping(written).items():
        card = rank(name)
        if card in table:
            raise InvalidInput("twice", value=card)
        with within(card):
            table[card] = read_actions(actions)
    return table
