"""Files, codes and arguments as people really write and send them."""

import json
import textwrap
from urllib.parse import quote

import pytest

from explorer import (
    InvalidInput,
    advise,
    computer_turn,
    danger,
    expected_turns,
    explore,
    load,
    odds,
    pegs,
    prospects,
    rollouts,
    save,
    share_code,
    simulate,
    sniggle,
    solve_ending,
)
from explorer.cli import main
from explorer.engine import limits, parsing
from explorer.engine.options import value_name
from explorer.engine.spec import featured, spec_of
from explorer.files import boards, positions
from explorer.files.boards import read_rules, write_rules
from explorer.games.pegs.board import Track
from explorer.text import LANGUAGES, say
from explorer.web.links import make_link

MINI = boards.shipped_boards()["sniggle-mini"]
GRID = "finish R B R B R B\ngate . . * * . .\n4 . B . . R .\n3 R . . . . B\n2 . . . . . .\nstart R B R B R B\n"
SENTENCES = [
    "Le valet avance de 11",
    "Le roi sort une bille",
    "Pas de jokers",
    "The jack moves 11",
    "We play with six cards",
]


def options(text):
    return read_rules(text, "pegs")[1]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Cartes en main : 6\nPioche : après", {"hand_size": 6, "draw": "after"}),
        ("card J forward 11\nhand size 6", {"cards": {"J": ["forward 11"]}, "hand_size": 6}),
        ("preset: Pegs & Jokers", {"preset": "pegs-and-jokers"}),
        ("carte As : sortir ou avancer de 1", {"cards": {"A": ["release", "forward 1"]}}),
        ("cartes Dame et Roi : permuter", {"cards": {"Q": ["swap"], "K": ["swap"]}}),
        ("card Q, K: come out or move 12 holes", {"cards": dict.fromkeys("QK", ["release", "forward 12"])}),  # noqa: RUF024
        ("card Ace: release, forward 1 or 11.", {"cards": {"A": ["release", "forward 1", "forward 11"]}}),
        ("Decks (P2);3\njokers;0", {"decks": 3, "jokers": 0}),
        ("King family rules\ncard 8: split back 8  # as at home", {"cards": {"8": ["split back 8"]}}),
        ("Our rules: summer 2024\npass_goal: when blocked", {"pass_goal": "when_blocked"}),
    ],
)
def test_house_rules_in_everyday_words(text, expected):
    assert options(text) == expected


@pytest.mark.parametrize(
    "first", ["Taille : 6", "Shuffle: yes", "knave forward 11", "card J forwards", "Wild: jump", *SENTENCES]
)
def test_a_first_line_that_looks_like_a_rule_is_never_taken_for_a_title(first):
    with pytest.raises(InvalidInput, match="line 1"):
        options(f"{first}\ndraw: after")


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", featured())
def test_every_label_and_choice_of_the_form_is_read_from_a_file(game, lang):
    spec, head = spec_of(game), f"{say('name', lang)}: x\ngame: {say('game', lang, game=game)}\n"
    for name, option in spec.options.choices.items():
        for value in option.values:
            line = f"{say(f'option-{name}', lang, game=game)} ({option.rule}) : {value_name(name, value, lang, game)}"
            assert read_rules(head + line) == (game, {name: value}), line
    for preset in spec.options.presets:
        assert read_rules(f"{head}{say('preset', lang)}: {say(f'preset-{preset}', lang, game=game)}")[1] == {
            "preset": preset
        }


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_action_and_dial_that_we_show_is_read_back(lang):
    actions = ["release", "forward 3", "back 4", "split 5", "split back 6", "opposite 7", "jump", "swap"]
    for does in (actions, []):
        told = spec_of("pegs").options.actions_told(does, lang)
        assert options(f"{say('card-name', lang, rank='Q')}: {told}") == {"cards": {"Q": does}}
    settings = zip(("holes", "entry", "exit", "marbles"), (12, 2, 6, 4), strict=True)
    track = "\n".join(f"{say(f'track-{key}', lang, game='pegs')}: {n}" for key, n in settings)
    assert boards.read_board(track) == Track(12, 2, 6, 4)
    assert boards.read_board(
        f"{say('gate', lang, game='sniggle')}: {say('gate-wide', lang, game='sniggle')}\n{GRID}"
    ).wide


