"""The frame of a printed sheet."""

from pathlib import Path

from explorer.draw import shapes
from explorer.draw.artwork import artwork
from explorer.draw.drawing import picture, shape_of
from explorer.draw.html import Html, tag
from explorer.draw.rulebook import board_name, options_told
from explorer.draw.scene import Scene
from explorer.engine.board import Board
from explorer.engine.rules import Rules
from explorer.text import say


class Document:
    """Draws each board's artwork once, however many diagrams use it."""

    def __init__(self, title: str, lang: str) -> None:
        self.title, self.lang = title, lang
        self._artwork: dict[Board, tuple[int, str]] = {}

    def diagram(self, scene: Scene) -> Html:
        drawn = artwork(scene.board, shape_of(scene), paper=True)
        number, _ = self._artwork.setdefault(scene.board, (len(self._artwork), drawn))
        return Html(picture(scene, 'class="rx-diagram"', f'<use href="#board{number}"/>'))

    def html(self, *pages: object, landscape: bool = False) -> str:
        style = (Path(__file__).parent / "paper.css").read_text(encoding="utf-8")
        style += f"@page {{ size: A4 {'landscape' if landscape else 'portrait'}; margin: 12mm; }}"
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
