"""The frame of a printed sheet, and the rule card, which several sheets end with."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from explorer.draw import html, shapes
from explorer.draw.drawing import counted, describe, fault_of, overlay, shape_of
from explorer.draw.html import Html, tag
from explorer.draw.look import Example, artwork, look_of
from explorer.draw.rulebook import about_board, board_name, options_told, rule_entry
from explorer.draw.scene import Scene, scene_of
from explorer.draw.shapes import Window
from explorer.engine import Board, Draw, Game, InvalidInput, Move, Refusal, Rules, spec_of
from explorer.files import positions
from explorer.lessons import how_to_play
from explorer.text import say


class Document:
    """Draws each board's artwork once, however many diagrams use it."""

    def __init__(self, title: str, lang: str) -> None:
        self.title, self.lang = title, lang
        self._artwork: dict[Board, tuple[int, str]] = {}

    def diagram(self, scene: Scene, window: Window | None = None, over: Sequence[str] = ()) -> Html:
        """The whole board, or that part of it, with more SVG `over` it."""
        shape = shape_of(scene)
        window = window or Window(0, 0, shape.width, shape.height)
        drawn = artwork(scene.board, shape, paper=True)
        number, _ = self._artwork.setdefault(scene.board, (len(self._artwork), drawn))
        body = "".join([f'<use href="#board{number}"/>', *overlay(scene), *over])
        part = '<svg width="{2:.1f}" height="{3:.1f}" viewBox="{0:.1f} {1:.1f} {2:.1f} {3:.1f}">'.format(*window)
        more = 'class="rx-diagram"'
        return Html(shapes.document(f"{part}{body}</svg>", window.width, window.height, describe(scene), more))

    def html(self, *pages: object, size: str = "A4") -> str:
        """`size` is the page's, in CSS. "portrait" leaves the paper to the printer."""
        style = (Path(__file__).parent / "paper.css").read_text(encoding="utf-8")
        style += f"@page {{ size: {size}; margin: 10mm 9mm; }}"
        boards = "".join(f'<g id="board{number}">{drawn}</g>' for number, drawn in self._artwork.values())
        head = tag("head", tag("meta", charset="utf-8"), tag("title", self.title), tag("style", Html(style)))
        shared = Html(shapes.document(f"<defs>{boards}</defs>", 1, 1, more='class="rx-shared"'))
        return "<!DOCTYPE html>\n" + str(tag("html", head, tag("body", shared, pages), lang=self.lang))


def small_print(rules: Rules, lang: str) -> Html:
    """The board, and where the house rules differ from the sheet."""
    changed = options_told(rules.changes(), lang, rules.game)
    return tag(
        "p.small",
        say("labelled", lang, label=say("board", lang), value=board_name(rules.board_spec, lang)) + ". ",
        [tag("b", say("at-this-table", lang)), " ", " ".join(changed)] if changed else None,
    )


GREEN = "#17663a"


def card_pages(paper: Document, rules: Rules) -> list[Html]:
    lang, boxes = paper.lang, []
    for example in look_of(rules.board).examples:
        if figures := _pictures(paper, rules, example):
            boxes.append(_box(rules, example.rule, lang, figures))
    pictures = tag("div.pictures", boxes, _doubles(rules, lang))
    title = tag("h1", say("card-title", lang, name=say(f"game-{rules.game}", lang)))
    entries = [rule_entry(rules, rule, lang) for rule in rules.in_force()]
    columns = tag("div.rules.dense" if len(rules.changes()) > 2 or "cards" in rules.changes() else "div.rules", entries)
    back = tag("h2", say("card-all-rules", lang)), columns, tag("p.small", about_board(rules, lang))
    return [tag("section.page", title, _how_to_play(paper, rules), pictures), tag("section.page", back)]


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


def _position(rules: Rules, example: Example) -> Game:
    """Under these house rules: on this board, or on the usual one if this lacks some of its squares."""
    table = positions.changed(rules, board=None, players=["red", "blue"], teams=None)
    if set(table.board.ids) <= set(rules.board.ids) and {"red", "blue"} <= set(rules.board_spec.colours()):
        table = positions.changed(table, board=rules.board_spec)
    pieces = positions.fill(table, {"red": example.red.split(), "blue": example.blue.split()})
    return positions.read_position(positions.setting(table) | {"pieces": pieces, "turn": "red"})


def _answers(game: Game, draw: Draw, squares: str) -> list[Move | Refusal]:
    """For each move in turn, as far as the first that is refused."""
    game, names, answers = game.given(draw), squares.split(), []
    for source, target in zip(names[::2], names[1::2], strict=True):
        answers.append(answer := game.ask(source, target))
        if isinstance(answer, Refusal):
            break
        game = game.play(answer)
    return answers


def _pictures(paper: Document, rules: Rules, example: Example) -> list[Html]:
    """The rules give each verdict. If this board or these house rules spoil the example, it has no pictures."""
    try:
        game = _position(rules, example)
        first = _answers(game, example.draw, example.allowed)
        second = _answers(game, example.other_draw or example.draw, example.other)
    except InvalidInput:
        return []
    if isinstance(first[-1], Refusal) or (example.refused and example.rule not in _refused_by(second[-1])):
        return []
    return [_figure(paper, game, example.draw, first), _figure(paper, game, example.other_draw or example.draw, second)]


def _refused_by(answer: Move | Refusal) -> tuple[str, ...]:
    return answer.rules if isinstance(answer, Refusal) else ()


def _figure(paper: Document, game: Game, draw: Draw, answers: list[Move | Refusal]) -> Html:
    lang, last = paper.lang, answers[-1]
    scene, moves = scene_of(game, lang, ()), [move for move in answers if isinstance(move, Move)]
    shape, squares = shape_of(scene), [square for move in moves for square in move.path]
    if isinstance(last, Refusal) and last.tried:
        scene = replace(scene, refused=last.tried.target, refusal=last)
        squares += [last.tried.source, last.tried.target, *fault_of(scene).squares()]
        words = f"✗ {last.briefly(lang)}"
    else:
        scene = replace(scene, paths=tuple(move for move in moves if move.hits or not move.step.length))
        words = "✓ " + say("card-sends-back" if moves[-1].sent_back else "yes", lang)
    steps = [part for move in moves if move.step.length for part in counted(scene, shape, move.path, 99, GREEN)]
    picture = paper.diagram(scene, shape.close_up(squares, more=0).at_least(160, 100), steps)
    held = html.card(draw, lang) if isinstance(draw, str) else map(html.die, dict.fromkeys(draw))
    return tag("figure", picture, tag("figcaption", held, tag("b", words)))


def _box(rules: Rules, rule: str, lang: str, figures: list[Html]) -> Html:
    return tag("div.pictured", tag("h3", say(f"title-{rule}", lang, game=rules.game)), tag("div", figures))


def _doubles(rules: Rules, lang: str) -> list[Html]:
    """If a double gives another turn: one roll that does, and one that does not."""
    if rules.kit.hands or rules.kit.count != 2:
        return []
    start = how_to_play.steps(rules)[0].game
    again, plain = (rules.referee(start.given(roll).state).plays_again() for roll in ((4, 4), (4, 2)))
    if not again or plain:
        return []
    figures = [
        tag("figure.roll", tag("p", html.die(4), html.die(die), sign), tag("figcaption", tag("b", say(key, lang))))
        for die, sign, key in ((4, "↻", "card-again"), (2, "→", "card-not-again"))
    ]
    return [_box(rules, again[0].id, lang, figures)]
