"""The pages of a shared table: for a pupil, for a teacher who watches, and for a game among friends."""

from explorer.app.learn.progress_page import made_up_name
from explorer.app.page import AppContext, Page, Widgets
from explorer.app.page_id import PageId
from explorer.app.play import turn
from explorer.classroom.parts import invitation, requests
from explorer.classroom.pupil.pages import Join, league_news
from explorer.classroom.shared.pupils import read_name
from explorer.classroom.shared.roles import PupilRole, TeacherRole
from explorer.classroom.shared.state import PACE, LiveClass, Role
from explorer.classroom.shared.tables import FRIENDS_TABLE, Seat
from explorer.classroom.table_session import TableSession
from explorer.draw import Html, game_log, html, join, tag
from explorer.engine import InvalidInput, Rules
from explorer.kits.cards import CardState
from explorer.ui import Controls, do, fields, live
from explorer.web.links import on_binder


def player_name(ui: Controls, seat: Seat, live_class: LiveClass, instead: str = "") -> str:
    """`instead` stands for a hidden name. A pupil's number would not do: the class knows who sits where."""
    if seat.pupil is None:
        return ui.say("seat-computer" if seat.computer else "seat-free")
    state = "kept" if seat.computer else "here" if seat.pupil in live_class.screens.of_pupils() else "away"
    return ui.say(f"seat-{state}", name=instead or live_class.name_of(seat.pupil, ui.lang))


class AtTable(Page):
    """What players and onlookers both see. None of it names a card that is not face up."""

    table_session: TableSession
    role: Role
    names_shown = True

    def delay(self) -> int:
        waits = isinstance(self.on_board, TableSession) and self.table_session.table.computer_to_play
        return round(1000 * PACE) + 50 if waits else 0

    def player_name(self, ui: Controls, colour: str) -> str:
        instead = "" if self.names_shown else ui.say("seat-pupil")
        return player_name(ui, self.table_session.table.seats[colour], self.role.live, instead)

    def standing(self, ui: Controls) -> Html:
        colour = self.table_session.game.turn
        return turn.banner(ui, self.table_session, ui.say("to-play", colour=colour), self.player_name(ui, colour))

    def turns(self, ui: Controls, skip: int = 0) -> Html:
        """Everything since this player's last turn."""
        game = self.table_session.game
        return join(tag("p.small", told) for told in game_log.last_turns(game, ui.lang, len(game.players), True)[skip:])


class MyTable(AtTable):
    HANDS_ON = True

    def build(self) -> Widgets:
        self.found = session = self.as_pupil.table_session
        if not session or not session.role:
            return [self.note("no-table")]
        self.on_board, self.table_session, self.role = session, session, session.role
        return [self.panel(self.draw, session), self.text_view(session)]

    def outdated(self) -> bool:
        return self.found is not self.as_pupil.table_session

    def tick(self) -> None:
        self.role.play_for_computer(self.table_session.table.id)
        self.as_pupil.catch_up()

    def draw(self, ui: Controls) -> object:
        session = self.table_session
        seats = (tag("p", html.chip(colour), self.player_name(ui, colour)) for colour in session.game.players)
        return (
            self.ending(ui) if session.game.winners else self.playing(ui) if session.my_turn else self.waiting(ui),
            self.turns(ui, skip=1),
            tag("div.seats", seats),
            turn.teams(ui, self.table_session.game),
            self.stand_in(ui),
        )

    def ending(self, ui: Controls, *more: Html) -> Html:
        game, names = self.table_session.game, self.table_session.names
        if len(game.players) == 2:
            names = dict.fromkeys(game.players, ui.say("seat-computer")) | dict(names)
        return join(
            tag("h2.turn", game_log.winners(game, ui.lang, names), style=html.painted(game.winners[0])),
            tag("p.point", game_log.summary(game, names, ui.lang)),
            league_news(self.role, ui) if isinstance(self.role, PupilRole) else None,
            fields(more, ui.action("to-review", do(self.workspace.explore, None, PageId.REVIEW))),
        )

    def playing(self, ui: Controls) -> Html:
        session = self.table_session
        return join(turn.banner(ui, session, ui.say("your-turn")), turn.tray(ui, session), turn.commentary(ui, session))

    def waiting(self, ui: Controls) -> Html:
        game, colour = self.table_session.game, self.table_session.colour
        mine = game.state.hands[game.players.index(colour)] if colour and isinstance(game.state, CardState) else ()
        you = tag("span", ui.say("you-are"), " ", html.player(colour, ui.lang)) if colour else None
        cards = tag("div.row.means", (tag("span", html.card(card, ui.lang)) for card in mine))
        return join(
            self.standing(ui),
            tag("div.note.row.mine", you, cards),
            live(tag("p", map(html.die, game.roll), " ", game_log.last_turns(game, ui.lang, 1, True)), kind="status"),
        )

    def stand_in(self, ui: Controls) -> Html | None:
        session = self.table_session
        if not session.colour or session.game.winners:
            return None
        kept = session.table.seats[session.colour].computer
        label, action = ui.say("take-seat" if kept else "leave-seat"), do(session.hand_over, not kept)
        return tag("p", ui.button(label, action, "primary" * kept, any_moment=True))


def host(context: AppContext, rules: Rules, name: str) -> None:
    """Start a game, and take its first seat."""
    enrolment, name = context.workspace.enrolment, read_name(name)
    enrolment.invite(context.as_teacher.registry.start_game(rules), with_friends=True)
    enrolment.name = made_up_name(context.workspace.lang) if on_binder() else name
    context.as_pupil.join()


