"""What surrounds every page: the header, the tabs and the line under the board."""

from explorer.app.pages import PAGES
from explorer.app.sections import HANDS_ON, PUPILS, SECTIONS, section_of, tab_of
from explorer.app.shell import Shell
from explorer.engine.spec import featured
from explorer.files.boards import shipped_plans
from explorer.models.keeper import Keeper
from explorer.models.workspace import Place, Workspace
from explorer.text import LANGUAGES
from explorer.view import shapes
from explorer.view.html import Html, tag
from explorer.view.palette import EDGES
from explorer.view.scene import Scene
from explorer.widgets.actions import do
from explorer.widgets.controls import Controls


def _suited(section: str, workspace: Workspace) -> list[Place]:
    return [place for place in SECTIONS[section] if PAGES[place].suits(workspace.game.rules)]


def _tab(ui: Controls, workspace: Workspace, key: str, place: Place, current: bool) -> Html:
    return ui.button(ui.say(key), do(workspace.go, place), "tab", aria_current="page" if current else None)


def looks(workspace: Workspace) -> dict[str, bool]:
    """The classes that the app's style sheet goes by."""
    return {
        "projector": workspace.projector,
        "pupil": workspace.pupil,
        "hands-on": workspace.place in HANDS_ON,
        "checking": workspace.place is Place.POSITION,
    }


def _ways(workspace: Workspace, ui: Controls) -> list[Html]:
    if workspace.pupil:
        return [_tab(ui, workspace, f"page-{to}", to, to is workspace.place) for to in PUPILS]
    here = section_of(workspace.place)
    return [_tab(ui, workspace, f"section-{name}", _suited(name, workspace)[0], name == here) for name in SECTIONS]


def _tools(workspace: Workspace, keeper: Keeper, ui: Controls) -> list[Html]:
    others = {code: name for code, name in LANGUAGES.items() if code != ui.lang}
    tools = [ui.button(name, do(workspace.speak, code), "tab", lang=code) for code, name in others.items()]
    tools += [ui.action("start-afresh", keeper.afresh, "tab")] if keeper.on else []
    if workspace.pupil:
        return [*tools, ui.action("whole-explorer", workspace.setting(Workspace.pupil, False), "tab")]
    projector = workspace.setting(Workspace.projector, not workspace.projector)
    return [
        *tools,
        ui.action("projector", projector, "tab", pressed=workspace.projector),
        ui.action("share", workspace.share, "tab", pressed=workspace.place is Place.SHARE),
    ]


def header(workspace: Workspace, keeper: Keeper, ui: Controls) -> Html:
    """One row. Where it is narrow, all but the sections fold into a menu."""
    games = [
        ui.action(f"game-{name}", do(workspace.switch, name), "tab", pressed=name == workspace.game_name)
        for name in featured()
    ]
    return tag(
        "div.header",
        tag("nav.row", _ways(workspace, ui), aria_label="Rules Explorer"),
        tag("button.button.tab.opener", "☰", type="button", data_menu="", aria_label=ui.say("menu")),
        tag(
            "div.menu",
            None if workspace.pupil else tag("div.row", games),
            tag("div.row", _tools(workspace, keeper, ui)),
        ),
    )


def tabs(workspace: Workspace, ui: Controls) -> Html | None:
    section, here = section_of(workspace.place), tab_of(workspace.place)
    if workspace.pupil or not section or len(SECTIONS[section]) < 2:
        return None
    return tag(
        "div.row.tabs", (_tab(ui, workspace, f"page-{to}", to, to is here) for to in _suited(section, workspace))
    )


def caption(shell: Shell, scene: Scene | None, ui: Controls) -> Html:
    workspace, parts = shell.workspace, list[object]()
    if scene and scene.graph:
        kinds = dict.fromkeys(kind for edges in scene.board.edges for _, kind in edges)
        parts += [(_edge_key(kind), " ", ui.say(f"edge-{kind}")) for kind in kinds]
    game = workspace.game
    plans = [plan for plan in (game.rules.plan, *shipped_plans().values()) if plan.reconstruction]
    if scene and any(plan.board(game.players) is scene.board for plan in plans):
        parts.append(tag("p", ui.say("reconstruction")))
    if shell.address.forgets:
        keep = ui.action("keep-work", do(workspace.go, Place.FILES))
        parts.append(tag("p", tag("b", ui.say("binder-forgets")), " ", keep))
    return tag("div.caption.small", parts)


def _edge_key(kind: str) -> Html:
    colour, dashes = EDGES[kind]
    stroke = shapes.line([(2, 5), (38, 5)], colour, 3, f'stroke-dasharray="{dashes}" stroke-linecap="butt"')
    return Html(shapes.document(stroke, 40, 10, more='class="rx-key-line"'))
