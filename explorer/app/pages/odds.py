"""Every roll or card at a glance, and the reach and threat maps."""

from fractions import Fraction

from explorer.analysis import exact
from explorer.app.page import Widgets
from explorer.app.pages.insight import Insight, under_way
from explorer.engine.chances import Prospect
from explorer.engine.kit import Draw
from explorer.models.odds import ROLLS, THREAT, VIEWS, OddsMap, exactly
from explorer.view import html
from explorer.view.html import Html, join, tag
from explorer.view.scene import pieces_of
from explorer.widgets.actions import do
from explorer.widgets.controls import Controls, fields, live


def chance_at(ui: Controls, square: str, chance: Fraction) -> str:
    return ui.say("labelled", label=ui.say("a-square", square=square), value=exactly(chance, ui.lang))


class Odds(Insight):
    def build(self) -> Widgets:
        self.on_board = self.map = self.desk.odds
        self.map.follow(self.game)
        return super().build()

    def draw(self, ui: Controls) -> object:
        view, name = self.map.view, self.game.name
        views = [
            ui.button(ui.say(f"view-{one}", game=name), self.map.setting(OddsMap.view, one), pressed=one == view)
            for one in VIEWS
        ]
        return (
            self.whose_turn(ui),
            tag("div.row", views),
            fields(self.opponents(ui) if view == THREAT else None),
            tag("div", self.draws(ui) if view == ROLLS else None),
            live(None if view == ROLLS else self.chances(ui)),
        )

    def opponents(self, ui: Controls) -> Html:
        anyone = [] if self.desk.spec.kit.hands else [(ui.say("any-opponent"), "")]
        opponents = anyone + ui.named("player", exact.opponents(self.map.game))
        return join(
            ui.select(ui.say("threat-by"), opponents, *self.map.bind(OddsMap.by)),
            ui.check("with-doubles", *self.map.bind(OddsMap.doubles)) if self.map.offers_doubles else None,
        )

    def draws(self, ui: Controls) -> Html:
        prospects, name = self.map.prospects, self.game.name
        detail = None
        if self.map.shown is not None:
            chosen = prospects[self.map.shown]
            counts = {"outcomes": chosen.outcomes, "captures": chosen.captures}
            detail = tag("p.note", ui.say("prospect", chance=exactly(chosen.chance, ui.lang), **counts), role="status")
        key = ui.say("prospects-key" if prospects else "too-many-pieces", game=name)
        return join(
            tag("p", tag("b", ui.say("lost", game=name, chance=exactly(self.map.odds.lost_turn, ui.lang)))),
            tag("div.prospects", (self.cell(ui, draw, prospect) for draw, prospect in prospects.items())),
            detail,
            tag("p.small", key, " ", ui.say("assumes-reach", game=name)),
        )

    def cell(self, ui: Controls, draw: Draw, prospect: Prospect) -> Html:
        lines: list[object]
        if isinstance(draw, str):
            lines = [tag("b", ui.say("card-name", rank=draw)), prospect.chance]
        else:
            lines = [[html.die(value, value != draw[0]) for value in draw]]
        if prospect.outcomes:
            lines += [ui.say("n-outcomes", n=prospect.outcomes), ui.say("n-captures", n=prospect.captures)]
        else:
            lines.append(ui.say("no-outcome"))
        return ui.button((tag("span", line) for line in lines), do(self.map.show, draw), pressed=draw == self.map.shown)

    def chances(self, ui: Controls) -> Html:
        view, square, chances = self.map.view, self.map.square, self.map.chances()
        if chances is None:
            return under_way(ui, self.map.job, self.map.count)
        told = chance_at(ui, square, chances.get(square, Fraction())) if square else ui.say(f"about-{view}")
        assumes = "assumes-doubles" if view == THREAT and self.map.doubles else f"assumes-{view}"
        every = (tag("li", chance_at(ui, square, chance)) for square, chance in chances.items())
        return join(
            tag("p.note", told),
            tag("div", self.pieces_at_risk(ui)),
            tag("p.small", ui.say(assumes, game=self.game.name)),
            tag("details", tag("summary", ui.say("every-square")), tag("ul", every)),
        )

    def pieces_at_risk(self, ui: Controls) -> Html | None:
        """On the threat map, the player's own; on the reach map, the opponents'."""
        game, own = self.map.game, self.map.view == THREAT
        board, side = game.rules.board, game.rules.sides[game.rules.side[game.table.turn]]
        odds = (self.map.chances() or {}) if own else self.map.odds.threats
        lines = [
            tag("p", html.chip(colour), chance_at(ui, square, odds.get(square, Fraction())))
            for square, colour in pieces_of(game).items()
            if (colour in side) == own and board.kind[board.index[square]] not in ("start", "finish", "goal")
        ]
        return join(tag("h3", ui.say(f"pieces-{self.map.view}")), lines) if lines else None
