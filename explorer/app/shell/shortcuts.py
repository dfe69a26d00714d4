"""The attributes and methods through which a notebook reads and drives the app."""

from collections.abc import Iterable

from explorer.app.page_id import PageId
from explorer.app.play.session import Session
from explorer.app.workspace import Workspace
from explorer.engine.game import Game
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import Progress


class WorkspaceShortcuts:
    workspace: Workspace

    @property
    def lang(self) -> str:
        return self.workspace.lang

    @property
    def game_name(self) -> str:
        return self.workspace.game_name

    @property
    def page_name(self) -> str:
        return self.workspace.page_id.value

    @property
    def projector(self) -> bool:
        return self.workspace.projector

    @property
    def session(self) -> Session:
        return self.workspace.session

    @property
    def sessions(self) -> dict[str, Session]:
        return {name: models.session for name, models in self.workspace.game_models.items()}

    @property
    def progress(self) -> Progress:
        return self.workspace.progress

    def go(self, name: str) -> None:
        self.workspace.go(PageId.read(name))

    def play(self, game: Game, branches: Iterable[Game] | None = None, page: str = "play") -> None:
        self.workspace.play(game, branches or (), PageId.read(page))

    def teach(self, lesson: Lesson, index: int = 0) -> None:
        self.workspace.teach(lesson, index)
