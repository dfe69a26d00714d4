"""Saves a workspace to the browser after each change, and restores it when a page opens."""

from collections.abc import Iterable

from traitlets import Bool, Unicode

from explorer.app.explore.exploration import LINK
from explorer.app.keep.entries import Reader, Writer
from explorer.app.keep.migrations import Entries
from explorer.app.keep.opening import open_game
from explorer.app.learn import own_progress
from explorer.app.page_id import PageId
from explorer.app.workspace import GameModels, Workspace
from explorer.files.boards import shipped_boards
from explorer.ui import Model, Value, batched


def inventory(workspace: Workspace) -> dict[str, int]:
    """How much there is of each kind of work, leaving out the kinds with none."""
    games = workspace.game_models.values()
    counts = {
        "levels": sum(solved.bit_count() for solved in workspace.progress.done.values()),
        "quizzes": len(workspace.progress.quizzes),
        "games": sum(len(models.play.earlier) + models.play.worth_keeping for models in games),
        "lesson": len(workspace.lesson.levels),
        "positions": sum(map(_analyses, games)),
        "boards": sum(map(_has_own_board, games)),
        "rules": sum(bool(models.play.game.rules.changes()) for models in games),
        "results": sum(len(models.lab.runs) for models in games if models.has(GameModels.lab)),
        "others": len(workspace.put_aside),
        "classes": len(workspace.class_copies.copies),
        "pupils": bool(workspace.progress_codes.text.strip() or workspace.worksheets.pupils.strip()),
    }
    return {kind: int(count) for kind, count in counts.items() if count}


def _analyses(models: GameModels) -> int:
    exploration = models.exploration if models.has(GameModels.exploration) else None
    return len(exploration.earlier) + exploration.board.changed if exploration else 0


def _has_own_board(models: GameModels) -> bool:
    return models.has(GameModels.board) and models.board.board_spec not in (
        *shipped_boards().values(),
        models.spec.own_board,
    )


RESUMED, ERASED, UNREADABLE, BLOCKED, FULL = "resumed", "erased", "unreadable", "blocked", "full"


class Autosave(Model):
    on = Bool(False)  # once the browser has handed its copy over
    news = Unicode()  # one of the above, until the user has seen it
    failing = Bool(False)
    asking = Bool(False)  # whether to erase everything
    others = Value[tuple[tuple[str, str], ...]](())  # other tabs' work: its name in storage, and when

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self._writer = workspace, Writer()
        self._sent: Entries | None = None
        self._orders: dict[str, object] = {}
        self._told: set[str] = set()
        self._settled = False

    @batched()
    def restore(self, entries: Entries) -> None:
        """Restore the browser's copy. One that cannot all be read, such as a later release's, is left beside ours."""
        self.on = True
        if entries and self._read(entries):
            self.tell(UNREADABLE)
            self._orders["aside"] = True
        elif entries:
            self._sent = entries

    def _read(self, entries: Entries) -> list[str]:
        self.workspace.touch()  # first, so that the page is closed before its models change under it
        self.workspace.jobs.stop()
        reader = Reader(entries, self.workspace)
        reader.read()
        return reader.faults

    @batched()
    def restore_in_notebook(self, entries: Entries) -> None:
        """What the notebook's cells have asked for stays on screen."""
        workspace = self.workspace
        lang, page_id, learner = workspace.lang, workspace.page_id, workspace.models.learner
        asked = page_id is not PageId.HOME
        play, exploration = workspace.models.play, workspace.models.exploration
        saved = play.saved() if play.begun else exploration.board.saved() if exploration.source == LINK else None
        self.restore(entries)
        workspace.lang = lang
        if entries and saved:
            open_game(workspace, saved, page_id)
        if entries and learner:
            workspace.teach(learner.lesson, learner.index)
        if asked:
            workspace.go(page_id)

    def add_progress(self, entries: Iterable[object], with_name: bool = False) -> None:
        """Add the "progress" entries of the browser's other copies."""
        for entry in entries:
            own_progress.add_from_tab(self.workspace, entry, on_opening=with_name)

    @batched()
    def tell(self, news: str) -> None:
        """Each piece of news is told once."""
        self.failing |= news in (BLOCKED, FULL)
        if news not in self._told:
            self._told.add(news)
            self.news = news

    def dismiss(self) -> None:
        self.news = ""

    def changes(self) -> dict[str, object] | None:
        """What the browser must do to have the workspace as it is now."""
        if not self.on:
            return None
        before, now = self._sent, self._writer.write(self.workspace)
        orders, self._orders, self._sent = self._orders, {}, now
        if self._settled and self.news in (RESUMED, ERASED) and now != before and not orders:  # the user has carried on
            self.dismiss()
        self._settled = True
        if before is None:
            return orders | {"whole": True, "put": now, "drop": []}
        put = {key: text for key, text in now.items() if before.get(key) != text}
        drop = [key for key in before if key not in now]
        return orders | {"put": put, "drop": drop} if put or drop or orders else None

    def forget_sent(self) -> None:
        """Some of it may never have arrived."""
        self._sent = None

    def turn_to(self, other: str) -> None:
        self._orders["turn"] = other
        self.workspace.touch()

    def ask_to_erase(self) -> None:
        self.asking = True

    @batched()
    def erase(self) -> None:
        """Leave nothing in the browser for the next user."""
        workspace, blank = self.workspace, Workspace()
        blank.lang, blank.link = workspace.lang, workspace.link
        self._read(Writer().write(blank))
        workspace.removals = ()
        self.news, self.asking, self.others, self._orders["alone"] = ERASED, False, (), True
