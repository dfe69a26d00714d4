"""What surrounds every page: the header, the tabs and the line under the board."""

from explorer.app.pages import PAGES
from explorer.app.sections import SECTIONS, section_of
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
    return ui.button(ui.say(key), do(workspace.go, place), "tab", aria_current="page" if current else None)


def header(workspace: Workspace, ui: Controls) -> Html:
    here = section_of(workspace.place)
    sections = [_tab(ui, workspace, f"section-{name}", _suited(name, workspace)[0], name == here) for name in SECTIONS]
    games = [
        ui.action(f"game-{name}", do(workspace.switch, name), "tab", pressed=name == workspace.game_name)
        for name in featured()
    ]
    projector = workspace.setting(Workspace.projector, not workspace.projector)
    tools = [
        *(
            ui.button(name, do(workspace.speak, code), "tab", lang=code)
            for code, name in LANGUAGES.items()
            if code != ui.lang
        ),
        ui.action("projector", projector, "tab", pressed=workspace.projector),
        ui.action("share", workspace.share, "extra", pressed=workspace.place is Place.SHARE),
    ]
    return tag(
        "div.header",
        tag("nav.row", sections, aria_label="Rules Explorer"),
        tag("div.row", games),
        tag("div.row", tools),
    )


def tabs(workspace: Workspace, ui: Controls) -> Html | None:
    section = section_of(workspace.place)
    if not section or len(SECTIONS[section]) < 2:
        return None
    places = _suited(section, workspace)
    return tag("div.row.tabs", (_tab(ui, workspace, f"page-{to}", to, to is workspace.place) for to in places))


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
