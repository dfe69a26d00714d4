"""What a teacher has at hand while a class is running: the tabs, the toolbar, and a look at one pupil or table."""

from dataclasses import replace

from explorer.app.page import AppContext, Page, Widgets
from explorer.app.page_id import PageId
from explorer.app.play import turn
from explorer.classroom.forms import INVITE, VIEWS
from explorer.classroom.parts import Names, names_button, names_delay, not_saved, pause_button, requests
from explorer.classroom.shared.pupils import Pupil
from explorer.classroom.shared.roles import TeacherRole
from explorer.classroom.table_pages import AtTable
from explorer.classroom.table_session import TableSession
from explorer.draw import Html, Scene, html, join, last_moves, tag
from explorer.draw.levels import given, question_scene
from explorer.engine import Game, InvalidInput
from explorer.lessons import MOVING, Level
from explorer.text import has
from explorer.ui import Controls, do


class Watching(AtTable):
    def build(self) -> Widgets:
        self.form = self.workspace.teacher_form
        self.found, live = self.as_teacher.watched, self.as_teacher.live
        if not self.found or not live:
            return [self.panel(lambda ui: (self.back(ui), tag("p.note", ui.say("nobody-watched"))))]
        self.on_board, self.role = self.found, TeacherRole(live)
        if isinstance(self.found, TableSession):
            self.table_session = self.found
        return super().build()

    def outdated(self) -> bool:
        return self.found is not self.as_teacher.watched

    def delay(self) -> int:
        return super().delay() or names_delay(self.form)

    def tick(self) -> None:
        if isinstance(self.found, TableSession):
            self.role.play_for_computer(self.found.table.id)
        self.as_teacher.catch_up()

    def position_shown(self) -> Game | None:
        """The pupil's level, as it begins. A table's position would give its hands away."""
        return level.game if (level := self.level_shown()) else None

    def scene_to_ask(self, level: Level) -> Scene:
        """The ring is on the level's own piece, or the one that the pupil holds, or the one that solves the level."""
        scene, shown = question_scene(level, self.lang), self.on_board.scene(self.lang)
        if level.goal.kind not in MOVING:
            return scene
        if shown.selected and shown.pieces == scene.pieces:
            return replace(scene, selected=shown.selected)
        moves = last_moves(next(level.solutions()))
        sources = [move.source for move in moves if scene.pieces.get(move.source) == move.colour]
        return replace(scene, selected=sources[-1] if sources else None)

    def level_shown(self) -> Level | None:
        if not (live := self.as_teacher.live):
            return None
        pupil, screen = live.pupils.get(self.form.pupil), live.screens.of_pupils().get(self.form.pupil)
        mark = pupil.bookmark if pupil and screen and screen.page_id == PageId.LEARN else None
        return live.lessons[mark.lesson].levels[mark.level] if mark and mark.lesson in live.lessons else None

    def back(self, ui: Controls) -> Html:
        return tag("div.row", ui.action("back-to-class", self.going(PageId.CLASS)), names_button(ui, self.form))

    def draw(self, ui: Controls) -> object:
        self.names_shown, pupil = self.form.names_shown, self.role.live.pupils.get(self.form.pupil)
        return (
            self.back(ui),
            self.pupil(ui, pupil) if pupil else None,
            self.table(ui) if isinstance(self.found, TableSession) else None,
        )

    def pupil(self, ui: Controls, pupil: Pupil) -> Html:
        live, mark = self.role.live, pupil.bookmark
        screen, lesson = live.screens.of_pupils().get(pupil.id), live.lessons.get(mark.lesson) if mark else None
        where = ui.say(f"page-{screen.page_id}") if screen and has(f"page-{screen.page_id}") else ""
        task = None
        if screen and screen.page_id == PageId.LEARN and lesson and mark:
            made = pupil.mistakes_on(lesson, mark.level)
            where, level = ui.say("level-number", n=mark.level + 1), lesson.levels[mark.level]
            rule = ui.say(f"title-{made.rule}", game=level.game.name) if made.rule else ""
            told = tag("p.alert", ui.say("mistake-count", n=made.times), " ", tag("b", rule)) if made.times else None
            task = tag("p", level.task(ui.lang)), given(level, ui.lang), told
        return join(
            tag("h2", Names(live, self.names_shown, ui.lang)(pupil.id)),
            tag("p", tag("b", where if screen else ui.say("away"))),
            task,
        )

    def table(self, ui: Controls) -> Html:
        table, game = self.table_session.table, self.table_session.game
        return join(
            tag("h3", ui.say("table-number", n=table.id)),
            tag("h2", ui.say("table-stopped")) if self.role.live.awarded(table) else self.standing(ui),
            tag("p", map(html.die, game.roll)),
            tag("div.seats", (self.seat(ui, colour) for colour in game.players)),
            turn.teams(ui, self.table_session.game),
            self.turns(ui),
        )

    def seat(self, ui: Controls, colour: str) -> Html:
        table = self.table_session.table
        seat = table.seats[colour]
        key = "to-pupil" if seat.computer else "to-computer"
        change = ui.action(key, do(self.as_teacher.hand_over, table.id, colour, not seat.computer), "tab")
        change = change if seat.pupil or not seat.computer else Html()
        changes = None if table.game.winners else (change, self.award(ui, colour))
        return tag("p", html.chip(colour), self.player_name(ui, colour), " ", changes)

    def award(self, ui: Controls, colour: str) -> Html | None:
        """For a league's game that the bell has cut short. A second press takes the win back."""
        table, info = self.table_session.table, self.role.live.info
        if not (match := next((one for one in info.matches if one.table == table.id), None)):
            return None
        player = match.players[table.game.players.index(colour)]
        winner = None if match.winner == player else player
        action = do(self.as_teacher.set_winner, len(info.league), match.first, winner)
        return ui.action("give-win", action, "tab", pressed=match.winner == player)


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