def _as_host(context: AppContext) -> TeacherRole:
    if not (role := context.as_teacher.registry.teacher(context.workspace.enrolment.joined)):
        raise InvalidInput("no-friends-game")
    context.workspace.touch()
    return role


def _set_seat(context: AppContext, colour: str, computer: bool) -> None:
    role = _as_host(context)
    if (pupil := role.table(FRIENDS_TABLE).seats[colour].pupil) is not None:
        role.remove(pupil)
    role.hand_over(FRIENDS_TABLE, colour, computer)
    context.as_pupil.catch_up()
    context.workspace.enrolment.had_place = False


def _seats(context: AppContext, ui: Controls, game: LiveClass, own: str | None = None) -> Html:
    """The host can give a free seat to the computer, and free one whose player has gone, or their own."""
    table, here, rows = game.tables[FRIENDS_TABLE], game.screens.of_pupils(), []
    for colour, seat in table.seats.items():
        change = None
        if context.as_teacher.is_teacher and not table.game.winners:
            if seat == Seat():
                change = ui.action("to-computer", do(_set_seat, context, colour, True), "tab")
            elif seat.pupil not in here or (colour == own and table.free()):
                key = "take-no-seat" if colour == own else "to-free"
                change = ui.action(key, do(_set_seat, context, colour, False), "tab")
        rows.append(tag("p", html.chip(colour), player_name(ui, seat, game), " ", change))
    return tag("div.seats", rows)


def _hosting(context: AppContext, ui: Controls, game: LiveClass) -> Html | None:
    """The code, for as long as anyone may need it, and the devices that wait."""
    table = game.tables[FRIENDS_TABLE]
    if not (visitor := context.visitor) or not visitor.teacher:
        return live(tag("h2", ui.say("friends-waiting"))) if table.free() else None
    code = None
    if table.free() or table.pupils() - game.screens.of_pupils().keys():
        _, link, qr = invitation(context, ui, {"seat": game.code})
        code = (
            tag("h2", ui.say("friends-scan")),
            qr if visitor.addresses() else tag("p.alert", ui.say("no-network")),
            tag("details", tag("summary", ui.say("friends-link")), ui.copyable("share-link", link)),
        )
    shown = code if table.free() or not code else tag("details", tag("summary", ui.say("plan-show-code")), code)
    return join(requests(TeacherRole(game), ui), shown)


def _end(context: AppContext) -> None:
    _as_host(context).end()
    _close(context)


def _close(context: AppContext) -> None:
    context.as_pupil.leave()
    context.workspace.enrolment.joined, context.workspace.enrolment.with_friends = "", False
    context.workspace.go(PageId.HOME)


class TakeSeat(Join):
    """For a friend who has no seat yet; and for a host who takes none."""

    JOIN = "friends-sit"

    def draw(self, ui: Controls) -> object:
        role, context = self.as_pupil.role, self.context
        close = tag("p", ui.action("cancel", do(_close, context)))
        if role and not role.live.info.running:
            again = ui.action("friends-carry-on", self.carry_on, "primary") if self.as_pupil.friends_game else None
            return tag("div.lobby", tag("p.note", ui.say("friends-over")), again, close)
        asking = self.waiting(ui, role) if role and role.waiting else self.form(ui, role)
        if not role or not context.as_teacher.is_teacher:
            return tag(
                "div.lobby", tag("p", ui.say("friends-invited")), asking, None if role and role.waiting else close
            )
        table = role.live.tables[FRIENDS_TABLE]
        return tag(
            "div.lobby",
            _hosting(context, ui, role.live),
            tag("h2", game_log.winners(table.game, ui.lang)) if table.game.winners else None,
            _seats(context, ui, role.live),
            asking if table.free() or role.not_yet_here() or role.waiting else None,
            tag("p", ui.action("friends-end", do(_end, context))),
        )

    def carry_on(self) -> None:
        _as_host(self.context).begin_period()
        self.as_pupil.catch_up()

    def join(self) -> None:
        try:
            self.as_pupil.join()
        except InvalidInput as error:
            raise InvalidInput("no-friends-game") if error.key == "class-code" else error from None


class FriendsTable(MyTable):
    def draw(self, ui: Controls) -> object:
        session, game, top = self.table_session, self.table_session.game, None
        if game.winners:
            top = self.ending(ui, ui.action("rematch", self.rematch, "primary"))
        elif not session.table.free():
            top = join(self.playing(ui) if session.my_turn else self.waiting(ui), self.turns(ui, skip=1))
        end = ui.action("friends-end", do(_end, self.context)) if self.as_teacher.is_teacher else None
        leave = tag("p", ui.say("friends-leave-about")), tag("div.row", ui.action("friends-leave-yes", self.leave), end)
        return (
            tag("div", top),
            tag("div", _hosting(self.context, ui, self.role.live)),
            _seats(self.context, ui, self.role.live, session.colour),
            turn.teams(ui, self.table_session.game),
            tag("details", tag("summary", ui.say("friends-leave")), leave),
        )

    def rematch(self) -> None:
        if role := self.as_pupil.member:
            role.rematch()
        self.as_pupil.catch_up()

    def leave(self) -> None:
        self.table_session.hand_over(computer=True)
        self.as_pupil.leave()
        self.workspace.go(PageId.NEW)