def test_only_a_near_miss_gets_a_suggestion():
    with pytest.raises(InvalidInput, match='Did you mean "forward"'):
        options("card J: forwrad 3")
    for text in ("card J: teleport", "draw: after\nbanana: 3"):
        with pytest.raises(InvalidInput, match=r"cannot play|The keys are") as caught:
            options(text)
        assert "Did you mean" not in str(caught.value)


@pytest.mark.parametrize("written", ["2,000", "2 000", "2\u202f000", "2\u00a0000"])
def test_a_number_is_read_as_we_print_it(written):
    assert parsing.whole(written, 1, 10**6) == 2000
    with pytest.raises(InvalidInput):
        parsing.whole(written[:-1], 1, 10**6)


@pytest.mark.parametrize(
    "text",
    [
        GRID.replace("2 . . . . . .", "2 . . . . . .  # empty row"),
        "".join(line.replace(" ", "\t", 1) for line in GRID.splitlines(True)),
        GRID.replace("finish", "Finish:").replace("gate", "Porte :").replace("start", "Start:"),
        GRID.replace(" ", ",").replace("finish", "Finish:").replace("2,.,.,.,.,.,.", '2,.,.,.,.,.,.,"# empty, white"'),
    ],
)
def test_comments_tabs_and_colons_leave_a_board_as_it_is(text):
    assert boards.read_board(text).rows == MINI.rows


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("R,B,R,B,R,B\n.,.,*,*,.,.\n,B,,,R,\nR,,,,,B\n,,,,,\nR,B,R,B,R,B", "line 5: This empty row"),
        (GRID.replace("4", "#").replace("2", "4").replace("#", "2"), "labelled 2, 3, 4"),
        (GRID.replace("4", "5"), "labelled 5, 3, 2"),
        ("RBRBRB\n. B . . R .\n. . . . . .\nR B R B R B", "line 1: Put spaces"),
        (f"Entrance: wide\n{GRID}", "line 1"),
    ],
)
def test_a_doubtful_row_is_asked_about(text, cause):
    with pytest.raises(InvalidInput, match=cause):
        boards.read_board(text)


@pytest.mark.parametrize(("entry", "warned"), [(0, True), (9, True), (3, False)])
def test_check_warns_of_a_track_with_no_lap(entry, warned, tmp_path, capsys):
    (tmp_path / "own.board").write_text(f"holes: 16\nentry: {entry}\nexit: {4 if entry else 0}\nmarbles: 4")
    assert main(["check", str(tmp_path / "own.board")]) == 0
    assert ("does not go round" in capsys.readouterr().out) == warned


NAMES = [
    "6eA,6eB,5eC" * 5,
    "a;b|c, d",
    'Le "grand" #1 # bis',
    "name: x = y",
    "=1+1",
    "'quoted'",
    "Élèves,",
    "R B R B",
    "é" * 60,
]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("game", featured())
def test_a_boards_name_comes_back_as_typed(game, name):
    board_spec = spec_of(game).editor.renamed(MINI if game == "sniggle" else Track(12, 2, 6, 4), name)
    assert load(share_code({"sniggle": sniggle, "pegs": pegs}[game](board=board_spec))).rules.board_spec.name == name
    for form, lang in (("board", "en"), ("json", "en"), ("csv", "en"), ("csv", "fr")):
        assert boards.read_board(boards.export(board_spec, form, lang=lang).lstrip("\ufeff")).name == name


def test_a_french_csv_has_semicolons_and_single_line_ends(capfdbinary):
    assert main(["board", "sniggle-mini", "--format", "csv", "--lang", "fr"]) == 0
    assert b'"start";"R";"B";"R";"B";"R";"B"\r\n' in capfdbinary.readouterr().out


def test_the_rules_that_we_write_are_read_back():
    rules = pegs(rules={"jokers": 0, "pass_goal": "when_blocked", "cards": {"8": ["split back 8"]}}).rules
    assert positions.make_rules("pegs", options=read_rules(write_rules(rules))[1]).options == rules.options


def played(seed):
    game = sniggle(seed=seed)
    for _ in range(12):
        game = computer_turn(game, "random")
    return game


