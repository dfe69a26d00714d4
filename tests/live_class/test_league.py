"""A league: its pairings, its results, and what is shown of them."""

import csv
import io
from collections import Counter
from random import Random

import pytest

from explorer import InvalidInput
from explorer.classroom.shared import state, tables
from explorer.classroom.shared.tables import COMPUTER
from tests.live_class.steps import backup, exported, next_period


def played(size, rounds, rng):
    done = []
    for _ in range(rounds):
        matches = tables.pairings(done, range(1, size + 1))
        done.append([match._replace(winner=rng.choice(match.players)) for match in matches])
    return done


@pytest.mark.parametrize("size", [7, 12, 30, 31])
def test_rounds_pair_like_scores_who_have_not_met_and_even_out_colours_and_first_moves(size):
    rounds = played(size, 5, Random(size))
    matches = [match for one in rounds for match in one]
    assert len({frozenset(match.players) for match in matches}) == len(matches) == 5 * ((size + 1) // 2)
    for n, one in enumerate(rounds):
        assert sorted(player for match in one for player in match.players if player) == list(range(1, size + 1))
        points = tables.points(rounds[:n])
        gaps = [abs(points[match.first] - points[match.second]) for match in one if COMPUTER not in match.players]
        assert size < 30 or (max(gaps) <= 1 and sum(gaps) <= n)
    for advantage in ("first", "starter"):
        times = Counter(getattr(match, advantage) for match in matches)
        assert {times[pupil] for pupil in range(1, size + 1)} <= {1, 2, 3, 4}
        assert sum(times[pupil] in (2, 3) for pupil in range(1, size + 1)) >= 0.7 * size


def test_the_standings_name_no_more_than_the_top():
    rounds = played(30, 4, Random(1))
    named = [[len(row.pupils) for row in tables.standings(rounds[:n], range(31)) if row.at_top] for n in (1, 2, 4)]
    assert named[0] == []  # to name the winning half would name the losing half
    assert all(0 < sum(counts) <= tables.MOST_NAMED for counts in named[1:])


def test_a_round_on_screens_ends_with_a_winner_a_review_and_points_that_last(room, three, elsewhere, monkeypatch):
    monkeypatch.setattr(state, "PACE", 0)
    levels, think = [], state.computer_turn
    monkeypatch.setattr(state, "computer_turn", lambda game, level: levels.append(level) or think(game, level))
    room.does(room.teacher, "Tables", "Next round")
    (matches,) = room.live.info.league
    for match in matches:
        game = room.live.tables[match.table].game
        assert game.turn == game.players[match.players.index(match.starter)]
    room.play_out(three)
    assert set(levels) == {"random"}
    match = next(match for match in room.live.info.league[0] if COMPUTER not in match.players)
    winner, loser = (room.live.pupils[n].name for n in (match.winner, match.opponent(match.winner)))
    tab = three[match.opponent(match.winner) - 1]
    assert f"{winner} wins" in tab.screen.text
    assert tab.screen.find("explore:0")
    assert loser not in room.teacher.screen.text.partition("Who plays")[0]
    room.does(room.teacher, "Progress", "Send to everyone")
    assert "My table" not in tab.screen.labels()
    before = exported(room)
    room.restart()
    assert exported(room) == exported(elsewhere(backup(room))) == before
    rows = {row["Name"]: row for row in csv.DictReader(io.StringIO(before.decode("utf-8-sig")))}
    assert (rows[winner]["League: points"], rows[loser]["Round 1"]) == ("1", f"lost to {winner}")


def test_on_paper_the_teacher_taps_winners_and_can_correct_one(room, three):
    teacher = next_period(room).teacher
    room.does(teacher, "Finish")
    teacher.screen.type("A pupil with no device, for games on paper", "Dan")
    room.does(teacher, "Add", "Tables")
    teacher.screen.find("on-paper").use(True)
    room.does(teacher, "Next round")
    one, other = room.live.info.league[0]
    room.does(teacher, f"set_winner:1:{one.first}:{one.first}", "Change", f"set_winner:1:{one.first}:{one.second}")
    assert (room.live.tables, tables.points(room.live.info.league)) == ({}, {one.second: 1})
    room.does(teacher, "Standings")
    assert [pupil.id for pupil in room.live.pupils.values() if pupil.name in teacher.screen.text] == [one.second]
    room.does(teacher, "Next round")
    assert "One game has no winner yet" in teacher.screen.text
    room.does(teacher, "Yes, for good")
    assert not {frozenset(match.players) for match in room.live.info.league[1]} & {frozenset(other.players)}


def test_leaders_who_are_tied_are_named_in_a_small_class():
    rounds = [[tables.Match(1, 2, 1, winner=1), tables.Match(3, COMPUTER, 3, winner=3)]]
    assert [(row.pupils, row.at_top) for row in tables.standings(rounds, [1, 2, 3])] == [([1, 3], True), ([2], False)]


def test_giving_the_win_stops_the_game_for_both_until_it_is_taken_back(room):
    pair = [room.join(name) for name in ("Ana", "Ben")]
    room.does(room.teacher, "Tables", "Next round", "watch:0:1")
    assert not any(f"Pupil {n}" in room.teacher.screen.text for n in (1, 2))
    (match,) = room.live.info.matches
    room.does(room.teacher, f"set_winner:1:{match.first}:2")
    assert "Stopped" in room.teacher.screen.text
    for tab in pair:
        assert "has ended the game: Ben wins" in tab.screen.text
        with pytest.raises(InvalidInput):
            tab.app.as_pupil.member.play(1, room.live.tables[1].game.length, None)
    room.does(room.teacher, "set_winner:0")
    assert [tab.workspace.page_id for tab in pair] == ["table", "table"]


def test_a_hidden_pupils_number_does_not_lead_to_their_table(room, three):
    room.does(room.teacher, "Tables", "Next round", "Progress", "watch:1")
    assert f"Table {room.live.table_of(1).id}" not in room.teacher.screen.text


def test_a_round_on_paper_tells_each_pupil_their_opponent(room):
    ana, _ = (room.join(name) for name in ("Ana", "Ben"))
    room.does(room.teacher, "Send to everyone", "Tables")
    room.teacher.screen.find("on-paper").use(True)
    room.does(room.teacher, "Next round")
    assert "you play: Ben" in ana.screen.text


def test_tables_on_the_usual_board_have_mirror_colours(room, three):
    room.does(room.teacher, "Tables")
    room.teacher.screen.choose("Game for the next round", "Sniggle: Full board")
    room.does(room.teacher, "Next round")
    assert {table.game.players for table in room.live.tables.values()} == {("blue", "yellow")}
