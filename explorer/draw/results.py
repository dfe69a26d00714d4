"""Results in words and colours: winning chances, and simulations, also as rows for a spreadsheet."""

from collections.abc import Mapping
from statistics import median

from explorer.analysis.simulation import Estimate, Simulation
from explorer.analysis.winning import PRECISION, Consequence, Consequences
from explorer.draw.game_log import side_name
from explorer.draw.rulebook import board_name, options_told
from explorer.draw.shapes import PAINTS
from explorer.engine import Draw, Game
from explorer.text import listed, number, percent, say

GOOD, BAD = (82, 168, 236), (244, 150, 66)  # blue and orange, which colour-blind readers can tell apart
FAINTEST_RANGE = 0.03


def win_text(win: float, basis: str, lang: str) -> str:
    """No finer than it is known. 0% and 100% are kept for what is certain: near them it reads "< 1%" or "> 99%"."""
    step = PRECISION[basis].step
    digits, steps = int(step < 0.01), round(win / step)
    if win in (0, 1):
        return percent(win, lang, 0)
    if not step <= win <= 1 - step:
        return f"<\xa0{percent(step, lang, digits)}" if win < step else f">\xa0{percent(1 - step, lang, digits)}"
    return "≈\xa0" * (step > 0.01) + percent(steps * step, lang, digits)


def gap_text(gap: float, basis: str, lang: str) -> str:
    """A difference between two chances, in points with its sign; or "=" if they cannot be told apart."""
    step, tie, _ = PRECISION[basis]
    return "=" if abs(gap) < tie else points(gap if step < 0.1 else round(gap * 20) / 20, lang, int(step < 0.01))


def points(difference: float, lang: str, digits: int = 1) -> str:
    """A difference between two chances, in percentage points, with its sign."""
    size = number(abs(100 * difference), lang, digits)
    return size if not round(100 * difference, digits) else f"{'+' if difference > 0 else '−'}{size}"


def draw_text(draw: Draw, lang: str) -> str:
    return say("card-name", lang, rank=draw) if isinstance(draw, str) else listed([str(die) for die in draw], lang)


def colour_range(every: Consequences) -> float:
    """The luck that gets the strongest colour. Rolls whose figures hardly differ must hardly differ in colour."""
    return max(FAINTEST_RANGE, PRECISION[every.basis].step, *(abs(one.luck) for one in every))


def shade(luck: float, every: Consequences) -> str:
    """A colour from orange for the worst roll, through white, to blue for the best."""
    strength = abs(luck) / colour_range(every)
    return "#" + "".join(f"{round(255 + (full - 255) * strength):02x}" for full in (GOOD if luck > 0 else BAD))


def best_and_worst(game: Game, every: Consequences, lang: str) -> str:
    def told(one: Consequence) -> str:
        return f"{draw_text(one.draw, lang)} ({win_text(one.win, every.basis, lang)})"

    best, worst = max(every, key=lambda one: one.win), min(every, key=lambda one: one.win)
    alike = win_text(best.win, every.basis, lang) == win_text(worst.win, every.basis, lang)
    if alike or best.win - worst.win < PRECISION[every.basis].tie:
        usual = win_text(median(one.win for one in every), every.basis, lang)
        return say("draws-alike", lang, colour=game.turn, win=usual, game=game.name)
    key = "best-and-worst" if game.waiting else "best-and-worst-held"
    return say(key, lang, colour=game.turn, best=told(best), worst=told(worst), game=game.name)


def with_interval(estimate: Estimate, lang: str, shares: bool = True) -> str:
    value, low, high = (percent(x, lang) if shares else number(x, lang).replace("inf", "∞") for x in estimate)
    return f"{value} [{low} – {high}]"


def shares(simulation: Simulation, lang: str) -> list[tuple[str, int, str]]:
    """A label, a number of wins and a colour for each side, the first player, and each strategy if they differ."""
    results = simulation.results
    rows = [(side_name(side, lang), results.wins[side[0]], PAINTS[side[0]].fill) for side in simulation.rules.sides]
    rows.append((say("first-player", lang), results.first_player_wins, "#9aa5b5"))
    mixed = results.strategy_wins.items() if len(results.strategy_wins) > 1 else ()
    return rows + [(say(f"strategy-{name}", lang), wins, "#6ea8d8") for name, wins in mixed]


def summary(simulation: Simulation, lang: str) -> list[str]:
    results = simulation.results
    counts = {"n": results.games, "total": simulation.games, "unfinished": results.unfinished}
    return [
        say("lab-count", lang, limit=simulation.setup.max_turns, **counts),
        say("lab-length", lang, turns=with_interval(results.length(), lang, shares=False)),
    ]


def in_a_line(simulation: Simulation, lang: str) -> str:
    """What was played, and what came of it."""
    results, setup, rules = simulation.results, simulation.setup, simulation.rules
    players = [say(f"strategy-{name}", lang) for name in setup.strategies]
    players += [say("alternate", lang).lower()] * setup.alternate
    facts = {"board": board_name(rules.board_spec, lang), "n": len(rules.players), "seed": str(setup.seed)}
    told = [say("lab-played", lang, players=", ".join(players), **facts)]
    told += options_told(rules.changes(), lang, rules.game)
    count, length = summary(simulation, lang)
    if not results.lengths:
        return " ".join([*told, count])
    wins = [(label, with_interval(results.share(n), lang)) for label, n, _ in shares(simulation, lang)]
    figures = [length, *(say("labelled", lang, label=label, value=value) for label, value in wins)]
    return " ".join([*told, count, say("semicolon", lang).join(figures) + "."])


def spreadsheet(simulation: Simulation, lang: str) -> list[list[object]]:
    results, setup, rules = simulation.results, simulation.setup, simulation.rules

    def row(measure: str, item: object, count: object, estimate: Estimate | None = None) -> list[object]:
        return [say(measure, lang), item, count, *(estimate or ("", "", ""))]

    return [
        [say(f"column-{name}", lang) for name in ("measure", "item", "count", "value", "low", "high")],
        row("board", board_name(rules.board_spec, lang), ""),
        row("preset", " ".join(options_told(rules.changes(), lang, rules.game)) or say("preset-classic", lang), ""),
        row("lab-players", ", ".join(side_name(side, lang) for side in rules.sides), len(rules.players)),
        row("strategies", ", ".join(say(f"strategy-{name}", lang) for name in setup.strategies), ""),
        row("alternate", say("lab-rotated" if setup.alternate else "lab-fixed", lang), ""),
        row("seed", "", setup.seed),
        row("max-turns", "", setup.max_turns),
        row("lab-asked", "", simulation.games),
        row("games", "", results.games),
        row("unfinished", setup.max_turns, results.unfinished),
        *(
            row("wins", label, wins, results.share(wins) if results.lengths else None)
            for label, wins, _ in shares(simulation, lang)
        ),
        row("mean-length", "", results.lengths.total(), results.length() if results.lengths.total() > 1 else None),
        *(row("length", turns, games) for turns, games in sorted(results.lengths.items())),
    ]


def side_by_side(simulations: Mapping[str, Simulation], lang: str) -> list[list[object]]:
    """One spreadsheet for several readings, each row led by its reading's name."""
    sheets = {title: spreadsheet(simulation, lang) for title, simulation in simulations.items()}
    titles = next(iter(sheets.values()))[0]
    rows = [[title, *row] for title, sheet in sheets.items() for row in sheet[1:]]
    return [[say("column-reading", lang), *titles], *rows]
