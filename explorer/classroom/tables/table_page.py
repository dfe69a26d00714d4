"""A shared table, for a pupil who plays at it or a teacher who watches."""

from explorer.app.page import Page, Widgets
from explorer.app.page_id import PageId
from explorer.app.play import turn
from explorer.app.play.turn import TextView
from explorer.classroom.parts import Names
from explorer.classroom.pupil.joining import league_news
from explorer.classroom.shared.pupil_role import PupilRole
from explorer.classroom.shared.state import PACE, LiveClass, Role
from explorer.classroom.shared.tables import Seat
from explorer.classroom.tables.table_session import TableSession
from explorer.draw import game_log, html
from explorer.draw.html import Html, join, tag
from explorer.kits.cards import CardState
from explorer.ui.actions import do
from explorer.ui.controls import Controls, fields, live
from explorer.ui.panel import FunctionPanel


def player_name(ui: Controls, seat: Seat, names: Names, live_class: LiveClass) -> str:
    if seat.pupil is None:
        return ui.say("seat-computer" if seat.computer else "seat-free")
    state = "kept" if seat.computer else "here" if seat.pupil in live_class.screens.of_pupils() else "away"
    return ui.say(f"seat-{state}", name=names(seat.pupil))


class AtTable(Page):
    """What players and onlookers both see. None of it names a card that is not face up."""

    table_session: TableSession
    role: Role
    names_shown = True

    def delay(self) -> int:
        waits = isinstance(self.on_board, TableSession) and self.table_session.table.computer_to_play
        return round(1000 * PACE) + 50 if waits else 0

    def player_name(self, ui: Controls, colour: str) -> str:
        live_class = self.role.live
        return player_name(
            ui, self.table_session.table.seats[colour], Names(live_class, self.names_shown, ui.lang), live_class
        )

    def standing(self, ui: Controls) -> Html:
        game = self.table_session.game
        colour = game.winners[0] if game.winners else game.turn
        told = game_log.winners(game, ui.lang) if game.winners else ui.say("to-play", colour=colour)
        who = None if game.winners else tag("span.small", " ", self.player_name(ui, colour))
        banner = tag("h2.turn", html.chip(colour), told, who, style=html.painted(colour))
        return tag("div.standing", banner, turn.score(ui, game))

    def turns(self, ui: Controls, skip: int = 0) -> Html:
        """Everything since this player's last turn."""
        game = self.table_session.game
        return join(tag("p.small", told) for told in game_log.last_turns(game, ui.lang, len(game.players), True)[skip:])

    def teams(self, ui: Controls) -> Html | None:
        teams = " / ".join(game_log.side_name(team, ui.lang) for team in self.table_session.game.rules.teams)
        return tag("p.small", ui.say("labelled", label=ui.say("teams"), value=teams)) if teams else None


class MyTable(AtTable):
    def build(self) -> Widgets:
        session, lang, notices = self.context.as_pupil.table_session, self.lang, self.context.notices
        self.found = session
        if not session or not session.role:
            return [self.note("no-table")]
        self.on_board, self.table_session, self.role = session, session, session.role
        return [
            FunctionPanel(session, self.draw, lang=lang, notices=notices),
            TextView(session, lang=lang, notices=notices),
        ]

    def outdated(self) -> bool:
        return self.found is not self.context.as_pupil.table_session

    def tick(self) -> None:
        self.role.play_for_computer(self.table_session.table.id)
        self.context.as_pupil.catch_up()

    def draw(self, ui: Controls) -> object:
        session = self.table_session
        return (
            self.ending(ui) if session.game.winners else self.playing(ui) if session.my_turn else self.waiting(ui),
            self.turns(ui, skip=1),
            tag(
                "div.seats",
                (tag("p", html.chip(colour), self.player_name(ui, colour)) for colour in session.game.players),
            ),
            self.teams(ui),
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
            fields(more, ui.action("to-review", self.review)),
        )

    def review(self) -> None:
        self.workspace.explore(page_id=PageId.REVIEW)

    def playing(self, ui: Controls) -> Html:
        session, game = self.table_session, self.table_session.game
        banner = tag("h2.turn", html.chip(game.turn), ui.say("your-turn"), style=html.painted(game.turn))
        return join(
            tag("div.standing", banner, turn.score(ui, game)),
            tag("div.row.tray", turn.dice_or_cards(ui, session), turn.next_step(ui, session)),
            turn.commentary(ui, session),
        )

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
