"""The teacher's Class page: start or reopen a class, and run it. It is made to be projected."""

from datetime import date
from functools import partial

from explorer.app.learn.progress_page import name_field
from explorer.app.page import AppContext, Page, Widgets
from explorer.classroom.forms import AS_IN_PLAY, GRID, INVITE, MANAGE, QUIZ, TABLES, ClassCopy, TeacherForm
from explorer.classroom.parts import (
    are_you_sure,
    damaged,
    download_backup,
    download_results,
    invitation,
    names_button,
    names_delay,
    not_saved,
    pause_button,
)
from explorer.classroom.shared.export import class_results
from explorer.classroom.shared.state import LiveClass
from explorer.classroom.shared.tables import GameTable, Match, standings
from explorer.classroom.table_pages import player_name
from explorer.classroom.teacher.connection import TeacherConnection
from explorer.classroom.teacher.results import LiveResults
from explorer.draw import Html, game_log, html, join, tag
from explorer.draw.classes import lesson_title, long_date
from explorer.draw.paper.sheets import pupil_pages
from explorer.engine import spec_of
from explorer.lessons import PROBABILITY, course, entrances, stages
from explorer.ui import Action, Controls, do, fields, numbers

ROUND, LEAGUE = "round", "league"  # with TABLES, what the teacher may be asked to confirm
MOST_ROWS = 8  # in the standings


