"""The Rolls tab: each figure that it shows, against a count of every throw or card and every turn."""

import re
from fractions import Fraction
from itertools import combinations
from math import prod
from random import Random

import pytest
from bs4 import BeautifulSoup

from explorer import (
    consequences,
    explore,
    home_within,
    pegs,
    reach_figure,
    reach_within,
    reaching,
    share_code,
    sniggle,
)
from explorer.analysis.exact import opponents
from explorer.analysis.experiment import ChanceEvent, experiment
from explorer.app.explore.rolls import MOST_POINTS, MOST_TRIES
from explorer.classroom.shared.screens import Pooled
from explorer.draw.chances import BARRED, exactly, on_map, roll_of, roughly
from explorer.files.positions import position, read_position
from tests import counting
from tests.positions import random_position
from tests.screen import Screen
from tests.tab import Tab

EXAMPLE = sniggle(red="e3 h6 e1 i1", blue="f5 h4 f1 j1", turn="red")
SEEDS = [*(("sniggle", seed) for seed in (2, 8, 23)), *(("pegs", seed) for seed in (1, 2, 3, 5))]
GUESS = "Fraction, decimal or %"


@pytest.fixture
def page():
    apps = []

    def opened(game):
        apps.append(explore(game, page="odds"))
        Screen(apps[-1]).wait()
        return apps[-1].workspace.models.exploration.rolls, Patient(apps[-1])

    yield opened
    for app in apps:
        assert app.failures == []
        app.close()


class Patient(Screen):
    def press(self, *labels):
        for label in labels:
            super().press(label)
            self.wait()

    def click(self, *squares):
        super().click(*squares)
        self.wait()

    def select(self, selector):
        return BeautifulSoup(self.html, "html.parser").select(selector)

    def guess(self, event):
        """And see why at once."""
        self.press("Guess a chance")
        self.widget.workspace.models.exploration.rolls.guess(event)
        self.wait()
        self.press("See why")

    def cell(self, draw):
        self.press(f"show:{draw if isinstance(draw, str) else counting.THROWS.index(draw)}")


def seeded(name, seed):
    """With cards: a hand, and some discards."""
    game = random_position(name, seed)
    if name == "sniggle":
        return game
    cards = Random(seed).sample(list(game.rules.kit.pack.elements()), 9)
    return read_position(position(game) | {"hands": {game.turn: cards[:1]}, "discards": cards[1:]})


def open_squares(game, ours):
    side, kinds = counting.side_of(game, game.turn), game.graph.nodes(data="kind")
    squares = [s for colour, own in game.pieces.items() if (colour in side) == ours for s in own]
    return [s for s in squares if s in game.graph and kinds[s] not in ("start", *counting.HOMES)]


def check_explanation(screen, game, draws, event, square=""):
    """The sum, the lit cells, and the move of one of them."""
    expected = counting.chance(game, draws, event, square)
    assert screen.select(".rx-sum")[0].get_text().endswith(exactly(expected, "en")), (event, square)
    good = [draw for draw, moves in draws.items() if counting.happens(game, moves, event, square)]
    needs, held = all if event == "lose" else any, () if event == "hit" else game.hand
    lit = [draw for draw in draws if needs(one in good for one in (*held, draw))]
    assert [draw for draw, cell in zip(draws, screen.select(".rx-lit, .rx-unlit"), strict=True) if cell.i] == lit
    if good and event != "lose":
        screen.cell(good[-1])
        assert counting.happens(game, screen.board.scene.paths, event, square)
    screen.press("drop_question")
    return expected


