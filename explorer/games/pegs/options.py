"""The options and presets of Pegs & Marbles, and its table of what each card does."""

from collections.abc import Sequence

from explorer.engine import InvalidInput, parsing, within
from explorer.engine.options import Chosen, Option, Options
from explorer.games.pegs.actions import names_an_action, read_action, read_actions, read_table
from explorer.games.pegs.laws import LAWS, CardLaw
from explorer.kits.cards import RANK_WORDS, RANKS
from explorer.text import has, say

_LAW_OF = {card: law for law in LAWS if isinstance(law, CardLaw) for card in law.cards}
SHEET = {card: _LAW_OF[card].cards[card] for card in RANKS}
RULE_OF = {card: _LAW_OF[card].id for card in RANKS}
OPTIONS = {
    "pass_own": Option("P14", (True, False)),
    "land_on_own": Option("P14", ("send_back", "blocked")),
    "land_on_partner": Option("P14", ("send_back", "to_entry"), teams_only=True),
    "pass_goal": Option("P16", (False, True, "when_blocked")),
    "jump_from_start": Option("P13", (False, True)),
    "jump_on_partner": Option("P13", (False, True), teams_only=True),
    "help_partner": Option("P19", ("always", "after_finishing"), teams_only=True),
    "joker_compulsory": Option("P7", (True, False)),
    "hand_size": Option("P3", (5, 1, 2, 3, 4, 6, 7, 8, 9, 10), compared=(5, 6)),
    "draw": Option("P5", ("before", "after")),
    "decks": Option("P2", range(9), compared=(0, 1)),
    "jokers": Option("P2", (2, 0, 1, 3, 4), compared=(2, 0)),
    "free_release": Option("H2", range(21), compared=(0, 3)),
    "lone_split": Option("P12", (False, True)),
}
PRESETS: dict[str, Chosen] = {
    "classic": {},
    "pegs-and-jokers": {
        "cards": {rank: ["release", "forward 10"] for rank in "JQK"} | {"9": ["forward 9"]},
        "pass_own": False,
        "land_on_own": "blocked",
        "land_on_partner": "to_entry",
        "pass_goal": True,
        "jump_from_start": True,
        "jump_on_partner": True,
        "help_partner": "after_finishing",
        "joker_compulsory": False,
    },
    # Ours, for a short game with few discards.
    "quick": {
        "cards": {rank: ["release", "forward 10"] for rank in ("10", "J", "Q", "K")} | {"9": ["forward 9"]},
        "land_on_own": "blocked",
        "pass_goal": "when_blocked",
        "jump_from_start": True,
        "joker_compulsory": False,
    },
}
EVERYDAY_KEYS = dict.fromkeys(("pioche", "piocher"), "draw") | dict.fromkeys(
    ("hand", "cards_in_hand", "main"), "hand_size"
)
EVERYDAY_VALUES: dict[str, dict[str, bool | int | str]] = {
    "draw": {"avant": "before", "apres": "after"},
    "preset": dict.fromkeys(("pegs_&_jokers", "club", "club_game", "jeu_des_clubs"), "pegs-and-jokers"),
}
CARD_WORDS = {"card", "carte", "deck", "jeux", "joker", *RANK_WORDS}
COUNTING_WORDS = set("no without pas sans two three four five six seven deux trois quatre cinq sept".split())  # noqa: SIM905


class PegsOptions(Options):
    """Adds `cards`: for each rank, its actions."""

    def keys(self) -> list[str]:
        return ["preset", "cards", *self.choices]

    def read(self, written: object) -> Chosen:
        chosen = super().read(written)
        with within("cards"):
            own = read_table(parsing.fields(written, self.keys()).get("cards", {}))
        return chosen | {"cards": SHEET | chosen.get("cards", {}) | own}

    def changes(self, chosen: Chosen) -> Chosen:
        table = {card: does for card, does in chosen["cards"].items() if set(does) != set(SHEET[card])}
        return super().changes(chosen) | ({"cards": table} if table else {})

    def changes_to(self, chosen: Chosen, rule: str) -> Chosen:
        verb = {"H1": "swap", "H3": "again", "P6": "release"}.get(rule)
        changed = self.changes(chosen).get("cards", {})
        table = {card: does for card, does in changed.items() if RULE_OF[card] == rule or verb in does}
        return super().changes_to(chosen, rule) | ({"cards": table} if table else {})

    def told(self, chosen: Chosen, lang: str, game: str = "") -> list[tuple[str, str]]:
        table = chosen.get("cards", {}).items()
        cards = [(say("card-name", lang, rank=card), self.actions_told(does, lang)) for card, does in table]
        return super().told(chosen, lang, game) + cards

    def file_keys(self, game: str) -> dict[str, str]:
        spellings = {rank.lower(): rank for rank in RANKS} | RANK_WORDS
        prefixes = ("card_", "carte_", "")
        cards = {prefix + word: f"card {rank}" for prefix in prefixes for word, rank in spellings.items()}
        return super().file_keys(game) | EVERYDAY_KEYS | cards

    def file_values(self, key: str, game: str) -> dict[str, bool | int | str]:
        return super().file_values(key, game) | EVERYDAY_VALUES.get(key, {})

    def is_value(self, written: str, game: str) -> bool:
        return names_an_action(written) or super().is_value(written, game)

    def sounds_like_a_rule(self, sentence: str, game: str) -> bool:
        said = set(parsing.fold(sentence.replace(".", " ")).replace("'", "_").split("_"))
        about_cards = any(len(word) > 2 and word.removesuffix("s") in CARD_WORDS for word in said)
        counts = any(word.isdigit() and len(word) < 3 for word in said) or bool(said & COUNTING_WORDS)
        return (about_cards and (counts or names_an_action(sentence))) or super().sounds_like_a_rule(sentence, game)

    def read_line(self, chosen: Chosen, key: str, value: str, game: str) -> None:
        if not key.startswith("card "):
            super().read_line(chosen, key, value, game)
            return
        with within(key):
            if not value:
                raise InvalidInput("missing")
            chosen.setdefault("cards", {})[key.removeprefix("card ")] = read_actions(value)

    def lines(self, chosen: Chosen) -> list[str]:
        table = [f"card {card}: {', '.join(does) or 'none'}" for card, does in chosen["cards"].items()]
        return super().lines(chosen) + table

    def read_actions(self, written: object) -> list[str]:
        return read_actions(written)

    def actions_told(self, actions: Sequence[str], lang: str, plain: bool = False) -> str:
        keys = [(verb.replace(" ", "-"), n) for verb, n in map(read_action, actions)]
        told = [say(f"does-{key}" if plain and has(f"does-{key}") else f"action-{key}", lang, n=n) for key, n in keys]
        return ", ".join(told) or say("action-none", lang)
