"""A teacher looks at one pupil's board, or at one table."""

from explorer.app.classes.confirming import are_you_sure
from explorer.app.classes.naming import Names, invitation
from explorer.app.classes.table import AtTable
from explorer.app.page import Widgets
from explorer.engine.game import Game
from explorer.models.enrolment import Lectern
from explorer.models.seat import Seat
from explorer.models.workspace import Place
from explorer.school.pupils import Pupil
from explorer.school.teacher import Teacher
from explorer.view import html
from explorer.view.classes import missed
from explorer.view.html import Html, join, tag
from explorer.view.levels import given
from explorer.widgets.actions import do
from explorer.widgets.controls import Controls, fields


class Watching(AtTable):
    def build(self) -> Widgets:
        self.leading, self.lectern = self.shell.leading, self.workspace.lectern
        self.found, live = self.leading.watched, self.leading.live
        if not self.found or not live:
            return [self.panel(lambda ui: (self.back(ui), tag("p.note", ui.say("nobody-watched"))))]
        self.on_board, self.role = self.found, Teacher(live)
        if isinstance(self.found, Seat):
            self.seat = self.found
        return super().build()

    def outdated(self) -> bool:
        return self.found is not self.leading.watched

    def tick(self) -> None:
        self.role.prompt_computer(self.seat.table.id)
        self.leading.catch_up()

    def position_shown(self) -> Game | None:
        """The level that the pupil is on, as it begins. A table's position would give its hands away."""
        if not (live := self.leading.live):
            return None
        pupil, screen = live.pupils.get(self.lectern.pupil), live.screens.of_pupils().get(self.lectern.pupil)
        mark = pupil.bookmark if pupil and screen and screen.place == Place.LEARN else None
        return live.lessons[mark.lesson].levels[mark.level].game if mark and mark.lesson in live.lessons else None

    def back(self, ui: Controls) -> Html:
        return tag("div.row", ui.action("back-to-class", self.going(Place.CLASS)))

    def draw(self, ui: Controls) -> object:
        self.names_hidden, pupil = self.lectern.hide_names, self.role.live.pupils.get(self.lectern.pupil)
        return (
            self.back(ui),
            self.pupil(ui, pupil) if pupil else None,
            self.table(ui) if isinstance(self.found, Seat) else None,
            self.register(ui, pupil) if pupil else None,
        )

    def pupil(self, ui: Controls, pupil: Pupil) -> Html:
        live, mark = self.role.live, pupil.bookmark
        screen, lesson = live.screens.of_pupils().get(pupil.id), live.lessons.get(mark.lesson) if mark else None
        where = ui.say(f"page-{screen.place}") if screen and screen.place in _NAMED else ""
        task = None
        if screen and screen.place == Place.LEARN and lesson and mark:
            made = pupil.mistakes_on(lesson, mark.level)
            where, level = ui.say("level-number", n=mark.level + 1), lesson.levels[mark.level]
            rule = f"{made.rule} {ui.say(f'title-{made.rule}')}" if made.rule else ""
            told = tag("p.alert", ui.say("mistake-count", n=made.times), " ", tag("b", rule)) if made.times else None
            task = tag("p", level.task(ui.lang)), given(level, ui.lang), told
        rules = missed(pupil.progress)
        return join(
            tag("h2", Names(live, self.names_hidden, ui.lang)(pupil.id)),
            tag("p", tag("b", where if screen else ui.say("away"))),
            task,
            tag("p.small", ui.say("labelled", label=ui.say("rules-missed"), value=" ".join(rules))) if rules else None,
        )

    def register(self, ui: Controls, pupil: Pupil) -> Html:
        lectern, doom = self.lectern, f"pupil {pupil.id}"
        if lectern.doomed == doom:
            return are_you_sure(ui, lectern, tag("p", ui.say("remove-pupil-sure")), do(self.leading.remove, pupil.id))
        return join(
            fields(
                ui.entry(ui.say("new-name"), *lectern.bind(Lectern.new_name)),
                ui.button(ui.say("rename"), self.leading.rename, data_enter=""),
            ),
            tag("p", ui.action("remove-pupil", lectern.setting(Lectern.doomed, doom))),
        )

    def table(self, ui: Controls) -> Html:
        table, game = self.seat.table, self.seat.game
        invite = None
        if table.free():
            _, link, qr = invitation(self.shell, ui, {"class": self.role.live.code, "table": str(table.id)})
            invite = ui.copyable("table-link", link), qr
        return join(
            tag("h3", ui.say("table-number", n=table.id)),
            self.standing(ui),
            tag("p", map(html.die, game.roll)),
            tag("div.chairs", (self.chair(ui, colour) for colour in game.players)),
            invite,
            self.teams(ui),
            self.turns(ui),
        )

    def chair(self, ui: Controls, colour: str) -> Html:
        table = self.seat.table
        chair = table.chairs[colour]
        key = "to-computer" if not chair.computer else "to-free" if chair.pupil is None else "to-pupil"
        change = ui.action(key, do(self.leading.hand_over, table.id, colour, not chair.computer), "tab")
        return tag("p", html.chip(colour), self.sitter(ui, colour), " ", None if table.game.winners else change)


_NAMED = (Place.LEARN, Place.PRACTICE, Place.RULEBOOK, Place.PROGRESS, Place.PLAY, Place.ODDS, Place.TABLE)
