"""Tell which of our files or codes a text is, so that any Open can take it."""

import re
from enum import Enum, auto
from itertools import islice

from explorer.engine import limits, parsing
from explorer.engine.errors import InvalidInput
from explorer.files import boards, codes, disk, house_rules
from explorer.lessons import own
from explorer.lessons.progress import find_codes

_SHARED = re.compile(r"RX\d{1,3}-|https?://", re.IGNORECASE)


class FileKind(Enum):
    """The kinds of file and code that the app opens."""

    GAME = auto()  # or a position
    LESSON = auto()
    LINK = auto()  # to a page or a course
    BOARD = auto()
    RULES = auto()
    PROGRESS = auto()
    CLASS = auto()


def kind_of(text: str, game: str, expected: FileKind = FileKind.GAME) -> FileKind:
    """What is none of ours is taken for what was `expected`, whose reader will say what is wrong with it."""
    try:
        if disk.is_json(text):
            return _kind_of_data(text, game, expected)
        if _SHARED.search(text) or codes.is_code_or_link(text):
            return FileKind.LESSON if own.is_lesson(codes.read_data(text)) else FileKind.GAME
    except InvalidInput:
        asked = codes.asked_by(text).keys()
        if asked & {"lesson", "page", "game", "class", "quiz"} and not asked & {"code", "position"}:
            return FileKind.LINK
    if found := list(islice(find_codes(text[: limits.FILE_BYTES]), 2)):
        return FileKind.CLASS if len(found) > 1 or expected is FileKind.CLASS else FileKind.PROGRESS
    tried = [FileKind.BOARD, FileKind.RULES] if expected is FileKind.BOARD else [FileKind.RULES, FileKind.BOARD]
    return next((kind for kind in tried if _reads_as(kind, text, game)), expected)


def _kind_of_data(text: str, game: str, expected: FileKind) -> FileKind:
    data = parsing.mapping(disk.json_value(text))
    keys = {parsing.fold(str(key)) for key in data}
    for kind, telltales in (
        (FileKind.LESSON, {"levels"}),
        (FileKind.BOARD, {"nodes"}),
        (FileKind.GAME, {"start", "pieces"}),
    ):
        if keys & telltales:
            return kind
    return FileKind.RULES if keys - {"game", "version"} and _reads_as(FileKind.RULES, text, game) else expected


def _reads_as(kind: FileKind, text: str, game: str) -> bool:
    try:
        if kind is FileKind.BOARD:
            return len(boards.read_board(disk.decode(text)).colours()) > 0
        return bool(house_rules.read_rules(disk.decode(text), game)[1])
    except InvalidInput:
        return False
