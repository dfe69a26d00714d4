"""Choose the board, the players, the teams and the rules."""

from typing import Any

from explorer.analysis.strategies import STRATEGIES
from explorer.engine import words
from explorer.engine.board import Plan
from explorer.engine.errors import within
from explorer.engine.rules import Rules
from explorer.files import positions
from explorer.files.boards import shipped_plans
from explorer.games.pegs.options import PRESETS
from explorer.models.session import PERSON, any_seed
from explorer.ui.page import Page, Widget, numbers
from explorer.view.html import tag
from explorer.view.rulebook import board_name, options_told
from explorer.view.scene import Scene, scene_of


def reseated(rules: Rules[Any], plan: Plan, players: int, teams: int, options: dict[str, Any]) -> Rules[Any]:
    """As many of these players and teams as the board allows."""
    players = min(players, len(plan.colours()), rules.MOST_PLAYERS)
    return positions.make_rules(
        rules.game, plan, players, teams if teams and players % teams == 0 and players > teams else 0, options
    )


class NewGame(Page):
    def enter(self) -> None:
        self.rules, self.seats, self.seed = self.game.rules, dict(self.session.seats), ""
        self.open_hands = self.session.open_hands

    def change(self, **changes: Any) -> None:
        rules, self.app.stale = self.rules, True
        now: dict[str, Any] = {
            "plan": rules.plan,
            "players": len(rules.players),
            "teams": len(rules.teams),
            "options": rules.changes(),
        }
        self.rules = reseated(rules, **now | changes)

    def build(self) -> list[Widget]:
        rules, count = self.rules, len(self.rules.players)
        known = [*shipped_plans().values(), self.game.rules.plan, *(end.rules.plan for end in self.session.branches)]
        plans = [(board_name(plan, self.lang), plan) for plan in dict.fromkeys(known) if plan.game == rules.game]
        most = min(rules.MOST_PLAYERS, len(rules.plan.colours()))
        fields = [
            self.select(self.say("board"), plans, rules.plan, lambda plan: self.change(plan=plan)),
            self.select(self.say("players"), numbers(range(2, most + 1)), count, lambda n: self.change(players=n)),
        ]
        if rules.TEAMS:
            teams = [(self.say("team-count", n=n), n) for n in (0, 2, 3, 4) if not n or (count % n == 0 and count > n)]
            presets = [(self.say(f"preset-{name}"), name) for name in PRESETS]
            preset = next((name for name in PRESETS if rules.read_options({"preset": name}) == rules.options), "")
            presets += [] if preset else [(self.say("page-house"), "")]
            fields.append(self.select(self.say("teams"), teams, len(rules.teams), lambda n: self.change(teams=n)))
            fields.append(
                self.select(self.say("preset"), presets, preset, lambda name: self.change(options={"preset": name}))
            )
        kinds = self.named("seat", (PERSON, *STRATEGIES))
        seats = [
            self.select(
                self.say(f"player-{c}"),
                kinds,
                self.seats.get(c, PERSON),
                lambda kind, c=c: self.seats.update({c: kind}),
            )
            for c in rules.players
        ]
        changed = " ".join(options_told(rules.changes(), self.lang))
        return [
            self.row(*fields),
            self.row(*seats),
            self.check("switch-open_hands", self.open_hands, self.sets("open_hands")) if rules.TEAMS else None,
            self.row(
                self.entry(self.say("seed-optional"), self.seed, self.sets("seed")),
                self.button("start-game", self.start, True),
            ),
            self.panel(lambda: tag("p.small", changed or self.say("sheet-rules"), " ", self.say("more-options"))),
        ]

    def start(self) -> None:
        with within(self.say("seed")):
            seed = words.seed(self.seed) if self.seed.strip() else any_seed()
        self.app.play(positions.new_game(self.rules, seed))
        self.session.seats = {c: kind for c, kind in self.seats.items() if kind != PERSON and c in self.rules.players}
        self.session.open_hands = self.open_hands

    def scene(self) -> Scene:
        return scene_of(positions.new_game(self.rules), self.lang, ())
