"""The analysis board: it is always a copy, any click gets its ruling, and nothing in it changes the game in Play."""

import json
import re
from pathlib import Path
from random import Random
from unittest import mock

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from explorer import computer_turn, pegs, share_code, sniggle
from explorer.app.keep.opening import open_text
from explorer.app.page_id import EXPLORING
from explorer.draw.scene import pieces_of
from explorer.engine import limits
from explorer.files import codes, positions, records
from explorer.ui.base import Panel
from tests.positions import CLUB
from tests.screen import analyse, go, play
from tests.tab import Tab

STORED = Path(__file__).parent.parent / "stored"
COMPUTER = {"blue": "greedy"}


@pytest.fixture
def tab():
    tab = Tab()
    yield tab
    tab.close()


def board(tab):
    return tab.workspace.models.exploration.board


def in_play(tab):
    """The whole game in Play, as its file would hold it."""
    return {name: records.screen_record(models.play.saved()) for name, models in tab.workspace.game_models.items()}


def shared(tab):
    return codes.read_data(re.search(r"RX1[^<\"]+", tab.screen.html)[0])


# It is a copy.


def test_untouched_it_follows_the_game_and_changed_it_offers_to_catch_up(tab):
    play(tab.app, sniggle(red="h3 c5", roll=(1, 2)), seats=COMPUTER)
    tab.screen.press("Explore", "Play")
    tab.screen.click("h3", "h5")
    tab.screen.press("Explore")
    assert ("A copy of the game in Play." in tab.screen.text, "h5" in tab.app.board.pieces) == (True, True)
    before = in_play(tab)
    tab.screen.click("c5", "b5")
    assert in_play(tab) == before
    tab.screen.press("Play")
    tab.screen.click("c5", "c6")
    tab.screen.press("Explore")
    assert ("That game has moved on." in tab.load().screen.text, "b5" in tab.app.board.pieces) == (True, True)
    tab.screen.press("Catch up")
    assert "c6" in tab.app.board.pieces
    go(tab.app, "files")
    tab.screen.press(next(label for label in tab.screen.labels() if label.startswith("From Explore")))
    assert "b5" in tab.app.board.pieces


def test_play_from_here_says_what_it_sets_aside_and_that_game_comes_back_with_its_players(tab):
    play(tab.app, sniggle(red="h3", roll=(1, 2)), seats=COMPUTER, names={"red": "Pupil A"})
    before = in_play(tab)
    analyse(tab.app, other := sniggle(red="c7", turn="blue"))
    tab.screen.press("Play from here")
    assert "sets the game in Play aside: Pupil A, Blue (Computer: medium)" in tab.screen.text
    tab.screen.press("Cancel")
    assert in_play(tab) == before
    tab.screen.press("Play from here", "The computer")
    game = tab.workspace.models.play
    assert (game.game.pieces, game.seats, game.names) == (other.pieces, {"red": "greedy"}, {})
    go(tab.load().app, "files")
    tab.screen.press(next(label for label in tab.screen.labels() if label.startswith("Game: Pupil A")))
    assert in_play(tab) == before


def test_a_set_position_is_played_with_new_luck_each_time(tab):
    seeds = set()
    for _ in range(3):
        analyse(tab.app, sniggle(red="h3"))
        tab.screen.press("Play from here", "The computer")
        seeds.add(tab.app.game.seed)
    assert len(seeds) > 1


def test_the_rulebook_follows_a_link_until_the_user_is_back_in_play(tab):
    play(tab.app, pegs(), seats=COMPUTER)
    before = in_play(tab)
    analyse(tab.app, club := pegs(rules=CLUB), "rulebook")
    assert (tab.load().app.page.game.rules.options, in_play(tab)) == (club.rules.options, before)
    tab.screen.press("Play", "Learn", "Rulebook")
    assert tab.app.page.game.rules.options == pegs().rules.options


def test_a_throw_on_the_copy_does_not_tell_the_games_next_throw(tab):
    play(tab.app, game := sniggle(seed=3), "coach")
    rolls = set()
    for _ in range(8):
        tab.screen.press("Throw the dice")
        rolls.add(tab.app.game.roll)
        tab.screen.press("One step back")
    assert rolls - {game.throw().roll}


