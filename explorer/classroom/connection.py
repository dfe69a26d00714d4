"""What a pupil's and a teacher's connection share: reporting their page, pooling throws, and the view of a table."""

from explorer.app.page_id import PageId
from explorer.app.play.session import Session
from explorer.app.workspace import Workspace
from explorer.classroom.shared.registry import Visitor
from explorer.classroom.shared.roles import PupilRole
from explorer.classroom.shared.screens import Notify, Screen
from explorer.classroom.shared.state import LiveClass
from explorer.classroom.shared.tables import Event, GameTable, Seat
from explorer.engine import Game
from explorer.files import records

TEACHER = 0  # pupils are numbered from 1


def pool_throws(workspace: Workspace, live: LiveClass, thrower: int) -> str:
    """Bring the class's count up to date, and say which experiment is on screen, if any."""
    if workspace.page_id is not PageId.ODDS:
        return ""
    trial = workspace.models.exploration.rolls.trial

    def add(experiment: str, tries: int, successes: int) -> None:
        live.pool.add(experiment, thrower, tries, successes)
        live.screens.notify(experiment=experiment)

    trial.on_batch, trial.pooled = add, live.pool.of(trial.key)
    return trial.key


class ClassConnection:
    def __init__(self, workspace: Workspace, visitor: Visitor | None, notify: Notify) -> None:
        self.workspace, self.visitor, self._notify = workspace, visitor, notify
        self._shown_in: LiveClass | None = None

    @property
    def listening(self) -> bool:
        return self._shown_in is not None

    @property
    def is_teacher(self) -> bool:
        return bool(self.visitor and self.visitor.teacher)

    def _move_to(self, live: LiveClass | None) -> None:
        if self._shown_in and live is not self._shown_in:
            self.close()
            for models in self.workspace.game_models.values():
                models.exploration.rolls.trial.on_batch = models.exploration.rolls.trial.pooled = None
        self._shown_in = live

    def _show(self, screen: Screen) -> None:
        if self._shown_in and self._shown_in.screens.show(self._notify, screen) and (screen.pupil or screen.teacher):
            self._shown_in.note_activity()

    def close(self) -> None:
        if self._shown_in:
            self._shown_in.screens.close(self._notify)
        self._shown_in = None


class TableSession(Session):
    """A pupil's; or with no `role`, an onlooker's, who sees no hand."""

    open_hands = False

    def __init__(self, table: GameTable, role: PupilRole | None = None) -> None:
        self.table, self.role = table, role
        super().__init__(table.game)
        self.follow(table)

    def follow(self, table: GameTable) -> None:
        before, self.table = self.table, table
        pupils = self.role.live.pupils if self.role else {}  # an onlooker's screen is projected
        self.names = {colour: pupils[seat.pupil].name for colour, seat in table.seats.items() if seat.pupil in pupils}
        if table.game is not before.game:
            self.show(table.game)
        self.touch()

    @property
    def colour(self) -> str | None:
        pupil = self.role and self.role.pupil
        return self.table.colour_of(pupil.id) if pupil else None

    @property
    def my_turn(self) -> bool:
        seat: Seat = self.table.seats[self.game.turn]
        return self.game.turn == self.colour and not seat.computer and not self.game.winners

    @property
    def hand_hidden(self) -> bool:
        """Out of turn nothing is lit and no click is answered, for either would tell of another's cards."""
        return not self.my_turn

    def _act(self, event: Event) -> None:
        if self.role:
            self.role.play(self.table.id, self.game.length, event)
            self.follow(self.role.table(self.table.id))

    def advance(self, game: Game) -> None:
        self._act(records.events_of([game])[0])

    def receive(self) -> None:
        self._act(None)

    def hand_over(self, computer: bool) -> None:
        if self.role:
            self.role.hand_over(self.table.id, computer)
            self.follow(self.role.table(self.table.id))
