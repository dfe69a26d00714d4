"""The stepper in the kernel alone. tests/browser/test_stepper.py uses it in JupyterLab."""

import ipywidgets as w
import pytest
import traitlets
from bs4 import BeautifulSoup
from plotly.callbacks import Points

from explorer import Stepper, computer_turn, pegs, sniggle
from explorer.notebook.stepper import figure as board
from explorer.notebook.stepper import widget as module
from explorer.ui.base import Panel


@pytest.fixture(autouse=True)
def slow_hand(monkeypatch):
    monkeypatch.setattr(board, "ECHO", -1)


def parts(widget, kind):
    found = [widget] if isinstance(widget, kind) else []
    return found + [part for child in getattr(widget, "children", ()) for part in parts(child, kind)]


def panel(stepper):
    return BeautifulSoup(parts(stepper, Panel)[0].html, "html.parser")


def act(stepper, control, value=None):
    (shown,) = parts(stepper, Panel)
    shown.receive({"act": control["data-act"], "value": value, "revision": shown.revision})


def press(stepper, label):
    """A stock button, or one of the panel's."""
    for button in parts(stepper, w.Button):
        if button.description == label:
            return button.click()
    act(stepper, next(button for button in panel(stepper).select("button") if label in str(button)))


def choose(stepper, label):
    options = [option.get_text() for option in panel(stepper).select("option")]
    act(stepper, panel(stepper).select_one("select"), options.index(label))


def click(stepper, *squares):
    for square in squares:
        points = stepper.figure.data[0]
        points._dispatch_on_click(Points(point_inds=[points.customdata.index(square)]), None)


def told(stepper):
    return panel(stepper).get_text()


def lit(stepper):
    traces = stepper.figure.select_traces(lambda trace: trace.meta["role"] == "reachable" and bool(trace.customdata))
    return {trace.meta["using"]: set(trace.customdata) for trace in traces}


def test_a_piece_shows_its_reach_a_lit_square_moves_and_any_other_names_the_rule():
    stepper = Stepper(sniggle(red="h3", blue="h4", roll=(1, 2)))
    click(stepper, "h3")
    assert lit(stepper) == {1: {"g3", "i3"}, 2: {"f3", "g4", "h5", "i4", "j3"}}
    click(stepper, "h4")
    assert "S10" in told(stepper)
    assert stepper.game.length == 0
    click(stepper, "h5")
    assert "h5" in stepper.game.pieces["red"]
    assert set(lit(stepper)) == {1}


def test_before_the_throw_a_click_is_answered_and_nothing_moves():
    game = sniggle(red="h3", blue="h4")
    stepper = Stepper(game)
    click(stepper, "h3")
    assert lit(stepper)[1] == {"g3", "i3"}
    click(stepper, "g3")
    assert "moves 1 from h3 to g3" in told(stepper)
    assert stepper.game is game


def test_a_die_is_clicked_to_narrow_the_lights_and_several_ways_are_offered():
    stepper = Stepper(sniggle(red="h3", roll=(1, 2)))
    press(stepper, "pick:2")
    assert set(lit(stepper)) == {2}
    press(stepper, "pick:2")
    click(stepper, "i3")
    press(stepper, "from i1 to i3")
    assert {"h3", "i3"} <= set(stepper.game.pieces["red"])


def test_the_graph_switch_is_the_edges_trait_and_shows_a_trace_for_each_kind():
    def kinds():
        return {trace.meta["kind"] for trace in stepper.figure.data if trace.meta["role"] == "edges" and trace.visible}

    stepper = Stepper(sniggle(), edges=True)
    (switch,) = parts(stepper, w.ToggleButton)
    assert (switch.value, kinds()) == (True, {"forward", "sideways", "lane", "finish"})
    stepper.game = pegs()
    assert kinds() == {"forward", "backward", "lane", "finish"}
    assert "backward" in told(stepper)
    switch.value = False
    assert (stepper.edges, kinds()) == (False, set())


def test_a_turn_in_the_list_leads_back_and_a_throw_there_keeps_the_later_turns():
    first = computer_turn(sniggle(seed=2))
    last = computer_turn(computer_turn(first))
    stepper = Stepper(last)
    press(stepper, "<small>1</small>")
    assert stepper.game is first
    choose(stepper, "6 and 6")
    assert stepper.game.roll == (6, 6)
    press(stepper, "Other line, turns 2 to 3")
    assert stepper.game is last