def test_a_solved_level_is_copied(tab):
    go(tab.app, "learn")
    assert "Explore this position" not in tab.screen.labels()
    tab.screen.click("h3", "i5")
    tab.screen.press("Explore this position")
    assert ("A copy of a level." in tab.screen.text, tab.app.board.pieces["h3"]) == (True, "red")


def with_hands(red, blue, **more):
    data = positions.position(pegs(red="t10", blue="t40", turn="red", **more))
    return positions.read_position(data | {"hands": {"red": red, "blue": blue}}, 7)


def test_a_copy_shows_only_the_cards_that_its_viewer_may_see(tab):
    game = with_hands(["2"] * 5, ["joker"] * 4 + ["3"]).draw("4").play("t10", "t12").draw("3").play("t40", "t43")
    play(tab.app, game.draw("5"), seats=COMPUTER)
    for page in ("coach", "odds", "review"):
        go(tab.app, page)
        for index in range(len(board(tab).line)):
            board(tab).go_to(index)
            tab.screen.wait()
            assert 'role="img" aria-label="joker"' not in tab.screen.html
            assert (tab.app.game.state.hands[1], "Not allowed" in tab.screen.text) == ([], False)
    tab.screen.press("Share")
    assert "joker" not in json.dumps(shared(tab))


def test_a_hand_stays_covered_when_its_turn_is_taken_back(tab):
    play(tab.app, with_hands(["joker"] * 4 + ["3"], ["2"] * 5).draw("4"))
    tab.screen.press("Show my hand")
    tab.screen.click("t10", "t13")
    tab.screen.press("Take back")
    assert (tab.app.game.turn, 'aria-label="joker"' in tab.screen.html) == ("red", False)


def test_the_coach_is_silent_about_an_unfinished_game_against_people(tab):
    play(tab.app, sniggle(board="sniggle-mini").throw(1, 2))
    assert "Hint" not in tab.screen.labels()
    for page in ("coach", "odds", "review"):
        go(tab.load().app, page)
        tab.screen.wait()
        assert ("The coach says nothing" in tab.screen.text, "%" in tab.screen.text) == (True, False)
        assert tab.app.board.scene.paths == ()
    go(tab.app, "odds")
    tab.screen.press("Reach")
    assert tab.app.board.scene.heat
    tab.screen.press("Edit", "All to the start", "Done", "Moves")
    tab.screen.wait()
    assert "chance to win" in tab.screen.text


# Rulings.


def test_check_a_move_opens_ready_to_edit_with_no_card_dealt(tab):
    tab.screen.press("Pegs & Marbles", "go:position")
    tab.screen.click("t10")
    assert ("t10" in tab.load().app.game.pieces["red"], tab.app.game.state.hands) == (True, [[], []])
    tab.screen.press("8", "Done")
    tab.screen.click("t10", "t18")
    assert "Not allowed." in tab.screen.text
    assert "the 8 moves backward" in tab.screen.text


def test_the_last_card_entered_is_not_the_only_one_ruled_on(tab):
    tab.screen.press("Pegs & Marbles", "go:position")
    tab.screen.click("t14")
    tab.screen.press("8", "5", "Done")
    tab.screen.click("t14", "t6")
    assert "t6" in tab.app.game.pieces["red"]


def test_a_second_click_on_a_piece_that_was_ruled_on_asks_about_that_piece(tab):
    analyse(tab.app, sniggle(red="h3", blue="h4", roll=(1, 4)))
    tab.screen.click("h3", "h4", "h4", "h3")
    assert (board(tab).selected, board(tab).refusal.facts["colour"]) == ("h4", "blue")


def test_a_reveal_tells_right_guesses_from_wrong_ones(tab):
    analyse(tab.app, pegs(red="t10 t30", hand=["3"]))
    tab.screen.click("t30")
    tab.screen.wait()
    tab.screen.press("Predict, then reveal")
    tab.screen.click("t10", "t13", "t14")
    tab.screen.press("Reveal")
    scene = tab.app.board.scene
    assert (scene.marks, {square: heat.label for square, heat in scene.heat.items()}) == ({"t13"}, {"t14": "✕"})


