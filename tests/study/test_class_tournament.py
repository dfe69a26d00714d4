"""Tournaments with forfeits and a time limit, and a folder of students' files."""

import json
import subprocess
import sys
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from random import Random

import nbformat
import numpy as np
import pytest

from explorer import InvalidInput, Stepper, class_tournament, pegs, review, rows, sniggle, tournament
from explorer.cli import main
from explorer.notebook.tournament import run, supervisor
from explorer.notebook.tournament.results import Score, standings
from explorer.shipped import NOTEBOOKS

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
    flags = [
        "--board",
        "sniggle-mini",
        "--games",
        "6",
        "--seed",
        "0",
        "--seconds",
        "0.5",
        "--reports",
        folder.parent / "reports",
    ]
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
    played = class_tournament(MINI, folder, 2, seconds=1, seed=0)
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
    played = class_tournament(
        pegs(), folder_of(tmp_path, {"a": source, "b": source}), 4, max_turns=9, seconds=9, seed=0
    )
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
        ({"a": CLIMB}, [], "needs 2 to 200 hand-ins"),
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
    played = class_tournament(sniggle(board="sniggle-mini"), tmp_path, games=4, seconds=30, workers=1, seed=0)
    wins = {row["name"]: row["wins"] for row in played.standings}
    assert (wins["quits"], wins["typo"]) == (0, 0)
    assert all(told in played.report("quits") for told in ("forfeited 12", "line 2", "withdrawn"))


FIRST = "def strategy(game):\n    return game.moves()[0]\n"


def hand_in(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, dict):
            with zipfile.ZipFile(folder / name, "w") as archive:
                for inner, text in content.items():
                    archive.writestr(inner, text)
        elif isinstance(content, list):
            nbformat.write(nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, content))), folder / name)
        else:
            (folder / name).write_text(content, encoding="utf-8")
    return folder


def test_every_hand_in_plays_or_is_named(tmp_path):
    playing = {
        "Pupil A_71_assignsubmission_file/mine.py": FIRST,
        "b.txt": FIRST,
        "c.py-2.txt": FIRST,
        "d": FIRST,
        "e (1).PY": FIRST,
        "f.zip": {"work/strategy.py": FIRST, "work/old.py": "def strategy(): ...", "__MACOSX/work/._strategy.py": ""},
        "g.ipynb": ["%time 1\nN = 0", FIRST.replace("[0]", "[N]")],
        "h.ipynb": ["while True: pass", f"%%writefile h.py\n{FIRST}"],
        "i/inner.zip": {"i.py": FIRST},
        "Zoe\u0308.py": FIRST,
    }
    named = {"essay.pdf": "%PDF", "cut.zip": "PK", "two/x.py": FIRST, "two/y.py": FIRST, "notes.txt": "Sorry"}
    played = class_tournament(MINI, hand_in(tmp_path, playing | named | {"Thumbs.db": ""}), 1, seconds=30, max_turns=2)
    assert sorted(played.names) == ["Pupil A", "Zoë", "b", "c", "d", "e (1)", "f", "g", "h", "i"]
    problems = {row["name"]: row["message"] for row in played.problems}
    assert sorted(problems) == ["cut.zip", "essay.pdf", "notes.txt", "two"]
    assert "x.py, y.py" in problems["two"]
    assert played.game("Zoe\u0308", "b").length == played.game("Zoë", "b").length


def test_each_student_has_their_own_helpers_and_data_whatever_the_working_folder(tmp_path):
    uses = (
        "import tools\ndef strategy(game):\n    import late\n    assert tools.N == late.N == open('n').read() == '{}'\n"
    )
    files = {"flat.py": f"from flat_tools import N\nN = int(open('flat.json').read())\n{FIRST}"}
    files |= {"flat_tools.py": "N = 1", "flat.json": "1", "shows.py": f"{FIRST}display(strategy)"}
    for name in "ab":
        files |= {f"{name}/{helper}.py": f"N = '{name}'" for helper in ("tools", "late")}
        files |= {f"{name}/n": name, f"{name}/mine.py": uses.format(name) + "    return game.moves()[0]"}
    played = class_tournament(MINI, hand_in(tmp_path, files), 2, seconds=30, max_turns=4, workers=1)
    assert played.names == ["a", "b", "flat", "shows"]
    (problem,) = played.problems
    assert "uses display(…) at line 3, which exists only in a notebook" in problem["message"]
    assert not list(tmp_path.rglob("__pycache__"))