class TablesView:
    """Who plays whom is shown, since pupils must find each other. Who lost is not, until the teacher asks."""

    def __init__(self, as_teacher: TeacherConnection, live: LiveClass, ui: Controls) -> None:
        self.as_teacher, self.form, self.live, self.ui = as_teacher, as_teacher.form, live, ui
        self.rounds, self.matches = live.info.league, live.info.matches
        self.colours = as_teacher.league_rules().players

    def draw(self) -> Html:
        ui, form, matches = self.ui, self.form, self.matches
        if form.standings and self.rounds:
            return join(self.controls(), self.standings())
        others = [table for table in self.live.tables.values() if all(one.table != table.id for one in matches)]
        return join(
            self.controls(),
            tag("p.small", ui.say("tap-winner" if matches else "league-about")),
            tag("div.tables", map(self.match, matches), map(self.table, others)),
            tag("details", tag("summary", ui.say("who-plays", n=len(self.as_teacher.players()))), self.entrants()),
            tag("details", tag("summary", ui.say("other-tables")), self.outside_league()),
        )

    def controls(self) -> Html:
        ui, form, rounds = self.ui, self.form, self.rounds
        unfinished = sum(match.winner is None for match in self.matches)
        if form.to_confirm == ROUND and unfinished:
            told = tag("p", ui.say("round-unfinished", n=unfinished))
            return are_you_sure(ui, form, told, self.as_teacher.next_round)
        if form.to_confirm in (TABLES, LEAGUE):
            clear = self.as_teacher.clear_tables if form.to_confirm == TABLES else self.as_teacher.clear_league
            return are_you_sure(ui, form, tag("p", ui.say(f"clear-{form.to_confirm}-sure")), clear, data_in_view="")
        onward = form.setting(TeacherForm.to_confirm, ROUND) if unfinished else self.as_teacher.next_round
        standings = form.setting(TeacherForm.standings, not form.standings)
        return tag(
            "div.row.league",
            tag("h2", ui.say("round-number", n=len(rounds)) if rounds else ui.say("league")),
            ui.action("next-round", onward, "primary"),
            ui.action("standings", standings, pressed=form.standings) if rounds else None,
            ui.check("on-paper", *form.bind(TeacherForm.on_paper)),
            self.game_choice(),
        )

    def game_choice(self) -> Html:
        ui, options = self.ui, []
        for name, (game, length) in self.as_teacher.league_games().items():
            title = ui.say(
                "labelled", label=ui.say("game", game=game), value=ui.say(f"length-{length.name}", game=game)
            )
            options.append((title, name))
        options.append((ui.say("as-in-play"), AS_IN_PLAY))
        change = self.form.bind(TeacherForm.league_game)[1]
        return ui.select(ui.say("league-game"), options, self.as_teacher.league_game(), change)

    def standings(self) -> Html:
        ui, rows = self.ui, []
        table = standings(self.rounds, self.live.pupils)
        for row in table[:MOST_ROWS]:
            named = row.at_top or self.form.names_shown
            names = sorted(self.live.pupils[pupil].name for pupil in row.pupils)
            who = ", ".join(names) if named else ui.say("class-size", n=len(row.pupils))
            rows.append([row.place, tag("b", who) if row.at_top else who, row.points])
        others = sum(len(row.pupils) for row in table[MOST_ROWS:])
        rows += [["…", ui.say("class-size", n=others), ""]] if others else []
        return tag("div.standings", html.table([ui.say(key) for key in ("place", "who", "points")], rows))

    def match(self, match: Match) -> Html:
        ui, table = self.ui, self.live.tables.get(match.table)

        def set_winner(winner: int | None) -> Action:
            return do(self.as_teacher.set_winner, len(self.rounds), match.first, winner)

        if match.winner is not None and not self.form.names_shown:
            change = ui.action("change-winner", set_winner(None), "tab")
            return tag("div.match.over", tag("span", "✓ ", ui.say("match-over")), change)
        if table and match.winner is None:  # a tap must not end a game that is being played
            return self.table(table)
        colours, players = table.game.players if table else self.colours, []
        for colour, player in zip(colours, match.players, strict=True):
            starts = tag("small", ui.say("starts")) if player == match.starter else None
            label = html.chip(colour), self.live.name_of(player, ui.lang), starts
            players.append(ui.button(label, set_winner(player), "block", pressed=player == match.winner))
        return tag("div.match", players)

    def table(self, table: GameTable) -> Html:
        ui, game = self.ui, table.game
        state = game_log.winners(game, ui.lang) if game.winners else ui.say("turn-number", n=game.state.turns + 1)
        seats = [tag("span", html.chip(c), player_name(ui, seat, self.live)) for c, seat in table.seats.items()]
        label = tag("b", ui.say("table-number", n=table.id)), " ", tag("small", state)
        hidden = game.winners and not self.form.names_shown
        return ui.button((label, None if hidden else seats), do(self.as_teacher.watch, 0, table.id), "block")

    def entrants(self) -> Html:
        playing, tick = self.as_teacher.players(), self.as_teacher.choose_player
        boxes = (
            self.ui.checkbox(f"plays:{pupil.id}", pupil.name, pupil.id in playing, partial(tick, pupil.id))
            for pupil in self.live.by_name()
        )
        return tag("div.row.class-list", boxes)

    def outside_league(self) -> Html:
        ui, form, as_teacher = self.ui, self.form, self.as_teacher
        rules = as_teacher.table_rules(form.players)
        sizes = numbers(range(2, min(spec_of(rules).most_players, len(rules.board_spec.colours())) + 1))
        controls = fields(
            ui.select(ui.say("table-size"), sizes, len(rules.players), form.bind(TeacherForm.players)[1]),
            ui.action("pair-class", as_teacher.pair),
            ui.action("clear-tables", form.setting(TeacherForm.to_confirm, TABLES), on=bool(self.live.tables)),
            ui.action("clear-league", form.setting(TeacherForm.to_confirm, LEAGUE), on=bool(self.rounds)),
            kind="pairing",
        )
        return join(tag("p.small", ui.say("tables-about")), controls)


def start_link(context: AppContext, ui: Controls) -> Html:
    """On Binder or a hub, where a class needs its server started."""
    return tag("a.button.primary", ui.say("start-class"), href=f"{context.address.class_start}?lang={ui.lang}")


def starting(context: AppContext, ui: Controls) -> Html | None:
    offered = context.visitor or context.address.class_start
    return tag("div.starting", tag("h2", ui.say("live-class")), _offer(context, ui)) if offered else None


def _offer(context: AppContext, ui: Controls) -> Html:
    as_teacher = context.as_teacher
    if not context.visitor:
        return join(tag("p", ui.say("start-about")), tag("p", start_link(context, ui)))
    if not as_teacher.is_teacher:
        return tag("p.note", ui.say("bad-not-teacher"))
    kept, copies = as_teacher.registry.classes(), as_teacher.copies_to_offer()
    return join(
        not_saved(context, ui),
        tag("p", ui.say("start-about")),
        fields(
            ui.entry(ui.say("class-title"), *as_teacher.form.bind(TeacherForm.title)),
            ui.button(ui.say("start-class"), as_teacher.start, "primary", data_enter=""),
            ui.upload("open-backup", as_teacher.restore),
        ),
        tag("h3", ui.say("kept-classes")) if kept or copies else None,
        (_copy(context, ui, copy) for copy in copies),
        ((_kept(context, ui, live), damaged(ui, live)) for live in kept),
        tag("p.small", ui.say("classes-kept")) if not context.address.forgets else None,
    )


