"""What surrounds every page: the header, the tabs and the line under the board."""

from explorer.app.pages import PAGES, page_for
from explorer.app.sections import HANDS_ON, IN_CLASS, PUPILS, SECTIONS, section_of, tab_of
from explorer.app.shell import Shell
from explorer.engine.spec import featured
from explorer.files.boards import shipped_plans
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
    if place is Place.LAB and workspace.desk.comparing and PAGES[Place.READINGS].suits(workspace.game.rules):
        place = Place.READINGS
    return ui.button(ui.say(key), do(workspace.go, place), "tab", aria_current="page" if current else None)


def looks(workspace: Workspace) -> dict[str, bool]:
    """The classes that the app's style sheet goes by."""
    return {
        "projector": workspace.projector,
        "pupil": workspace.pupil,
        "hands-on": workspace.place in HANDS_ON,
        "checking": workspace.place is Place.POSITION,
    }


def _class_ways(shell: Shell, ui: Controls) -> list[Html]:
    workspace, seated = shell.workspace, shell.attending.seat and shell.workspace.place is not Place.PLAY
    if page_for(shell) is not PAGES[workspace.place]:  # the teacher has the floor
        return []
    places = [Place.TABLE if to is Place.PLAY and seated else to for to in IN_CLASS]
    if workspace.place is Place.TABLE:  # the odds are of the pupil's own game, and would pass for this table's
        places.remove(Place.ODDS)
    keys = {Place.JOIN: "my-class"}
    return [_tab(ui, workspace, keys.get(to, f"page-{to}"), to, to is workspace.place) for to in places]


def _ways(shell: Shell, ui: Controls) -> list[Html]:
    workspace = shell.workspace
    if shell.attending.inside:
        return _class_ways(shell, ui)
    if workspace.pupil:
        return [_tab(ui, workspace, f"page-{to}", to, to is workspace.place) for to in PUPILS]
    here = section_of(workspace.place)
    return [_tab(ui, workspace, f"section-{name}", _suited(name, workspace)[0], name == here) for name in SECTIONS]


def _tools(shell: Shell, ui: Controls) -> list[Html]:
    workspace, keeper = shell.workspace, shell.keeper
    others = {code: name for code, name in LANGUAGES.items() if code != ui.lang}
    tools = [ui.button(name, do(workspace.speak, code), "tab", lang=code) for code, name in others.items()]
    tools += [ui.action("start-afresh", keeper.afresh, "tab")] if keeper.on else []
    if (member := shell.attending.inside) and (pupil := member.pupil):
        return [*tools, ui.button(pupil.name, do(workspace.go, Place.JOIN), "tab")]
    if workspace.pupil:
        return [*tools, ui.action("whole-explorer", workspace.setting(Workspace.pupil, False), "tab")]
    projector = workspace.setting(Workspace.projector, not workspace.projector)
    return [
        *tools,
        ui.action("projector", projector, "tab", pressed=workspace.projector),
        ui.action("share", workspace.share, "tab", pressed=workspace.place is Place.SHARE),
    ]


def header(shell: Shell, ui: Controls) -> Html:
    """One row. Where it is narrow, all but the sections fold into a menu."""
    workspace = shell.workspace
    games = [
        ui.action(f"game-{name}", do(workspace.switch, name), "tab", pressed=name == workspace.game_name)
        for name in featured()
    ]
    return tag(
        "div.header",
        tag("nav.row", _ways(shell, ui), aria_label="Rules Explorer"),
        tag("button.button.tab.opener", "☰", type="button", data_menu="", aria_label=ui.say("menu")),
        tag(
            "div.menu",
            None if workspace.pupil else tag("div.row", games),
            tag("div.row", _tools(shell, ui)),
        ),
    )


def tabs(workspace: Workspace, ui: Controls) -> Html | None:
    section, here = section_of(workspace.place), tab_of(workspace.place)
    if workspace.pupil or not section or len(SECTIONS[section]) < 2 or workspace.place in (Place.ASK, Place.WATCH):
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
