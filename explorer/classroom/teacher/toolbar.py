"""What a teacher has at hand on every page while a class is running."""

from collections import Counter

from explorer.app.page import Page
from explorer.app.page_id import PageId
from explorer.classroom.parts import Names, not_saved
from explorer.classroom.shared.pupils import request_number
from explorer.classroom.shared.state import LiveClass
from explorer.classroom.teacher.form import TeacherForm
from explorer.classroom.teacher.watching import Watching
from explorer.draw.html import Html, join, tag
from explorer.draw.scene import Scene
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.ui.actions import do
from explorer.ui.controls import Controls

MOST_REQUESTS = 4  # on show at once


def teacher_toolbar(page: Page, scene: Scene | None, ui: Controls) -> Html | None:
    as_teacher, workspace, live = page.context.as_teacher, page.workspace, page.context.as_teacher.live
    if not live or workspace.pupil:
        return None
    teacher_form, paused = workspace.teacher_form, live.info.paused
    told = tag("b", live.code), " · ", ui.say("here-count", n=len(live.screens.of_pupils()), total=len(live.pupils))
    buttons = [ui.button(told, page.going(PageId.CLASS), "tab")]
    if live.poll and workspace.page_id is not PageId.ASK:
        buttons.append(ui.action("back-to-question", page.going(PageId.ASK), "primary"))
    elif workspace.page_id is not PageId.ASK:
        how, sent = workspace.page_id is PageId.HOW, as_teacher.sent == (page, scene)
        if not how and (workspace.page_id is not PageId.WATCH or page.position_shown()):
            buttons.append(ui.action("ask-class", do(_ask, page), "primary"))
        if how:
            buttons.append(ui.action("how-sent" if sent else "send-how", do(_send, page)))
        elif not page.WIDE and workspace.page_id is not PageId.WATCH:
            buttons.append(ui.action("position-sent" if sent else "send-position", do(_send, page)))
        buttons.append(
            ui.action("carry-on" if paused else "pause-all", do(as_teacher.pause, not paused), pressed=paused)
        )
    if workspace.page_id in (PageId.CLASS, PageId.WATCH):
        hide = teacher_form.setting(TeacherForm.hide_names, not teacher_form.hide_names)
        buttons.append(ui.action("hide-names", hide, pressed=teacher_form.hide_names))
    return join(tag("div.row.strip", buttons), not_saved(page.context, ui, live), _requests(page, live, ui))


def _position(page: Page) -> Game:
    if (game := page.position_shown()) is None:
        raise InvalidInput("no-position")
    return game


def _ask(page: Page) -> None:
    game = _position(page)
    using = page.session.using if game is page.session.game else None
    scene = page.on_board.scene(page.lang)
    if isinstance(page, Watching) and (level := page.level_shown()):
        scene, using = page.scene_to_ask(level), level.goal.using
    page.context.as_teacher.compose(game, scene, using, page.about_position())


def _send(page: Page) -> None:
    page.context.as_teacher.send_position(_position(page), page.about_position())
    page.context.as_teacher.sent = page, page.on_board.scene(page.lang)


def _requests(page: Page, live: LiveClass, ui: Controls) -> Html | None:
    """The number is on the pupil's screen too, in case two devices claim one name."""
    answer, names = (
        page.context.as_teacher.answer_requests,
        Names(live, page.workspace.teacher_form.hide_names, ui.lang),
    )
    requests = live.requests
    claims = Counter(requests.values())
    undisputed = [key for key, pupil in requests.items() if claims[pupil] == 1]
    rows = [
        tag(
            "div.row",
            tag("span", ui.say("request", name=names(pupil), n=request_number(key))),
            ui.action("let-in", do(answer, True, key), "primary"),
            ui.action("turn-away", do(answer, False, key)),
        )
        for key, pupil in list(requests.items())[:MOST_REQUESTS]
    ]
    everyone = ui.button(ui.say("let-all-in", n=len(undisputed)), do(answer, True, *undisputed))
    return tag("div.note.small", rows, everyone if len(undisputed) > 1 else None, role="status") if rows else None
