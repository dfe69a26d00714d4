"""Playing: throw or draw, move, step back and forward."""

from typing import Any

from explorer.kits.cards import RANKS
from explorer.ui import turn
from explorer.ui.page import Widget, numbers
from explorer.ui.widgets import Timeline
from explorer.view import html, story
from explorer.view.html import Html, join, tag

PACE = 800


class Play(turn.TurnPage):
    more = False

    def build(self) -> list[Widget]:
        session = self.session
        timeline = self._make(Timeline, "timeline", label=self.say("timeline"))
        timeline.on_msg(self.app.panel_message)
        self.follow(timeline, last=lambda: len(session.line) - 1, index=lambda: session.index)
        back, forward = (
            self.button(key, lambda n=n: self.scrub(session.index + n)) for key, n in (("back", -1), ("forward", 1))
        )
        automatic = self.button("automatic", lambda: setattr(session, "automatic", not session.automatic))
        self.follow(automatic, description=lambda: self.say("pause" if session.automatic else "automatic"))
        return [
            self.panel(self.table),
            self.panel(self.status, "status", live=True),
            self.row(back, timeline, forward, classes="steps"),
            self.row(
                self.button("undo", session.undo), automatic, self.button("less" if self.more else "more", self.toggle)
            ),
            *(self.settings() if self.more else [self.switch("predict")] if self.app.projector else []),
            self.panel(lambda: [tag("div.extra", self.log()), self.text_view()]),
        ]

    def toggle(self) -> None:
        self.more, self.app.stale = not self.more, True

    def switch(self, name: str) -> Widget:
        return self.check(f"switch-{name}", getattr(self.session, name), self.sets(name, owner=self.session))

    def settings(self) -> list[Widget]:
        session = self.session
        if self.game.name == "sniggle":
            a, b = (self.select(self.say(f"die-{n}"), numbers(range(1, 7)), n) for n in (1, 2))
            by_hand = [a, b, self.button("set-dice", lambda: session.receive([a.value, b.value]))]
        else:
            card = self.select(
                self.say("choose-card"), [(self.say("card-name", rank=rank), rank) for rank in RANKS], "A"
            )
            by_hand = [card, self.button("set-card", lambda: session.receive(card.value))]
        switches = ["predict", "graph", "careful", *["open_hands"] * (self.game.name == "pegs")]
        return [self.row(*by_hand, classes="narrow"), self.row(*map(self.switch, switches))]

    def scrub(self, index: int) -> None:
        self.session.automatic = False
        self.session.go_to(index)

    def table(self) -> Html:
        session, game, lang = self.session, self.game, self.lang
        if game.winners:
            return join(
                tag("h2", map(html.chip, game.winners), story.winners(game, lang)),
                self.action("page-new", "go", "new", "primary"),
            )
        actions = []
        if session.hand_hidden and not session.computer_to_play:
            actions.append(self.action("show-hand", "show", kind="primary"))
        elif session.wants_tick:
            pass
        elif session.computer_to_play:
            actions.append(self.action("resume", "resume", kind="primary"))
        elif game.waiting:
            actions.append(self.action(f"receive-{game.name}", "receive", kind="primary"))
        elif not session.lights_on:
            actions.append(self.action("reveal", "reveal", kind="primary"))
        elif session.may_skip and (session.using or not game.hand):
            actions.append(self.action(f"skip-{game.name}", "skip", kind="primary"))
        seat = (
            tag("span.small", " ", self.say(f"seat-{session.seats[game.turn]}")) if session.computer_to_play else None
        )
        return join(
            tag("h2", html.chip(game.turn), self.say("to-play", colour=game.turn), seat),
            tag("div.row", turn.means(session, lang), actions),
        )

    def status(self) -> Html:
        session, game = self.session, self.game
        if told := turn.feedback(session, self.lang):
            return told
        latest = story.last_turns(game, self.lang, 1, not session.open_hands)
        if game.winners or game.waiting or session.wants_tick or not session.lights_on:
            prompt = "predict" if session.predict and not game.waiting and not game.winners else ""
        elif session.may_skip:
            prompt = "may-discard" if session.moves_of(None) else f"stuck-{game.name}"
        elif game.table.rest:
            prompt = "second"
        else:
            prompt = "first" if session.moves() else "none"
        facts = {"game": game.name, "n": abs(game.table.rest)}
        return join(tag("p", latest), tag("p.note", self.say(f"prompt-{prompt}", **facts)) if prompt else None)

    def log(self) -> Html:
        session, game, lang = self.session, self.game, self.lang
        table: Any = game.table
        hands = []
        for seat, hand in enumerate(getattr(table, "hands", [])):
            colour = game.players[seat]
            mine = colour == session.lone_person
            if hand and seat != table.turn:
                hands.append(
                    tag(
                        "div",
                        html.player(colour, lang),
                        (html.card(c if session.open_hands or mine else None, lang) for c in hand),
                    )
                )
        teams = " / ".join(story.side_name(team, lang) for team in game.rules.teams)
        return join(
            tag("p.small", self.say("labelled", label=self.say("teams"), value=teams)) if teams else None,
            [
                tag("div.hands", hands),
                tag("p.small", self.say("piles", stock=len(table.stock), discards=len(table.discards))),
            ]
            if hands
            else None,
            (tag("p.small", told) for told in story.last_turns(game, lang, 4, not session.open_hands)[1:]),
        )

    def do_scrub(self, index: str) -> None:
        self.scrub(int(index))

    def do_receive(self, _: str) -> None:
        self.session.receive()

    def do_show(self, _: str) -> None:
        self.session.hand_shown = True

    def do_reveal(self, _: str) -> None:
        self.session.revealed = True

    def do_resume(self, _: str) -> None:
        self.session.tick()

    def click(self, square: str) -> None:
        if not self.session.computer_to_play:
            self.session.click(square)

    def delay(self) -> int:
        return PACE if self.session.wants_tick else 0

    def tick(self) -> None:
        self.session.tick()
