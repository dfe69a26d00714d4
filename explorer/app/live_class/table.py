"""A shared table, for a pupil who plays at it or a teacher who watches."""

from explorer.app.live_class.naming import Names
from explorer.app.page import Page, Widgets
from explorer.kits.cards import CardState
from explorer.live_class.roles import PACE, Role
from explorer.live_class.state import LiveClass
from explorer.live_class.tables import Chair
from explorer.models.live_class.table_session import TableSession
from explorer.view import game_log, html
from explorer.view.html import Html, join, tag
from explorer.widgets import turn
from explorer.widgets.actions import do
from explorer.widgets.controls import Controls, live
from explorer.widgets.panel import FunctionPanel
from explorer.widgets.turn import TextView


def sitter(ui: Controls, chair: Chair, names: Names, live_class: LiveClass) -> str:
    if chair.pupil is None:
        return ui.say("chair-computer" if chair.computer else "chair-free")
    state = "kept" if chair.computer else "here" if chair.pupil in live_class.screens.of_pupils() else "away"
    return ui.say(f"chair-{state}", name=names(chair.pupil))


class AtTable(Page):
    """What players and onlookers both see. None of it names a card that is not face up."""

    seat: TableSession
    role: Role
    names_hidden = False

    def delay(self) -> int:
        waits = isinstance(self.on_board, TableSession) and self.seat.table.computer_to_play
        return round(1000 * PACE) + 50 if waits else 0

    def sitter(self, ui: Controls, colour: str) -> str:
        live_class = self.role.live
        return sitter(ui, self.seat.table.chairs[colour], Names(live_class, self.names_hidden, ui.lang), live_class)

    def standing(self, ui: Controls) -> Html:
        game = self.seat.game
        colour = game.winners[0] if game.winners else game.turn
        told = game_log.winners(game, ui.lang) if game.winners else ui.say("to-play", colour=colour)
        who = None if game.winners else tag("span.small", " ", self.sitter(ui, colour))
        banner = tag("h2.turn", html.chip(colour), told, who, style=html.painted(colour))
        return tag("div.standing", banner, turn.score(ui, game))

    def turns(self, ui: Controls, skip: int = 0) -> Html:
        """Everything since this player's last turn."""
        game = self.seat.game
        return join(tag("p.small", told) for told in game_log.last_turns(game, ui.lang, len(game.players), True)[skip:])

    def teams(self, ui: Controls) -> Html | None:
        teams = " / ".join(game_log.side_name(team, ui.lang) for team in self.seat.game.rules.teams)
        return tag("p.small", ui.say("labelled", label=ui.say("teams"), value=teams)) if teams else None


class MyTable(AtTable):
    def build(self) -> Widgets:
        seat, lang, notices = self.context.as_pupil.seat, self.lang, self.context.notices
        self.found = seat
        if not seat or not seat.member:
            return [self.note("no-table")]
        self.on_board, self.seat, self.role = seat, seat, seat.member
        return [FunctionPanel(seat, self.draw, lang=lang, notices=notices), TextView(seat, lang=lang, notices=notices)]

    def outdated(self) -> bool:
        return self.found is not self.context.as_pupil.seat

    def tick(self) -> None:
        self.role.prompt_computer(self.seat.table.id)
        self.context.as_pupil.catch_up()

    def draw(self, ui: Controls) -> object:
        seat = self.seat
        return (
            self.playing(ui) if seat.my_turn else self.waiting(ui),
            self.turns(ui, skip=1),
            tag("div.chairs", (tag("p", html.chip(colour), self.sitter(ui, colour)) for colour in seat.game.players)),
            self.teams(ui),
            self.stand_in(ui),
        )

    def playing(self, ui: Controls) -> Html:
        seat, game = self.seat, self.seat.game
        banner = tag("h2.turn", html.chip(game.turn), ui.say("your-turn"), style=html.painted(game.turn))
        return join(
            tag("div.standing", banner, turn.score(ui, game)),
            tag("div.row.tray", turn.dice_or_cards(ui, seat), turn.next_step(ui, seat)),
            turn.commentary(ui, seat),
        )

    def waiting(self, ui: Controls) -> Html:
        game, colour = self.seat.game, self.seat.colour
        mine = game.state.hands[game.players.index(colour)] if colour and isinstance(game.state, CardState) else ()
        you = tag("span", ui.say("you-are"), " ", html.player(colour, ui.lang)) if colour else None
        cards = tag("div.row.means", (tag("span", html.card(card, ui.lang)) for card in mine))
        return join(
            self.standing(ui),
            tag("div.note.row.mine", you, cards),
            live(tag("p", map(html.die, game.roll), " ", game_log.last_turns(game, ui.lang, 1, True)), kind="status"),
        )

    def stand_in(self, ui: Controls) -> Html | None:
        seat = self.seat
        if not seat.colour or seat.game.winners:
            return None
        kept = seat.table.chairs[seat.colour].computer
        label, action = ui.say("take-seat" if kept else "leave-seat"), do(seat.hand_over, not kept)
        return tag("p", ui.button(label, action, "primary" * kept, any_moment=True))