def _label(ui: Controls, title: str, pupils: int, met: float) -> Html:
    day = long_date(date.fromtimestamp(met), ui.lang)
    return tag("span", tag("b", title.strip()), f" · {ui.say('class-size', n=pupils)} · {day}")


def _row(context: AppContext, ui: Controls, code: str, label: Html, *buttons: Html) -> Html:
    teacher_form = context.workspace.teacher_form
    if teacher_form.to_confirm == code:
        told = tag("p", label), tag("p", ui.say("delete-class-sure"))
        return are_you_sure(ui, teacher_form, told, do(context.as_teacher.delete, code))
    delete = ui.action("delete-class", teacher_form.setting(TeacherForm.to_confirm, code))
    return tag("div.row.kept", label, buttons, delete)


def _kept(context: AppContext, ui: Controls, live: LiveClass) -> Html:
    label = _label(ui, f"{live.info.title} {live.code}", len(live.pupils), live.info.met)
    reopen = ui.action("reopen-class", do(context.as_teacher.reopen, live.code), "primary")
    export = ui.action("export-csv", do(download_results, context, live))
    backup = ui.action("save-backup", do(download_backup, context, live))
    return _row(context, ui, live.code, label, reopen, export, backup)


def _copy(context: AppContext, ui: Controls, copy: ClassCopy) -> Html:
    label = _label(ui, copy.title or copy.code, copy.pupils, copy.met)
    reopen = ui.action("reopen-copy", do(context.as_teacher.restore_copy, copy), "primary")
    export = ui.action("save-backup", do(context.download, "class-backup.json", copy.backup))
    return _row(context, ui, copy.code, label, reopen, export)


def lesson_label(as_teacher: TeacherConnection, ui: Controls, name: str) -> str:
    if name == PROBABILITY:
        return ui.say("course-probability")
    if name in entrances():
        game, index = entrances()[name]
        stage = course(game).levels[index].stage
        return f"{ui.say('game', game=game)} {stages(game).index(stage) + 1}. {ui.say(f'stage-{stage}', game=game)}"
    known = as_teacher.last_class
    return lesson_title(known.lessons[name], ui.lang) if known and name in known.lessons else ui.say("share-own")


def lesson_choice(as_teacher: TeacherConnection, ui: Controls, only: str = "") -> tuple[str, Html]:
    """What would be sent, and the list to choose it from: every course's stages, or `only` one's."""
    names = [name for name in as_teacher.lessons() if not only or entrances().get(name, (only,))[0] == only]
    chosen, options = as_teacher.usual_lesson(names), [(lesson_label(as_teacher, ui, name), name) for name in names]
    return chosen, ui.select(ui.say("send-what"), options, chosen, as_teacher.form.bind(TeacherForm.sending)[1])


