"""What surrounds every page: the header, the tabs and the line under the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from explorer.engine.spec import GAMES
from explorer.files.boards import shipped_plans
from explorer.text import LANGUAGES, say
from explorer.ui.pages import SECTIONS
from explorer.view import shapes
from explorer.view.html import Html, button, join, tag
from explorer.view.palette import EDGES
from explorer.view.scene import Scene

if TYPE_CHECKING:
    from explorer.ui.app import App


def _tab(label: str, page: str, current: bool) -> Html:
    return button(label, "go", page, kind="tab", aria_current="page" if current else None)


def header(app: App) -> Html:
    lang = app.lang
    sections = [
        _tab(say(f"section-{name}", lang), pages[0], app.page_name in pages) for name, pages in SECTIONS.items()
    ]
    games = [
        button(say(f"game-{name}", lang), "game", name, kind="tab", pressed=name == app.game_name) for name in GAMES
    ]
    tools = [button(name, "lang", code, kind="tab", lang=code) for code, name in LANGUAGES.items() if code != lang]
    tools.append(button(say("projector", lang), "projector", kind="tab", pressed=app.projector))
    tools.append(button(say("share", lang), "share", kind="extra", pressed=app.page_name == "share"))
    return tag(
        "div.header",
        tag("nav.row", sections, aria_label="Rules Explorer"),
        tag("div.row", games),
        tag("div.row", tools),
    )


def tabs(app: App) -> Html:
    pages = next((pages for pages in SECTIONS.values() if app.page_name in pages and len(pages) > 1), ())
    links = [_tab(say(f"page-{page}", app.lang), page, page == app.page_name) for page in pages]
    return join(tag("div.row.tabs", links) if links else None, app.alert)


def caption(app: App, scene: Scene) -> Html:
    lang, parts = app.lang, list[object]()
    if scene.graph:
        for kind in dict.fromkeys(kind for edges in scene.board.edges for _, kind in edges):
            stroke = shapes.line(
                [(2, 5), (38, 5)], EDGES[kind][0], 3, f'stroke-dasharray="{EDGES[kind][1]}" stroke-linecap="butt"'
            )
            parts += [Html(shapes.document(stroke, 40, 10, more='class="rx-key-line"')), " ", say(f"edge-{kind}", lang)]
    plans = [app.game.rules.plan, *(plan for plan in shipped_plans().values() if plan.reconstruction)]
    if any(plan.reconstruction and plan.board(app.game.players) is scene.board for plan in plans):
        parts.append(tag("p", say("reconstruction", lang)))
    if app.address.forgets:
        parts.append(
            tag("p", tag("b", say("binder-forgets", lang)), " ", button(say("keep-work", lang), "go", "files"))
        )
    return tag("div.caption.small", parts)
