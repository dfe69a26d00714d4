"""The form for worksheets and other printed sheets."""

from collections.abc import Callable

from traitlets import Bool, Int, Unicode

from explorer.engine.errors import in_form
from explorer.engine.rules import Rules
from explorer.files.pupils import read_names
from explorer.lessons.practice import topics
from explorer.models.jobs import Job, Steps
from explorer.models.model import Model
from explorer.paper import sheets, worksheet


class WorksheetForm(Model):
    rule = Unicode()  # or a mix
    count = Int(8)
    seed = Unicode("1")
    pupils = Unicode()
    different = Bool(True)

    def __init__(self, job: Job) -> None:
        super().__init__()
        self.job = self.own(job)

    def rule_under(self, rules: Rules) -> str:
        return self.rule if self.rule in topics(rules) else ""

    def make_card(self, rules: Rules, lang: str, deliver: Callable[[str], object]) -> None:
        def steps() -> Steps:
            deliver((yield from sheets.illustrating(rules, lang)))

        self.job.begin(steps())

    def make(self, rules: Rules, lang: str, deliver: Callable[[str], object]) -> None:
        names = read_names(self.pupils)
        rule = self.rule_under(rules)
        writing = worksheet.writing(rules, self.seed, lang, self.count, names, self.different, [rule] if rule else [])

        def steps() -> Steps:
            with in_form(seed="seed", pupils="pupil-names"):
                deliver((yield from writing))

        self.job.start(steps())