@pytest.mark.parametrize(("name", "seed"), SEEDS)
def test_every_figure_equals_a_count(page, name, seed):
    game, rng = seeded(name, seed), Random(seed)
    (model, screen), mine = page(game), counting.every_draw(game)
    theirs = {by: counting.every_draw(game, by) for by in opponents(game)}
    for draw in rng.sample(list(mine), 2):
        screen.cell(draw)
        assert screen.board.scene.paths == consequences(game).of(roll_of(draw)).moves
        for source in {move.source for move in game.given(draw).moves()} & set(screen.board.pieces):
            screen.click(source)
            assert set(screen.board.scene.lit) == {move.target for move in game.given(draw).moves(source)}
        pile = counting.unseen(game) if name == "pegs" else [tuple(sorted(throw)) for throw in mine]
        ways = pile.count(draw if name == "pegs" else tuple(sorted(draw)))
        assert f" {ways}/{len(pile)} " in screen.select(".rx-note")[0].get_text()
    for event in ("capture", "lose", "home"):
        screen.guess(event)
        check_explanation(screen, game, mine, event)

    reach = {square: counting.chance(game, mine, "land", square) for square in game.graph}
    square = rng.choice(
        [s for s in reach if s not in open_squares(game, True) and (reach[s] or not any(reach.values()))]
    )
    screen.click(square)
    check_explanation(screen, game, mine, "land", square)
    assert reaching(game, square) == [draw for draw, moves in mine.items() if square in {m.target for m in moves}]
    screen.press("look:reach")
    drawn = {square: (heat.label, heat.detail) for square, heat in screen.board.scene.heat.items()}
    assert drawn == {square: (on_map(chance), exactly(chance, "en")) for square, chance in reach.items() if chance}
    assert f": {exactly(counting.chance(game, mine, 'lose'), 'en')}" in screen.select("p > b")[0].get_text()

    screen.press("look:threat")
    for square in open_squares(game, True):
        each = [counting.chance(game, draws, "hit", square) for draws in theirs.values()]
        assert (screen.board.scene.heat[square].label or "0%") == on_map(1 - prod(1 - chance for chance in each))
        assert all(exactly(chance, "en") in screen.text for chance in each if chance)
    heat = screen.board.scene.heat
    for square in [*open_squares(game, False)[:1], rng.choice(list(heat))]:
        if heat[square].label != BARRED:
            screen.click(square)
            there = model.experiment.game
            each = [counting.chance(there, counting.every_draw(there, by), "hit", square) for by in theirs]
            assert square in open_squares(there, True)
            assert [one.chance for one in model.experiments] == each
            assert (heat[square].label or "0%") == on_map(1 - prod(1 - chance for chance in each)), square
            screen.press("drop_question")
    screen.press("look:rolls")
    for by, draws in theirs.items():
        screen.guess("hit")
        if len(theirs) > 1:
            screen.choose("Threat from", by.capitalize())
            screen.wait()
            screen.press(*{"See why"} & set(screen.labels()))
        check_explanation(screen, game, draws, "hit")


MINI = sniggle(board="sniggle-mini", red="c3 left1 a1", blue="d4 e2 b1", turn="red")


def test_the_page_opens_on_the_winning_chance_after_each_throw(page):
    (_, screen), every = page(MINI), consequences(MINI)
    cells = screen.select(".rx-throws .rx-button")
    assert [cell.get_text() for cell in cells] == [f"{every.of(roll_of(t)).win:.0%}" for t in counting.THROWS]
    best = max(every, key=lambda one: one.win)
    assert f"highest after {best.roll[0]} and {best.roll[1]} ({best.win:.0%})" in screen.text
    assert "estimates" in screen.text


def percents(text):
    return re.findall(r"[\d.]+%", text)


LAST_PAWNS = {
    "red": "h6 finish-a finish-e finish-i",
    "blue": "f2 finish-b finish-f finish-j",
    "yellow": "j3 finish-c finish-g finish-k",
}


@pytest.mark.parametrize("game", [MINI, sniggle(**LAST_PAWNS), pegs(red="t30 t10", blue="t24", yellow="t8")])
def test_each_figure_of_the_threat_map_is_the_one_that_is_explained(page, game):
    model, screen = page(game)
    screen.press("look:threat")
    for by in ["", *opponents(game)[1:]]:
        model.set_opponent(by)
        screen.wait()
        mapped = model.chances()
        for square in [*open_squares(game, True), *open_squares(game, False), *list(mapped)[::15]]:
            screen.click(square)
            if model.experiment:
                explained = screen.select(".rx-sum" if len(model.opponents()) == 1 else ".rx-table td")[-1].get_text()
                assert percents(explained)[-1] == percents(screen.board.scene.heat[square].detail)[0], square
                each = [one.chance for one in model.experiments if one.chance_event.by in model.opponents()]
                assert 1 - prod(1 - chance for chance in each) == mapped.get(square, 0), square


def test_a_piece_is_followed_for_several_turns_to_its_finish_or_to_a_square(page):
    _, screen = page(MINI)
    screen.press("Several turns")
    screen.click("c3")
    screen.type("Turns", "2")
    reach, home = reach_within(MINI, "c3", 3), home_within(MINI, "c3", 3)
    assert {square: heat.detail for square, heat in screen.board.scene.heat.items()} == {
        square: exactly(chance, "en") for square, chance in reach.items()
    }
    assert exactly(home, "en") in screen.text
    screen.click("left3")
    assert screen.select(".rx-headline")[0].get_text().endswith(exactly(reach["left3"], "en"))


