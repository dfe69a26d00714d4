"""The screens that tell the rules: How to play, and the rulebook with an example of each rule."""

from dataclasses import dataclass

from explorer.app.learn.how_to_play import Tutorial
from explorer.app.learn.learner import Example
from explorer.app.page import Page, Widgets, under_way
from explorer.app.page_id import PageId
from explorer.app.play import turn
from explorer.app.play.forms import USUAL_LEVEL
from explorer.app.play.session import any_seed
from explorer.draw import Html, game_log, html, join, tag
from explorer.draw import levels as shown
from explorer.draw.html import citation
from explorer.draw.rulebook import about_board, place_on_sheet, plain_entry, rule_text, rules_with
from explorer.engine import Game, spec_of
from explorer.files import positions
from explorer.files.positions import reseated
from explorer.files.records import Saved
from explorer.lessons.how_to_play import TutorialStep
from explorer.ui import Action, Controls, do, live

PACE = 1000  # milliseconds between two steps of the computer's
NEXT_KEYS, BACK_KEYS = "ArrowRight PageDown", "ArrowLeft PageUp"  # a presenter's remote sends the Page keys


@dataclass
class TutorialView:
    model: Tutorial
    onward: Action | None = None  # to a whole game, where there is somewhere to play one

    def draw(self, ui: Controls) -> object:
        step = self.model.step
        return tag("div.how", self._step(ui, step) if step else self._game(ui)), self._buttons(ui)

    def _title(self, ui: Controls, name: str) -> str:
        return ui.say(f"how-title-{name}", game=self.model.rules.game)

    def _step(self, ui: Controls, step: TutorialStep) -> Html:
        rules = step.game.rules
        point, *lines = spec_of(rules).teaching.points(rules, ui.lang)[step.name].splitlines()
        you = tag("p.point", ui.say("you-are"), " ", html.player(step.game.turn, ui.lang))
        return join(
            live(tag("h2", self._title(ui, step.name), data_in_view=step.name), tag("p.point", point)),
            self._task(ui, step) if step.goal else you if step.name == "aim" else None,
            tag("ul.points", (tag("li", line) for line in lines)) if lines else None,
        )

    def _task(self, ui: Controls, step: TutorialStep) -> Html:
        assert step.goal
        tutorial, session, name = self.model, self.model.attempt, step.game.name
        if tutorial.solved:
            return live(tag("p.yes.hurray", tag("b", "✓ ", ui.say("how-well-done")), html.confetti()), kind="task")
        if tutorial.missed:
            again = ui.action("retry", do(tutorial.go_to, tutorial.index))
            return live(tag("p.note", ui.say("goal-missed")), again, kind="task")
        if session.game is not step.game:
            todo = ui.say("prompt-second", game=name, n=abs(session.game.state.rest))
        else:
            todo = ui.say(f"how-do-{step.goal.kind}", game=name, other=step.game.players[1])
        heard = tag("span.unseen", " ", step.move.say(ui.lang)) if step.move and session.game is step.game else None
        answer = turn.feedback(ui, session) if session.refusal or session.choices else None
        return live(turn.dice_or_cards(ui, session), answer or tag("p.note", todo, heard), kind="task")

    def _game(self, ui: Controls) -> Html:
        tutorial, session = self.model, self.model.guided
        game = session.game
        if game.winners:
            won = game.winners[0] not in session.seats
            return join(
                live(tag("h2", ui.say("how-you-win" if won else "how-you-lose"))),
                ui.action("how-again", tutorial.play_again),
            )
        new_rule = tutorial.new_rule and not (session.computer_to_play or session.refusal or session.choices)
        told = tag("p.note", ui.say("how-game", colour=game.turn)) if not game.state.turns else None
        if new_rule:
            rule = plain_entry(game.rules, tutorial.new_rule, ui.lang)
            told = tag("div.tip-rule", tag("b", ui.say("how-new-rule")), rule)
        if session.computer_to_play:
            tray = turn.tray(
                ui, session, ui.button(ui.say("resume"), session.tick, "unseen", data_after=PACE, tabindex=-1)
            )
        else:
            tray = turn.tray(ui, session)
        return join(turn.banner(ui, session), tray, live(told), turn.commentary(ui, session))

    def _buttons(self, ui: Controls) -> Html:
        tutorial, here = self.model, self.model.index
        names = [*(step.name for step in tutorial.steps), "game"]
        dots = [
            ui.button(
                "",
                do(tutorial.go_to, n),
                "dot",
                aria_label=ui.say("how-step", n=n + 1, title=self._title(ui, name)),
                aria_current="step" if n == here else None,
            )
            for n, name in enumerate(names)
        ]
        back = ui.button("‹", do(tutorial.go_to, here - 1), data_keys=BACK_KEYS, aria_label=ui.say("back"))
        if tutorial.wants_move:
            onward = ui.button(ui.say("how-show"), tutorial.show_move, data_keys=NEXT_KEYS)
        elif tutorial.step:
            onward = ui.button(ui.say("how-next"), do(tutorial.go_to, here + 1), "primary", data_keys=NEXT_KEYS)
        elif self.onward:
            onward = ui.action("how-real-game", self.onward, "primary" if tutorial.guided.game.winners else "")
        else:
            onward = Html()
        return tag("div.how-buttons.last", back if here else tag("span"), tag("div.dots", dots), onward)


class How(Page):
    HANDS_ON = True

    def build(self) -> Widgets:
        self.on_board = tutorial = self.models.tutorial
        tutorial.follow(self.game.rules)
        in_class = self.as_pupil.admitted or self.workspace.pupil
        return [self.panel(TutorialView(tutorial, None if in_class else self.play).draw, tutorial)]

    def play(self) -> None:
        """A whole game against the computer, with the board and the rules that have just been taught."""
        game = positions.new_game(reseated(self.models.tutorial.rules), any_seed())
        self.workspace.play(Saved(game, seats=dict.fromkeys(game.players[1:], USUAL_LEVEL)))

    def position_shown(self) -> Game:
        """A new game, which takes this board and these rules to the class."""
        return positions.new_game(self.game.rules, any_seed())

    def about_position(self) -> dict[str, str]:
        return {"page": PageId.HOW.value}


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
