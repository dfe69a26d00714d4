"""What a teacher is making or collecting: a board, a lesson, worksheets and progress codes."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from traitlets import Bool, Int, Unicode

from explorer.draw import Scene, scene_of
from explorer.draw.levels import answer_scene
from explorer.draw.paper import sheets
from explorer.engine import BoardSpec, Game, InvalidInput, Rules, limits, parsing, within
from explorer.engine.board import BoardSetting, Editor
from explorer.engine.errors import in_form
from explorer.files.boards import shipped_boards
from explorer.files.pupils import ClassList, clean_name, read_list
from explorer.lessons import Lesson, Level, own
from explorer.lessons.practice import topics
from explorer.lessons.roster import Corrections, HandedIn, RosterEntry, make_roster, read_codes
from explorer.ui import SHARED, TUPLE, BoardModel, Job, Model, Steps, Value, many, stored
from explorer.ui.model import SET

FORMATS = ("board", "csv", "json", "graphml")
MOST_UNDONE = 200


class BoardDraft(BoardModel):
    board_spec = stored("board", Value[BoardSpec](), SHARED)
    past = stored("past", Value[tuple[BoardSpec, ...]](()), many(SHARED))
    brush = stored("brush", Unicode(parsing.COLOURS[0]))
    format = stored("format", Unicode(FORMATS[0]))

    def __init__(self, board_spec: BoardSpec, editor: Editor) -> None:
        super().__init__()
        self.board_spec, self.editor = editor.opened(board_spec), editor

    def set(self, board_spec: BoardSpec) -> None:
        board_spec = self.editor.opened(board_spec)
        if board_spec != self.board_spec:
            self.past, self.board_spec = (*self.past, self.board_spec)[-MOST_UNDONE:], board_spec

    def undo(self) -> None:
        if self.past:
            self.past, self.board_spec = self.past[:-1], self.past[-1]

    def _edit(self, board_spec: BoardSpec) -> None:
        """An edited board is its author's, so it drops our name."""
        if board_spec is not self.board_spec:
            self.set(self.editor.renamed(board_spec, "") if board_spec.name in shipped_boards() else board_spec)

    def rename(self, name: str) -> None:
        self.board_spec = self.editor.renamed(self.board_spec, parsing.text(name, limits.NAME))

    def change(self, setting: BoardSetting, value: int) -> None:
        self._edit(setting.board_with(value))

    def wipe(self) -> None:
        self._edit(self.editor.wiped(self.board_spec))

    def click(self, square: str) -> None:
        self._edit(self.editor.painted(self.board_spec, square, self.brush))

    def scene(self, lang: str) -> Scene:
        board = self.board_spec.board(self.board_spec.colours()[:4])
        cells = self.editor.cells(self.board_spec)
        gaps = tuple((name, x, y) for name, (x, y) in cells.items() if name not in board.index)
        faulty = (fault.facts.get("square") for fault in self.board_spec.faults())
        return Scene(board, lang, gaps=gaps, refused=next((one for one in faulty if one in board.index), None))


class LessonDraft(BoardModel):
    title = stored("title", Unicode())
    levels = stored("levels", Value[tuple[Level, ...]](()), many(SHARED))
    chosen = stored("chosen", Int(0))
    incoming = Value[Lesson | None](None)  # would take this one's place, if the teacher agrees; a new one has no levels
    backdrop = Value[Game]()  # on the board until there is a level

    def moment(self) -> object:
        return self.levels

    def lesson(self) -> Lesson:
        return own.make_lesson(self.title, self.levels)

    def add(self, level: Level) -> None:
        """A level that is already there is not added twice."""
        self.replace_level(level, level)

    def place_of(self, level: Level) -> int:
        """Past the end, if it has been removed."""
        found = [n for n, other in enumerate(self.levels) if own.level_data(other) == own.level_data(level)]
        return self.chosen if self.chosen in found else next(iter(found), len(self.levels))

    def replace_level(self, old: Level, new: Level) -> None:
        self.chosen = n = self.place_of(old)
        self.levels = own.make_lesson("", (*self.levels[:n], new, *self.levels[n + 1 :])).levels

    def offer(self, lesson: Lesson) -> None:
        """Open a lesson's file. If there is work here, the teacher is first asked what to do with it."""
        self.incoming = lesson
        if not self.levels:
            self.replace()

    def offer_new(self) -> None:
        self.incoming = Lesson("", ())

    def replace(self) -> None:
        if lesson := self.incoming:
            self.title, self.levels, self.chosen, self.incoming = lesson.title, lesson.levels, 0, None

    def extend(self) -> None:
        if lesson := self.incoming:
            self.levels = own.make_lesson("", self.levels + lesson.levels).levels
            self.title, self.incoming = self.title or lesson.title, None

    def set_rule(self, rule: str) -> None:
        """Of the chosen level. With none, it is derived from the goal."""
        n = self.chosen
        self.levels = (*self.levels[:n], own.about(self.levels[n], rule), *self.levels[n + 1 :])

    def move_up(self) -> None:
        if n := self.chosen:
            levels = self.levels
            self.levels, self.chosen = (*levels[: n - 1], levels[n], levels[n - 1], *levels[n + 1 :]), n - 1

    def remove(self) -> None:
        n = self.chosen
        with self.undoable("levels"):
            self.levels, self.chosen = self.levels[:n] + self.levels[n + 1 :], max(0, n - 1)

    def scene(self, lang: str) -> Scene:
        return answer_scene(self.levels[self.chosen], lang) if self.levels else scene_of(self.backdrop, lang, ())


