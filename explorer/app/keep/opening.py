"""Tell which of our files, codes or links a text is, and open it in a workspace."""

import hashlib
import re
from collections.abc import Mapping
from enum import Enum, auto
from itertools import islice

from explorer.analysis.strategies import STRATEGIES
from explorer.app.explore.exploration import LINK, Original
from explorer.app.learn import own_progress
from explorer.app.learn.learner import unsolved
from explorer.app.page_id import PageId
from explorer.app.play.timeline import same_start
from explorer.app.workspace import Workspace
from explorer.engine import InvalidInput, Rules, limits, parsing
from explorer.files import boards, codes, disk, positions, records
from explorer.lessons import Lesson, course, entrances, own, read_quiz
from explorer.lessons.practice import is_quiz
from explorer.lessons.progress import find_codes
from explorer.text import LANGUAGES
from explorer.ui import batched

_SHARED = re.compile(r"RX\d{1,3}-|https?://", re.IGNORECASE)


class FileKind(Enum):
    """The kinds of file and code that the app opens."""

    GAME = auto()  # or a position
    LESSON = auto()
    QUIZ = auto()
    LINK = auto()  # to a page, a course or a quiz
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
            data = codes.read_data(text)
            return FileKind.QUIZ if is_quiz(data) else FileKind.LESSON if own.is_lesson(data) else FileKind.GAME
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
        return bool(boards.read_rules(disk.decode(text), game)[1])
    except InvalidInput:
        return False


@batched()
def open_text(workspace: Workspace, text: str, expected: FileKind = FileKind.GAME) -> None:
    """Any of our files, codes or links, on its own page. It is read whole before anything changes."""
    kind = kind_of(text, workspace.game_name, expected)
    if kind is FileKind.GAME:
        open_game(workspace, records.read_saved(codes.read_data(text), STRATEGIES))
    elif kind is FileKind.LESSON:
        lesson = own.read_lesson(codes.read_data(text))
        (workspace.lesson.offer if expected is FileKind.LESSON else workspace.teach)(lesson)
    elif kind is FileKind.QUIZ:
        open_link(workspace, codes.asked_by(text) or {"quiz": text.strip()})
    elif kind is FileKind.LINK:
        open_link(workspace, codes.asked_by(text))
    elif kind is FileKind.BOARD:
        _open_board(workspace, disk.decode(text))
    elif kind is FileKind.RULES:
        _open_rules(workspace, disk.decode(text))
    elif kind is FileKind.PROGRESS:
        own_progress.open_code(workspace, disk.decode(text))
        workspace.go(PageId.PROGRESS)
    else:
        workspace.progress_codes.add(disk.decode(text))
        workspace.go(PageId.CLASS)


@batched()
def open_game(workspace: Workspace, saved: records.Saved, page_id: PageId | None = None, again: bool = False) -> None:
    """A game that was being played goes on in Play. A position, or a game to look at, goes to the analysis board.

    If it is the same link `again`, what has been done with it stays.
    """
    workspace.switch(saved.end.name, saved.end)
    play, exploration = workspace.models.play, workspace.models.exploration
    if page_id is PageId.PLAY or (saved.played and page_id is None):
        if not (again and play.begun and same_start(play.game, saved.end)):
            play.begin(saved)
        workspace.go(PageId.PLAY)
    elif again and exploration.source == LINK and same_start(exploration.board.line[0], saved.end):
        workspace.models.use_rules(saved.end.rules)
        workspace.go(PageId.COACH)
    else:
        workspace.explore(Original(LINK, saved))


def _open_board(workspace: Workspace, text: str) -> None:
    """A board for another game goes to that game's editor. A faulty one can be mended, unless it is too large."""
    board_spec = boards.read_board(text)
    for fault in board_spec.faults():
        if fault.key == "many-squares":
            raise fault
    if not workspace.models.spec.plays_on(board_spec):
        workspace.switch(board_spec.game)
    workspace.models.board.set(board_spec)
    workspace.go(PageId.BOARD)


