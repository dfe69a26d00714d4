"""The frame of a printed sheet."""

from collections.abc import Sequence
from pathlib import Path

from explorer.draw import shapes
from explorer.draw.drawing import describe, overlay, shape_of
from explorer.draw.geometry import Window
from explorer.draw.html import Html, tag
from explorer.draw.look import artwork
from explorer.draw.rulebook import board_name, options_told
from explorer.draw.scene import Scene
from explorer.engine import Board, Rules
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
