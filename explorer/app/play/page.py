"""Playing a game."""

from explorer.app.page import Page, Widgets, under_way
from explorer.app.page_id import PageId
from explorer.app.play import turn
from explorer.draw import Html, game_log, join, tag
from explorer.engine import Game
from explorer.ui import Controls, do, fields

PACE = 800  # milliseconds between two steps of the computer's
TURNS_TOLD = 4


class Play(Page):
    HANDS_ON = True

    def build(self) -> Widgets:
        self.on_board = self.play = play = self.models.play
        if not play.job.running:
            play.thinking_about = None
        self.jobs, parts = [play.job], (self.top, lambda ui: turn.commentary(ui, play), self.tools)
        return [*(self.panel(draw, play) for draw in parts), self.text_view(play)]

    def top(self, ui: Controls) -> object:
        play = self.play
        if play.game.winners:
            return turn.banner(ui, play), self.ending(ui)
        if play.computer_to_play:
            button = under_way(ui, play.job, play.tick) if play.held_up else None
        else:
            button = ui.action("show-hand", play.show_hand, "primary") if play.hand_hidden else turn.next_step(ui, play)
        return turn.banner(ui, play), turn.tray(ui, play, button)

    def ending(self, ui: Controls) -> Html:
        review = ui.action("to-review", do(self.workspace.explore, None, PageId.REVIEW))
        told = tag("p.point", game_log.summary(self.play.game, self.play.names, ui.lang))
        return join(told, fields(ui.action("rematch", self.play.rematch, "primary"), review))

    def tools(self, ui: Controls) -> object:
        play, game = self.play, self.play.game
        choosing = not (game.waiting or game.winners or play.hand_hidden or play.computer_to_play)
        hint = None if play.against_people or game.winners else ui.action("hint", play.hint, on=choosing)
        earlier = turn.recent_turns(play, ui.lang, TURNS_TOLD)[1:]
        return (
            fields(hint, ui.button(ui.say("undo"), play.undo, any_moment=True), kind="tools"),
            tag("div.extra", turn.teams(ui, game), (tag("p.small", told) for told in earlier)),
        )

    def position_shown(self) -> Game | None:
        return None if self.play.hand_hidden else self.play.game

    def outdated(self) -> bool:
        return False

    def delay(self) -> int:
        return PACE if self.models.play.computer_to_play and not self.models.play.held_up else 0

    def tick(self) -> None:
        self.play.tick()