def test_a_piece_whose_colour_is_not_to_play_is_asked_about_and_does_not_move(tab):
    analyse(tab.app, game := sniggle(red="h2", blue="h5", roll=(2, 2)))
    tab.screen.click("h5", "h7")
    assert "Allowed. With: 2. In Blue’s turn. The blue pawn moves 2 from h5 to h7." in tab.screen.text
    tab.screen.click("h4")
    assert (board(tab).refusal.rule, board(tab).refusal.facts["colour"], tab.app.game) == ("S14", "blue", game)


def test_before_the_throw_a_click_says_with_which_dice(tab):
    analyse(tab.app, sniggle(red="h3", blue="h4"))
    tab.screen.click("h3", "h5")
    assert "Allowed. With: 2, 4 or 6." in tab.screen.text
    tab.screen.click("h4")
    assert board(tab).refusal.rule == "S10"


@pytest.mark.parametrize("page", ["play", "coach"])
def test_a_joker_aimed_at_a_teammate_gets_its_own_rule(tab, page):
    game = pegs(players=4, teams=2, red="t10", yellow="t50", blue="t30", hand=["joker", "3"])
    play(tab.app, game, page, seats=dict.fromkeys(game.players[1:], "greedy"))
    tab.screen.click("t10", "t50")
    assert 'data-rule="P13"' in tab.screen.html


@pytest.mark.parametrize("source", ["t10", None])
def test_a_jack_miscounted_by_one_is_not_about_the_joker(source):
    assert pegs(red="t10", blue="t22", hand=["joker", "J"]).why_not(source, "t21").using == "J"


@pytest.mark.parametrize("page", ["play", "coach"])
def test_one_click_asks_about_another_card(tab, page):
    play(tab.app, pegs(red="t44", hand=["K", "9", "6", "8", "3", "10"]), page, seats=COMPUTER)
    tab.screen.click("t44", "t52")
    assert "the 8 moves backward" in tab.screen.text
    tab.screen.press("Why not with: 9")
    assert "You must split the 9" in tab.screen.text


def test_in_mid_turn_it_rules_on_the_rest_of_the_turn_and_an_edit_begins_a_whole_one(tab):
    play(tab.app, game := sniggle(red="h2 e2", roll=(3, 1)).play("h2", "h5"), "coach")
    tab.load().screen.click("e2", "e5")
    assert board(tab).refusal.rule == "S4"
    tab.screen.press("Edit")
    tab.screen.click("e2", "e3")
    assert (tab.app.game.state.rest, {"h5", "e3"} < set(tab.app.game.pieces["red"])) == (0, True)
    tab.screen.press("One step back")
    assert (tab.app.game.pieces, tab.app.game.state.rest) == (game.pieces, 1)


def test_no_tab_values_an_impossible_position(tab):
    impossible = sniggle(red="left8 left7 left6")
    for page in ("coach", "odds", "review"):
        analyse(tab.app, impossible, page)
        tab.screen.wait()
        tab.screen.click("h2")
        assert impossible.rules.impossible(impossible.state).say("en") in tab.screen.text
        assert ("%" in tab.screen.text, "Play from here" in tab.screen.labels()) == (False, False)


# Editing.


def test_an_impossible_edit_is_explained_and_changes_nothing(tab):
    go(tab.app, "position")
    tab.screen.click("h3")
    before = tab.app.game.pieces
    tab.screen.click("finish-b")
    assert "for Blue only" in tab.screen.text
    tab.screen.click("b1", "h3")
    assert ("Two pieces" in tab.screen.text, tab.app.game.pieces) == (True, before)


def test_more_players_keep_the_pieces_and_fewer_drop_those_with_no_hole(tab):
    analyse(tab.app, pegs(red="t10"), "position")
    tab.screen.choose("Players", "4+4")
    assert (len(tab.app.game.rules.teams), "t10" in tab.app.game.pieces["red"]) == (2, True)
    tab.screen.click("t140")
    tab.screen.choose("Players", "2")
    assert (tab.app.game.rules.teams, set(tab.app.game.pieces["red"])) == ((), {"start"})
    tab.load().screen.press("One step back")
    assert "t140" in tab.app.game.pieces["red"]


