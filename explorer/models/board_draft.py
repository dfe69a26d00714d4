"""A board being edited, by its game's editor."""

from traitlets import Unicode

from explorer.engine import limits, words
from explorer.engine.board import Plan
from explorer.engine.editing import Dial, Editor
from explorer.files.boards import shipped_plans
from explorer.models.model import Scenic, Value, together
from explorer.view.scene import Scene

FORMATS = ("board", "csv", "json", "graphml")
MOST_UNDONE = 200


class BoardDraft(Scenic):
    plan = Value[Plan]()
    past = Value[tuple[Plan, ...]](())
    brush = Unicode(words.COLOURS[0])
    format = Unicode(FORMATS[0])

    def __init__(self, plan: Plan, editor: Editor) -> None:
        super().__init__()
        self.plan, self.editor = plan, editor

    @together()
    def set(self, plan: Plan) -> None:
        if plan != self.plan:
            self.past, self.plan = (*self.past, self.plan)[-MOST_UNDONE:], plan

    @together()
    def undo(self) -> None:
        if self.past:
            self.past, self.plan = self.past[:-1], self.past[-1]

    def _edit(self, plan: Plan) -> None:
        """An edited board is its author's, so it drops our name."""
        if plan is not self.plan:
            self.set(self.editor.renamed(plan, "") if plan.name in shipped_plans() else plan)

    def rename(self, name: str) -> None:
        self.plan = self.editor.renamed(self.plan, words.text(name, limits.NAME))

    def turn(self, dial: Dial, value: int) -> None:
        self._edit(dial.turned(value))

    def wipe(self) -> None:
        self._edit(self.editor.wiped(self.plan))

    def click(self, square: str) -> None:
        self._edit(self.editor.painted(self.plan, square, self.brush))

    def scene(self, lang: str) -> Scene:
        board = self.plan.board(self.plan.colours()[:4])
        gaps = tuple((name, x, y) for name, (x, y) in self.editor.cells(self.plan).items() if name not in board.index)
        faulty = [fault.facts["square"] for fault in self.plan.faults() if fault.facts.get("square") in board.index]
        return Scene(board, lang, gaps=gaps, refused=faulty[0] if faulty else None)