class ListedName(NamedTuple):
    name: str
    key: str  # stays the same when other lines are edited
    ticked: bool


class WorksheetForm(Model):
    rule = stored("rule", Unicode())  # or a mix
    count = stored("count", Int(8))
    seed = stored("seed", Unicode("1"))
    pupils = stored("pupils", Unicode())  # the class list
    # Of the names, once the teacher has chosen them.
    columns = stored("columns", Value[tuple[int, ...] | None](None), TUPLE)
    # The keys of the names whose box the teacher has changed.
    toggled = stored("unticked", Value[frozenset[str]](frozenset()), SET)
    different = stored("different", Bool(True))

    def __init__(self, job: Job) -> None:
        super().__init__()
        self.job = self.own(job)

    def set_list(self, text: str) -> None:
        """The columns that were chosen hold only while the first line stays: in another table they could be any."""
        if text.partition("\n")[0] != self.pupils.partition("\n")[0]:
            self.columns, self.toggled = None, frozenset()
        self.pupils = text

    def name_columns(self, table: ClassList) -> tuple[int, ...]:
        return table.name_columns if self.columns is None else self.columns

    def tick_column(self, column: int, ticked: bool) -> None:
        others = tuple(n for n in self.name_columns(read_list(self.pupils)) if n != column)
        self.columns = (*others, column) if ticked else others

    def tick_name(self, key: str, ticked: bool) -> None:
        if any(one.key == key and one.ticked != ticked for one in self.listed_names(read_list(self.pupils))):
            self.toggled ^= {key}

    def listed_names(self, table: ClassList) -> list[ListedName]:
        """A row that is no pupil's begins unticked."""
        seen, listed = Counter[str](), []
        for name, is_pupil in table.names(self.name_columns(table)):
            seen[name] += 1
            key = f"{seen[name]}/{name}" if is_pupil else f"other/{seen[name]}/{name}"
            listed.append(ListedName(name, key, is_pupil != (key in self.toggled)))
        return listed

    def names(self) -> list[str]:
        """Of those who get a sheet."""
        table = read_list(self.pupils)
        if table.rows and not self.name_columns(table):
            raise InvalidInput("tick-columns")
        return [name for name, _, ticked in self.listed_names(table) if ticked]

    def make(self, rules: Rules, lang: str, deliver: Callable[[str], object]) -> None:
        with in_form(pupils="pupil-names"), within("pupils"):
            names = self.names()
        rule = self.rule if self.rule in topics(rules) else ""
        writing = sheets.writing(rules, self.seed, lang, self.count, names, self.different, [rule] if rule else [])

        def steps() -> Steps:
            with in_form(seed="first-sheet-number", pupils="pupil-names"):
                deliver((yield from writing))

        self.job.start(steps())


@lru_cache(maxsize=4)
def _read(text: str) -> tuple[list[HandedIn], list[InvalidInput]]:
    return read_codes(text)


class ProgressCodes(Model):
    text = stored("text", Unicode())
    # See `Corrections`.
    names = stored("names", Value[dict[str, str]]({}))
    merged = stored("merged", Value[dict[str, str]]({}))
    parted = stored("parted", Value[tuple[str, ...]](()), TUPLE)
    chosen = Unicode()  # the key of the pupil who is being corrected

    @property
    def roster(self) -> list[RosterEntry]:
        return make_roster(_read(self.text)[0], Corrections(self.names, self.merged, self.parted))

    @property
    def faults(self) -> tuple[InvalidInput, ...]:
        return tuple(_read(self.text)[1])

    def read(self, text: str) -> None:
        make_roster(_read(text)[0])  # which refuses too many pupils before anything changes
        self.text = text

    def add(self, text: str) -> None:
        """A file that is opened again adds nothing."""
        if f"\n{text.strip()}\n" not in f"\n{self.text}\n":
            self.read(f"{self.text}\n\n{text.strip()}".strip())

    def rename(self, key: str, typed: str) -> None:
        """With no name, the pupil gets the one that was read."""
        others, name = {k: name for k, name in self.names.items() if k != key}, clean_name(typed, limits.NAME)
        self.names = others | {key: name} if name else others

    def merge(self, key: str, into: str) -> None:
        if into and into != key:
            self.merged = {k: into if to == key else to for k, to in self.merged.items()} | {key: into}
            self.chosen = into

    def part(self, key: str) -> None:
        """Undo the teacher's merges into this pupil; or, if there were none, make each code a pupil."""
        if key in self.merged.values():
            self.merged = {k: into for k, into in self.merged.items() if into != key}
        else:
            self.parted = (*self.parted, key)
        self.chosen = ""
