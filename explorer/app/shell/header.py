"""What surrounds every page: the header, the tabs and the line under the board."""

from explorer.app.page import AppContext
from explorer.app.page_id import EXPLORING, PageId
from explorer.app.shell.pages import IN_CLASS, PAGES, PUPILS, SECTIONS, page_for, section_of, tab_of, way_into
from explorer.app.workspace import Workspace
from explorer.classroom.pupil.pages import own_name
from explorer.classroom.teacher.toolbar import teacher_tabs
from explorer.draw.artwork import edge_legend
from explorer.draw.html import Html, tag
from explorer.draw.scene import Scene
from explorer.engine.spec import featured
from explorer.text import LANGUAGES
from explorer.ui.controls import Controls, do


def _suited(section: str, workspace: Workspace) -> list[PageId]:
    return [page_id for page_id in SECTIONS[section] if PAGES[page_id].suits(workspace.game.rules)]


def _first(section: str, workspace: Workspace) -> PageId:
    usual, suited = way_into(section, workspace), _suited(section, workspace)
    return usual if tab_of(usual) in suited else suited[0]


def _tab(ui: Controls, workspace: Workspace, key: str, page_id: PageId, current: bool) -> Html:
    if page_id is PageId.LAB and workspace.models.comparing and PAGES[PageId.COMPARE].suits(workspace.game.rules):
        page_id = PageId.COMPARE
    return ui.button(ui.say(key), do(workspace.go, page_id), "tab", aria_current="page" if current else None)


def _class_ways(context: AppContext, ui: Controls) -> list[Html]:
    workspace, as_pupil = context.workspace, context.as_pupil
    if page_for(context) is not PAGES[workspace.page_id]:  # the teacher has the floor
        return []
    seated = as_pupil.table_session and workspace.page_id is not PageId.PLAY
    pages = [PageId.TABLE if to is PageId.PLAY and seated else to for to in IN_CLASS]
    keys = {PageId.JOIN: "my-class", PageId.COACH: "section-explore"}
    here = PageId.COACH if workspace.page_id in EXPLORING else workspace.page_id
    ways = {to: _tab(ui, workspace, keys.get(to, f"page-{to}"), to, to is here) for to in pages}
    if as_pupil.unfinished_quiz():
        current = "page" if here is PageId.QUIZ else None
        ways[PageId.LEARN] = ui.button(ui.say("page-quiz"), as_pupil.back_to_quiz, "tab", aria_current=current)
    return list(ways.values())


def _ways(context: AppContext, ui: Controls) -> list[Html]:
    workspace = context.workspace
    if teaching := teacher_tabs(context, ui):
        return teaching
    if context.as_pupil.admitted:
        return _class_ways(context, ui)
    if workspace.pupil:
        return [_tab(ui, workspace, f"page-{to}", to, to is workspace.page_id) for to in PUPILS]
    here = section_of(workspace.page_id)
    return [_tab(ui, workspace, f"section-{name}", _first(name, workspace), name == here) for name in SECTIONS]


def _tools(context: AppContext, ui: Controls) -> list[Html]:
    workspace = context.workspace
    others = {code: name for code, name in LANGUAGES.items() if code != ui.lang}
    tools = [ui.button(name, do(workspace.speak, code), "tab", lang=code) for code, name in others.items()]
    if context.as_pupil.admitted:
        return tools
    if workspace.pupil:
        return [*tools, ui.action("whole-explorer", workspace.setting(Workspace.pupil, False), "tab")]
    projector = workspace.setting(Workspace.projector, not workspace.projector)
    return [
        *tools,
        ui.action("projector", projector, "tab", pressed=workspace.projector),
        ui.action("share", workspace.share, "tab", pressed=workspace.page_id is PageId.SHARE),
    ]


def header(context: AppContext, ui: Controls) -> Html:
    """One row. Where it is narrow, or the sections are many, all but the sections fold into a menu."""
    workspace, ways = context.workspace, _ways(context, ui)
    games = [
        ui.action(f"game-{name}", do(workspace.switch, name), "tab", pressed=name == workspace.game_name)
        for name in featured()
    ]
    return tag(
        "div.header.long" if len(ways) > len(SECTIONS) + 1 else "div.header",
        tag("nav.row", ways, aria_label="Rules Explorer"),
        own_name(context, ui),
        tag("button.button.tab.opener", "☰", type="button", data_menu="", aria_label=ui.say("menu")),
        tag(
            "div.menu",
            None if workspace.pupil or workspace.page_id is PageId.HOME else tag("div.row", games),
            tag("div.row", _tools(context, ui)),
        ),
    )


def tabs(context: AppContext, ui: Controls) -> Html | None:
    workspace = context.workspace
    section, here = section_of(workspace.page_id), tab_of(workspace.page_id)
    alone = workspace.page_id in (PageId.ASK, PageId.WATCH, PageId.TABLE, PageId.LEVEL) or teacher_tabs(context, ui)
    if (workspace.pupil and section != "explore") or alone or not section or len(SECTIONS[section]) < 2:
        return None
    pages = [to for to in _suited(section, workspace) if not (workspace.pupil and to is PageId.LAB)]
    if section == "play" and not workspace.models.play.begun:
        pages, here = pages[1:], PageId.NEW if here is PageId.PLAY else here
    return tag("div.row.tabs", (_tab(ui, workspace, f"page-{to}", to, to is here) for to in pages))


def caption(context: AppContext, scene: Scene | None, ui: Controls) -> Html:
    workspace, parts = context.workspace, [edge_legend(scene.board, ui.lang)] if scene and scene.graph else []
    if context.address.forgets:
        keep = ui.action("keep-work", do(workspace.go, PageId.FILES))
        parts.append(tag("p", tag("b", ui.say("binder-forgets")), " ", keep))
    return tag("div.caption.small", parts)
