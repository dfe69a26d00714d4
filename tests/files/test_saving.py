import base64
import csv
import dataclasses
import json
import pickle
import zlib
from pathlib import Path

import pytest

from explorer import InvalidInput, computer_turn, load, pegs, save, share_code, sniggle
from explorer.engine import limits
from explorer.files import boards, codes, disk, records
from explorer.lessons.own import read_lesson
from explorer.lessons.progress import read_progress

STORED = Path(__file__).parent.parent / "stored"


def test_a_saved_game_carries_its_board_and_rules(tmp_path):
    (tmp_path / "ours.csv").write_text("R;B;B;R\n.;R;.;.\nB;R;R;B\n")
    game = computer_turn(sniggle(board=tmp_path / "ours.csv", rules={"lone_die": "neither"}))
    save(game, tmp_path / "game.json")
    (tmp_path / "ours.csv").unlink()
    for again in (load(tmp_path / "game.json"), load(share_code(game))):
        assert (again.pieces, again.rules.options, list(again.graph.edges)) == (
            game.pieces,
            game.rules.options,
            list(game.graph.edges),
        )


def test_branches_and_half_played_turns_are_saved():
    game = pegs(red="t10 t30", hand=["7"])
    half, whole = game.play("t10", "t12"), game.play("t30", "t37")
    again = records.read_lines(json.loads(json.dumps(records.record(half, [whole]))))
    assert [(one.pieces, one.state.rest) for one in again] == [(half.pieces, 5), (whole.pieces, 0)]


def test_a_position_has_a_short_code_that_survives_line_breaks():
    code = share_code(sniggle(red="h3", blue="h4", roll=(1, 2)))
    assert len(code) < 90
    assert load(f" {code[:20]}\r\n{code[20:]} ").roll == (1, 2)


def test_any_cut_or_slip_in_a_code_is_noticed():
    code = share_code(sniggle(red="h3"))
    slips = [code[:n] + ("A" if code[n] != "A" else "B") + code[n + 1 :] for n in range(4, len(code) - 1)]
    for damaged in [*(code[:n] for n in range(3, len(code) - 1)), *slips]:
        try:
            assert codes.unpack(damaged) == codes.unpack(code)  # a padding bit carries nothing
        except InvalidInput as error:
            assert error.key in ("damaged-code", "not-a-code", "big-code")


def test_a_code_that_unpacks_to_too_much_is_refused():
    with pytest.raises(InvalidInput, match="larger than the limit"):
        codes.unpack("RX1-" + base64.urlsafe_b64encode(zlib.compress(b" " * 10**8)).decode())


def test_a_saved_illegal_move_names_its_place_and_rule():
    data = records.record(sniggle(red="h3", blue="h4", roll=(1, 2))) | {"events": [["move", "h3", "h4", 1, "go", 2]]}
    with pytest.raises(InvalidInput, match=r'"events\.1".*S10'):
        load(data)


def test_a_board_named_in_data_is_never_read_from_disk(tmp_path):
    (tmp_path / "x.board").write_text("R B\n. .\nR B")
    data = {"game": "sniggle", "board": str(tmp_path / "x.board"), "players": ["red", "blue"], "turn": "red"}
    with pytest.raises(InvalidInput, match="is unknown"):
        load(data | {"pieces": {"red": ["a1"], "blue": ["b1"]}})


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "game.json").write_text("old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(InvalidInput, match="No space left"):
        save(sniggle(), tmp_path / "game.json")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("game.json", "old")]


def test_text_in_a_spreadsheet_cannot_become_a_formula():
    cells = next(csv.reader([disk.csv_text([["=1+1", " @x", "-2", "\tx", "a;=b", -2]]).lstrip("\ufeff")]))
    assert cells == ["'=1+1", "' @x", "'-2", "'\tx", "a;=b", "-2"]


def test_what_version_1_stored_still_opens():
    """The files in stored/ are never rewritten."""
    expected = json.loads(disk.read(STORED / "expected-1.json"))
    for name in ("sniggle", "pegs"):
        assert (
            load(STORED / f"{name}-game-1.json").pieces == load(STORED / f"{name}-code-1.txt").pieces == expected[name]
        )
    assert [level.rule for level in read_lesson(codes.read_data(disk.read(STORED / "lesson-1.json"))).levels] == ["S10"]
    progress = read_progress(disk.read(STORED / "progress-1.txt"))
    assert (progress.name, progress.done, progress.missed) == ("Pupil A", {"sniggle": 5, "pegs": 1}, {"S10", "H2"})
    assert len(boards.read_board(disk.read(STORED / "board-1.board")).graph) == 38
    assert boards.read_rules(disk.read(STORED / "house-1.rules"))[1]["cards"]["J"] == ["swap"]


def test_shipped_boards_never_change_since_saved_games_name_them():
    digests = {
        name: zlib.crc32(board_spec.stored()["file"].encode()) for name, board_spec in boards.shipped_boards().items()
    }
    assert digests.items() >= json.loads(disk.read(STORED / "expected-1.json"))["boards"].items()


def test_a_listed_move_is_a_plain_dataclass_to_asdict_replace_dir_and_pickle():
    moves = sniggle(red="h3").throw(1, 2).moves("h3")
    assert json.loads(json.dumps(dataclasses.asdict(moves[0])))["source"] == "h3"
    assert dataclasses.replace(moves[0], using=6).using == 6
    assert repr(moves[0]).startswith("Move(colour='red', source='h3'")
    assert {"colour", "hits", "path", "target", "using"} <= set(dir(moves[1]))
    assert pickle.loads(pickle.dumps(moves[2])) == moves[2]


@pytest.mark.parametrize("game", [sniggle(players=4), pegs(players=8)], ids=lambda game: game.name)
def test_the_limit_on_a_saved_game_is_a_little_more_than_the_longest_needs(game):
    for _ in range(100):
        game = computer_turn(game, "random")
    longest = 3 * limits.EVENTS * len(records.file_text(records.record(game))) / game.length  # with its branches
    assert longest < limits.GAME_BYTES < 2 * longest
