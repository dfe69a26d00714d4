"""The form for worksheets and other printed sheets."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from traitlets import Bool, Int, Unicode

from explorer.draw.paper import worksheet
from explorer.engine.errors import InvalidInput, in_form, within
from explorer.engine.rules import Rules
from explorer.files.pupils import ClassList, read_list
from explorer.lessons.practice import topics
from explorer.ui.jobs import Job, Steps
from explorer.ui.model import Model, Value, batched
from explorer.ui.stored import SET, TUPLE, stored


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

    def rule_under(self, rules: Rules) -> str:
        return self.rule if self.rule in topics(rules) else ""

    @batched()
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
        rule = self.rule_under(rules)
        writing = worksheet.writing(rules, self.seed, lang, self.count, names, self.different, [rule] if rule else [])

        def steps() -> Steps:
            with in_form(seed="first-sheet-number", pupils="pupil-names"):
                deliver((yield from writing))

        self.job.start(steps())