@pytest.mark.slow
def test_a_seed_gives_the_same_games_on_any_workers_whatever_a_file_draws_or_remembers(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "SERIES", 2)
    choices = {
        "global": ("import numpy as np", "np.random.randint(99)"),
        "own": (
            "import numpy, random\na, b = numpy.random.default_rng(), random.Random()",
            "a.integers(99) + b.randrange(9)",
        ),
        "counts": ("import itertools\ncalls = itertools.count()", "next(calls)"),
    }
    pick = "{}\ndef strategy(game):\n    return game.moves()[({}) % len(game.moves())]"
    folder = folder_of(tmp_path, {name: pick.format(*parts) for name, parts in choices.items()})
    drawn = class_tournament(MINI, folder, 4, seconds=30, max_turns=8, workers=2)
    assert (drawn.problems, f"The seed was {drawn.seed}:" in str(drawn)) == ([], True)
    assert class_tournament(MINI, folder, 4, seconds=30, max_turns=8, workers=1, seed=drawn.seed) == drawn
    assert class_tournament(MINI, folder, 1, seconds=30, max_turns=1).seed != drawn.seed


def test_a_function_that_draws_or_remembers_repeats_too_and_leaves_the_users_generators_alone(monkeypatch):
    monkeypatch.setattr(run, "SERIES", 2)
    calls, before = [], np.random.get_state()[1].copy()

    def mine(game):
        calls.append(np.random.randint(9))
        return game.moves()[sum(calls) % len(game.moves())]

    one, two = (tournament(MINI, [mine, "random"], 6, max_turns=8, workers=workers) for workers in (1, 2))
    assert one == two
    assert (np.random.get_state()[1] == before).all()


@pytest.mark.parametrize("where", ["here", "workers", "unpicklable", "executor"])
def test_by_default_a_loop_is_stopped_and_named_with_its_line(where, monkeypatch):
    monkeypatch.setattr(run, "SECONDS", 0.2)
    cell = {"__name__": "__main__", "thing": threading.Lock() if where == "unpicklable" else None}
    exec(compile("def endless(game):\n    while True: thing and len([])", "cell", "exec"), cell)
    with ThreadPoolExecutor(1) as pool, pytest.raises(InvalidInput, match=r'"endless" took more than 0.2 s.* line 2'):
        given = {"workers": 1 if where == "here" else 2, "executor": pool if where == "executor" else None}
        tournament(MINI, [cell["endless"], "random"], **given)


@pytest.mark.slow
def test_forfeits_on_dask(optional):
    def fifth(game):
        return game.moves()[4]

    asked = {"strategies": [fifth, "random"], "games": 4, "forfeit": True}
    with optional("distributed", "dask").Client(n_workers=1, threads_per_worker=1, dashboard_address=None) as client:
        played = tournament(MINI, executor=client.get_executor(), **asked)
    assert played.standings == tournament(MINI, **asked).standings
    assert "IndexError" in played.problems[0]["message"]


@pytest.mark.parametrize("board", ["sniggle", "sniggle-mini"])
def test_the_file_that_the_strategy_notebook_writes_plays_well_on_any_board(board, tmp_path):
    cells = nbformat.read(NOTEBOOKS / "2-maths" / "solutions" / "6-strategy.ipynb", 4).cells
    start, solution = (cell.source.partition("\n")[2] for cell in cells if cell.source.startswith("%%writefile"))
    folder = folder_of(tmp_path, {"start": start, "solution": solution, "first": FIRST})
    played = class_tournament(sniggle(board=board), folder, 4, seed=1, seconds=30)
    assert (played.problems, played.results["first", "solution"].strategy_wins["solution"]) == ([], 4)


def test_a_replay_says_who_is_which_colour_and_play_stops_at_the_forfeit():
    played = tournament(MINI, {"<b>fifth": lambda game: game.moves()[4], "other": first}, 2, forfeit=True, workers=1)
    end = played.game("<b>fifth", "other", 1)
    stepper = Stepper(end)
    _, play, _, slider, computer, _ = stepper.children[1].children[1].children
    slider.value, play.playing = end.length - 1, True
    for _ in range(3):
        play.value += 1
    assert (stepper.game is end, play.playing, computer.disabled, end.winners) == (True, False, True, ())
    assert "Red is other. Blue is &lt;b&gt;fifth. &lt;b&gt;fifth forfeited here." in stepper.children[2].html