def test_a_stray_tap_loses_neither_the_guess_nor_the_tries_even_through_a_reload():
    tab = Tab(f"code={share_code(MINI)}&page=odds")
    tab.screen.press("Guess a chance")
    tab.screen.type(GUESS, "2/3")
    tab.screen.press("attempt:100")
    before = tab.screen.text
    tab.screen.click("f3", "e3")
    tab.load().screen.wait()
    assert (tab.screen.text, tab.screen.find(GUESS).value()) == (before, "2/3")
    tab.close()


def test_a_typed_guess_counts_without_its_button(page):
    _, screen = page(MINI)
    screen.press("Guess a chance")
    screen.type(GUESS, "many")
    screen.press("See why")
    assert not screen.select(".rx-sum")
    screen.type(GUESS, "1/36")
    screen.press("See why")
    assert "You guessed 1/36." in screen.text


def test_no_draw_is_counted_for_a_short_hand(page):
    game = pegs(red="t10", hand=["2", "3"])
    model, screen = page(game)
    assert "No card is left to draw" in screen.text
    screen.press("look:reach")
    assert model.chances() == {move.target: 1 for move in game.moves()}
    screen.click("t20")
    assert model.experiment.chance == 0


def test_an_opponents_hand_and_two_at_once_against_every_deal(page):
    """One small hand each, so that the deals can be listed. The figure for both is an estimate, and says so."""
    start = pegs(players=3, red="t10", blue="t5", yellow="t8", rules={"hand_size": 1, "jokers": 0})
    seen = [card for card in start.rules.kit.pack.elements() if card not in ["2", "3", "4", "5"]]
    game = read_position(position(start) | {"hands": {}, "discards": seen, "turn": "red"})
    pile = list(enumerate(counting.unseen(game)))
    hands = list(combinations(pile, 2))
    blue = [any(card == "5" for _, card in hand) for hand in hands]
    yellow = [any(card == "2" for _, card in hand) for hand in hands]
    deals = [
        b or y
        for one, b in zip(hands, blue, strict=True)
        for other, y in zip(hands, yellow, strict=True)
        if one[0] not in other and one[1] not in other
    ]
    model, screen = page(game)
    screen.press("look:threat")
    assert f"Blue {exactly(Fraction(sum(blue), len(hands)), 'en')}" in screen.text
    assert model.chances()["t10"] == pytest.approx(sum(deals) / len(deals), abs=0.02)
    assert "an estimate, not exact" in screen.text


def test_the_threat_map_shows_a_captures_risk_and_where_one_cannot_land(page):
    _, screen = page(EXAMPLE)
    screen.press("look:threat")
    heat = screen.board.scene.heat
    assert [heat[square].label for square in ("f5", "h4", "right6", "g3")] == ["89%", BARRED, BARRED, ""]
    screen.click("f5")
    assert "32/36 = 8/9" in screen.text
    screen.click("h4")
    assert "Red cannot land on h4" in screen.text
    assert "S10" in screen.text


def test_a_teammates_marbles_are_among_those_at_risk(page):
    _, screen = page(pegs(players=4, teams=2, red="t10", yellow="t50", green="t45", turn="red"))
    screen.press("look:threat")
    assert re.search(r"t50: ≈ \d+%Blue [^t]*Green", screen.text)


def test_a_finished_game_and_a_turn_begun_say_so(page):
    _, screen = page(sniggle(red="finish-a finish-e finish-i finish-m", turn="blue"))
    screen.click("h2")
    assert "Red wins" in screen.text
    assert not re.search("to play|%", screen.text)
    _, screen = page(EXAMPLE.throw(3, 1).play("e3", "f5"))
    assert "middle of a turn" in screen.text
    assert screen.board.pieces["f5"] == "red"


@pytest.mark.parametrize(
    ("game", "chance_event"),
    [(EXAMPLE, ("hit", "f5")), (pegs(red="t10", blue="t5"), ("hit",)), (pegs(hand=["2"]), ("lose",))],
)
def test_the_frequency_settles_on_the_chance(game, chance_event):
    tried = experiment(game, ChanceEvent(*chance_event))
    tries = tried.tries(Random(1))
    assert 0 < tried.chance < 1
    assert sum(next(tries)[1] for _ in range(10_000)) / 10_000 == pytest.approx(tried.chance, abs=0.015)


def test_a_class_is_told_of_each_batch_and_its_pool_is_shown(page):
    (model, screen), batches = page(EXAMPLE), []
    model.trial.on_batch = lambda *batch: batches.append(batch)
    screen.press("Guess a chance", "attempt:10", "attempt:1000", "attempt:1000")
    trial = model.trial
    assert [batch[:2] for batch in batches] == [(trial.key, 10), (trial.key, 1000), (trial.key, 1000)]
    assert f"{sum(batch[2] for batch in batches):,} of 2,010" in screen.text
    trial.pooled = Pooled(3, 400, 100)
    assert "The class (3 pupils): 100 of 400, or 25.0%" in screen.text
    trial.run(model.experiment, 10**6)
    assert (trial.tries, len(trial.curve) <= MOST_POINTS + 1) == (MOST_TRIES, True)
    model.guess("lose")
    assert (trial.pooled, trial.tries) == (None, 0)


