"""The `rules-explorer` command: its arguments. What each command does is in `commands`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn

from explorer import commands
from explorer.analysis.simulation import MAX_TURNS
from explorer.engine import GAMES, InvalidInput
from explorer.files.boards import FORMATS
from explorer.notebook.tournament.run import CLASS_GAMES, CLASS_SECONDS
from explorer.text import LANGUAGES


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def parser() -> argparse.ArgumentParser:
    top = _Parser(prog="rules-explorer", description="With no command, open the notebooks in JupyterLab.")
    top.add_argument("--version", action="version", version=version("rules-explorer"))
    top.add_argument("--dir", help="where the notebooks are copied and opened (default: ~/rules-explorer)")
    top.add_argument("--port", type=int, default=8888)
    top.add_argument("--no-browser", action="store_true")
    top.set_defaults(run=commands.lab, lang="en")
    choices = top.add_subparsers(metavar="COMMAND")

    def command(
        name: str, about: str, *positional: tuple[str, str], players: int = 0, **flags: str
    ) -> argparse.ArgumentParser:
        """`players` is the default number of players, for a command that sets up a game."""
        made = choices.add_parser(name, help=about, description=about)
        made.set_defaults(run=getattr(commands, name))
        if players:
            made.add_argument("game", choices=GAMES, type=str.lower)
            made.add_argument("--board", help="a shipped board's name, or a file")
            made.add_argument("--rules", help="a file of house rules, or a preset's name")
            made.add_argument("--players", type=int, help=f"default: {players}, or as many as the board takes")
            made.add_argument("--teams", type=int, default=0)
            made.set_defaults(usual_players=players)
        for key, told in positional:
            made.add_argument(key, help=told)
        for key, told in flags.items():
            made.add_argument(f"--{key.replace('_', '-')}", action="store_true", help=told)
        made.add_argument("--lang", choices=LANGUAGES, default="en", type=str.lower)
        return made

    questions = "file", "one JSON question, or one on each line; - for standard input"
    command("moves", "list what a roll, card or hand can do", questions, json="one line of JSON for each question")
    command("odds", "give the exact chances of a position", questions, json="one line of JSON for each question")

    board = command("board", "print a board's graph", ("name", "a shipped board's name, or a file"), json="the default")
    board.add_argument("--players", type=int, default=4, help="for a board that is built for its players")
    board.add_argument("--format", choices=FORMATS, default="json")
    command("check", "prove that a board is playable", ("file", "a board file, CSV grid or node-link JSON"))

    worksheet = command("worksheet", "write worksheets and their key as one HTML file", players=2)
    worksheet.add_argument("--seed", type=int, default=0)
    worksheet.add_argument("--output", default="-", help="default: standard output")
    worksheet.add_argument("--exercises", type=int, default=8)
    worksheet.add_argument("--rule", action="append", default=[], help="a rule id, or chance; may be repeated")
    worksheet.add_argument("--pupils", help="a class list, as text, CSV or .xlsx: each gets a different sheet")
    worksheet.add_argument("--columns", help="the columns of --pupils that hold the name: 2,1 or their headings")
    sheet = command(
        "sheet", "write the table kit, the rule card, a board on one page or the teacher's guide", players=4
    )
    sheet.add_argument("kind", choices=("kit", "card", "board", "guide"))
    sheet.add_argument("--output", default="-", help="default: standard output")

    progress = command("progress", "read pupils' progress codes", json="print JSON")
    progress.add_argument("files", nargs="+", metavar="file", help="messages or a form's CSV; - for standard input")

    simulate = command("simulate", "play many games", players=4, json="print JSON", alternate="rotate the strategies")
    simulate.add_argument("--games", type=int, default=100)
    simulate.add_argument("--seed", type=int, default=0)
    simulate.add_argument("--workers", type=int, help="default: all cores")
    simulate.add_argument("--strategies", default="random", help="random, greedy or coach; or one a seat, with commas")
    simulate.add_argument("--max-turns", type=int, default=MAX_TURNS, help="a longer game counts as unfinished")
    simulate.add_argument("--csv", help="also write the results to this file")

    about = "rank the strategy(game) of each hand-in in a folder. This runs their code with your rights: read it first"
    tournament = command(
        "tournament", about, ("folder", "a file, folder or archive for each student"), players=2, json="print JSON"
    )
    tournament.add_argument("--games", type=int, default=CLASS_GAMES, help="for each pair (default: %(default)s)")
    tournament.add_argument("--seed", type=int, help="default: one that no student can know, which is printed")
    tournament.add_argument("--seconds", type=float, default=CLASS_SECONDS, help="for a move (default: %(default)s)")
    tournament.add_argument("--max-turns", type=int, help="default: five times a game between random players")
    tournament.add_argument("--workers", type=int, help="default: all cores")
    tournament.add_argument("--reports", help="write each student's report, and a figure of the standings, here")

    app = command("app", "serve the app", no_browser="open no browser", room="let other computers connect")
    app.add_argument("--port", type=int, default=8866)
    app.add_argument("--ready", type=int, default=2, help="0 starts sooner, and leaves the first pupil to wait")
    app.add_argument("--most", type=int, default=120, help="the most pupils at once")
    app.add_argument("--idle", type=int, default=3600, help="seconds before an idle pupil's place is reclaimed")

    link = command("link", "print a link that opens the app", lab="open JupyterLab instead")
    link.set_defaults(lang=None)
    host = link.add_mutually_exclusive_group()
    host.add_argument("--repo", help="a public repository, for Binder (default: the git remote)")
    host.add_argument("--hub", help="a JupyterHub's address")
    host.add_argument("--site", help="the address of the static site, or of a running app")
    link.add_argument("--ref", default="", help="a branch, tag or commit, for Binder")
    link.add_argument("--game", choices=GAMES, type=str.lower)
    opens = link.add_mutually_exclusive_group()
    opens.add_argument("--lesson", help=f"a course ({', '.join(GAMES)}), or GAME-STAGE for one of its stages")
    opens.add_argument("--code", help="a share code")
    opens.add_argument("--position", help="a file: a position, a saved game or a lesson")
    link.add_argument("--badge", action="store_true", help="print a Binder link as a badge, in Markdown")
    link.add_argument("--qr", help="also write the link's QR code to this SVG file")

    site = command("site", "build the static site")
    site.add_argument("--output", required=True)
    site.add_argument("--pyodide", help="the archive of the npm package pyodide (default: fetched with npm)")
    command("notebooks", "copy the notebooks, keeping any that are there", ("folder", "where to put them"))
    return top


def main(arguments: Sequence[str] | None = None) -> int:
    options = parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Left to itself, Windows would double the line ends of a CSV.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    try:
        status: int = options.run(options) or 0
        sys.stdout.flush()
    except InvalidInput as error:
        print(f"rules-explorer: {error.say(options.lang or 'en')}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status