def test_once_the_card_is_drawn_no_figure_counts_a_draw(tab):
    game = positions.read_position(positions.position(pegs(red="start")) | {"hands": {"red": list("23456")}}, 7)
    analyse(tab.app, game.draw("7"), "odds")
    tab.screen.press("Reach")
    tab.screen.wait()
    assert re.search(r"Chance of no playable card: (1 = )?100", tab.screen.text)


def test_five_cards_are_the_hand_before_the_draw_and_the_maps_count_it(tab):
    analyse(tab.app, pegs(red="t10"), "position")
    tab.screen.press("2", "3", "4", "5")
    assert not tab.app.game.waiting
    tab.screen.press("6", "Cards", "Reach")
    assert (tab.app.game.waiting, tab.app.game.state.hands) == (True, [list("23456"), []])
    assert tab.app.board.scene.heat["t20"].detail.startswith("32/103")
    assert "the card still to be drawn" in tab.screen.text
    tab.screen.press("Moves")
    tab.screen.click("t10", "t13")
    assert "Allowed. With: 3." in tab.screen.text


def test_a_level_is_edited_on_the_same_board_and_that_can_be_cancelled(tab):
    go(tab.app, "lesson")
    tab.screen.upload((STORED / "lesson-1.json").read_bytes())
    (before,) = tab.workspace.lesson.levels
    for button, caption in (("Cancel", before.caption), ("Save the changes", "Better")):
        tab.screen.press("Edit")
        assert ("Editing level 1 of" in tab.screen.text, "Removed" in tab.screen.text) == (True, False)
        tab.screen.type("A sentence or two for the pupil", "Better")
        tab.load().screen.press(button)
        (level,) = tab.workspace.lesson.levels
        assert (tab.workspace.page_id, level.caption, level.goal) == ("lesson", caption, before.goal)


def test_the_ring_goes_only_on_a_piece_of_the_side_to_play(tab):
    analyse(tab.app, sniggle(red="h2", blue="h5", roll=(1, 3)), "level")
    tab.screen.click("h2", "h5")
    tab.screen.choose("Question", "Is this move legal?")
    tab.screen.press("Add to my lesson")
    (level,) = tab.workspace.lesson.levels
    assert (level.goal.source, level.goal.target, level.right_options()) == ("h2", "h5", {"yes"})


# Lines.


def test_a_move_made_again_follows_its_line_and_the_first_line_is_never_pushed_out(tab):
    analyse(tab.app, start := sniggle(red="h2 e2", roll=(5, 4)))
    moves = start.moves()[: limits.BRANCHES + 5]
    for move in (moves[0], *moves, moves[-1]):
        board(tab).go_to(0)
        board(tab).play(move)
    kept = [line[-1].event.value.say() for line in board(tab.load()).lines]
    assert kept == [move.say() for move in (moves[0], *moves[-limits.BRANCHES :])]
    tab.screen.press("go_to:1:0")
    assert tab.app.game.event.value.say() == moves[0].say()


# A game is one value.


def test_files_codes_and_links_carry_the_rules_seats_names_and_half_a_turn(tab):
    game = pegs(red="t10 t30", players=4, teams=2, rules=CLUB, turn="red", hand=["7", "K"], seed=5)
    play(tab.app, game.play("t10", "t13", card="7"), seats=COMPUTER, names={"red": "<b>Zoé"})
    tab.screen.press("Share")
    texts = [re.search(r"RX1[^<\"]+", tab.screen.html)[0]]
    go(tab.app, "files")
    tab.screen.press("Download the game")
    for text in (*texts, tab.downloads[-1].decode()):
        other = Tab()
        open_text(other.workspace, text)
        assert (other.workspace.page_id, in_play(other)["pegs"]) == ("play", in_play(tab)["pegs"])
        assert "&lt;b&gt;Zoé to play" in other.screen.html
        other.close()
    tab.screen.press("Download the position")
    saved = records.read_saved(json.loads(tab.downloads[-1]), ["greedy"])
    assert (saved.end.state.rest, saved.seats, saved.names) == (4, COMPUTER, {"red": "<b>Zoé"})


