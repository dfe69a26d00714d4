"""The teacher's view of the tables: the league's round and standings, and games outside the league."""

from functools import partial

from explorer.classroom.forms import AS_IN_PLAY, TeacherForm
from explorer.classroom.parts import are_you_sure
from explorer.classroom.shared.state import LiveClass
from explorer.classroom.shared.tables import GameTable, Match, standings
from explorer.classroom.table_pages import player_name
from explorer.classroom.teacher.connection import TeacherConnection
from explorer.draw import Html, game_log, html, join, tag
from explorer.engine import spec_of
from explorer.ui import Action, Controls, do, fields, numbers

ROUND, TABLES, LEAGUE = "round", "tables", "league"  # what the teacher may be asked to confirm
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
