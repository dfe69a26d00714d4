"""The sheets to print: the table kit, a board, the teacher's guide, each child's page, and worksheets with keys."""

import math
from collections.abc import Sequence
from datetime import date
from itertools import combinations
from typing import NamedTuple

from explorer.analysis.jobs import Work, part_of
from explorer.draw import html, shapes
from explorer.draw import levels as shown
from explorer.draw.classes import ClassResults, long_date
from explorer.draw.drawing import shape_of
from explorer.draw.html import Html, citation, join, tag
from explorer.draw.paper.page import Document, card_pages, small_print
from explorer.draw.scene import Scene
from explorer.draw.shapes import INK, PAINTS, UNIT, Geometry, Window
from explorer.engine import Rules, featured, limits, parsing, spec_of, within
from explorer.files.pupils import clean_name
from explorer.lessons import CHANCE, PROBABILITY, Level
from explorer.lessons.courses import NOT_MET, SECURE, SHAKY
from explorer.lessons.practice import collecting
from explorer.text import say

LUCK = "luck"
PERIOD = ("0–10", "10–15", "15–35", "35–42", "42–45")
PROBABILITY_PERIOD = ("0–5", "5–12", "12–20", "20–38", "38–45")
COURSE_STEP = 3  # of that period, at which pupils take the course
LUCK_PERIOD = ("0–5", "5–12", "12–25", "25–38", "38–45")
CLASS_NOTES = ("setup", "binder", "run", "trouble", "kept")


class GuidePage(NamedTuple):
    title: str
    notes: Sequence[tuple[str, str]]  # a heading and its text, whose lines, if it has several, are steps
    aim: str = ""
    plan: Sequence[tuple[str, str]] = ()  # the minutes, and what to do


def _notes(prefix: str, names: Sequence[str], lang: str) -> list[tuple[str, str]]:
    return [(say(f"{prefix}-{name}-title", lang), say(f"{prefix}-{name}", lang)) for name in names]


def _period(title: str, prefix: str, minutes: Sequence[str], lang: str, game: str = "") -> GuidePage:
    plan = [(span, say(f"{prefix}-period-{n}", lang, game=game)) for n, span in enumerate(minutes)]
    notes = [(say("guide-mistakes", lang), say(f"{prefix}-expect", lang, game=game))]
    notes += _notes("guide", spec_of(game).teaching.guide, lang) if game else []
    return GuidePage(title, notes, say(f"{prefix}-aim", lang, game=game), plan)


def guide_periods(lang: str, *games: str) -> dict[str, GuidePage]:
    """In the order of the weeks: one for each game that has one, among ours and these, and then two on chance."""
    taught = [game for game in dict.fromkeys((*featured(), *games)) if spec_of(game).teaching.guide]
    return {game: _period(say(f"game-{game}", lang), "guide", PERIOD, lang, game) for game in taught} | {
        PROBABILITY: _period(say("course-probability", lang), "probability", PROBABILITY_PERIOD, lang),
        LUCK: _period(say("luck-title", lang), "luck", LUCK_PERIOD, lang),
    }


def guide_pages(lang: str, *games: str) -> list[GuidePage]:
    live_class = GuidePage(say("class-guide-title", lang), _notes("class-guide", CLASS_NOTES, lang))
    return [live_class, *guide_periods(lang, *games).values()]


def _text(text: str) -> Html:
    """What stands between backticks is to be typed."""
    lines = [
        join(tag("code", part) if n % 2 else part for n, part in enumerate(line.split("`")))
        for line in text.splitlines()
    ]
    return tag("p", lines) if len(lines) == 1 else tag("ol", (tag("li", line) for line in lines))


def guide(rules: Rules, lang: str) -> str:
    paper, head = Document(say("guide-title", lang), lang), [say("guide-minutes", lang), say("guide-plan", lang)]
    return paper.html(
        tag(
            "section.page.guide" if page.plan else "section.page.guide.set-up",
            tag("h1", say("labelled", lang, label=paper.title, value=page.title)),
            (tag("p", page.aim), html.table(head, page.plan)) if page.plan else None,
            [(tag("h2", heading), _text(text)) for heading, text in page.notes],
        )
        for page in guide_pages(lang, rules.game)
    )


SIGNS = {NOT_MET: "○", SHAKY: "◐", SECURE: "●"}
MOST_LINES = 12  # of lessons and quizzes, the latest


