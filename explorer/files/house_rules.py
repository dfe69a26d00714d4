"""House rules as a file: one `option: value` or `card K: actions` to a line."""

from typing import Any

from explorer.engine import words
from explorer.engine.errors import InvalidInput, within
from explorer.engine.lines import COMMON_KEYS, read_sheet, split_lines
from explorer.engine.rules import Rules
from explorer.files import boards, disk
from explorer.games import GAMES, game_name
from explorer.games.pegs import cards

_CARD_KEYS = {
    f"{prefix}{word}": f"card {rank}"
    for prefix in ("card_", "carte_", "")
    for word, rank in ({rank.lower(): rank for rank in cards.RANKS} | cards.RANK_WORDS).items()
}


def read_rules(text: str, game: str = "") -> tuple[str, dict[str, Any]]:
    """The game and its options. `game` serves where the file does not name one."""
    if disk.is_json(text):
        options = words.mapping(disk.json_value(text))
        words.version(options.pop("version", 1))
        game = game_name(options.pop("game", game or "pegs"))
        GAMES[game].rules.read_options(options)
        return game, options
    lines = split_lines(text)
    game = boards.game_of(lines, game)
    if not game:
        raise InvalidInput("missing").at(field="game")
    kind = GAMES[game].rules
    keys = (
        COMMON_KEYS
        | {name: name for name in kind.OPTIONS}
        | ({"preset": "preset"} | _CARD_KEYS if game == "pegs" else {})
    )
    sheet = read_sheet(lines, keys)
    if not sheet.settings:
        raise InvalidInput("empty")
    options = {}
    for key, (line, value) in sheet.settings.items():
        with within(line=line):
            if key.startswith("card "):
                with within(key):
                    if not value:
                        raise InvalidInput("missing")
                    options.setdefault("cards", {})[key.removeprefix("card ")] = cards.read_actions(value)
            elif key not in COMMON_KEYS:
                read = kind.read_options({key: value})
                options[key] = read.get(key, value)
    return game, options


def write_rules(rules: Rules[Any]) -> str:
    lines = ["version: 1", f"game: {rules.game}"]
    for name in rules.OPTIONS:
        value = rules.options[name]
        lines.append(f"{name}: {('yes' if value else 'no') if isinstance(value, bool) else value}")
    lines += [f"card {card}: {', '.join(does) or 'none'}" for card, does in rules.options.get("cards", {}).items()]
    return "\n".join([*lines, ""])
