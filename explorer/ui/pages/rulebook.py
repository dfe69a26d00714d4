"""Each rule, with an example to play with."""

from explorer.engine.errors import InvalidInput
from explorer.lessons.levels import Level
from explorer.lessons.practice import exercise
from explorer.models.session import Session
from explorer.ui import turn
from explorer.ui.page import Widget
from explorer.view import levels as shown
from explorer.view import story
from explorer.view.html import Html, button, citation, join, tag
from explorer.view.rulebook import rule_text
from explorer.view.scene import Scene


class Rulebook(turn.TurnPage):
    rule, seed = "", 0

    @property
    def session(self) -> Session:
        return self.example

    def enter(self) -> None:
        self.rules = self.app.game.rules
        self.do_rule(self.rule if self.rule in self.rules.in_force() else self.rules.in_force()[0])

    def do_rule(self, rule: str) -> None:
        self.seed = self.seed + 1 if rule == self.rule else 0
        self.level: Level | None = None
        try:
            self.level = exercise(self.rules, rule, self.seed)
        except InvalidInput as error:
            if error.key != "no-exercise":
                raise
        self.rule, self.touched = rule, False
        self.example = Session(self.level.game if self.level else self.app.game)

    def build(self) -> list[Widget]:
        return [self.panel(lambda: map(self.entry_of, self.rules.in_force()))]

    def entry_of(self, rule: str) -> Html:
        lang, here = self.lang, rule == self.rule
        title = button(
            citation(rule, self.rules.mark(rule), lang), "rule", rule, kind="block tab", aria_expanded=str(here).lower()
        )
        if not here:
            return title
        if self.level is None:
            example = tag("p.small", self.say("bad-no-exercise", rule=rule))
        elif self.touched:
            told = turn.feedback(self.session, lang) or tag("p", story.last_turns(self.game, lang))
            example = join(turn.means(self.session, lang), told)
        else:
            tip = None if self.game.waiting else tag("p.small", self.say("try-it"))
            example = join(
                tag("p", tag("i", self.level.task(lang))),
                shown.given(self.level, lang),
                shown.answer(self.level, lang),
                tip,
            )
        return tag(
            "div.note",
            title,
            rule_text(self.rules, rule, lang),
            example,
            tag("p", self.action("another", "rule", rule)),
        )

    def scene(self) -> Scene:
        return (
            self.session.scene(self.lang)
            if self.touched or not self.level
            else shown.answer_scene(self.level, self.lang)
        )

    def click(self, square: str) -> None:
        self.touched = True
        self.session.click(square)
