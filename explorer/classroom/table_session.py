"""One page's view of a shared table. It is never stored, since it holds every hand and the seed."""

from explorer.app.play.session import Session
from explorer.classroom.shared.roles import PupilRole
from explorer.classroom.shared.tables import Event, GameTable, Seat
from explorer.engine import Game
from explorer.files import records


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
