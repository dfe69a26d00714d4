"""Step through a game with ipywidgets, while Plotly shows what can be reached."""

import os
from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from weakref import WeakValueDictionary

import ipywidgets as w
import traitlets

from explorer.analysis.strategies import computer_turn
from explorer.app.explore.board import AnalysisBoard
from explorer.app.play import turn
from explorer.app.play.timeline import Timeline
from explorer.draw import Html, Scene, html, join, tag
from explorer.draw.look import edge_legend
from explorer.draw.results import draw_text
from explorer.draw.scene import checked, face_of
from explorer.engine import Draw, Game, InvalidInput, limits
from explorer.engine.game import Replay
from explorer.files import codes, disk, records
from explorer.files.records import digest
from explorer.notebook.stepper.figure import StepperFigure
from explorer.text import capital, language, say, square_name
from explorer.ui import Controls, Notices, do, live
from explorer.ui.base import Panel, alert, asset
from explorer.ui.board import box, close_all, display_with_stand_in, stand_in

TURNS_BEFORE, TURNS_AFTER = 3, 2
MOMENTS_IN_A_TURN = 4  # a draw or throw, two moves, and one to spare


def side_panel(ui: Controls, board: AnalysisBoard, news: str) -> object:
    game = board.game
    return (
        turn.banner(ui, board),
        turn.tray(ui, board, turn.next_step(ui, board), _by_hand(ui, board)),
        live(_answer(ui, board), kind="status"),
        tag("p.small", edge_legend(game.rules.board, ui.lang)) if board.graph else None,
        tag("p.note", news) if news else None,
        _turns(ui, board),
    )


def _by_hand(ui: Controls, board: AnalysisBoard) -> Html:
    """Each roll or card that the user may choose in place of luck."""
    kit = board.game.rules.kit
    label = ui.say("stepper-choose", kind=kit.kind)
    draws: list[Draw] = [str(face) for face in kit.faces] if kit.hands else list(board.game.draws())
    options: list[tuple[str, Draw | None]] = [
        (label, None),
        *((capital(draw_text(draw, ui.lang)), draw) for draw in draws),
    ]

    def choose(draw: Draw | None) -> None:
        if draw:
            board.give(draw if isinstance(draw, str) else list(draw))

    return ui.select(label, options, None, choose)


def _answer(ui: Controls, board: AnalysisBoard) -> Html:
    """To the last click; or else what to do next."""
    game = board.game
    if no := board.refusal:
        return join(html.refusal(no, ui.lang), turn.ask_about(ui, no, board.refusals, board.ask_about))
    if board.allowed and board.preview:
        return join(html.allowed(board.allowed[0], game, ui.lang), tag("p.small", ui.say("stepper-supposed")))
    if told := turn.feedback(ui, board):
        return told
    if game.winners:
        return Html()
    if game.waiting:
        key = "stepper-wait"
    elif board.may_skip:
        key = "stepper-may-discard" if board.moves_of(None) else "stepper-stuck"
    else:
        key = "prompt-second" if game.state.rest else "stepper-first" if board.moves() else "prompt-none"
    facts = {"game": game.name, "kind": game.rules.kit.kind, "n": abs(game.state.rest), "rule": game.rules.PASS_RULE}
    return tag("p", ui.say(key, **facts))


def _turn_number(moment: Game) -> int:
    """Of the turn that this moment's event is part of, from 1. The start is 0."""
    return moment.previous.state.turns + 1 if moment.previous else 0


def _turns(ui: Controls, board: AnalysisBoard) -> Html:
    """Those near the one on show, and a way to each other line that was played."""
    now = _turn_number(board.here)
    first = max(0, board.index - MOMENTS_IN_A_TURN * (TURNS_BEFORE + 1))
    near = list(enumerate(board.line))[first : board.index + MOMENTS_IN_A_TURN * (TURNS_AFTER + 1)]
    rows = []
    for number, group in groupby(near, key=lambda pair: _turn_number(pair[1])):
        if number and now - TURNS_BEFORE <= number <= now + TURNS_AFTER:
            places, moments = zip(*group, strict=True)
            current = "step" if number == now else None
            label = tag("small", number), _turn_told(ui, moments)
            rows.append(ui.button(label, do(board.go_to, places[-1]), "block", any_moment=True, aria_current=current))
    for number, fork in board.forks():
        line = board.lines[number]
        first_turn, last_turn = (_turn_number(line[n]) for n in (min(fork, len(line) - 1), -1))
        told = ui.say("stepper-other-line", first=first_turn, last=last_turn)
        rows.append(ui.button(told, do(board.go_to, len(line) - 1, number), "block other-line", any_moment=True))
    return tag("div.turns", rows, role="group", aria_label=ui.say("stepper-turns"))


