"""The teacher's guide: a page on the live class, and one for each period. docs/ has the same pages as Markdown."""

from collections.abc import Sequence
from typing import NamedTuple

from explorer.draw import html
from explorer.draw.html import Html, join, tag
from explorer.draw.paper.page import Document
from explorer.engine.rules import Rules
from explorer.engine.spec import featured, spec_of
from explorer.lessons.courses import PROBABILITY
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