def _page(results: ClassResults, n: int, heading: str) -> Html:
    pupil, lang = results.pupils[n], results.lang
    rows = [
        [results.skill_heading(skill), f"{SIGNS[pupil.record(skill).standing]} {results.standing(n, skill)}"]
        for skill in results.skills
    ]
    advice = None
    if weakest := results.to_practise(n):
        title = say("labelled", lang, label=say("practise-next", lang), value=weakest.title(lang))
        advice = tag("h2", title), tag("p", say(f"rule-{weakest.topics[0]}", lang, game=weakest.game))
    return tag(
        "section.page.guide",
        tag("h1", results.name(n)),
        tag("p", heading),
        html.table([say("skill", lang), say("standing", lang)], rows),
        tag("p.small", say("skills-about", lang)),
        advice,
        tag("h2", say("work-so-far", lang)),
        (tag("p", line) for line in results.work(n)[-MOST_LINES:]),
    )


def pupil_pages(results: ClassResults, class_title: str = "") -> str:
    heading = " · ".join(filter(None, [class_title, long_date(date.today(), results.lang)]))
    paper = Document(say("page-progress", results.lang), results.lang)
    return paper.html(_page(results, n, heading) for n in range(len(results.pupils)))


COUNTER, SQUARE = 20, 22  # millimetres
PAGE = (190, 240)  # millimetres of board that fit both A4 and Letter, under a heading


def rule_card(rules: Rules, lang: str) -> str:
    paper = Document(say("card-title", lang, name=say(f"game-{rules.game}", lang)), lang)
    return paper.html(card_pages(paper, rules))


def table_kit(rules: Rules, lang: str) -> str:
    """A game to play on a table: counters, the board over several pages, and the rule card."""
    paper = Document(say("kit-title", lang, name=say(f"game-{rules.game}", lang)), lang)
    scene = Scene(rules.board, lang)
    scale = _millimetres_per_unit(shape_of(scene))
    tiles = _tiles(shape_of(scene), scale)
    pages = [_first_page(paper, rules, scene, tiles)]
    for n, tile in enumerate(tiles, 1):
        heading = tag("p.small", say("kit-page", lang, name=say(f"game-{rules.game}", lang), n=n, total=len(tiles)))
        size = f"width:{tile.width * scale:.1f}mm;height:{tile.height * scale:.1f}mm"
        pages.append(tag("section.page", heading, tag("div.tile", paper.diagram(scene, tile), style=size)))
    return paper.html(pages, card_pages(paper, rules), size="portrait")


def _millimetres_per_unit(shape: Geometry) -> float:
    """Counters on the two closest squares must not touch. On a board whose squares overlap, they do."""
    closest = min(math.dist(a, b) for a, b in combinations(shape.at.values(), 2))
    return max(SQUARE / UNIT, (COUNTER + 1) / max(closest, 0.75 * UNIT))


def _tiles(shape: Geometry, scale: float) -> list[Window]:
    """The board in equal parts, row by row, less those that have no square."""
    columns, rows = math.ceil(shape.width * scale / PAGE[0]), math.ceil(shape.height * scale / PAGE[1])
    width, height = shape.width / columns, shape.height / rows
    tiles = [Window(column * width, row * height, width, height) for row in range(rows) for column in range(columns)]
    return [tile for tile in tiles if any(map(tile.at_least(width + 60, height + 60).holds, shape.at.values()))]


def _first_page(paper: Document, rules: Rules, scene: Scene, tiles: list[Window]) -> Html:
    lang, shape = paper.lang, shape_of(scene)
    numbers = []
    for n, tile in enumerate(tiles, 1):
        middle, size = (tile.left + tile.width / 2, tile.top + tile.height / 2), shape.width / 16
        numbers.append(shapes.box(middle, tile.width, tile.height, "none", INK, size / 14, rx=0))
        numbers += [shapes.circle(middle, size * 0.8, INK), shapes.text(middle, str(n), size, "#fff")]
    steps = say("kit-steps", lang, n=len(tiles), kind=rules.kit.kind).splitlines()
    board = rules.board
    counters = [
        _counter(colour)
        for colour in dict.fromkeys(filter(None, board.colour))
        for _ in range(len(board.squares("start", colour)) + 1)
    ]
    return tag(
        "section.page.kit",
        tag("h1", paper.title),
        tag("div.how", tag("ol", (tag("li", step) for step in steps)), paper.diagram(scene, over=numbers)),
        tag("p.ruler", "10 cm"),
        tag("h2", say("kit-counters", lang)),
        tag("div.counters", counters),
    )