def _turn_told(ui: Controls, moments: tuple[Game, ...]) -> Html:
    """Whose turn it was, the roll or the card played, and the moves."""
    events = [moment.event for moment in moments if moment.event]
    held: object = None
    done = []
    for kind, _, value in events:
        if kind == "chance" and not isinstance(value, str):
            held = [html.die(die) for die in value]
        elif kind == "move":
            held = tag("b", face_of(value.using, ui.lang)) if isinstance(value.using, str) else held
            source, target = (square_name(square, ui.lang) for square in (value.source, value.target))
            done.append(f"{source} {'×' if value.hits else '→'} {target}")
        elif kind == "skip":
            held = tag("b", face_of(value, ui.lang)) if value else held
            done.append(ui.say("stepper-skipped", kind=moments[0].rules.kit.kind))
    player = tag("span.unseen", ui.say(f"player-{events[0].colour}"))
    return join(html.chip(events[0].colour), player, held, tag("span", ", ".join(done) or "…"))


_NEWEST: "WeakValueDictionary[Path, StepperAutosave]" = WeakValueDictionary()


class StepperAutosave:
    """The file is named after the game that the stepper was given, so a changed cell never overwrites another's game.

    Only the newest stepper for a file saves to it: `on_replaced` tells the one before.
    `news` is a sentence for the user: that their game is back, or why it is not being saved.
    """

    def __init__(
        self, session: Timeline, folder: str | os.PathLike[str], lang: str, on_replaced: Callable[[], object]
    ) -> None:
        self._session, self._lang, self.news = session, lang, ""
        game = session.game
        self._name = Path(folder) / f"{game.name}-{digest(records.record(game))}.json"
        self._path: Path | None = self._name.resolve()  # the notebook may change its working folder
        self._on_replaced = on_replaced
        if earlier := _NEWEST.get(self._path):
            earlier._give_way()
        _NEWEST[self._path] = self
        if self._name.exists():
            self._restore()
        self._start, self._saved = session.line[0], session.line[-1]

    def _give_way(self) -> None:
        self._path = None
        self._fail(say("stepper-replaced", self._lang))
        self._on_replaced()
        self._session.touch()

    def _restore(self) -> None:
        try:
            self._session.load(records.read_saved(codes.read_data(disk.read(self._name, limits.GAME_BYTES))))
            self.news = say("stepper-restored", self._lang, name=str(self._name))
        except InvalidInput as error:
            self._path = None
            self._fail(f"{say('stepper-unreadable', self._lang, name=str(self._name))} {error.say(self._lang)}")

    def _fail(self, cause: str) -> None:
        self.news = say("stepper-unsaved", self._lang, cause=cause)

    def save(self) -> None:
        """If there is a new move. Another game that was put in the stepper is not this file's."""
        line = self._session.line
        if self._path is None or line[-1] is self._saved or line[0] is not self._start:
            return
        try:
            disk.make_folder(self._path.parent)
            disk.write(self._path, records.file_text(records.screen_record(replace(self._session.saved(), at=None))))
            self._saved, self.news = line[-1], ""
        except InvalidInput as error:
            self._fail(error.say(self._lang))


PACE = 900  # milliseconds between the steps of Play