class Dashboard(Page):
    WIDE = True

    def build(self) -> Widgets:
        self.form = self.workspace.teacher_form
        assert self.as_teacher.live
        self.live = self.as_teacher.live
        # The list of stages is a panel apart, so that pupils' news never repaints it while it is open.
        return [self.panel(self.controls), self.panel(self.draw)]

    def outdated(self) -> bool:
        return self.as_teacher.live is not self.live

    def delay(self) -> int:
        return names_delay(self.form)

    def controls(self, ui: Controls) -> Html | None:
        view = self.form.view
        if view == MANAGE:
            return None
        chosen, choice = lesson_choice(self.as_teacher, ui)
        send = fields(choice, ui.action("send-all", do(self.as_teacher.send, chosen), "primary"))
        pause = pause_button(self.context, ui, self.live)
        return tag(
            "div.class-controls",
            send if view in (INVITE, GRID) else None,
            tag("div.row", None if view == INVITE else names_button(ui, self.form), pause),
        )

    def draw(self, ui: Controls) -> object:
        view = self.form.view
        if view in (GRID, QUIZ):
            results = LiveResults(self.as_teacher, self.live, ui)
            return results.skills() if view == GRID else results.quiz()
        if view == TABLES:
            return TablesView(self.as_teacher, self.live, ui).draw()
        return self.manage(ui) if view == MANAGE else self.invite(ui)

    def invite(self, ui: Controls) -> Html:
        address, link, qr = invitation(self.context, ui, {"class": self.live.code})
        here, addresses = self.live.screens.of_pupils(), self.as_teacher.addresses()
        others, is_open = addresses[1:], self.live.info.joining_allowed
        lock = ui.action("lock-class" if is_open else "unlock-class", do(self.as_teacher.allow_joining, not is_open))
        chips = (
            ui.button(one.name, self.form.setting(TeacherForm.pupil, one.id), "name" if one.id in here else "name away")
            for one in self.live.by_name()
        )
        steps = tag(
            "div",
            tag("p", ui.say("invite-address")),
            tag("p.address", address.removeprefix("http://").removesuffix("/")),
            tag("p", ui.say("invite-code")),
            tag("p.class-code", self.live.code),
            None if addresses else tag("p.alert", ui.say("no-network")),
            tag("div.row.small", lock, None if is_open else ui.say("class-is-locked")),
        )
        return join(
            damaged(ui, self.live),
            tag("div.welcome", qr, steps),
            tag("div.row.arrivals", chips),
            tag("div", self.pupil(ui)),
            tag("p.small", ui.say("other-addresses", addresses=" ".join(others))) if others else None,
            tag("details", tag("summary", ui.say("friends-link")), ui.copyable("share-link", link)),
        )

    def pupil(self, ui: Controls) -> Html | None:
        """What can be done about the name that was clicked. It shows no result."""
        form, as_teacher = self.form, self.as_teacher
        if not (pupil := self.live.pupils.get(form.pupil)):
            return None
        remove, undo = f"remove {pupil.id}", f"undo {pupil.id}"
        if form.to_confirm == remove:
            return are_you_sure(ui, form, tag("p", ui.say("remove-pupil-sure")), do(as_teacher.remove, pupil.id))
        if form.to_confirm == undo:
            told = tag("p", ui.say("undo-arrival-sure", name=pupil.name))
            return are_you_sure(ui, form, told, do(as_teacher.undo_arrival, pupil.id))
        mistaken = ui.button(ui.say("undo-arrival", name=pupil.name), form.setting(TeacherForm.to_confirm, undo))
        controls = fields(
            None if pupil.before is None else mistaken,
            name_field(ui, "new-name", *form.bind(TeacherForm.new_name)),
            ui.button(ui.say("rename"), as_teacher.rename, data_enter=""),
            ui.action("remove-pupil", form.setting(TeacherForm.to_confirm, remove)),
            ui.action("correction-done", form.setting(TeacherForm.pupil, 0), "primary"),
        )
        return tag("div.correcting", tag("h3", pupil.name), controls, data_in_view=pupil.id)

    def manage(self, ui: Controls) -> Html:
        context, live = self.context, self.live
        rows = (
            (ui.action("export-csv", do(download_results, context, live)), "export-about"),
            (ui.action("pupil-pages", self.print_pages, on=bool(live.pupils)), "pupil-pages-about"),
            (ui.action("save-backup", do(download_backup, context, live)), "backup-about"),
            (ui.action("end-class", self.end, "primary"), "end-binder" if context.address.forgets else "end-about"),
        )
        name = name_field(ui, "pupil-without-device", *self.form.bind(TeacherForm.new_name))
        return join(
            tag("div.class-actions", ((button, tag("p", ui.say(about))) for button, about in rows)),
            fields(name, ui.button(ui.say("add-pupil"), self.as_teacher.add_pupil, data_enter="")),
            tag("p.small", ui.say("class-size", n=len(live.pupils))),
        )

    def print_pages(self) -> None:
        results = class_results(self.live, self.live.by_name(), self.lang)
        self.context.download("pupils.html", pupil_pages(results, self.live.info.title))

    def end(self) -> None:
        """Binder keeps nothing, and may next open at an address where this browser's copy is out of reach."""
        if self.context.address.forgets and self.live.pupils:
            download_backup(self.context, self.live)
        self.as_teacher.end()