def test_a_stored_game_of_version_3_opens_with_its_names(tab):
    open_text(tab.workspace, (STORED / "sniggle-game-3.json").read_text(encoding="utf-8"))
    game = tab.workspace.models.play
    assert (game.names, game.seats, game.game.state.turns) == ({"blue": "Pupil A"}, {"yellow": "coach"}, 4)


def test_on_binder_no_name_is_typed(tab, monkeypatch):
    monkeypatch.setenv("BINDER_REPO_URL", "https://github.com/owner/name")
    tab.screen.press("Play", "choose_opponent:screen")
    assert [label for label in tab.screen.labels() if "name" in label] == []


def test_a_binder_link_has_no_name_in_it(tab):
    play(tab.app, sniggle(), names={"red": "Pupil A"})
    tab.screen.press("Share")
    tab.screen.choose("Where it opens", "Binder")
    assert "names" not in shared(tab)


# Play only plays.


@pytest.mark.parametrize("query", ["page=play", "page=play&game=pegs", f"code={share_code(sniggle(red='h3'))}"])
def test_every_way_into_play_leads_to_a_game_or_asks_who_plays(query):
    tab = Tab(query)
    tab.screen.press("Play")
    assert "Who are you playing?" in tab.screen.text
    tab.screen.press("choose_opponent:computer", "Start the game")
    other = "Sniggle" if tab.workspace.game_name == "pegs" else "Pegs & Marbles"
    assert "Who are you playing?" not in tab.screen.text
    tab.screen.press(other)
    assert "Who are you playing?" in tab.screen.text
    tab.close()


def test_two_players_get_a_mirror_pair_and_with_no_even_seating_a_rematch_moves_everyone_on(tab):
    tab.screen.press("Play", "choose_opponent:screen")
    tab.screen.choose("Board", tab.screen.find("Board").options()[0])
    tab.screen.type("Blue’s name", "Pupil A")
    tab.screen.press("Start the game")
    game = tab.workspace.models.play
    game.rematch()
    assert (game.game.players, game.names) == (("blue", "yellow"), {"blue": "Pupil A"})
    play(tab.app, sniggle(players=3), seats={"blue": "coach"}, names={"red": "Pupil A"})
    game.rematch()
    assert (game.seats, game.names) == ({"yellow": "coach"}, {"blue": "Pupil A"})


def test_how_to_play_ends_in_a_game_with_the_rules_that_it_taught(tab):
    play(tab.app, pegs(rules=CLUB), "how")
    tab.workspace.models.tutorial.go_to(99)
    tab.screen.press("Play a whole game")
    assert (tab.workspace.page_id, tab.app.game.rules.options) == ("play", pegs(rules=CLUB).rules.options)


def test_house_rules_open_on_which_cards_release_and_what_each_is_worth(tab):
    tab.screen.press("Pegs & Marbles")
    go(tab.app, "house")
    tab.screen.press("king brings a piece out", "ace brings a piece out")
    for card, worth in (("king", "13"), ("7", "6"), ("8", "4"), ("9", "1")):
        tab.screen.choose(card, worth)
    tab.screen.press("choose_opponent:screen", "Start the game")
    assert tab.app.game.rules.changes()["cards"] == {
        "A": ["forward 1"],
        "7": ["forward 6", "split 6"],
        "8": ["back 4"],
        "9": ["forward 1"],
        "K": ["release", "forward 13"],
    }


def test_house_rules_that_nobody_could_finish_name_no_field_of_a_file(tab):
    tab.screen.press("Pegs & Marbles")
    go(tab.app, "house")
    tab.screen.press("ace brings a piece out", "choose_opponent:screen", "Start the game")
    assert ("Nobody could finish" in tab.screen.text, "rules.cards" in tab.screen.text) == (True, False)


# Whatever is done.

ANY = st.integers(0, 10**4)


def some_turns(game, count):
    for _ in range(count):
        game = computer_turn(game, "greedy")
    return game


GAMES = [
    (some_turns(sniggle(board="sniggle-mini", seed=1), 5), COMPUTER),
    (some_turns(sniggle(board="sniggle-mini", seed=2), 4), {}),
    (some_turns(pegs(board="pegs-mini", rules="quick", seed=3), 6), COMPUTER),
    (some_turns(pegs(board="pegs-mini", rules="quick", seed=4), 6), {}),
]