def test_a_cell_run_again_stops_the_old_stepper_and_takes_over_its_file(tmp_path):
    old = Stepper(sniggle(seed=2), autosave=tmp_path)
    (play,) = parts(old, w.Play)
    play.playing, play.value = True, 1
    new = Stepper(sniggle(seed=2), autosave=tmp_path)
    assert (play.playing, new.game.length) == (False, 1)
    press(new, "Computer plays")
    for _ in range(3):
        press(old, "Computer plays")
    assert "not being saved" in told(old)
    assert Stepper(sniggle(seed=2), autosave=tmp_path).game.length == new.game.length


def test_an_echo_of_a_click_plays_no_second_move(monkeypatch):
    monkeypatch.setattr(board, "ECHO", 3600)
    stepper = Stepper(sniggle(red="h3", roll=(1, 2)))
    click(stepper, "h3", "h3")
    assert lit(stepper)[1] == {"g3", "i3", "h4"}


def test_the_dice_are_thrown_or_chosen():
    stepper = Stepper(sniggle(seed=2))
    press(stepper, "Throw the dice")
    assert (stepper.game.length, stepper.game.roll) == (1, sniggle(seed=2).throw().roll)
    choose(stepper, "5 and 6")
    assert set(lit(stepper)) == {5, 6}


def test_a_player_who_cannot_play_discards_the_card_picked():
    stepper = Stepper(pegs(hand=["5", "K"]))
    press(stepper, "pick:K")
    press(stepper, "Discard it")
    assert "Kdiscarded" in told(stepper)
    assert stepper.game.turn == "blue"


def test_back_forward_and_the_slider_go_through_the_history():
    game = computer_turn(computer_turn(sniggle(seed=2)))
    stepper, line = Stepper(game), game.history()
    press(stepper, "‹ Back")
    assert stepper.game is line[-2]
    parts(stepper, w.IntSlider)[0].value = 0
    press(stepper, "Forward ›")
    assert stepper.game is line[1]
    assert parts(stepper, w.IntSlider)[0].value == 1


def test_play_runs_a_game_to_its_end_and_a_click_only_pauses_it():
    stepper = Stepper(sniggle(board="sniggle-mini", seed=7))
    (play,) = parts(stepper, w.Play)
    play.playing, play.value = True, 1
    click(stepper, stepper.game.moves()[0].target)
    assert (play.playing, stepper.game.length) == (False, 1)
    play.playing = True
    while play.playing and play.value < 500:
        play.value += 1
    assert stepper.game.winners
    assert not play.playing


def test_the_game_can_be_set_observed_and_linked_and_other_steppers_stay_as_they_are():
    first, second, third = (Stepper(sniggle(seed=2)) for _ in range(3))
    seen = []
    second.observe(lambda change: seen.append(change["new"]), "game")
    traitlets.link((first, "game"), (second, "game"))
    press(first, "Computer plays")
    second.game = pegs(red="t8", hand=["8"])
    assert [game.name for game in seen] == ["sniggle", "sniggle", "pegs"]
    assert lit(first) == lit(second) == {"8": {"t0"}}
    click(first, "t0")
    assert "t0" in second.game.pieces["red"]
    assert third.game.length == 0
    with pytest.raises(traitlets.TraitError):
        first.game = "sniggle"


def test_interact_follows_the_game():
    stepper, seen = Stepper(sniggle(seed=2)), []
    w.interactive(lambda game: seen.append(game), game=stepper)
    press(stepper, "Throw the dice")
    assert seen[-1] is stepper.game
    assert seen[-1].roll


def test_a_users_restyling_outlasts_a_step():
    stepper = Stepper(sniggle(seed=2))
    stepper.figure.update_traces(opacity=0.5, selector={"meta": {"role": "pieces"}})
    press(stepper, "Computer plays")
    assert next(stepper.figure.select_traces({"meta": {"role": "pieces"}})).opacity == 0.5


def test_a_failure_in_a_callback_is_shown(monkeypatch):
    stepper = Stepper(sniggle(seed=2), lang="fr")
    monkeypatch.setattr(module, "computer_turn", lambda game: 1 / 0)
    press(stepper, "L’ordinateur joue")
    assert "ZeroDivisionError" in told(stepper)
