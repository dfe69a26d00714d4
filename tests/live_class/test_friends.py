"""A game among friends, each on a phone."""

from random import Random

import pytest

from explorer.classroom.shared.registry import FRIENDS_GAMES
from tests.live_class.room import Room
from tests.tab import Tab

PHONE = "A friend, on another phone"


@pytest.fixture
def home(tmp_path):
    room = Room(tmp_path)
    yield room
    room.close()


def hosting(home, game="pegs"):
    host = home.open(f"game={game}&page=new", teacher=True)
    home.does(host, PHONE, "Start the game")
    return host


def sitting(home, host, name):
    friend = home.open(f"seat={host.workspace.enrolment.joined}")
    friend.screen.type(next(c.label for c in friend.screen.controls() if c.kind == "text"), name)
    home.does(friend, "Take a seat")
    return friend


def table(tab):
    return tab.app.as_pupil.table_session


def play_to_the_end(home, tabs):
    rng = Random(1)
    while not table(tabs[0]).game.winners:
        mover = next(tab for tab in tabs if table(tab).my_turn)
        game = table(mover).game
        if game.waiting:
            (draw := mover.screen.find("receive")).use()
            assert draw.element["data-after"] == "0", "the browser presses it"
        elif moves := game.moves():
            table(mover).play(rng.choice(moves))
        else:
            mover.screen.press(f"discard:{game.hand[0]}")
            assert table(mover).game is not game, "a discard is one tap"
        home.settle()


def test_only_whoever_runs_the_app_is_offered_it(home):
    alone = Tab("page=new")
    assert PHONE not in alone.screen.text + home.open("page=new").screen.text
    assert PHONE in home.open("page=new", teacher=True).screen.text
    alone.close()


def test_two_friends_play_a_game_and_a_rematch(home):
    host = hosting(home)
    assert "Friends: scan this" in host.screen.text
    friend = sitting(home, host, "Ben")
    assert {table(host).colour, table(friend).colour} == {"red", "blue"}
    assert "Ben" in host.screen.text
    play_to_the_end(home, [host, friend])
    assert home.registry.in_session()
    home.restart()
    assert not home.registry.in_session()
    home.does(friend, "Rematch")
    assert (table(host).game.winners, table(host).game.state.turns) == ((), 0)
    assert home.registry.classes() == []


def test_two_friends_get_a_mirror_pair_in_sniggle(home):
    host = hosting(home, "sniggle")
    friend = sitting(home, host, "Ben")
    assert {table(host).colour, table(friend).colour} == {"blue", "yellow"}


def test_no_seed_or_hand_reaches_a_phones_storage(home):
    host = hosting(home)
    friend = sitting(home, host, "Ben")
    for tab in (host, friend):
        assert str(table(tab).game.seed) not in "".join(tab.kept.values()) + tab.screen.html


def test_a_reload_and_a_restart_keep_each_seat(home):
    host = hosting(home)
    friend = sitting(home, host, "Ben")
    before = [tab.screen.text for tab in (host, friend)]
    home.restart()
    assert [tab.screen.text for tab in (host, friend)] == before


def test_a_third_friend_is_told_that_the_table_is_full(home):
    host = hosting(home)
    sitting(home, host, "Ben")
    late = sitting(home, host, "Chloé")
    assert table(late) is None
    assert late.app.notices.error


@pytest.mark.parametrize("who", [0, 1])
def test_whoever_leaves_is_played_for_and_comes_back_with_one_tap(home, who):
    host = hosting(home)
    tab = [host, sitting(home, host, "Ben")][who]
    colour, name = table(tab).colour, tab.app.as_pupil.member.pupil.name
    home.does(tab, "Yes, leave")
    assert tab.app.as_pupil.role.table(1).seats[colour].computer
    home.does(tab, "Back to the friends’ game", name)
    assert (table(tab).colour, table(tab).table.seats[colour].computer) == (colour, False)


def test_a_host_takes_no_seat_and_lets_a_friend_back_in_on_another_phone(home):
    host = hosting(home)
    home.does(host, "Take no seat")
    ana, ben = (sitting(home, host, name) for name in ("Ana", "Ben"))
    colour = table(ben).colour
    assert (table(host), table(ana).table.free()) == (None, [])
    home.leave(ben)
    again = sitting(home, host, "Ben")
    assert table(again) is None
    home.does(host, "Let in")
    assert table(again).colour == colour
    home.does(host, "End the game for everyone")
    assert not home.registry.in_session()


def test_an_old_games_code_says_that_it_is_gone(home):
    first = hosting(home)
    for _ in range(FRIENDS_GAMES):
        home.registry.start_game(first.workspace.game.rules)
    assert "This game is no longer here" in sitting(home, first, "Ben").screen.text
