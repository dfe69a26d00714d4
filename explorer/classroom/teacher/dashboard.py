"""The teacher's page while a class is running. It is made to be projected."""

from explorer.app.page import Page, Widgets
from explorer.app.page_id import PageId
from explorer.classroom.parts import Names, are_you_sure, damaged, download_export, invitation
from explorer.classroom.shared.tables import GameTable
from explorer.classroom.tables.table_page import player_name
from explorer.classroom.teacher.form import GRID, INVITE, MANAGE, QUIZ, TABLES, VIEWS, TeacherForm
from explorer.classroom.teacher.results import Grid, quiz_results
from explorer.draw import game_log, html
from explorer.draw.classes import lesson_title
from explorer.draw.html import Html, join, tag
from explorer.lessons.courses import PROBABILITY, stages, with_courses
from explorer.ui.actions import do
from explorer.ui.controls import Controls, fields, numbers


class Dashboard(Page):
    WIDE = True

    def build(self) -> Widgets:
        self.as_teacher, self.teacher_form, live = (
            self.context.as_teacher,
            self.workspace.teacher_form,
            self.context.as_teacher.live,
        )
        assert live
        self.live = live
        # The list of stages is a panel apart, so that pupils' news never repaints it while it is open.
        return [self.panel(self.controls), self.panel(self.draw)]

    def outdated(self) -> bool:
        return self.as_teacher.live is not self.live

    def controls(self, ui: Controls) -> Html:
        teacher_form = self.teacher_form
        views = [
            ui.action(f"view-{view}", teacher_form.setting(TeacherForm.view, view), pressed=view == teacher_form.view)
            for view in VIEWS
        ]
        lessons = [*self.own_lessons(ui), *self.stages(ui), (ui.say("course-probability"), PROBABILITY)]
        chosen = teacher_form.sending if teacher_form.sending in (name for _, name in lessons) else lessons[0][1]
        return tag(
            "div.class-controls",
            tag("div.row", views),
            fields(
                ui.select(ui.say("send-what"), lessons, chosen, teacher_form.bind(TeacherForm.sending)[1]),
                ui.action("send-all", do(self.as_teacher.send, chosen), "primary"),
            ),
        )

    def own_lessons(self, ui: Controls) -> list[tuple[str, str]]:
        """The lesson being written, then the others that this class was sent, latest first."""
        draft = self.workspace.lesson
        written = [(ui.say("share-own"), "")] if draft.levels else []
        names = [name for name in reversed(list(self.live.info.lessons)) if name in self.live.lessons]
        others = [self.live.lessons[name] for name in names if not written or name != draft.lesson().name]
        return written + [(lesson_title(lesson, ui.lang), lesson.name) for lesson in others]

    def stages(self, ui: Controls) -> list[tuple[str, str]]:
        """Those of the game on the table come first."""
        return [
            (f"{ui.say('game', game=game)} {n}. {ui.say(f'stage-{stage}', game=game)}", f"{game}-{stage}")
            for game in sorted(with_courses(), key=lambda game: game != self.game.name)
            for n, stage in enumerate(stages(game), 1)
        ]

    def draw(self, ui: Controls) -> object:
        view = self.teacher_form.view
        if view == GRID:
            return Grid(self.as_teacher, self.live, ui).draw()
        if view == QUIZ:
            return quiz_results(self.as_teacher, self.live, ui)
        return {INVITE: self.invite, TABLES: self.tables, MANAGE: self.manage}.get(view, self.invite)(ui)

    def names(self) -> Names:
        return Names(self.live, self.teacher_form.hide_names, self.lang)

    def lock_button(self, ui: Controls) -> Html:
        joining_allowed = self.live.info.joining_allowed
        return ui.action(
            "lock-class" if joining_allowed else "unlock-class", do(self.as_teacher.allow_joining, not joining_allowed)
        )

    def invite(self, ui: Controls) -> Html:
        address, link, qr = invitation(self.context, ui, {"class": self.live.code})
        names, here, addresses = self.names(), self.live.screens.of_pupils(), self.as_teacher.addresses()
        others = addresses[1:]
        chips = (
            ui.button(names(pupil.id), do(self.as_teacher.watch, pupil.id), "name" if pupil.id in here else "name away")
            for pupil in names.in_order()
        )
        steps = tag(
            "div",
            tag("p", ui.say("invite-address")),
            tag("p.address", address.removeprefix("http://").removesuffix("/")),
            tag("p", ui.say("invite-code")),
            tag("p.class-code", self.live.code),
            None if self.live.info.joining_allowed else tag("p.alert", ui.say("class-is-locked")),
            None if addresses else tag("p.alert", ui.say("no-network")),
            tag("div.row", self.lock_button(ui)),
        )
        return join(
            damaged(ui, self.live),
            tag("div.welcome", qr, steps),
            tag("div.row.arrivals", chips),
            tag("p.small", ui.say("other-addresses", addresses=" ".join(others))) if others else None,
            ui.copyable("share-link", link),
        )

    def tables(self, ui: Controls) -> Html:
        rules, teacher_form, tables = self.as_teacher.table_rules(), self.teacher_form, self.live.tables
        most = min(self.models.spec.most_players, len(rules.board_spec.colours()))
        sizes = numbers(range(2, most + 1))
        return join(
            fields(
                ui.select(ui.say("table-size"), sizes, len(rules.players), teacher_form.bind(TeacherForm.players)[1]),
                ui.action("pair-class", self.as_teacher.pair, "primary"),
                ui.action("invite-table", self.as_teacher.invite),
                kind="pairing",
            ),
            tag(
                "p.small",
                ui.say("tables-about", name=ui.say("game", game=rules.game)),
                " ",
                ui.action("page-new", self.going(PageId.NEW), "tab"),
            ),
            tag("div.tables", (self.table(ui, table) for table in tables.values())),
            self.clearing(ui) if tables else None,
        )

    def table(self, ui: Controls, table: GameTable) -> Html:
        game, names = table.game, self.names()
        state = game_log.winners(game, ui.lang) if game.winners else ui.say("turn-number", n=game.state.turns + 1)
        seats = (tag("span", html.chip(c), player_name(ui, seat, names, self.live)) for c, seat in table.seats.items())
        label = tag("b", ui.say("table-number", n=table.id)), seats, tag("span.small", state)
        return ui.button(label, do(self.as_teacher.watch, 0, table.id), "block")

    def clearing(self, ui: Controls) -> Html:
        teacher_form = self.teacher_form
        if teacher_form.to_confirm != TABLES:
            return tag("p", ui.action("clear-tables", teacher_form.setting(TeacherForm.to_confirm, TABLES)))
        clear = do(self.as_teacher.clear_tables, *self.live.tables)
        return are_you_sure(ui, teacher_form, tag("p", ui.say("clear-tables-sure")), clear, data_in_view="")

    def manage(self, ui: Controls) -> Html:
        rows = (
            (ui.action("export-csv", do(download_export, self.context, self.live.code), "primary"), "export-about"),
            (self.lock_button(ui), "lock-about"),
            (ui.action("end-class", self.as_teacher.end), "end-about"),
        )
        return join(
            tag("p.alert", ui.say("binder-class")) if self.context.address.forgets else None,
            tag("div.class-actions", ((button, tag("p", ui.say(about))) for button, about in rows)),
        )