class Explorer(RuleBasedStateMachine):
    """Random actions, changes of page and reloads."""

    @initialize(start=st.sampled_from(GAMES))
    def arrive(self, start):
        self.patch = mock.patch("explorer.app.explore.board.random", Random(1).random)
        self.patch.start()
        self.tab = Tab()
        play(self.tab.app, start[0], "coach", seats=start[1], names={"red": "Pupil A"})
        self.game = in_play(self.tab)

    def teardown(self):
        if hasattr(self, "tab"):
            self.patch.stop()
            self.tab.close()

    def acted(self, in_the_game):
        if in_the_game:
            self.game = in_play(self.tab)
        self.play_is_as_it_was()
        self.all_is_about_one_position()

    @rule(choices=st.lists(ANY, min_size=1, max_size=5))
    def use_controls(self, choices):
        for n in choices:
            tab, playing = self.tab, self.tab.workspace.page_id == "play"
            panels = [widget for widget in tab.app.page.widgets if isinstance(widget, Panel)]
            controls = [one for one in tab.screen.controls(panels) if one.element["data-act"] not in ("check", "solve")]
            if tab.workspace.page_id in (*EXPLORING, "play") and controls:
                control = controls[n % len(controls)]
                values = {"select": n % min(3, len(control.options()) or 1), "checkbox": n % 2, "range": n % 9}
                control.use(str(values.get(control.kind, "1/6")))
                self.acted(playing or control.label in ("The computer", "A friend, on this screen"))

    @rule(choices=st.lists(ANY, min_size=1, max_size=4))
    def click_squares(self, choices):
        for n in choices if not self.tab.app.page.WIDE else ():
            scene, playing = self.tab.app.board.scene, self.tab.workspace.page_id == "play"
            squares = sorted(scene.lit or ((scene.movable or scene.pieces) if n % 3 else scene.board.ids))
            self.tab.screen.click(squares[n % len(squares)])
            self.acted(playing)

    @rule()
    def wait(self):
        for _ in range(3):
            self.tab.screen.tick()
            self.acted(self.tab.workspace.page_id == "play")

    @rule(page=st.sampled_from(["coach", "odds", "review", "position", "level", "play", "rulebook", "home"]))
    def turn_to(self, page):
        go(self.tab.app, page)

    @rule()
    def reload(self):
        def seen():
            analysis = board(self.tab)
            return self.tab.workspace.page_id, positions.position(analysis.game), analysis.index, len(analysis.lines)

        before = seen()
        assert (self.tab.load().app.autosave.news, seen()) == ("", before)

    @invariant()
    def play_is_as_it_was(self):
        assert self.tab.app.failures == []
        assert in_play(self.tab) == self.game

    @invariant()
    def all_is_about_one_position(self):
        tab, exploration = self.tab, self.tab.workspace.models.exploration
        if tab.workspace.page_id not in EXPLORING:
            return
        game, scene, moves, rolls = exploration.board.game, tab.app.board.scene, exploration.moves, exploration.rolls
        supposed = exploration.tab is rolls and rolls.event == "hit"  # the question puts a piece on its square
        assert tab.app.game is game
        assert scene.pieces == pieces_of(game) or supposed
        assert (
            game.winners
            or f"{exploration.board.names.get(game.turn, game.turn.capitalize())} to play" in tab.screen.text
        )
        if exploration.editor.on or exploration.board.fault:
            return
        if exploration.tab is moves:
            assert all(advice.before is game for group in moves.groups for advice in group.turns)
        elif exploration.tab is rolls and rolls.ready:
            assert (rolls.facts.game.pieces, rolls.facts.game.turn) == (game.pieces, game.turn)
            assert rolls.facts.game.hand == game.hand
        elif exploration.tab is exploration.review and (turn := exploration.review.turn) and not game.state.rest:
            assert turn.before.pieces == game.pieces
        assert not scene.paths or supposed or scene.paths[0].source in scene.pieces or "start" in scene.paths[0].source


Explorer.TestCase.settings = settings(max_examples=20, stateful_step_count=20, phases=[Phase.generate])
TestExplorer = Explorer.TestCase
