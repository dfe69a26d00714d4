"""What a card may do, as house rules write it: "forward 7", "split 9", "jump"."""

import re
from functools import lru_cache

from explorer.engine import InvalidInput, parsing, quote, within
from explorer.kits.cards import rank

LONGEST = 30
SLIP = 0.8  # how alike two words must be for one to pass as a misspelling of the other
# "And" joins only `again` to an action: "forward 3 and back 2" is one move, which we cannot play.
_BETWEEN_ACTIONS = r"(?i)[,;/]|\b(?:or|ou)\b|\b(?:and|then|et|puis)\b(?=.*(?:again|turn|replay|rejoue))"
# The least number that each action takes; 0 for none.
_VERBS = {"release": 0, "forward": 1, "back": 1, "split": 2, "split back": 2, "opposite": 2, "jump": 0, "swap": 0}
_VERBS |= {"again": 0}
_EVERYDAY = {
    "release": "releases, come out, comes out, get out, out, start, exit, sortir, sort, sortie, sortir une bille",
    "forward": "forwards, move, moves, advance, ahead, move forward, go forward, worth, is worth, counts, "
    "avancer, avance, en avant, vaut, compte",
    "back": "backward, backwards, move back, go back, reculer, recule, en arriere",
    "split": "share, partager, partage",
    "split back": "split backward, split backwards, partager en arriere, partage en arriere, partager en reculant",
    "opposite": "opposer",
    "jump": "sauter, saute, saut",
    "swap": "swaps, switch, exchange, trade, echanger, echange, permuter",
    "again": "play again, plays again, go again, another turn, extra turn, replay, rejouer, rejoue, on rejoue",
}
_VERB_WORDS = {parsing.fold(word): verb for verb, everyday in _EVERYDAY.items() for word in everyday.split(", ")}
_ACTION = re.compile(
    r"(?P<verb>[^\W\d][^\d]*?)?(?: (?:de|by|of))? ?(?P<holes>-?\d\S*)?(?: (?:holes?|spaces?|trous?|cases?))?", re.I
)


def read_action(written: object) -> tuple[str, int]:
    """The verb, and its number of holes or 0."""
    return _read_action(parsing.text(written, 40))


@lru_cache(maxsize=256)
def _read_action(written: str) -> tuple[str, int]:
    found = _ACTION.fullmatch(written)
    if not found or not written:
        raise InvalidInput("action", value=quote(written))
    verb, holes = _read_verb(found["verb"] or "forward"), found["holes"]
    if bool(holes) != bool(_VERBS[verb]):
        raise InvalidInput("action", value=quote(written))
    return verb, parsing.whole(holes, _VERBS[verb], LONGEST) if holes else 0


def _read_verb(written: str) -> str:
    """A slip of the pen gets a suggestion. Any other word is a rule that we cannot play."""
    verbs, word = {parsing.fold(verb): verb for verb in _VERBS} | _VERB_WORDS, parsing.fold(written)
    if word in verbs:
        return verbs[word]
    if slip := parsing.nearest(word, verbs, SLIP):
        raise parsing.unknown("word", written, verbs[slip], _VERBS)
    raise InvalidInput("unplayable-rule", value=quote(written))


def read_actions(written: object) -> list[str]:
    """A card's actions, as our files write them. A number alone means so many holes forward."""
    if isinstance(written, int) and not isinstance(written, bool):
        written = str(written)
    if isinstance(written, str):
        nothing = parsing.fold(written[:20]) in ("none", "rien")
        parts = [part.strip(" .") for part in re.split(_BETWEEN_ACTIONS, written) if part.strip(" .")]
        for n, part in enumerate(parts):
            if n and part.isdigit() and read_action(parts[n - 1])[1]:  # "back 1 or 11"
                parts[n] = f"{read_action(parts[n - 1])[0]} {part}"
        written = [] if nothing else parts
    actions = [f"{verb} {n}" if n else verb for verb, n in map(read_action, parsing.items(written, 10))]
    if set(actions) == {"again"}:
        raise InvalidInput("again-alone")
    return list(dict.fromkeys(actions))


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
