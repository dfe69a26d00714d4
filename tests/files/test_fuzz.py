"""Whatever is read gives a result or InvalidInput, whose message exists in both languages."""

import copy
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer import InvalidInput, pegs, sniggle
from explorer.draw.drawing import picture
from explorer.draw.rulebook import board_report
from explorer.draw.scene import scene_of
from explorer.files import boards, codes, disk, positions, records
from explorer.files.pupils import read_list
from explorer.lessons.own import read_lesson
from explorer.lessons.roster import read_codes
from explorer.web.links import make_link, read_address

STORED = Path(__file__).parent.parent / "stored"
WORDS = [
    "red",
    "h3",
    "t8",
    "start",
    "goal9",
    "A",
    "sniggle",
    "pegs",
    "finish",
    "gate",
    "move",
    "skip",
    "swap",
    "refill",
    "",
    "file",
]
atoms = st.none() | st.booleans() | st.integers(-2, 12) | st.floats() | st.sampled_from(WORDS) | st.text(max_size=6)
values = st.recursive(
    atoms,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=2),
    max_leaves=4,
)
TEXTS = [
    path.read_text()
    for path in (
        STORED / "board-1.board",
        STORED / "house-1.rules",
        STORED / "progress-1.txt",
        STORED / "pegs-code-1.txt",
    )
]
TEXTS += [boards.export(boards.shipped_boards()[name], "csv") for name in ("pegs", "sniggle-mini")]
DATA = [
    json.loads((STORED / name).read_text()) for name in ("sniggle-game-1.json", "pegs-game-1.json", "lesson-1.json")
]
DATA += [
    positions.position(game)
    for game in (sniggle(roll=(1, 2)), pegs(players=4, teams=2, rules={"preset": "pegs-and-jokers"}))
]
DATA += [
    json.loads(boards.export(board_spec, "json", 2))
    for board_spec in (boards.read_board("R B\n. .\nR B"), boards.read_board("holes: 6\nentry: 1\nexit: 2\nmarbles: 1"))
]


def board(text):
    board_spec = boards.read_board(text)
    for fault in board_spec.faults():
        raise fault
    board_report(board_spec)
    picture(scene_of(positions.new_game(positions.make_rules(board_spec.game, board_spec)).receive()))


def game(text):
    for line in records.read_lines(codes.read_data(text)):
        picture(scene_of(line.receive() if line.waiting else line))
        records.record(line)


def try_every_reader(data):
    readers = [
        board,
        game,
        boards.read_rules,
        read_codes,
        read_list,
        lambda text: read_lesson(codes.read_data(text)),
    ]
    for reader in readers:
        try:
            reader(disk.decode(data))
        except InvalidInput as error:
            assert error.say("en")
            assert error.say("fr")


@given(st.binary(max_size=60) | st.text(max_size=60) | st.text(alphabet='RBx.*,;\t "\n:#4', max_size=60))
@settings(max_examples=500)
def test_any_bytes(data):
    try_every_reader(data)


@pytest.mark.slow
@given(
    st.sampled_from(TEXTS),
    st.lists(
        st.tuples(st.floats(0, 1), st.integers(0, 6), st.text('RBx.*,;\t "\n:=09é-', max_size=3)),
        min_size=1,
        max_size=3,
    ),
)
@settings(max_examples=600)
def test_a_file_with_slips(text, slips):
    for place, cut, typed in slips:
        at = int(place * len(text))
        text = text[:at] + typed + text[at + cut :]
    try_every_reader(text)


@pytest.mark.slow
@given(st.sampled_from(DATA), st.randoms(use_true_random=False), values)
@settings(max_examples=700)
def test_json_with_one_value_replaced(data, rng, value):
    inside = data = copy.deepcopy(data)
    while True:
        key = rng.choice(list(inside) if isinstance(inside, dict) else range(len(inside)))
        if not isinstance(inside[key], dict | list) or not inside[key] or rng.random() < 0.2:
            break
        inside = inside[key]
    inside[key] = value
    try_every_reader(json.dumps(data))


@given(
    st.sampled_from(["", "https://", "http://[", "git@"]),
    st.text(max_size=30),
    st.sampled_from(["site", "hub", "binder"]),
)
def test_any_address(start, rest, host):
    assert read_address(start + rest, True).host
    try:
        assert make_link(host, start + rest, {"lang": "fr"}).startswith("http")
    except InvalidInput as error:
        assert error.say("fr")
