"""The widgets around a turn: stepping through the game, its switches, and its log."""

from explorer.app.play.session import Session
from explorer.app.play.turn import recent_turns
from explorer.draw import game_log, html
from explorer.draw.html import Html, join, tag
from explorer.kits.cards import CardState
from explorer.ui.actions import Action, do
from explorer.ui.controls import Controls, fields
from explorer.ui.panel import Panel

TURNS_TOLD = 4


class Timeline(Panel[Session]):
    """Its buttons suit any moment: they are pressed while the computer plays."""

    def draw(self, ui: Controls) -> object:
        session = self.model
        back = ui.button(ui.say("undo"), session.undo, any_moment=True)
        forward = ui.button(ui.say("forward"), do(session.step, 1), repeats=True, any_moment=True)
        slider = ui.slider(ui.say("timeline"), len(session.line) - 1, session.index, session.scrub)
        actions: dict[str, Action] = {
            "pause" if session.automatic else "automatic": session.setting(Session.automatic, not session.automatic),
            "less" if session.more else "more": session.setting(Session.more, not session.more),
        }
        return (
            tag("div.row.steps", back, slider, forward),
            fields(ui.button(ui.say(key), action, any_moment=True) for key, action in actions.items()),
            self._branches(ui),
            self._more(ui) if session.more else tag("div.projected", self._predict(ui)),
        )

    def _branches(self, ui: Controls) -> Html | None:
        branches = [
            ui.button(
                ui.say("branch-turns", first=left.state.turns + 1, last=max(end.state.turns, left.state.turns + 1)),
                do(self.model.take, end),
                any_moment=True,
            )
            for left, end in self.model.forks()
        ]
        return tag("div.row.small.extra", ui.say("other-lines"), branches) if branches else None

    def _predict(self, ui: Controls) -> Html:
        return ui.check("switch-predict", *self.model.bind(Session.predict))

    def _more(self, ui: Controls) -> Html:
        session = self.model
        return join(
            fields(
                self._predict(ui),
                ui.check("switch-graph", *session.bind(Session.graph)),
                ui.check("switch-careful", *session.bind(Session.careful)),
            ),
        )


class Log(Panel[Session]):
    """The teams, the other hands, and the turns before the last."""

    def draw(self, ui: Controls) -> object:
        session, game = self.model, self.model.game
        teams = " / ".join(game_log.side_name(team, ui.lang) for team in game.rules.teams)
        earlier = recent_turns(session, ui.lang, TURNS_TOLD)[1:]
        return tag(
            "div.extra",
            tag("p.small", ui.say("labelled", label=ui.say("teams"), value=teams)) if teams else None,
            self._hands(ui, game.state) if isinstance(game.state, CardState) and session.analysing else None,
            (tag("p.small", told) for told in earlier),
        )

    def _hands(self, ui: Controls, state: CardState) -> Html:
        session, rows = self.model, []
        for seat, (colour, hand) in enumerate(zip(session.game.players, state.hands, strict=True)):
            if hand and seat != state.turn:
                cards = (html.card(card, ui.lang) for card in hand)
                rows.append(tag("div", html.player(colour, ui.lang), cards))
        piles = ui.say("piles", game=session.game.name, stock=len(state.stock), discards=len(state.discards))
        return join(tag("div.hands", rows), tag("p.small", piles)) if rows else Html()