def _counter(colour: str) -> Html:
    disc = shapes.circle((20, 20), 19.5, PAINTS[colour].fill, INK, 1) + shapes.symbol((20, 20), colour, 1.25)
    return Html(shapes.document(disc, 40, 40, more=f'width="{COUNTER}mm" height="{COUNTER}mm"'))


def printed_board(rules: Rules, lang: str) -> str:
    paper, scene = Document(say(f"game-{rules.game}", lang), lang), Scene(rules.board, lang)
    wide = shape_of(scene).width > 1.05 * shape_of(scene).height
    return paper.html(tag("section.page.board", paper.diagram(scene)), size="A4 landscape" if wide else "A4")


SHEETS = {"kit": table_kit, "card": rule_card, "board": printed_board, "guide": guide}


MOST_EXERCISES = 24
ON_A_PAGE, ON_A_KEY_PAGE = 4, 9


def _exercise(paper: Document, n: int, level: Level) -> Html:
    lang = paper.lang
    return tag(
        "div.exercise.chance" if level.goal.kind == CHANCE else "div.exercise",
        tag("p", tag("b", f"{n}. "), level.task(lang, paper=True)),
        shown.given(level, lang),
        paper.diagram(shown.question_scene(level, lang)),
        tag("p", (tag("span.choice", shown.option_label(level, option, lang)) for option in level.options())),
        tag("p", say("labelled", lang, label=say("your-chance", lang), value="_" * 16))
        if level.goal.kind == CHANCE
        else None,
    )


def _answer(paper: Document, n: int, level: Level) -> Html:
    lang = paper.lang
    cites = citation(level.rule, level.game.rules.mark(level.rule), lang)
    told = shown.answer(level, lang)
    return tag(
        "div.exercise",
        tag("p", tag("b", f"{n}. "), None if "rx-cite" in told or level.goal.kind == CHANCE else cites),
        told,
        paper.diagram(shown.answer_scene(level, lang)),
    )


def _key_page(head: Html, answers: Sequence[Html]) -> Html:
    """If long answers spill over, a browser prints a table's head again on the next page."""
    body = tag("tbody", tag("tr", tag("td", tag("div.grid", answers))))
    table = tag("table", tag("thead", tag("tr", tag("td", head))), body, role="presentation")
    return tag("section.page.key", table)


def writing(
    rules: Rules,
    seed: int | str,
    lang: str,
    count: int = 8,
    pupils: Sequence[str] = (),
    different: bool = True,
    about: Sequence[str] = (),
) -> Work[str]:
    """One sheet for each pupil, the n-th from `seed + n` if they are `different`. The keys come last."""
    count = parsing.whole(count, 1, MOST_EXERCISES, "exercises")
    with within("pupils"):
        names = [clean_name(name, limits.NAME) for name in parsing.items(pupils, limits.PUPILS)] or [""]
    first_seed = parsing.seed(seed, "seed")
    game = say(f"game-{rules.game}", lang)
    paper = Document(say("worksheet-title", lang, name=game), lang)
    made: dict[int, list[Level]] = {}
    sheets, keys = [], []
    for n, name in enumerate(names):
        own = first_seed + n * different
        number = say("sheet-number", lang, seed=str(own))
        if own not in made:
            made[own] = yield from part_of(collecting(rules, count, own, about), n, len(names))
            head = tag(
                "div.head",
                tag("h1", say("key-title", lang, name=game)),
                tag("p", name if different else "", " ", number),
            )
            answers = [_answer(paper, k, level) for k, level in enumerate(made[own], 1)]
            keys += [_key_page(head, answers[k : k + ON_A_KEY_PAGE]) for k in range(0, count, ON_A_KEY_PAGE)]
        whose = say("labelled", lang, label=say("name", lang), value=name or "_" * 22)
        drawn = [_exercise(paper, k, level) for k, level in enumerate(made[own], 1)]
        for first in range(0, count, ON_A_PAGE):
            head = tag("div.head", tag("h1", paper.title), tag("p", whose, " · ", number))
            sheets.append(
                tag("section.page", head, small_print(rules, lang), tag("div.grid", drawn[first : first + ON_A_PAGE]))
            )
        yield (n + 1) / len(names)
    return paper.html(sheets, keys)