@pytest.mark.parametrize(
    "send",
    [
        lambda code: f"Hello – here it is: {code}\n\nThanks",
        lambda code: textwrap.indent(textwrap.fill(code, 50), "> > "),
        lambda code: f"Try my RX1-code, “{code}”. Bye — see you",
        lambda code: code.replace("-", "–"),
        lambda code: code.replace("--", "—").replace("-", "\u2011"),
        lambda code: code[:40] + "\u00ad\r\n" + code[40:],
        lambda code: make_link("binder", "https://github.com/owner/name", {"code": code, "lang": "fr"}),
        lambda code: f"<https://school.example/games/?code={code}&lang=fr>",
    ],
)
def test_a_code_survives_the_post(send):
    games = [played(seed) for seed in range(40)]
    assert any("--" in share_code(game) for game in games)
    assert [load(send(share_code(game))).pieces for game in games] == [game.pieces for game in games]


def test_load_takes_a_link_to_a_position_and_names_what_another_lacks():
    text = json.dumps(positions.position(sniggle(red="h3")))
    assert "h3" in load(f"https://school.example/?position={quote(text)}").pieces["red"]
    assert "h3" in load(make_link("binder", "https://github.com/owner/name", {"position": text})).pieces["red"]
    with pytest.raises(InvalidInput, match="share code"):
        load("https://school.example/?lesson=pegs")


@pytest.mark.slow
def test_a_game_at_the_limit_of_its_length_is_saved_and_loaded(tmp_path):
    game = sniggle(red="h3 finish-a finish-e finish-i", blue="h6 finish-b finish-f finish-j")
    steps = {"red": ["i3", "h3"], "blue": ["i6", "h6"]}
    while game.length < limits.EVENTS:
        ahead = steps[game.turn]
        ahead.reverse()
        game = game.throw(1, 2).play(*ahead, die=1)
    save(game, tmp_path / "long.json")
    assert (tmp_path / "long.json").stat().st_size > limits.FILE_BYTES
    assert load(tmp_path / "long.json").length == limits.EVENTS


def test_numpys_integers_are_whole_numbers(optional):
    numpy = optional("numpy", "benchmark")
    two = numpy.int64(2)
    assert sniggle(players=two, seed=two).throw(two, 1).roll == (2, 1)
    assert sniggle(roll=numpy.array([2, 1])).ask("a1", "a3", die=two).using == 2
    assert pegs(red="t8", hand=[two]).moves()[0].target == "t10"
    assert simulate(sniggle(), two, seed=two, workers=numpy.int8(1)).games == 2


@pytest.mark.parametrize(
    "function",
    [odds, prospects, danger, advise, computer_turn, expected_turns, solve_ending, simulate, share_code, explore],
)
def test_a_function_given_for_a_game_is_told_to_call_it(function):
    with pytest.raises(InvalidInput, match=r"Call it: sniggle\(\)"):
        function(sniggle)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: save("x.json", sniggle()), "game is the first argument"),
        (lambda: rollouts("red", sniggle()), "game is the first argument"),
        (lambda: save(sniggle(), None), "path of a file"),
        (lambda: load(1), "path of a file"),
        (lambda: advise(sniggle().throw(), top=None), "top.*whole number"),
        (lambda: pegs(rules="pegs-and-jokerz"), 'Did you mean "pegs-and-jokers"'),
    ],
)
def test_a_wrong_argument_is_named(call, cause):
    with pytest.raises(InvalidInput, match=cause):
        call()


def test_an_ending_answers_for_its_own_game_alone():
    home = {"board": "sniggle-mini", "red": "left1 finish-a finish-e", "blue": "right1 finish-b finish-f"}
    ending = solve_ending(sniggle(**home))
    assert 0 < ending.chance(sniggle(**home), "red") < 1
    for other in (pegs(), sniggle(board="sniggle-mini"), sniggle(**home, rules={"lone_die": "neither"}).throw()):
        with pytest.raises(InvalidInput, match="solved for another position"):
            ending.chance(other, "red")


def test_rules_may_be_a_presets_name():
    assert pegs(rules="pegs-and-jokers").rules.options == pegs(rules={"preset": "pegs-and-jokers"}).rules.options


def test_squares_and_rolls_are_taken_as_we_write_them():
    assert sniggle(red="h8, e5").throw((2, 5)).ask("h8", "right 3").target == "right3"


def test_rules_for_the_other_game_are_refused(tmp_path):
    (tmp_path / "own.rules").write_text("game: sniggle\nland_on_own: blocked")
    with pytest.raises(InvalidInput, match="rules"):
        pegs(rules=tmp_path / "own.rules")
