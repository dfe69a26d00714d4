"""Any run of actions, repeats, changes of page, game and language, and reloads loses nothing and never fails."""

import os
import re
from unittest import mock

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from explorer import pegs, share_code, sniggle
from explorer.analysis.jobs import WORKERS_VARIABLE
from explorer.app.keep.opening import FileKind, open_text
from explorer.app.page_id import EXPLORING, PageId
from explorer.app.play.session import Session
from explorer.files import codes, positions, records
from explorer.lessons import own
from explorer.lessons.levels import Goal
from explorer.ui.base import Panel
from tests.tab import Tab

GAMES = [sniggle(board="sniggle-mini").throw(), pegs(players=4, teams=2, red="t8 t20", blue="t12", hand=["7", "2"])]
LEVELS = [own.make_level(sniggle(red=square, roll=(1, 2)), Goal("turn")) for square in ("h3", "c7", "e5")]
LESSON = codes.pack(own.lesson_data(own.make_lesson("Steps", LEVELS)))
TYPED = ["3", "", "forward 2", "é" * 61]
# Their pages are worked out anew, and may differ by how far the work has got.
WORKED_OUT = {PageId.COACH, PageId.REVIEW, PageId.RULEBOOK, PageId.ODDS}
ANY = st.integers(0, 10**4)


def work(workspace):
    """All that the user has made, read without the help of the code that stores it."""
    lesson = workspace.lesson
    found = {
        "progress": workspace.progress.code(),
        "lesson": (lesson.title, [(level.game.pieces, level.goal, level.caption) for level in lesson.levels]),
        "typed": (workspace.share_code, workspace.progress_codes.text, workspace.worksheets.pupils),
    }
    for name, models in workspace.game_models.items():
        game, parts = models.play, vars(models)
        found[name] = [records.screen_record(saved) for saved in (game.saved(), *game.earlier)]
        if learner := models.learner:
            found[name, "learner"] = learner.lesson.name, learner.index, learner.state, learner.marks
            found[name, "level"] = records.record(learner.session.game)
        if "board" in parts:
            found[name, "board"] = models.board.board_spec.stored()
        if "exploration" in parts and models.exploration.board.changed:
            lines = models.exploration.board.lines
            found[name, "analysis"] = [[positions.position(moment) for moment in line] for line in lines]
        if "house_rules" in parts and models.house_rules.changes() != models.house_rules.rules.changes():
            found[name, "rules"] = models.house_rules.changes()
        if "lab" in parts and models.lab.runs:
            found[name, "lab"] = [repr(simulation.results) for run in models.lab.runs for simulation in run]
    return found


class User(RuleBasedStateMachine):
    # No user can open a lesson's file from the Share page, as `arrive` would.
    @initialize(game=st.sampled_from(GAMES), place=st.sampled_from([one for one in PageId if one != PageId.SHARE]))
    def arrive(self, game, place):
        self.patches = [
            mock.patch("secrets.randbelow", lambda _: 7),
            mock.patch("explorer.ui.model.AT_ONCE", 60),  # so that what is on screen does not depend on the clock
            mock.patch.dict(os.environ, {WORKERS_VARIABLE: "1"}),
        ]
        for patch in self.patches:
            patch.start()
        self.tab = Tab(f"code={share_code(game)}&page={place}")
        open_text(self.tab.workspace, LESSON, FileKind.LESSON)

    def teardown(self):
        for patch in getattr(self, "patches", ()):
            patch.stop()
        if hasattr(self, "tab"):
            self.tab.close()

    def controls(self):
        return self.tab.screen.controls([widget for widget in self.tab.app.page.widgets if isinstance(widget, Panel)])

    @rule(choices=st.lists(ANY, min_size=1, max_size=4))
    def use_controls_and_click_twice(self, choices):
        for n in choices:
            if not (controls := [control for control in self.controls() if control.kind != "file"]):
                return
            control, workspace = controls[n % len(controls)], self.tab.workspace
            values = {"select": str(n % min(4, len(control.options()) or 1)), "checkbox": n % 2, "range": str(n % 3)}
            before, removals = work(workspace), workspace.removals
            control.use(values.get(control.kind, TYPED[n % len(TYPED)]))
            if control.kind == "button" and not control.element.has_attr("data-repeats"):
                once = work(workspace)
                control.use()
                assert work(workspace) == once
            if len(workspace.removals) > len(removals) and n % 2:
                self.tab.screen.press("bring_back")
                assert work(workspace).items() >= before.items()

    @rule(choices=st.lists(ANY, min_size=1, max_size=3))
    def click_squares(self, choices):
        for n in choices if not self.tab.app.page.WIDE else ():
            scene = self.tab.app.board.scene
            squares = list(scene.lit or (scene.pieces if n % 2 else ()) or scene.board.ids)
            self.tab.screen.click(squares[n % len(squares)])

    @rule()
    def wait(self):
        self.tab.screen.tick()

    @rule(place=st.sampled_from(PageId), game=st.sampled_from(["sniggle", "pegs"]), lang=st.sampled_from(["en", "fr"]))
    def go_elsewhere(self, place, game, lang):
        workspace = self.tab.workspace
        before = work(workspace)
        workspace.switch(game)
        workspace.speak(lang)
        workspace.share() if place is PageId.SHARE else workspace.go(place)
        after = work(workspace)
        assert {key: after.get(key) for key in before} == before

    def seen(self):
        app = self.tab.app
        app.workspace.jobs.stop()
        if isinstance(session := getattr(app.board.model, "session", app.board.model), Session):
            session.quiet()  # the answer to the last click is not work
        app.workspace.lesson.incoming = None  # nor is an "Are you sure?"
        app.workspace.teacher_form.names_until = 0  # and a reload hides the pupils' names
        page = " ".join(widget.html for widget in app.page.widgets if isinstance(widget, Panel))
        words = sorted(re.findall(r"\w+", page))  # alike pieces may come back in another order
        fresh = (
            app.workspace.page_id in WORKED_OUT
            or app.workspace.page_id in EXPLORING
            or (app.workspace.page_id is PageId.LAB and app.workspace.models.lab.variant)
        )
        return (
            work(app.workspace),
            app.workspace.lang,
            app.workspace.game_name,
            app.workspace.page_id,
            None if fresh else words,
        )

    @rule()
    def reload(self):
        before = self.seen()
        self.tab.load()
        assert self.tab.app.autosave.news == ""
        assert self.seen() == before

    @invariant()
    def nothing_has_failed(self):
        assert self.tab.app.failures == []


# Runs are short, and shrinking one would take minutes.
User.TestCase.settings = settings(max_examples=25, stateful_step_count=16, phases=[Phase.generate])
TestUser = User.TestCase


def test_a_drawn_boards_faults_name_no_line_of_a_file_after_a_reload():
    tab = Tab("page=board")
    tab.screen.press("Wipe")
    before = tab.screen.text
    tab.load()
    assert "Not playable yet" in before
    assert "line " not in tab.screen.text.partition("Not playable yet")[2]
    tab.close()
