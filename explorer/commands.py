"""What each command does. Heavy parts are imported by the commands that need them."""

import json
import subprocess
import sys
from argparse import Namespace
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import Any

from explorer.analysis import exact
from explorer.analysis.jobs import finish
from explorer.analysis.simulation import Simulation, in_step
from explorer.api import house_rules_from
from explorer.draw import game_log, results
from explorer.draw.classes import ClassResults, lines_left_out, pupil_data, remarks, roster_label
from explorer.draw.paper import sheets
from explorer.draw.paper.sheets import writing
from explorer.draw.rulebook import board_report
from explorer.engine import BoardSpec, Game, InvalidInput, Rules, limits, parsing, spec_of, within
from explorer.files import boards, codes, disk, positions, records
from explorer.files.pupils import read_list, with_columns
from explorer.lessons import courses, own
from explorer.lessons.roster import make_roster, read_codes
from explorer.notebook.tournament.run import class_tournament
from explorer.text import listed, percent, say, set_language
from explorer.web import links


def moves_data(game: Game, whole_hand: bool) -> dict[str, Any]:
    if whole_hand:
        return {"playable": list(dict.fromkeys(move.using for move in game.moves())), "may_discard": game.may_skip}
    return {"outcomes": [{"pieces": pieces} for pieces in game.outcomes()]}


def moves_told(game: Game, whole_hand: bool, lang: str) -> str:
    if game.winners:
        return game_log.winners(game, lang)
    if whole_hand:
        cards = [say("card-name", lang, rank=card) for card in moves_data(game, True)["playable"]]
        return say("answer-hand", lang, cards=listed(cards, lang), n=len(cards), discard=int(game.may_skip))
    turns: dict[object, str] = {}
    for steps, after in game.rules.whole_turns(game.state):
        if (key := game.rules.key(after)) not in turns:
            turns[key] = " ".join(game.after(*steps[:n]).move(step).say(lang) for n, step in enumerate(steps))
    return "\n  ".join([say("answer-outcomes", lang, colour=game.turn, n=len(turns)), *turns.values()])


def odds_data(game: Game) -> dict[str, Any]:
    odds = exact.odds(game)
    threats = {square: str(chance) for square, chance in odds.threats.items()}
    return {"lost_turn": str(odds.lost_turn), "threats": threats}


def odds_told(game: Game, lang: str) -> str:
    odds = exact.odds(game)
    lines = [say(f"lost-{game.name}", lang, chance=str(odds.lost_turn)), say("pieces-reach", lang)]
    for square, chance in odds.threats.items():
        lines.append("  " + say("labelled", lang, label=square, value=f"{chance} ({percent(float(chance), lang)})"))
    return "\n".join([*lines, say(f"assumes-reach-{game.name}", lang)])


def _read(name: str, limit: int = limits.FILE_BYTES) -> str:
    return disk.read_stream(sys.stdin.buffer, limit) if name == "-" else disk.read(name, limit)


def _write(name: str, text: str) -> None:
    if name == "-":
        sys.stdout.write(text)
    else:
        disk.write(name, text)


def _questions(name: str, needs_chance: bool) -> list[tuple[Game, bool]]:
    """Each position, and whether it asks about a whole hand. All are read before any is answered."""
    found = []
    for line, data in disk.json_values(_read(name, limits.GAME_BYTES)):
        with within(line=line):
            game = records.read_lines(data)[0]
            if needs_chance and game.waiting:
                raise InvalidInput("no-chance").at(field=game.rules.kit.position_keys[0])
        keys = {parsing.fold(key) for key, value in data.items() if value is not None}
        found.append((game, game.rules.kit.hands and "card" not in keys))
    return found


def moves(options: Namespace) -> None:
    for game, hand in _questions(options.file, needs_chance=True):
        print(json.dumps(moves_data(game, hand)) if options.json else moves_told(game, hand, options.lang))


def odds(options: Namespace) -> None:
    for game, _ in _questions(options.file, needs_chance=False):
        print(json.dumps(odds_data(game)) if options.json else odds_told(game, options.lang))


