"""House rules as a file: one `option: value` or `card K: actions` to a line."""

import re
from collections.abc import Callable, Mapping

from explorer.engine import InvalidInput, Rules, parsing, spec_of, within
from explorer.engine.lines import COMMON_KEYS, Line, read_sheet, split_lines
from explorer.engine.options import Chosen
from explorer.engine.spec import game_name
from explorer.files import boards, disk
from explorer.files.codes import UNNAMED_RULES

_RULE_ID = re.compile(r" \([A-Z]\d{1,2}\)")
_PLURAL = re.compile(r"(?i)^\s*(card|carte)s\b")
_AND = re.compile(r"(?i)[,/&]|\b(?:and|et)\b")


def _spelt_out(line: Line, keys: Mapping[str, str], is_value: Callable[[str], bool]) -> list[Line]:
    """A line as plain `key: value` lines. It may lack its colon, keep a label's rule id, or be about several cards."""
    if line.name is not None:
        return [line]
    text = _RULE_ID.sub("", (", " if line.delimited else " ").join(filter(None, line.cells)))
    if found := re.fullmatch(r"([^:=]+)[:=](.*)", text):
        named, value = [found[1]] if parsing.fold(found[1]) in keys else _AND.split(found[1]), found[2]
    elif line.delimited and parsing.fold(text.partition(", ")[0]) in keys:
        named, value = [text.partition(", ")[0]], text.partition(", ")[2]
    else:
        parts = text.split()
        cut = next((n for n in range(len(parts) - 1, 0, -1) if parsing.fold(" ".join(parts[:n])) in keys), 0)
        named, value = [" ".join(parts[:cut])], " ".join(parts[cut:])
        if not is_value(value):
            return [line]
    meant = [keys.get(parsing.fold(name)) or keys.get(parsing.fold(_PLURAL.sub(r"\1", name))) for name in named]
    # The form calls a preset "Rules", and so does many a title.
    if not all(meant) or (meant == ["preset"] and not is_value(value.strip())):
        return [line]
    return [Line(line.number, [f"{key}: {value}"], False) for key in meant]


def read_rules(text: str, game: str = "") -> tuple[str, Chosen]:
    """The game and its options. `game` serves where the file does not name one."""
    if disk.is_json(text):
        chosen = parsing.mapping(disk.json_value(text))
        parsing.version(chosen.pop("version", 1))
        game = game_name(chosen.pop("game", game or UNNAMED_RULES))
        spec_of(game).options.read(chosen)
        return game, chosen
    lines = split_lines(text)
    game = boards.game_of(lines, game)
    if not game:
        raise InvalidInput("missing").at(field="game")
    options = spec_of(game).options
    keys = COMMON_KEYS | options.file_keys(game)

    def is_value(written: str) -> bool:
        return options.is_value(written, game)

    def is_no_title(line: Line) -> bool:
        setting = line.setting()
        return bool(setting and is_value(setting[1])) or options.sounds_like_a_rule(" ".join(line.cells), game)

    spelt_out = [one for line in lines for one in _spelt_out(line, keys, is_value)]
    plain_keys = {way: key for way, key in keys.items() if key != "preset" or way == key}
    sheet = read_sheet(spelt_out, plain_keys, is_no_title=is_no_title)
    if not sheet.settings:
        raise InvalidInput("empty")
    chosen = {}
    for key, (line, value) in sheet.settings.items():
        if key not in COMMON_KEYS:
            with within(line=line):
                options.read_line(chosen, key, value, game)
    return game, chosen


def write_rules(rules: Rules) -> str:
    return "\n".join(["version: 1", f"game: {rules.game}", *rules.spec.options.lines(rules.options), ""])
