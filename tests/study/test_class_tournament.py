"""Tournaments with forfeits and a time limit, and a folder of students' files."""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from explorer import InvalidInput, Stepper, class_tournament, pegs, review, rows, sniggle, tournament
from explorer.cli import main
from explorer.notebook.tournament import supervisor
from explorer.notebook.tournament.standings import Score, standings

MINI = sniggle(board="sniggle-mini")
CLIMB = """
def strategy(game):
    print("thinking…")
    height = dict(game.graph.nodes(data="y"))
    return max(game.moves(), key=lambda move: height[move.target] - height[move.source])
"""
FILES = {
    "Zoé <b>": CLIMB,
    "random": "import random\ndef strategy(game):\n    return random.choice(game.moves())",
    "crashes": "def strategy(game):\n    return game.moves()[4]",
    "loops": "def strategy(game):\n    while True:\n        n = 1",
    "unparsed": "# é\ndef strategy(game)\n    pass",
}


def folder_of(path, files, encoding="utf-8"):
    for name, source in files.items():
        (path / f"{name}.py").write_text(source, encoding=encoding)
    return path


def first(game):
    return game.moves()[0]


def position_in(message):
    return eval(next(line for line in message.splitlines() if line.startswith(("sniggle(", "pegs("))))


def test_the_command_ranks_a_folder_in_which_one_file_crashes_one_loops_and_one_does_not_parse(tmp_path):
    folder = folder_of(tmp_path, {name.replace(" <b>", ""): text for name, text in FILES.items()}, "cp1252")
    (folder / "late.ipynb").write_text("{}")
    flags = ["--board", "sniggle-mini", "--games", "6", "--seconds", "0.5", "--reports", folder.parent / "reports"]
    command = [sys.executable, "-m", "explorer", "tournament", "sniggle", folder, "--json", *flags]
    answer = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    table = {row["name"]: row for row in answer["standings"]}
    problems = {row["name"]: row["message"] for row in answer["problems"]}
    assert answer["standings"][0]["name"] == "Zoé"
    assert [row["share"] for row in table.values()] == sorted(
        (row["wins"] / 24 for row in table.values()), reverse=True
    )
    assert all(row["games"] == 24 and row["low"] <= row["share"] <= row["high"] for row in table.values())
    assert [table[name]["forfeits"] for name in ("Zoé", "random", "loops", "unparsed")] == [0, 0, 24, 24]
    assert (table["crashes"]["forfeits"], table["crashes"]["wins"]) == (24, 0)  # it finishes no game
    assert sum(row["wins"] for row in table.values()) == 60 - 18  # nobody wins among the three that are out
    assert set(problems) == {"crashes", "loops", "unparsed", "late.ipynb"}
    assert "line 2 with IndexError" in problems["crashes"]
    assert 0 < len(position_in(problems["crashes"]).moves()) < 5
    assert "line 2 with SyntaxError" in problems["unparsed"]
    assert "more than 0.5 s for one move and was stopped at line" in problems["loops"]
    assert "withdrawn" in problems["loops"]
    assert position_in(problems["loops"]).moves()
    assert problems["crashes"] in (folder.parent / "reports" / "crashes.txt").read_text(encoding="utf-8")


def test_every_other_way_of_failing_costs_only_its_author(tmp_path, monkeypatch):
    monkeypatch.setattr(supervisor, "LOAD_SECONDS", 1)
    faults = {
        "exits": ("import sys\ndef strategy(game):\n    sys.exit()", "line 3 with SystemExit"),
        "asks": ("def strategy(game):\n    return input()", "line 2 with EOFError"),
        "dies": ("import os\nos._exit(0)", "exit or crash as it loaded"),
        "interrupts": ("raise KeyboardInterrupt", "exit or crash as it loaded"),
        "hangs": ("import time\ntime.sleep(99)", "more than 1 s to load and was stopped at line 2"),
        "unnamed": ("def champion(game): ...", "no function named strategy"),
        "empty": ("", "is empty"),
    }
    folder = folder_of(tmp_path, {"sound": CLIMB} | {name: source for name, (source, _) in faults.items()})
    played = class_tournament(MINI, folder, 2, seconds=1)
    assert (played.standings[0]["name"], played.standings[0]["wins"]) == ("sound", 14)
    messages = {row["name"]: row["message"] for row in rows(played.problems)}
    assert [name for name, (_, cause) in faults.items() if cause not in messages[name]] == []
    with pytest.raises(InvalidInput, match='not played: "dies"'):
        played.game("sound", "dies")


def test_one_overrun_loses_one_game_and_without_forfeit_it_raises(tmp_path):
    def once_slow(game):
        if not (tmp_path / "slept").exists():
            (tmp_path / "slept").touch()
            time.sleep(99)
        return game.moves()[-1]

    played = tournament(MINI, [once_slow, "random"], 4, seconds=0.5, forfeit=True, workers=1)
    assert [row["forfeit"] for row in rows(played, per_game=True)] == ["once_slow", None, None, None]
    assert played.results["once_slow", "random"].lengths.total() == 3
    assert played.game("random", "once_slow", 0).turn == "red"
    (tmp_path / "slept").unlink()
    with pytest.raises(InvalidInput, match=r"once_slow.* more than 0.5 s"):
        tournament(MINI, [once_slow, "random"], 4, seconds=0.5, workers=1)


