"""What a teacher has at hand on every page while a class is running."""

from explorer.app.page import AppContext, Page
from explorer.app.page_id import PageId
from explorer.classroom.forms import INVITE, VIEWS
from explorer.classroom.parts import not_saved, pause_button, requests
from explorer.classroom.shared.roles import TeacherRole
from explorer.classroom.teacher.watching import Watching
from explorer.draw import Html, Scene, join, tag
from explorer.engine import Game, InvalidInput
from explorer.ui import Controls, do

TEACHING = (PageId.PLAN, PageId.CLASS, PageId.PRINT)


def teacher_tabs(context: AppContext, ui: Controls) -> list[Html]:
    """The one row of navigation on the teacher's pages while a class is running; elsewhere, nothing."""
    workspace, as_teacher, live = context.workspace, context.as_teacher, context.as_teacher.live
    if not live or workspace.pupil or workspace.page_id not in TEACHING:
        return []
    shown = workspace.teacher_form.view if workspace.page_id is PageId.CLASS else workspace.page_id

    def to_page(key: str, page_id: PageId) -> Html:
        current = "page" if page_id == shown else None
        return ui.button(ui.say(key), do(workspace.go, page_id), "tab", aria_current=current)

    def to_view(view: str) -> Html:
        count = tag("small", f" {len(live.screens.of_pupils())}/{len(live.pupils)}") if view == INVITE else None
        label = ui.say(f"view-{view}")
        current = "page" if view == shown else None
        return ui.button((label, count), do(as_teacher.show_view, view), "tab", aria_label=label, aria_current=current)

    first = [to_page("section-home", PageId.HOME), to_page("page-plan", PageId.PLAN)]
    return [*first, *map(to_view, VIEWS), to_page("page-print", PageId.PRINT), to_page("section-explore", PageId.COACH)]


def teacher_toolbar(page: Page, scene: Scene | None, ui: Controls) -> Html | None:
    as_teacher, workspace, live = page.as_teacher, page.workspace, page.as_teacher.live
    if not live or workspace.pupil:
        return None
    alerts = join(not_saved(page.context, ui, live), requests(TeacherRole(live), ui))
    back = ui.action("back-to-question", page.going(PageId.ASK), "primary") if live.poll else None
    if workspace.page_id in TEACHING:
        return join(back, alerts)
    told = tag("b", live.code), " · ", ui.say("here-count", n=len(live.screens.of_pupils()), total=len(live.pupils))
    buttons = [ui.button(told, page.going(PageId.CLASS), "tab")]
    if back and workspace.page_id is not PageId.ASK:
        buttons.append(back)
    elif workspace.page_id is not PageId.ASK:
        how, sent = workspace.page_id is PageId.HOW, as_teacher.sent == (page, scene)
        if not how and (workspace.page_id is not PageId.WATCH or page.position_shown()):
            buttons.append(ui.action("ask-class", do(_ask, page), "primary"))
        if how:
            buttons.append(ui.action("how-sent" if sent else "send-how", do(_send, page)))
        elif not page.WIDE and workspace.page_id is not PageId.WATCH:
            buttons.append(ui.action("position-sent" if sent else "send-position", do(_send, page)))
        buttons.append(pause_button(page.context, ui, live))
    return join(tag("div.row.strip", buttons), alerts)


def _position(page: Page) -> Game:
    if (game := page.position_shown()) is None:
        raise InvalidInput("no-position")
    return game


def _ask(page: Page) -> None:
    game = _position(page)
    owners = (page.models.play, page.models.exploration.board)
    using = next((owner.using for owner in owners if owner.game is game), None)
    scene = page.on_board.scene(page.lang)
    if isinstance(page, Watching) and (level := page.level_shown()):
        scene, using = page.scene_to_ask(level), level.goal.using
    page.as_teacher.compose(game, scene, using, page.about_position())


def _send(page: Page) -> None:
    page.as_teacher.teacher.send_position(_position(page), page.about_position())
    page.as_teacher.sent = page, page.on_board.scene(page.lang)
