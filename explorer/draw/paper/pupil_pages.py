"""One printed page for each child: their skills, what to practise next, and their work so far."""

from explorer.draw import html
from explorer.draw.classes import ClassResults
from explorer.draw.html import Html, tag
from explorer.draw.paper.page import Document
from explorer.lessons.skills import NOT_MET, SECURE, SHAKY
from explorer.text import say

SIGNS = {NOT_MET: "○", SHAKY: "◐", SECURE: "●"}
MOST_LINES = 12  # of lessons and quizzes, the latest


def _page(results: ClassResults, n: int) -> Html:
    pupil, lang = results.pupils[n], results.lang
    rows = [
        [results.skill_heading(skill), f"{SIGNS[pupil.record(skill).standing]} {results.standing(n, skill)}"]
        for skill in results.skills
    ]
    shaky = pupil.to_practise(pupil.game) if pupil.game in filter(None, results.games) else []
    advice = None
    if shaky:
        title = say("labelled", lang, label=say("practise-next", lang), value=shaky[0].title(lang))
        advice = tag("h2", title), tag("p", say(f"rule-{shaky[0].topics[0]}", lang, game=pupil.game))
    return tag(
        "section.page.guide",
        tag("h1", results.name(n)),
        html.table([say("skill", lang), say("standing", lang)], rows),
        tag("p.small", say("skills-about", lang)),
        advice,
        tag("h2", say("work-so-far", lang)),
        (tag("p", line) for line in results.work(n)[-MOST_LINES:]),
    )


def pupil_pages(results: ClassResults) -> str:
    paper = Document(say("page-progress", results.lang), results.lang)
    return paper.html(_page(results, n) for n in range(len(results.pupils)))