def _open_rules(workspace: Workspace, text: str) -> None:
    game, options = boards.read_rules(text, workspace.game_name)
    if game != workspace.game_name:
        positions.make_rules(game, options=options)
        workspace.switch(game)
    form = workspace.models.house_rules
    form.follow(workspace.game.rules)
    positions.changed(form.rules, options=options)
    workspace.go(PageId.HOUSE)
    form.replace(options)


@batched()
def open_link(workspace: Workspace, asked: Mapping[str, str], again: bool = False) -> None:
    """Open what a link asks for. If it is the same link `again`, a game or lesson that is under way goes on."""
    if "game" in asked:
        workspace.switch(asked["game"])
    if "lesson" in asked:
        entrance = parsing.one_of(asked["lesson"], entrances())
        name, index = entrances()[entrance]
        _open_lesson(workspace, course(name), "" if entrance == name else course(name).levels[index].stage, again)
    for key in sorted(asked.keys() & {"code", "position"}):
        if own.is_lesson(data := codes.read_data(asked[key])):
            _open_lesson(workspace, own.read_lesson(data), "", again)
            continue
        page_id = PageId.read(asked["page"]) if "page" in asked else None
        open_game(workspace, records.read_saved(data, STRATEGIES), page_id, again)
    if "quiz" in asked:
        workspace.switch(read_quiz(asked["quiz"]).rules.game)
        workspace.quiz.code = asked["quiz"]
        workspace.go(PageId.QUIZ)
    for key in sorted(asked.keys() & {"class", "seat"}):
        workspace.enrolment.invite(parsing.text(asked[key], limits.NAME), with_friends=key == "seat")
        workspace.go(PageId.JOIN)
    if "page" in asked:
        workspace.go(PageId.read(asked["page"]))


@batched()
def practise(workspace: Workspace, topic: str, rules: Rules) -> None:
    """Open exercises on a skill or its rule; with none, on the shakiest."""
    workspace.switch(rules.game)
    if (workspace.game.rules.board_spec, workspace.game.rules.options) != (rules.board_spec, rules.options):
        workspace.models.use_rules(rules)
    practice = workspace.models.practice
    practice.rule = topic
    if practice.rules is workspace.game.rules:
        practice.another()
    else:
        practice.follow(workspace.game.rules)
    workspace.go(PageId.PRACTICE)


def _open_lesson(workspace: Workspace, lesson: Lesson, stage: str, again: bool) -> None:
    index = _first_unsolved(lesson, stage, workspace)
    workspace.switch(lesson.levels[index].game.name)
    if again and workspace.models.learner and workspace.models.learner.lesson.name == lesson.name:
        workspace.go(PageId.LEARN)
    else:
        workspace.teach(lesson, index)


def _first_unsolved(lesson: Lesson, stage: str, workspace: Workspace) -> int:
    """Of that stage, if one is named. If all are solved, the first."""
    wanted = [n for n, level in enumerate(lesson.levels) if stage in ("", level.stage)]
    return next((n for n in unsolved(lesson, workspace.progress) if n in wanted), wanted[0])


def open_address(workspace: Workspace, asked: Mapping[str, str], usual_lang: str, reloaded: bool = False) -> None:
    """Open what the page's own address asks for, unless the user has already done so and is coming back."""
    link = hashlib.sha256(repr(sorted(asked.items())).encode()).hexdigest()[:16]
    again = link == workspace.link
    if again and reloaded:
        return
    spoken = asked.get("lang", usual_lang)[:2].lower()
    workspace.speak(spoken if spoken in LANGUAGES else "en")
    open_link(workspace, asked, again)
    if asked.keys() - {"lang"}:
        for_pupils = bool(asked.keys() & {"lesson", "code", "quiz"}) and "page" not in asked
        workspace.pupil = for_pupils and workspace.page_id in (PageId.LEARN, PageId.QUIZ)
        workspace.enrolment.asking, workspace.enrolment.found_as = workspace.pupil, workspace.progress.name
    workspace.link = link
