"""The sheets to print: the rule card, the board to play on, and the teacher's guide."""

from dataclasses import replace

from explorer.analysis.jobs import Work, finish, part_of
from explorer.draw import levels
from explorer.draw.drawing import shape_of
from explorer.draw.html import Html, tag
from explorer.draw.paper.guide import guide
from explorer.draw.paper.page import Document
from explorer.draw.rulebook import about_board, rule_entry
from explorer.draw.scene import Scene, scene_of
from explorer.engine.errors import InvalidInput
from explorer.engine.rules import Rules
from explorer.engine.spec import spec_of
from explorer.lessons import how_to_play
from explorer.lessons.practice import seeking
from explorer.text import say


def _illustration(paper: Document, rules: Rules, rule: str) -> Work[Html | None]:
    for seed in range(20):
        try:
            level = yield from seeking(rules, rule, seed)
        except InvalidInput:
            break
        if level.goal.kind == "judge":
            told = tag("p", tag("b", rule, " "), level.verdict().say(paper.lang))
            return tag("div", paper.diagram(levels.answer_scene(level, paper.lang)), told)
    return None


def _how_to_play(paper: Document, rules: Rules) -> Html:
    """The points of How to play, beside the board with its routes."""
    aim, lang = how_to_play.steps(rules)[0], paper.lang
    points = []
    for name, told in spec_of(rules).teaching.points(rules, lang).items():
        point, *lines = told.splitlines()
        title = tag("b", say(f"how-title-{name}", lang, game=rules.game), ". ")
        points.append(tag("li", title, point, tag("ul", (tag("li", line) for line in lines)) if lines else None))
    picture = paper.diagram(replace(scene_of(aim.game, lang, ()), routes=aim.routes))
    return tag("div.how", tag("ol", points), picture)


def rule_card(rules: Rules, lang: str) -> str:
    return finish(illustrating(rules, lang))


def illustrating(rules: Rules, lang: str) -> Work[str]:
    """The rule card, in slices: its pictures have to be searched for."""
    paper = Document(say("card-title", lang, name=say(f"game-{rules.game}", lang)), lang)
    wanted, found = spec_of(rules).teaching.illustrated, []
    for n, rule in enumerate(wanted):
        found.append((yield from part_of(_illustration(paper, rules, rule), n, len(wanted))))
    pictures = list(filter(None, found))[:3]
    entries = [rule_entry(rules, rule, lang) for rule in rules.in_force()]
    note = tag("p.small", about_board(rules, lang))
    columns = tag("div.rules.dense" if len(rules.changes()) > 2 or "cards" in rules.changes() else "div.rules", entries)
    front = tag("section.page", tag("h1", paper.title), _how_to_play(paper, rules), tag("div.pictures", pictures), note)
    return paper.html(front, tag("section.page", tag("h2", say("card-all-rules", lang)), columns))


def printed_board(rules: Rules, lang: str) -> str:
    paper, scene = Document(say(f"game-{rules.game}", lang), lang), Scene(rules.board, lang)
    wide = shape_of(scene).width > 1.05 * shape_of(scene).height
    note = tag("p.small", say("reconstruction", lang)) if rules.board_spec.reconstruction else None
    return paper.html(tag("section.page.board", paper.diagram(scene), note), landscape=wide)


SHEETS = {"card": rule_card, "board": printed_board, "guide": guide}
