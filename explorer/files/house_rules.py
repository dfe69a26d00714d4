"""House rules as a file: one `option: value` or `card K: actions` to a line."""

from explorer.engine import words
from explorer.engine.errors import InvalidInput, within
from explorer.engine.lines import COMMON_KEYS, read_sheet, split_lines
from explorer.engine.options import Chosen
from explorer.engine.rules import Rules
from explorer.engine.spec import game_name, spec_of
from explorer.files import boards, disk
from explorer.files.version1 import UNNAMED_RULES


def read_rules(text: str, game: str = "") -> tuple[str, Chosen]:
    """The game and its options. `game` serves where the file does not name one."""
    if disk.is_json(text):
        chosen = words.mapping(disk.json_value(text))
        words.version(chosen.pop("version", 1))
        game = game_name(chosen.pop("game", game or UNNAMED_RULES))
        spec_of(game).options.read(chosen)
        return game, chosen
    lines = split_lines(text)
    game = boards.game_of(lines, game)
    if not game:
        raise InvalidInput("missing").at(field="game")
    options = spec_of(game).options
    sheet = read_sheet(lines, COMMON_KEYS | options.file_keys())
    if not sheet.settings:
        raise InvalidInput("empty")
    chosen = {}
    for key, (line, value) in sheet.settings.items():
        if key not in COMMON_KEYS:
            with within(line=line):
                options.read_line(chosen, key, value)
    return game, chosen


def write_rules(rules: Rules) -> str:
    return "\n".join(["version: 1", f"game: {rules.game}", *rules.spec.options.lines(rules.options), ""])