def _board_spec(name: str) -> BoardSpec:
    if name in boards.shipped_boards() or not (name == "-" or set(name) & set("./\\") or Path(name[:200]).is_file()):
        return boards.shipped_boards()[parsing.one_of(name, boards.shipped_boards())]
    return boards.read_board(_read(name))


def board(options: Namespace) -> None:
    board_spec = _board_spec(options.name).require()
    with within("players"):
        _write("-", boards.export(board_spec, options.format, parsing.whole(options.players, 2, 8), options.lang))


def check(options: Namespace) -> int:
    board_spec = _board_spec(options.file)
    if faults := board_spec.faults():
        told = [fault.say(options.lang) for fault in faults]
        print(say("not-playable", options.lang, n=len(faults)), *told, sep="\n", file=sys.stderr)
        return 2
    print(*board_report(board_spec, options.lang), sep="\n")
    return 0


def _rules(options: Namespace) -> Rules:
    board_spec = _board_spec(options.board or spec_of(options.game).usual_board).require()
    chosen = house_rules_from(options.rules, options.game)
    players = min(options.usual_players, len(board_spec.colours())) if options.players is None else options.players
    return positions.make_rules(options.game, board_spec, players, options.teams, chosen)


def _pupils(options: Namespace) -> list[str]:
    """The names in a class list. They are printed, to be checked, with the lines that gave none."""
    table = read_list(_read(options.pupils))
    with within("columns"):
        table, columns = with_columns(table, options.columns) if options.columns else (table, table.name_columns)
    if table.rows and not columns:
        raise table.unsure()
    found, lang = table.names(columns), options.lang
    if not found:
        raise InvalidInput("no-pupils")
    names = [name for name, is_pupil in found if is_pupil]
    told = [say("sheets-for", lang, n=len(names)), *(f"  {name}" for name in names)]
    if others := [name for name, is_pupil in found if not is_pupil]:
        told.append(say("pupils-left-out", lang, n=len(others), names=listed(others, lang)))
    print(*told, *filter(None, [lines_left_out(table.left_out(columns), lang)]), sep="\n", file=sys.stderr)
    return names


def worksheet(options: Namespace) -> None:
    names = _pupils(options) if options.pupils else []
    work = writing(_rules(options), options.seed, options.lang, options.exercises, names, about=options.rule)
    _write(options.output, finish(work))


def sheet(options: Namespace) -> None:
    _write(options.output, sheets.SHEETS[options.kind](_rules(options), options.lang))


def progress(options: Namespace) -> int:
    """A file that cannot be read is one more problem, and does not spoil the others."""
    found, problems, lang = [], [], options.lang
    for name in options.files:
        try:
            read, faults = read_codes(_read(name))
        except InvalidInput as error:
            read, faults = [], [error]
        found += read
        problems += [(name, fault) for fault in faults or ([] if read else [InvalidInput("not-progress")])]
    roster = make_roster(found)
    pupils, to_check = [entry.progress for entry in roster], [remarks(entry, lang) for entry in roster]
    if options.json:
        faulty = [{"file": name, "line": fault.line, "message": fault.say(lang)} for name, fault in problems]
        each = [pupil_data(pupil) | {"remarks": told} for pupil, told in zip(pupils, to_check, strict=True)]
        doubtful = list(dict.fromkeys(entry.progress.name for entry in roster if entry.doubtful))
        print(json.dumps({"pupils": each, "problems": faulty, "doubtful": doubtful}))
    elif pupils:
        print(*ClassResults(pupils, lang).told(), sep="\n")
        for entry, told in zip(roster, to_check, strict=True):
            if told:
                print("", say("labelled", lang, label=roster_label(entry, lang), value=" ".join(told)), sep="\n")
    for name, fault in problems if not (options.json and pupils) else ():
        print("rules-explorer:", say("labelled", lang, label=name, value=fault.say(lang)), file=sys.stderr)
    return 0 if pupils else 2