def draws(game):
    return [moment.event for moment in game.history()[1:] if moment.event.kind == "chance"]


@pytest.mark.parametrize("game", [MINI, pegs(players=4, teams=2)], ids=lambda game: game.name)
def test_a_pair_plays_the_same_luck_from_both_sides_and_any_game_can_be_opened(game):
    with ThreadPoolExecutor(1) as pool:
        played = tournament(game, [first, "greedy"], 4, forfeit=True, max_turns=30, executor=pool)
    assert played == tournament(game, [first, "greedy"], 4, forfeit=True, max_turns=30, workers=2)
    games = [played.game("first", "greedy", number) for number in range(4)]
    assert draws(games[0])[:6] == draws(games[1])[:6] != draws(games[2])[:6] == draws(games[3])[:6]
    table = rows(played, per_game=True)
    assert [row["red"] for row in table] == ["first", "greedy"] * 2
    assert [(row["turns"], row["winner"] or "") for row in table] == [
        (game.state.turns, " ".join(game.winners)) for game in games
    ]
    assert Stepper(games[0]).game is games[0]


def test_a_file_chooses_its_discards(tmp_path):
    source = "def strategy(game):\n    return game.moves()[0]\ndef discard(game):\n    return max(game.hand)"
    played = class_tournament(pegs(), folder_of(tmp_path, {"a": source, "b": source}), 4, max_turns=9, seconds=9)
    skips = [m for n in (0, 2) for m in played.game("a", "b", n).history()[1:] if m.event.kind == "skip"]
    assert len(skips) > 3
    assert all(moment.event.value == max(moment.previous.hand) for moment in skips)


def test_the_intervals_hold_the_true_share_even_when_opponents_share_their_luck():
    rng, held = Random(1), 0
    for _ in range(200):
        lucks = [rng.random() for _ in range(30)]  # the true share is a half
        games = [Score(n, rng.random() < luck, False, False) for n, luck in enumerate(lucks) for _ in range(12)]
        (row,) = standings({"one": games})
        held += row["low"] <= 0.5 <= row["high"]
    assert held >= 180


def test_a_class_fits_one_screen_and_names_stay_text():
    table = standings({f"<b>{n}$": [Score(k, k < n, False, False) for k in range(40)] for n in range(36)})
    figure = table.figure()
    assert figure.layout.height <= 540
    assert [name for trace in figure.data for name in trace.customdata] == [row["name"] for row in table]
    assert "&lt;b&gt;35&#36;" in figure.layout.yaxis.ticktext[0]
    assert (len(str(table).splitlines()), "<b>" in table._repr_html_()) == (37, False)


def test_a_plain_tournament_has_standings_too():
    played = tournament(MINI, ["random", "greedy"], 10, workers=1)
    assert [(row["name"], row["wins"]) for row in played.standings] == [
        (row["strategy"], row["wins"]) for row in rows(played)[::-1]
    ]
    assert played.problems == []


@pytest.mark.parametrize(
    ("files", "flags", "cause"),
    [
        ({"a": CLIMB}, [], "needs 2 to 200 files"),
        ({"a": CLIMB, "b": CLIMB}, ["--seconds", "0"], "above 0"),
        ({"a": CLIMB, "b": CLIMB}, ["--seconds", "nan"], "above 0"),
        ({"a": CLIMB, "b": CLIMB}, ["--games", "0"], "games"),
    ],
)
def test_bad_input_is_one_message(tmp_path, capsys, files, flags, cause):
    assert main(["tournament", "sniggle", str(folder_of(tmp_path, files)), *flags]) == 2
    assert cause in capsys.readouterr().err


def test_a_sound_strategys_report_gives_its_costliest_turns_with_their_positions():
    played = tournament(MINI, [first, "greedy"], 2, forfeit=True, workers=1)
    games = [review(played.game("first", "greedy", number)) for number in (0, 1)]
    own = [turn for colour, game in zip(MINI.players, games, strict=True) for turn in game if turn.colour == colour]
    worst = max(own, key=lambda turn: turn.loss)
    heading, _, costliest, *_ = played.report("first").split("\n\n")
    assert heading.startswith("first: place 2 of 2")
    assert costliest.startswith(f"Turn {worst.number}: after {worst.played},")
    assert position_in(costliest).outcomes() == worst.before.outcomes()
    with pytest.raises(InvalidInput, match="The names are: first, greedy"):
        played.report("First")


def test_a_strategy_that_never_moves_wins_nothing_from_the_faults_of_others(tmp_path):
    bodies = {"first": "return game.moves()[0]", "quits": "raise SystemExit", "typo": "return ("}
    for name, body in (bodies | {"fifth": "return game.moves()[4]"}).items():
        (tmp_path / f"{name}.py").write_text(f"def strategy(game):\n    {body}\n")
    played = class_tournament(sniggle(board="sniggle-mini"), tmp_path, games=4, seconds=30, workers=1)
    wins = {row["name"]: row["wins"] for row in played.standings}
    assert (wins["quits"], wins["typo"]) == (0, 0)
    assert all(told in played.report("quits") for told in ("forfeited 12", "line 2", "withdrawn"))
