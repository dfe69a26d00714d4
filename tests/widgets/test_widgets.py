"""Each widget alone, with no app around it; and the guard on every click."""

import threading

import ipywidgets
import pytest
import traitlets

from explorer import BoardView, InvalidInput, explore, pegs, sniggle
from explorer.app.learn.learner import Learner
from explorer.lessons.courses import course
from explorer.lessons.progress import Progress
from explorer.ui.controls import do
from explorer.ui.model import Model, batched
from tests.screen import Screen, level_screen, panel


def test_a_board_alone_plays_whole_turns_and_reports_each_game():
    view = BoardView(start := pegs(red="t10", turn="red"))
    screen, seen = Screen(ipywidgets.HBox([view])), []
    view.observe(lambda change: seen.append(change.new), "game")
    screen.press("Deal a hand")
    assert seen == [view.game]
    assert view.game.history()[0] is start
    view.game = sniggle(red="h3", roll=(1, 3))
    screen.click("h3", "h4")
    screen.press("The red pawn moves 3 from h3 to h4.")
    assert screen.board.pieces["h4"] == "red"
    assert view.game.state.rest == 1


def test_a_board_speaks_its_language_and_refuses_another():
    screen = Screen(BoardView(sniggle(red="h3", blue="h4", roll=(1, 2)), lang="fr"))
    screen.click("h4")
    assert "S10" in screen.text
    assert "Le pion bleu" in screen.text
    with pytest.raises(InvalidInput):
        BoardView(sniggle(), lang="xx")


def test_a_board_and_the_explorer_can_be_linked():
    view, app = BoardView(sniggle(red="h3", roll=(1, 2))), explore()
    traitlets.link((view, "game"), (app, "game"))
    Screen(view).click("h3", "h5")
    assert app.board.pieces["h5"] == "red"
    app.game = pegs(red="t10")
    assert Screen(view).board.pieces["t10"] == "red"
    assert app.failures + view.failures == []


def test_a_refusal_shows_both_of_its_rules():
    screen = Screen(BoardView(pegs(red="t4", hand=["9"])))
    screen.click("t4", "t5")
    assert 0 <= screen.text.index("P12") < screen.text.index("P17")


def test_widgets_of_one_model_follow_each_other_and_the_model():
    model = Pile()
    one, other = (Screen(panel(model, model.draw)) for _ in range(2))
    one.type("Note", "a")
    assert other.find("Note").value() == "a"
    model.note = "b"
    assert one.find("Note").value() == "b"


def test_a_lesson_alone_goes_on_to_its_next_level():
    learner = Learner(course("sniggle"), 2, Progress())
    screen = level_screen(learner)
    screen.press("Yes", "Try again", "No", "Next")
    assert learner.index == 3


def test_a_stale_or_doubled_click_on_the_board_never_plays():
    board = Screen(view := BoardView(pegs(red="t10 t30", hand=["7"]))).board
    seen = board.revision
    for square in ("t10", "t10", "t12", "t35"):
        board.receive({"type": "click", "square": square, "revision": seen})
    assert (view.game.event.value.target, view.game.state.rest) == ("t12", 5)


class Pile(Model):
    count = traitlets.Int(5)
    round = traitlets.Int(0)
    note = traitlets.Unicode()

    def moment(self):
        return self.round

    def take(self, n):
        self.count -= n

    def draw(self, ui):
        return [
            ui.button("One", do(self.take, 1)),
            ui.button("All", do(self.take, self.count)),
            ui.button("More", do(self.take, -1), repeats=True, any_moment=True),
            ui.entry("Note", *self.bind(Pile.note)),
        ]


@pytest.fixture
def pile():
    model = Pile()
    return model, Screen(panel(model, model.draw))


def test_any_button_pressed_twice_before_its_repaint_acts_once(pile):
    model, screen = pile
    one = screen.find("One")
    one.use()
    one.use()
    assert model.count == 4
    screen.press("One")
    assert model.count == 3


def test_a_button_is_dropped_once_its_meaning_or_its_moment_has_changed(pile):
    model, screen = pile
    everything, one = screen.find("All"), screen.find("One")
    model.count = 9
    everything.use()
    model.round += 1
    one.use()
    assert model.count == 9


def test_a_click_that_follows_typing_or_another_click_is_not_lost(pile):
    model, screen = pile
    note, one, more = map(screen.find, ("Note", "One", "More"))
    note.use("a")
    one.use()
    model.round += 1
    more.use()
    more.use()
    note.use("ab")
    assert (model.count, model.note) == (6, "ab")


def test_a_misspelt_action_fails_loudly(pile):
    model, screen = pile
    with pytest.raises(LookupError, match="taek"):
        screen.widget.receive({"act": "taek:1", "revision": screen.widget.revision})
    faulty = panel(model, lambda ui: ui.button("One", do(model.taek, 1)))
    assert "taek" in faulty.notices.failures[0]


def test_watchers_hear_of_a_whole_change_once_and_wait_for_no_other_thread():
    mine, theirs, heard = Pile(), Pile(), []
    mine.watch(lambda: heard.append((mine.count, mine.round)))
    theirs.watch(lambda: heard.append("theirs"))
    with batched():
        mine.count = 1
        other = threading.Thread(target=theirs.take, args=[1])
        other.start()
        other.join()
        mine.round = 2
    assert heard == ["theirs", (1, 2)]
