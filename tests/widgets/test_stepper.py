"""The stepper in the kernel alone. tests/browser/test_stepper.py uses it in JupyterLab."""

import ipywidgets as w
import pytest
import traitlets
from plotly.callbacks import Points

from explorer import Stepper, computer_turn, pegs, sniggle
from explorer.notebook.stepper import widget as module
from explorer.ui import board_plot


@pytest.fixture(autouse=True)
def slow_hand(monkeypatch):
    monkeypatch.setattr(board_plot, "ECHO", -1)


def parts(widget, kind):
    found = [widget] if isinstance(widget, kind) else []
    return found + [part for child in getattr(widget, "children", ()) for part in parts(child, kind)]


def press(stepper, label):
    (button,) = [button for button in parts(stepper, w.Button) if button.description == label]
    button.click()


def click(stepper, *squares):
    for square in squares:
        points = stepper.figure.data[0]
        points._dispatch_on_click(Points(point_inds=[points.customdata.index(square)]), None)


def told(stepper):
    return " ".join(part.value for part in parts(stepper, w.HTML))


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


def test_before_the_throw_a_die_is_supposed_and_nothing_moves():
    game = sniggle(red="h3", blue="h4")
    stepper = Stepper(game)
    parts(stepper, w.ToggleButtons)[0].value = 1
    click(stepper, "h3")
    assert lit(stepper) == {1: {"g3", "i3"}}
    click(stepper, "g3")
    assert "moves 1 from h3 to g3" in told(stepper)
    click(stepper, "h4")
    assert "S10" in told(stepper)
    assert stepper.game is game


def test_several_ways_are_offered_and_an_old_offer_plays_nothing():
    stepper = Stepper(sniggle(red="h3", roll=(1, 2)))
    click(stepper, "i3")
    offered = [button for button in parts(stepper, w.Button) if "→" in button.description]
    assert [button.description for button in offered] == ["With a 1: h3 → i3", "With a 2: i1 → i3"]
    for button in offered:
        button.click()
    assert stepper.game.length == 1


def test_an_echo_of_a_click_plays_no_second_move(monkeypatch):
    monkeypatch.setattr(board_plot, "ECHO", 3600)
    stepper = Stepper(sniggle(red="h3", roll=(1, 2)))
    click(stepper, "h3", "h3")
    assert lit(stepper)[1] == {"g3", "i3", "h4"}


def test_a_doubled_click_throws_once_and_the_roll_can_be_chosen():
    stepper = Stepper(sniggle(seed=2))
    press(stepper, "Throw the dice")
    press(stepper, "Throw the dice")
    assert (stepper.game.length, stepper.game.roll) == (1, sniggle(seed=2).throw().roll)
    parts(stepper, w.Dropdown)[0].label = "5 and 6"
    assert set(lit(stepper)) == {5, 6}


def test_a_player_who_cannot_play_discards_the_card_picked():
    stepper = Stepper(pegs(hand=["5", "K"]))
    parts(stepper, w.ToggleButtons)[0].value = "K"
    press(stepper, "Discard it")
    assert "Red discards the king" in told(stepper)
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
