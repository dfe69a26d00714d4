"""Each rule, with an example to play with."""

from explorer.app.learn.practice import Example
from explorer.app.page import Page, Widgets, under_way
from explorer.app.play import turn
from explorer.draw import Html, game_log, join, tag
from explorer.draw import levels as shown
from explorer.draw.html import citation
from explorer.draw.rulebook import about_board, place_on_sheet, rule_text, rules_with
from explorer.engine import Game
from explorer.ui import Controls, do, live


class Rulebook(Page):
    def build(self) -> Widgets:
        self.on_board = self.example = self.models.example
        self.example.follow(self.game)
        self.jobs = [self.example.job]
        return [self.panel(self.draw, self.example)]

    def position_shown(self) -> Game:
        return self.example.session.game

    def draw(self, ui: Controls) -> object:
        found = rules_with(self.game.rules, self.example.search, ui.lang)
        return (
            ui.entry(ui.say("search-rules"), *self.example.bind(Example.search)),
            live(None if found else tag("p.note", ui.say("no-rule-found"))),
            (self.entry(ui, rule) for rule in found),
            tag("p.small", about_board(self.game.rules, ui.lang)),
        )

    def entry(self, ui: Controls, rule: str) -> Html:
        rules, here, choose = self.game.rules, rule == self.example.rule, do(self.example.choose, rule)
        cited = citation(rule, rules.mark(rule), ui.lang, rules.game)
        title = ui.button(cited, choose, "block tab", any_moment=True, aria_expanded=str(here).lower())
        if not here:
            return join(title, rule_text(rules, rule, ui.lang) if self.example.search.strip() else None)
        another = ui.button(ui.say("another"), self.example.another, repeats=True)
        place = tag("p.small", place_on_sheet(rules, rule, ui.lang))
        return tag("div.note", title, rule_text(rules, rule, ui.lang), place, self.illustration(ui), tag("p", another))

    def onward(self, ui: Controls) -> Html | None:
        """Once it is touched the example is a game, whose next step may not be on the board."""
        session, game = self.example.session, self.example.session.game
        if game.waiting:
            return ui.button(ui.say("receive", game=game.name), session.receive)
        return ui.button(ui.say("skip", game=game.name), session.skip) if turn.may_pass(session) else None

    def illustration(self, ui: Controls) -> Html:
        level, session = self.example.level, self.example.session
        if not self.example.searched:
            return under_way(ui, self.example.job, self.example.go_on)
        if level is None:
            return tag("p.small", ui.say("bad-no-exercise", rule=self.example.rule))
        if self.example.touched:
            told = turn.feedback(ui, session) or tag("p", game_log.last_turns(session.game, ui.lang))
            return join(tag("div.row", turn.dice_or_cards(ui, session), self.onward(ui)), live(told, kind="status"))
        return join(
            tag("p", tag("i", level.task(ui.lang))),
            shown.given(level, ui.lang),
            shown.answer(level, ui.lang),
            None if level.game.waiting else tag("p.small", ui.say("try-it")),
        )