def test_an_experiments_key_depends_on_no_hidden_card():
    def key(red, blue):
        game = read_position(position(pegs()) | {"hands": {"red": [red] * 5, "blue": [blue] * 5}, "turn": "red"})
        return experiment(game, ChanceEvent("land", "t8")).key

    assert key("2", "A") == key("2", "K") == key("3", "K") != key("A", "K")


def test_a_guess_is_checked_only_with_the_reason_and_lasts_through_a_reload():
    tab = Tab(f"code={share_code(EXAMPLE)}&page=odds")
    tab.screen.press("Guess a chance")
    tab.screen.click("f5")
    tab.screen.type(GUESS, "75")
    tab.screen.press("guess")
    assert "between 0% and 100%" in tab.screen.text
    tab.screen.type(GUESS, "2/3")
    tab.screen.press("guess", "attempt:100")
    before = tab.screen.text
    assert "5/9" not in before
    tab.load().screen.wait()
    assert tab.screen.text == before
    tab.screen.press("explain")
    assert "You guessed 2/3. Adding the chances of the two dice" in tab.screen.text
    tab.close()


def test_slow_work_stops_when_the_page_is_left(page, monkeypatch):
    model, screen = page(EXAMPLE)
    monkeypatch.setattr("explorer.ui.model.AT_ONCE", 0)
    Screen.press(screen, "look:threat")
    assert model.job.running
    Screen.press(screen, "Home")
    assert not model.job.running


def test_a_trial_is_never_left_with_the_question_before(page, monkeypatch):
    model, screen = page(sniggle(players=3, red="h3", turn="red"))
    screen.press("Guess a chance")
    screen.click("h3")
    first = model.trial.key
    monkeypatch.setattr("explorer.ui.model.AT_ONCE", 0)
    model.set_opponent("yellow")
    screen.wait()
    assert model.trial.key == model.experiment.key != first


WITH_AN_ACE = read_position(position(pegs()) | {"turn": "red", "hands": {"red": ["A", "2", "3", "5", "6"]}})


@pytest.mark.parametrize(("event", "square", "lit"), [("lose", None, 0), ("land", "t8", 14)])
def test_when_the_hand_decides_every_rank_is_lit_or_none(page, event, square, lit):
    model, screen = page(WITH_AN_ACE)
    model.ask(event, square)
    screen.wait()
    assert (model.experiment.chance, screen.html.count("rx-lit")) == (lit / 14, lit)
    assert "Click a green" not in screen.text


def test_a_roll_from_the_table_is_played_and_the_threats_then_show_the_replies(page):
    _, screen = page(EXAMPLE)
    screen.cell((3, 1))
    screen.press("Play this roll")
    screen.click("e3", "f5", "i1", "i2")
    screen.press("Rolls", "Reach")
    replies = counting.every_draw(after := EXAMPLE.throw(3, 1).play("e3", "f5").play("i1", "i2"))
    for square in ("f5", "h6", "i2"):
        assert f"{square}: {exactly(counting.chance(after, replies, 'land', square), 'en')}" in screen.text


def test_the_reach_figure_is_that_of_the_moment_on_show(page):
    _, screen = page(EXAMPLE.throw(3, 1).play("e3", "f5").play("i1", "i2"))
    screen.press("Each die")
    for game in reversed(screen.widget.game.history()[::3]):
        screen.type("Timeline", str(game.length))
        drawn, wanted = screen.widget.page.on_stage.plot, reach_figure(game)
        assert [trace.customdata for trace in drawn.data] == [trace.customdata for trace in wanted.data]


@pytest.mark.parametrize(
    ("chance", "label", "exact", "rough"),
    [
        ("1", "100%", "100%", "100%"),
        ("575/576", ">99%", "575/576 ≈ 99.8%", "> 99%"),
        ("11/36", "31%", "11/36 ≈ 30.6%", "≈ 31%"),
        ("1/2500", "<1%", "1/2500 ≈ 0.04%", "< 1%"),
    ],
)
def test_a_chance_is_never_rounded_to_certain_or_impossible_nor_a_tiny_one_up(chance, label, exact, rough):
    chance = Fraction(chance)
    assert (on_map(chance), exactly(chance, "en"), roughly(chance, "en")) == (label, exact, rough)
