"""Worksheets, then their answer keys."""

from collections.abc import Sequence

from explorer.analysis.jobs import Work, part_of
from explorer.draw import levels as shown
from explorer.draw.html import Html, citation, tag
from explorer.draw.paper.page import Document, small_print
from explorer.engine import Rules, limits, parsing, within
from explorer.files.pupils import clean_name
from explorer.lessons import CHANCE, Level
from explorer.lessons.practice import collecting
from explorer.text import say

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
    with within("exercises"):
        count = parsing.whole(count, 1, MOST_EXERCISES)
    with within("pupils"):
        names = [clean_name(name, limits.NAME) for name in parsing.items(pupils, limits.PUPILS)] or [""]
    with within("seed"):
        first_seed = parsing.seed(seed)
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
