"""What a card may do, as house rules write it: "forward 7", "split 9", "jump"."""

import re
from functools import lru_cache

from explorer.engine import parsing
from explorer.engine.errors import InvalidInput, quote, within
from explorer.kits.cards import rank

LONGEST = 30
# The least number that each action takes; 0 for none.
_VERBS = {"release": 0, "forward": 1, "back": 1, "split": 2, "split back": 2, "opposite": 2, "jump": 0, "swap": 0}
_EVERYDAY = {
    "release": "releases, come out, comes out, get out, out, start, exit, sortir, sort, sortie, sortir une bille",
    "forward": "forwards, move, moves, advance, ahead, move forward, go forward, avancer, avance, en avant",
    "back": "backward, backwards, move back, go back, reculer, recule, en arriere",
    "split": "share, partager, partage",
    "split back": "split backward, split backwards, partager en arriere, partage en arriere, partager en reculant",
    "opposite": "opposer",
    "jump": "sauter, saute, saut",
    "swap": "swaps, switch, exchange, trade, echanger, echange, permuter",
}
_VERB_WORDS = {parsing.fold(word): verb for verb, everyday in _EVERYDAY.items() for word in everyday.split(", ")}
_ACTION = re.compile(
    r"(?P<verb>[^\W\d][^\d]*?)(?: (?:de|by|of))? ?(?P<holes>-?\d\S*)?(?: (?:holes?|spaces?|trous?|cases?))?", re.I
)


def read_action(written: object) -> tuple[str, int]:
    """The verb, and its number of holes or 0."""
    return _read_action(parsing.text(written, 40))


@lru_cache(maxsize=256)
def _read_action(written: str) -> tuple[str, int]:
    found = _ACTION.fullmatch(written)
    if not found:
        raise InvalidInput("action", value=quote(written))
    verb, holes = parsing.one_of(found["verb"], _VERBS, _VERB_WORDS), found["holes"]
    if bool(holes) != bool(_VERBS[verb]):
        raise InvalidInput("action", value=quote(written))
    return verb, parsing.whole(holes, _VERBS[verb], LONGEST) if holes else 0


def read_actions(written: object) -> list[str]:
    if isinstance(written, str):
        nothing = parsing.fold(written[:20]) in ("none", "rien")
        parts = [part.strip(" .") for part in re.split(r"(?i)[,;/]|\b(?:or|ou)\b", written) if part.strip(" .")]
        for n, part in enumerate(parts):
            if n and part.isdigit():  # "forward 1 or 11"
                parts[n] = f"{read_action(parts[n - 1])[0]} {part}"
        written = [] if nothing else parts
    return list(dict.fromkeys(f"{verb} {n}" if n else verb for verb, n in map(read_action, parsing.items(written, 10))))


def names_an_action(written: str) -> bool:
    return any(parsing.fold(word) in (*_VERBS, *_VERB_WORDS) for word in written.split())


def read_table(written: object) -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for name, actions in parsing.mapping(written).items():
        card = rank(name)
        if card in table:
            raise InvalidInput("twice", value=card)
        with within(card):
            table[card] = read_actions(actions)
    return table