class Stepper(w.Box, w.ValueWidget):  # type: ignore[misc]
    """Throw or draw, click the board to move, and go back and forward.

    `game` is the moment on screen, and `edges` the Graph switch. With `autosave`, a folder, each move is saved there,
    and a stepper that is given the same game carries on from it.
    """

    game = traitlets.Instance(Game)
    edges = traitlets.Bool(False)
    description = traitlets.Unicode()  # `interact` sets it, and follows `value`

    def __init__(
        self,
        game: Game,
        *,
        edges: bool = False,
        lang: str | None = None,
        autosave: str | os.PathLike[str] | None = None,
    ) -> None:
        self._lang = lang = language(lang)
        self._caption = game.caption if isinstance(game, Replay) else ""  # with one, the computer plays for nobody
        self._notices, self._showing = Notices(), False
        self._board = board = AnalysisBoard(checked(game, lang))
        board.all_moves, board.graph = True, bool(edges)
        self._autosave = None if autosave is None else StepperAutosave(board, autosave, lang, self._pause)
        self._figure = StepperFigure(self._scene(), game.rules.kit.faces, self._click)
        self.figure = self._figure.plot
        self.figure.observe(lambda _: self._pause(), "removals")  # its cell was run again, or cleared
        travel = self._travel_row()
        board.watch(self._show, first=True)
        self._panel = Panel(board, self._draw_panel, lang, self._notices)
        self._notices.watch(self._panel.refresh)
        self._panel.on_msg(lambda *_: self._pause())
        style = w.HTML(f"<style>{asset('parts.css')}{asset(Path(__file__).with_name('stepper.css'))}</style>")
        table = box(w.VBox, "table-top", [self.figure, travel])
        super().__init__([style, table, self._panel], game=board.game, edges=board.graph)
        self.add_class("rx").add_class("rx-stepper")
        traitlets.link((self, "game"), (self, "value"))
        traitlets.link((self, "edges"), (self._graph, "value"))
        self.observe(lambda _: self._do(self._put), "game")
        self.observe(lambda _: self._do(lambda: setattr(board, "graph", self.edges)), "edges")
        self._show()

    def _travel_row(self) -> w.Box:
        board, lang = self._board, self._lang
        self._back = self._button("back", lambda: board.step(-1))
        self._forward = self._button("forward", lambda: board.step(1))
        self._play = w.Play(max=10**6, interval=PACE, show_repeat=False, tooltip=say("automatic", lang))
        self._play.observe(self._beat, "value")
        # A slider that reports as it moves also sends back, late, each value that it was given.
        self._slider = w.IntSlider(continuous_update=False, readout=False, tooltip=say("stepper-turns", lang))
        self._slider.observe(self._slid, "value")
        self._computer = self._button("stepper-computer", self._computer_plays)
        self._graph = w.ToggleButton(description=say("stepper-graph", lang))
        return box(w.HBox, "travel", [self._back, self._play, self._forward, self._slider, self._computer, self._graph])

    def _button(self, key: str, action: Callable[[], object]) -> w.Button:
        button = w.Button(description=say(key, self._lang), tooltip=say(key, self._lang))
        button.on_click(lambda _: self._by_hand(action))
        return button

    # What the user does

    def _do(self, action: Callable[[], object]) -> None:
        """Jupyter hides an exception in a callback, so the panel shows it."""
        if not self._showing:
            with self._notices.acting():
                action()
            if self._notices.error:
                self._pause()

    def _by_hand(self, action: Callable[[], object]) -> None:
        self._pause()
        self._do(action)

    def _pause(self) -> None:
        self._play.playing = False

    def _put(self) -> None:
        if self.game is not self._board.game:
            self._caption = self.game.caption if isinstance(self.game, Replay) else ""
            self._board.put(self.game)

    def _slid(self, change: dict[str, int]) -> None:
        if not self._showing:
            self._by_hand(lambda: self._board.go_to(change["new"]))

    def _click(self, square: str) -> None:
        if self._play.playing:  # the position that was clicked may be gone already
            self._pause()
        else:
            self._do(lambda: self._board.click(square))

    def _computer_plays(self) -> None:
        if not self._board.game.winners and not self._caption:
            self._board.advance(computer_turn(self._board.game))

    def _beat(self, change: dict[str, int]) -> None:
        """Play counts in the browser. Each count replays the next event, or lets the computer make one."""
        board = self._board
        if self._play.playing and change["new"] > change["old"]:
            if not board.at_end:
                self._do(lambda: board.step(1))
            elif not self._caption:
                self._do(board.receive if board.game.waiting else self._computer_plays)
        if board.game.winners or (self._caption and board.at_end):
            self._pause()

    # What the user sees

    def _scene(self) -> Scene:
        return replace(self._board.scene(self._lang), graph=self._board.graph)

    def _draw_panel(self, ui: Controls) -> object:
        news = self._autosave.news if self._autosave else ""
        caption = tag("p", self._caption) if self._caption else None
        return alert(self._notices, ui), caption, side_panel(ui, self._board, news)

    def _show(self) -> None:
        """The board first, since the browser draws the changes in the order in which they come."""
        board = self._board
        with self._notices.catching():
            self._figure.show(self._scene(), board.game.rules.kit.faces)
            if self._autosave:
                self._autosave.save()
        self._showing = True
        try:
            self._back.disabled, self._forward.disabled = board.index == 0, board.at_end
            self._computer.disabled = bool(board.game.winners or self._caption)
            with self._slider.hold_sync():
                self._slider.max, self._slider.value = len(board.line) - 1, board.index
        finally:
            self._showing = False
        with self._notices.catching():  # users' observers run now
            self.game = board.game

    def close(self) -> None:
        if self.comm:
            self._pause()
            close_all(self.children)
        super().close()

    def _ipython_display_(self) -> None:
        display_with_stand_in(self, stand_in(self.game, self._lang, bool(self._autosave)))

    def __repr__(self) -> str:
        return f"Stepper({self.game!r})"
