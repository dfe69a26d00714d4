import json
import subprocess
from urllib.parse import parse_qs, urlsplit

import pytest

from explorer import load
from explorer.cli import main

QUESTION = {"game": "sniggle", "players": ["red", "blue"], "turn": "red", "roll": [1, 2]}
QUESTION["pieces"] = {"red": ["h2", "finish-a", "finish-e", "finish-m"], "blue": ["h5", "j1", "b1", "n1"]}
HAND = {"game": "pegs", "players": ["Rouge", "BLEU"], "turn": "rouge", "hand": ["As", "Roi"]}
HAND["pieces"] = {"rouge": ["start"] * 5, "bleu": ["Départ"] * 5}


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(line, *questions):
        (tmp_path / "q.json").write_text("\n".join(q if isinstance(q, str) else json.dumps(q) for q in questions))
        status = main(line.split())
        return status, *capsys.readouterr()

    return command


def test_moves_answers_each_line_in_json_or_in_words(run):
    outcomes, hand = map(json.loads, run("moves q.json --json", QUESTION, HAND)[1].splitlines())
    assert len(outcomes["outcomes"]) == 8
    assert hand == {"playable": ["A"], "may_discard": False}
    assert "Red has 8 distinct outcomes" in run("moves q.json", json.dumps(QUESTION, indent=2))[1]
    assert "Jouable" in run("moves q.json --lang fr", HAND)[1]


def test_odds_are_exact_fractions(run):
    # From h2, only 3 and 5 lead to h5.
    assert json.loads(run("odds q.json --json", QUESTION | {"roll": None})[1]) == {
        "lost_turn": "0",
        "threats": {"h5": "5/9", "j1": "0", "b1": "0", "n1": "0"},
    }
    assert "h5: 5/9 (55.6%)" in run("odds q.json", QUESTION)[1]


def reds(*squares):
    return QUESTION | {"pieces": QUESTION["pieces"] | {"red": squares}}


@pytest.mark.parametrize(
    ("question", "message"),
    [
        (reds("z9", "a1", "e1", "i1"), 'field "pieces.red": There is no square "z9"'),
        (reds("h5", "a1", "e1", "i1"), "Two pieces stand on h5"),
        (reds("a1"), "Red has 1 piece and should have 4"),
        (reds("f1", "a1", "e1", "i1"), "for Blue only"),
        (QUESTION | {"roll": [7, 1]}, 'field "roll": A die shows 1 to 6, not 7'),
        (QUESTION | {"roll": None}, "Give a roll"),
        (QUESTION | {"turn": "green"}, "Green is not among the players"),
        (QUESTION | {"rules": {"lone_dice": "either"}}, 'Did you mean "lone_die"'),
        (HAND | {"hand": ["joker"] * 5}, "the decks hold 4"),
        ('{"game": ', "not valid JSON"),
    ],
)
def test_bad_input_gets_one_message_with_its_line_and_cause(run, question, message):
    status, out, err = run("moves q.json --json", QUESTION, question)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "line 2" in err
    assert message in err


def test_board_and_check(run, tmp_path):
    assert len(json.loads(run("board pegs --players 8")[1])["nodes"]) == 8 * (18 + 10)
    (tmp_path / "mine.csv").write_text(run("board sniggle-mini --format csv")[1])
    status, out, _ = run("check mine.csv")
    assert status == 0
    assert "Safe on a3 and e4" in out
    status, _, err = run("check q.json", "R B\nx .\nR B")
    assert status == 2
    assert "line 3: From the start square a1" in err
    assert run("check nowhere.csv")[0] == run("board chess")[0] == 2


def test_simulate_has_four_random_players_by_default(run, tmp_path):
    results = json.loads(run("simulate sniggle --games 12 --seed 1 --workers 1 --json --csv out.csv")[1])
    assert results["games"] == sum(results["wins"].values()) == 12
    assert len(results["wins"]) == 4
    assert '"Wins","Red"' in (tmp_path / "out.csv").read_text(encoding="utf-8")
    assert "Mean length" in run("simulate pegs --games 3 --workers 1 --rules pegs-and-jokers --teams 2")[1]
    assert run("simulate pegs --games 99999999")[0] == 2


def test_a_worksheet_is_one_file_with_its_key(run, tmp_path):
    assert run("worksheet pegs --seed 2 --lang fr --output w.html")[0] == 0
    assert "corrigé" in (tmp_path / "w.html").read_text(encoding="utf-8")


APP = "urlpath=rules-explorer%2Fopen"


@pytest.mark.parametrize(
    ("flags", "link"),
    [
        ("--repo https://github.com/o/r.git", f"https://mybinder.org/v2/gh/o/r/HEAD?{APP}"),
        ("--repo git@github.com:o/r.git --ref v1 --lang fr", f"https://mybinder.org/v2/gh/o/r/v1?{APP}%3Flang%3Dfr"),
        (
            "--repo https://me:secret@gitlab.com/g/s/r --lab",
            "https://mybinder.org/v2/gl/g%2Fs%2Fr/HEAD?urlpath=lab%2Ftree%2Fnotebooks%2Fstart.ipynb",
        ),
        (
            "--repo https://example.org/r.git",
            f"https://mybinder.org/v2/git/https%3A%2F%2Fexample.org%2Fr.git/HEAD?{APP}",
        ),
        (
            "--hub https://example.org/hub/ --lesson pegs",
            "https://example.org/hub/user-redirect/rules-explorer/open?lesson=pegs",
        ),
        ("--site https://example.org/games/ --game pegs", "https://example.org/games/?game=pegs"),
    ],
)
def test_links(run, flags, link):
    assert run(f"link {flags}")[:2] == (0, link + "\n")


def test_a_link_takes_the_git_remote_and_can_carry_a_position(run, tmp_path):
    subprocess.run(["git", "init", "-q"], check=True)
    assert run("link")[0] == 2
    subprocess.run(["git", "remote", "add", "origin", "https://github.com/o/r"], check=True)
    link = run("link --position q.json --qr qr.svg", QUESTION)[1].strip()
    path = parse_qs(urlsplit(link).query)["urlpath"][0]
    assert load(parse_qs(urlsplit(path).query)["code"][0]).roll == (1, 2)
    assert (tmp_path / "qr.svg").read_text().startswith("<svg xmlns")


def test_copying_the_notebooks_never_overwrites_an_edit(run, tmp_path):
    run("notebooks mine")
    (tmp_path / "mine" / "start.ipynb").write_text("edited")
    (tmp_path / "mine" / "fr" / "start.ipynb").unlink()
    assert "1 notebook copied" in run("notebooks mine")[1]
    assert (tmp_path / "mine" / "start.ipynb").read_text() == "edited"