def simulate(options: Namespace) -> None:
    game, lang = positions.new_game(_rules(options)), options.lang
    run = Simulation(
        game, options.games, options.seed, options.strategies.split(","), options.alternate, options.max_turns
    )
    with suppress(KeyboardInterrupt):  # Ctrl-C keeps the results so far
        deque(in_step([run], options.workers), maxlen=0)
    found = run.results
    if options.json:
        keys = "games", "turns", "wins", "unfinished", "first_player_wins", "strategy_wins"
        print(json.dumps({key: getattr(found, key) for key in keys}))
    else:
        print(*results.summary(run, lang), sep="\n")
        for label, wins, _ in results.shares(run, lang):
            print(say("labelled", lang, label=label, value=results.with_interval(found.share(wins), lang)))
        print(say("assumes-intervals", lang))
    if options.csv:
        disk.write(options.csv, disk.csv_text(results.spreadsheet(run, lang), lang))


def tournament(options: Namespace) -> None:
    game, lang = positions.new_game(_rules(options)), options.lang
    if sys.stderr.isatty():
        print(say("tournament-rights", lang, name=options.folder), file=sys.stderr)
    given = {key: getattr(options, key) for key in ("games", "seed", "seconds", "max_turns", "workers")}
    set_language(lang)
    try:
        played = class_tournament(game, options.folder, **given)
        data = {"standings": played.standings, "problems": played.problems, "seed": played.seed}
        print(json.dumps(data) if options.json else played, flush=True)
        if options.reports:
            played.write_reports(options.reports)
            print(say("reports-written", lang, name=options.reports), file=sys.stderr)
    finally:
        set_language("en")


def _remote() -> str:
    with suppress(OSError, subprocess.CalledProcessError):
        return subprocess.run(
            ["git", "remote", "get-url", "origin"], capture_output=True, text=True, check=True
        ).stdout.strip()
    raise InvalidInput("no-remote")


def link(options: Namespace) -> None:
    asked = {key: value for key in ("lang", "game", "lesson") if (value := getattr(options, key))}
    if options.lesson:
        with within("lesson"):
            asked["lesson"] = parsing.one_of(options.lesson, courses.entrances())
    if options.code or options.position:
        data = codes.read_data(options.code or _read(options.position, limits.GAME_BYTES))
        (own.read_lesson if own.is_lesson(data) else records.read_lines)(data)
        asked["code"] = codes.pack(data)
    host = "hub" if options.hub else "site" if options.site else "binder"
    if options.badge and host != "binder":
        raise InvalidInput("badge")
    made = links.make_link(
        host, options.hub or options.site or options.repo or _remote(), asked, options.lab, options.ref
    )
    if options.qr:
        if not (picture := links.qr_svg(made)):
            raise InvalidInput("long-link", limit=links.LONGEST_QR)
        disk.write(options.qr, picture.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1))
    print(links.badge(made) if options.badge else made)


def app(options: Namespace) -> None:
    from explorer.app.shell.hosted import hosted_app, warm_up
    from explorer.web.server.main import Settings, serve

    for name, low, high in (("port", 1, 65535), ("ready", 0, 200), ("most", 1, 1000), ("idle", 6, 10**6)):
        parsing.whole(getattr(options, name), low, high, name)
    browser, limits = not options.no_browser, (options.ready, options.most, options.idle)
    serve(Settings(options.port, browser, options.room, *limits, options.lang), hosted_app, warm_up)


def site(options: Namespace) -> None:
    from explorer.web.site.build import build

    build(Path(options.output), Path(options.pyodide) if options.pyodide else None)
    print(say("site-built", options.lang, name=options.output))


def notebooks(options: Namespace) -> None:
    from explorer.web.jupyter.lab import copy_notebooks

    print(say("notebooks-copied", options.lang, n=len(copy_notebooks(Path(options.folder))), name=options.folder))


def lab(options: Namespace) -> None:
    from explorer.web.jupyter.lab import open_lab

    open_lab(Path(options.dir or "~/rules-explorer").expanduser(), options.port, not options.no_browser)
