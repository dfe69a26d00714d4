"""A game among friends, each on a phone. It is a class's table with no class; whoever runs the app is its host."""

from explorer.app.context import AppContext
from explorer.app.page_id import PageId
from explorer.classroom.parts import invitation
from explorer.classroom.pupil.enrolment import Enrolment
from explorer.classroom.pupil.joining import Join
from explorer.classroom.shared.pupils import read_name
from explorer.classroom.shared.tables import FRIENDS_TABLE, Seat
from explorer.classroom.tables.table_page import MyTable
from explorer.draw import game_log, html
from explorer.draw.html import Html, join, tag
from explorer.engine.errors import InvalidInput
from explorer.engine.rules import Rules
from explorer.ui.actions import do
from explorer.ui.controls import Controls, fields, live
from explorer.ui.model import batched


def may_host(context: AppContext) -> bool:
    return bool(context.visitor and context.visitor.teacher)


@batched()
def host(context: AppContext, rules: Rules, name: str) -> None:
    """Start a game, and take its first seat."""
    enrolment, name = context.workspace.enrolment, read_name(name)
    code = context.as_teacher.registry.start_game(rules)
    context.as_pupil.leave()
    enrolment.invite(code, FRIENDS_TABLE, with_friends=True)
    enrolment.name = name
    context.as_pupil.join()


class TakeSeat(Join):
    def draw(self, ui: Controls) -> object:
        return tag(
            "div.lobby",
            tag("h1", ui.say("friends-invited")),
            ui.entry(ui.say("your-name"), *self.workspace.enrolment.bind(Enrolment.name)),
            fields(
                ui.button(ui.say("friends-sit"), self.sit, "primary", data_enter=""), ui.action("cancel", self.cancel)
            ),
        )

    def sit(self) -> None:
        try:
            self.as_pupil.join()
        except InvalidInput as error:
            raise InvalidInput("no-friends-game") if error.key == "class-code" else error from None

    @batched()
    def cancel(self) -> None:
        self.as_pupil.leave()
        self.workspace.go(PageId.HOME)


class FriendsTable(MyTable):
    HANDS_ON = True

    def draw(self, ui: Controls) -> object:
        session, game = self.table_session, self.table_session.game
        if session.table.free():
            top = self.waiting_for_friends(ui)
        elif game.winners:
            top = self.ending(ui)
        else:
            top = join(self.playing(ui) if session.my_turn else self.waiting(ui), self.turns(ui, skip=1))
        leave = tag("p", ui.say("friends-leave-about")), ui.action("friends-leave-yes", self.leave)
        return (
            tag("div", top),
            tag("div.seats", (self.seat(ui, colour) for colour in game.players)),
            self.teams(ui),
            tag("details", tag("summary", ui.say("friends-leave")), leave),
        )

    def waiting_for_friends(self, ui: Controls) -> Html:
        if not (visitor := self.context.visitor) or not visitor.teacher:
            return live(tag("h2", ui.say("friends-waiting")))
        _, link, qr = invitation(self.context, ui, {"seat": self.role.live.code})
        return join(
            tag("h2", ui.say("friends-scan")),
            qr if visitor.addresses() else tag("p.alert", ui.say("no-network")),
            tag("details", tag("summary", ui.say("friends-link")), ui.copyable("share-link", link)),
        )

    def ending(self, ui: Controls) -> Html:
        game, seats = self.table_session.game, self.table_session.table.seats
        pupils = self.role.live.pupils
        names = {colour: pupils[seat.pupil].name for colour, seat in seats.items() if seat.pupil in pupils}
        return join(
            tag("h2.turn", game_log.winners(game, ui.lang, names), style=html.painted(game.winners[0])),
            tag("p.point", game_log.summary(game, names, ui.lang)),
            fields(ui.action("rematch", self.rematch, "primary"), ui.action("to-review", self.review)),
        )

    def seat(self, ui: Controls, colour: str) -> Html:
        """The host can give a free seat to the computer, and free one whose player has gone."""
        table, change = self.table_session.table, None
        seat = table.seats[colour]
        if may_host(self.context) and not table.game.winners and colour != self.table_session.colour:
            if seat == Seat():
                change = ui.action("to-computer", do(self.set_seat, colour, True), "tab")
            elif seat.pupil not in self.role.live.screens.of_pupils():
                change = ui.action("to-free", do(self.set_seat, colour, False), "tab")
        return tag("p", html.chip(colour), self.player_name(ui, colour), " ", change)

    def set_seat(self, colour: str, computer: bool) -> None:
        if role := self.context.as_teacher.registry.teacher(self.role.live.code):
            if (pupil := self.table_session.table.seats[colour].pupil) is not None:
                role.remove(pupil)
            role.hand_over(FRIENDS_TABLE, colour, computer)
        self.context.as_pupil.catch_up()

    def rematch(self) -> None:
        if role := self.context.as_pupil.member:
            role.rematch()
        self.context.as_pupil.catch_up()

    def review(self) -> None:
        """Only a finished game leaves the server, since it shows every hand."""
        if (game := self.table_session.game).winners:
            self.workspace.play(game, page_id=PageId.REVIEW)

    @batched()
    def leave(self) -> None:
        self.context.as_pupil.leave()
        self.workspace.go(PageId.NEW)
