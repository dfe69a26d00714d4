"""Every roll or card at a glance, and the reach and threat maps."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from explorer.analysis import exact
from explorer.engine.game import Game
from explorer.text import percent
from explorer.ui.page import Page, Widget
from explorer.view import html
from explorer.view.html import Html, button, join, tag
from explorer.view.scene import Heat, Scene, pieces_of, scene_of

VIEWS = ("rolls", "reach", "threat")
MOST_PAWNS = 8
"""With more, the outcomes of the 21 rolls run to millions, and are not counted."""


def exactly(chance: Fraction, lang: str) -> str:
    return f"{chance} {'=' if (chance * 1000).denominator == 1 else '≈'} {percent(float(chance), lang)}"


def on_map(chance: Fraction) -> str:
    """Whole percents, in which 0 and 100 are kept for the impossible and the certain."""
    return str(100 * chance if chance in (0, 1) else min(99, max(1, round(100 * chance))))


class Insight(Page):
    """A page that would give a hidden hand away."""

    def build(self) -> list[Widget]:
        if self.session.hand_hidden:
            return [self.panel(lambda: tag("p.note", self.say("hand-hidden")))]
        return self.insight()

    def insight(self) -> list[Widget]:
        raise NotImplementedError

    def whose_turn(self) -> Html:
        return tag("h2", html.chip(self.game.turn), self.say("to-play", colour=self.game.turn))


class Odds(Insight):
    view, by, doubles = "rolls", "", False

    def enter(self) -> None:
        self.position = self.game.undo() if self.game.table.rest else self.game
        survey = exact.survey(self.position)
        self.odds = survey.odds()
        self.few_pawns = self.game.name == "sniggle" and max(map(len, self.game.rules.pieces)) <= MOST_PAWNS
        self.prospects: Mapping[Any, Any] = survey.prospects() if self.few_pawns or self.game.name == "pegs" else {}
        self.shown: Any = None
        self.by = self.by if self.by in exact.opponents(self.position) else ""
        self.doubles &= self.few_pawns
        self.dangers: dict[object, dict[str, Fraction]] = {}
        self.square: str | None = None

    def insight(self) -> list[Widget]:
        anyone = [(self.say("any-opponent"), "")] * (self.game.name == "sniggle")
        opponents = anyone + self.named("player", exact.opponents(self.position))
        controls = self.row(
            self.select(self.say("threat-by"), opponents, self.by, self.sets("by")),
            self.check("with-doubles", self.doubles, self.sets("doubles")) if self.few_pawns else None,
        )
        # All three views are built at once: making widgets would double the time to switch between them.
        self.follow(controls.layout, display=lambda: None if self.view == "threat" else "none")
        return [
            self.panel(self.top),
            controls,
            self.panel(lambda: self.rolls() if self.view == "rolls" else None),
            self.panel(lambda: None if self.view == "rolls" else self.map(), live=True),
        ]

    def top(self) -> Html:
        views = [button(self.say(f"view-{v}", game=self.game.name), "view", v, pressed=v == self.view) for v in VIEWS]
        return join(self.whose_turn(), tag("div.row", views))

    def rolls(self) -> Html:
        lang, game, cells = self.lang, self.game.name, []
        for n, (value, prospect) in enumerate(self.prospects.items()):
            face = (
                [html.die(value[0]), html.die(value[1], value[0] != value[1])]
                if game == "sniggle"
                else tag("b", self.say("card-name", rank=value))
            )
            counts = (
                [self.say("n-outcomes", n=prospect.outcomes), self.say("n-captures", n=prospect.captures)]
                if prospect.outcomes
                else [self.say("no-outcome")]
            )
            chance = tag("span", prospect.chance) if game == "pegs" else None
            cells.append(
                button(
                    [tag("span", face), chance, (tag("span", count) for count in counts)],
                    "show",
                    n,
                    pressed=value == self.shown,
                )
            )
        chosen = self.prospects.get(self.shown)
        detail = chosen and self.say(
            "prospect", chance=exactly(chosen.chance, lang), outcomes=chosen.outcomes, captures=chosen.captures
        )
        return join(
            tag("p", tag("b", self.say(f"lost-{game}", chance=exactly(self.odds.lost_turn, lang)))),
            tag("div.prospects", cells),
            tag("p.note", detail, role="status") if detail else None,
            tag(
                "p.small",
                self.say("prospects-key" if cells else "too-many-pawns"),
                " ",
                self.say("prospects-draw") + " " if game == "pegs" else None,
                self.say(f"assumes-reach-{game}"),
            ),
        )

    def chances(self) -> dict[str, Fraction]:
        if self.view == "reach":
            return self.odds.reach
        if (key := (self.by, self.doubles)) not in self.dangers:
            self.dangers[key] = exact.danger(self.position, by=self.by or None, extra_throws=int(self.doubles))
        return self.dangers[key]

    def map(self) -> Html:
        lang, chances, game = self.lang, self.chances(), self.position
        pieces = pieces_of(game)
        side = game.rules.sides[game.rules.side[game.table.turn]]
        in_the_open = [
            s for s in pieces if game.rules.board.kind[game.rules.board.index[s]] not in ("start", "finish", "goal")
        ]
        listed = [s for s in in_the_open if (pieces[s] in side) == (self.view == "threat")]
        odds = chances if self.view == "threat" else self.odds.threats

        def line(square: str, chance: Fraction) -> str:
            return self.say("labelled", label=self.say("a-square", square=square), value=exactly(chance, lang))

        assumes = f"assumes-{self.view}-{game.name}" + "-doubles" * (self.view == "threat" and self.doubles)
        every = (tag("li", line(square, chance)) for square, chance in chances.items())
        return join(
            tag(
                "p.note",
                line(self.square, chances.get(self.square, Fraction()))
                if self.square
                else self.say(f"about-{self.view}"),
            ),
            tag("h3", self.say(f"pieces-{self.view}")) if listed else None,
            (tag("p", html.chip(pieces[square]), line(square, odds.get(square, Fraction()))) for square in listed),
            tag("p.small", self.say(assumes)),
            tag("details", tag("summary", self.say("every-square")), tag("ul", every), data_name="squares"),
        )

    def scene(self) -> Scene:
        game, lang = self.position, self.lang
        if self.session.hand_hidden or (self.view == "rolls" and self.shown is None):
            return scene_of(game, lang, ())
        if self.view == "rolls":
            table = game.table.copy()
            if game.name == "sniggle":
                game.rules.receive(table, self.shown)
            else:
                game.rules.suppose(table, self.shown)
            return scene_of(Game(game.rules, table), lang)
        heat = {s: Heat(float(p), on_map(p), exactly(p, lang)) for s, p in self.chances().items()}
        return scene_of(game, lang, (), heat=heat, warm=self.view == "threat")

    def click(self, square: str) -> None:
        self.square = square

    def do_view(self, view: str) -> None:
        self.view = view if view in VIEWS else VIEWS[0]

    def do_show(self, n: str) -> None:
        self.shown = list(self.prospects)[int(n)]
