"""Step through a game with stock ipywidgets, while Plotly shows what can be reached."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from html import escape
from typing import Any

import ipywidgets as w
import traitlets

from explorer.analysis.own_code import CodeFailed
from explorer.analysis.strategies import computer_turn
from explorer.app.explore.board import AnalysisBoard
from explorer.app.play.session import Session
from explorer.draw.figures.hover import draw_name
from explorer.draw.reach import checked, reach_scene
from explorer.draw.scene import Scene, face_of
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game, Replay
from explorer.engine.kit import Draw
from explorer.engine.moves import DieOrCard, IllegalMove, Move
from explorer.notebook.stepper import text as words
from explorer.notebook.stepper.autosave import StepperAutosave
from explorer.notebook.stepper.figure import StepperFigure
from explorer.text import say
from explorer.text.language import language
from explorer.ui.boxes import close_all
from explorer.ui.stand_in import display_with_stand_in, stand_in

PACE = 900  # milliseconds between the steps of Play
EVERY = ""  # no die or card is picked; to a selection widget, None means that no button is down


class Stepper(w.Box, w.ValueWidget):  # type: ignore[misc]
    """Throw or draw, click the board to move, and go back and forward. `game` is the moment on screen.

    With `autosave`, a folder, each move is saved there, and a stepper that is given the same game carries on from it.
    """

    game = traitlets.Instance(Game)
    description = traitlets.Unicode()  # `interact` sets it, and follows `value`

    def __init__(self, game: Game, *, lang: str | None = None, autosave: str | os.PathLike[str] | None = None) -> None:
        lang = language(lang)
        self._lang, self._session, self._showing = lang, AnalysisBoard(checked(game, lang)), False
        self._session.all_moves = True
        self._caption = game.caption if isinstance(game, Replay) else ""  # with one, the computer plays for nobody
        self._autosave = None if autosave is None else StepperAutosave(self._session, autosave, lang)
        self._board = StepperFigure(self._scene(), game.rules.kit.faces, partial(self._do, self._click))
        self.figure = self._board.plot
        board = w.Box([self.figure], layout={"flex": "3 1 300px", "min_width": "0", "overflow": "hidden"})
        layout = {"flex_flow": "row wrap", "align_items": "flex-start", "width": "100%"}
        super().__init__([board, self._controls()], game=self._session.game, layout=layout)
        self.add_class("rx-stepper")
        traitlets.link((self, "game"), (self, "value"))
        self.observe(self._game_set, "game")
        self._show()

    def _controls(self) -> w.VBox:
        session, lang = self._session, self._lang
        self._heading, self._earlier = w.HTML(), w.HTML()
        self._status = w.HTML()
        self._ways = w.VBox()
        self._receive = self._button("", self._throw_or_draw, button_style="primary")
        self._skip = self._button("", session.skip, button_style="warning")
        self._discard = _toggle_buttons(description=say("stepper-discard", lang), button_style="warning")
        self._chosen = w.Dropdown(layout={"width": "auto", "flex": "1 1 120px"})
        self._using = _toggle_buttons()
        self._computer = self._button(say("stepper-computer", lang), self._let_the_computer_play)
        self._back = self._button(say("back", lang), lambda: session.go_to(session.index - 1))
        self._forward = self._button(say("forward", lang), lambda: session.go_to(session.index + 1))
        # A slider that reports as it moves also sends back, late, each value that it was given.
        self._timeline = w.IntSlider(continuous_update=False, layout={"width": "auto", "flex": "1 1 120px"})
        self._timeline.tooltip = say("timeline", lang)
        self._play = w.Play(max=10**6, interval=PACE, show_repeat=False, tooltip=say("automatic", lang))
        self._play.layout = {"width": "96px", "overflow": "hidden"}
        self._when_changed(self._chosen, self._choose)
        self._when_changed(self._using, self._pick)
        self._when_changed(self._discard, self._discard_card)
        self._when_changed(self._timeline, session.go_to)
        self._play.observe(self._beat, "value")
        rows = [
            [self._receive, self._skip, self._chosen],
            [self._back, self._forward, self._computer],
            [self._play, self._timeline],
        ]
        chance, steps, line = (w.HBox(row, layout={"flex_flow": "row wrap"}) for row in rows)
        # What varies in height comes last, so that no button moves from under the pointer, or off a small screen.
        parts = [
            self._heading,
            chance,
            steps,
            line,
            self._using,
            self._discard,
            self._status,
            self._ways,
            self._earlier,
        ]
        return w.VBox(parts, layout={"flex": "1 1 270px", "min_width": "0", "padding": "4px 0 0 6px"})

    def _button(self, label: str, action: Callable[[], object], **traits: str) -> w.Button:
        button = w.Button(description=label, layout={"width": "auto", "flex": "1 1 auto"}, **traits)
        button.on_click(lambda _: self._by_hand(action))
        return button

    def _when_changed(self, control: w.ValueWidget, action: Callable[[Any], object]) -> None:
        def changed(change: dict[str, object]) -> None:
            if not self._showing:
                self._by_hand(action, change["new"])

        control.observe(changed, "value")

    # What the user does

    def _by_hand(self, action: Callable[..., object], *arguments: object) -> None:
        """Any control pauses Play."""
        self._play.playing = False
        self._do(action, *arguments)

    def _do(self, action: Callable[..., object], *arguments: object) -> None:
        """Act, then show the result. Jupyter hides an exception in a callback, so it is shown here."""
        try:
            action(*arguments)
            self._show()
        except (IllegalMove, InvalidInput) as error:
            self._play.playing = False
            with suppress(CodeFailed):  # a user's faulty law fails again when the moves are listed
                self._show()
            cause = error.refusal if isinstance(error, IllegalMove) else error
            self._status.value = words.warning(cause.say(self._lang))
        except Exception as error:
            self._play.playing = False
            self._status.value = words.warning(say("failure", self._lang, cause=type(error).__name__))
            raise

    def _game_set(self, _change: object) -> None:
        if self.game is not self._session.game:
            self._caption = self.game.caption if isinstance(self.game, Replay) else ""
            self._do(self._session.put, self.game)

    def _throw_or_draw(self) -> None:
        if self.game.waiting:
            self._session.receive()

    def _choose(self, drawn: object) -> None:
        if drawn != EVERY:
            self._session.give(drawn)  # type: ignore[arg-type]

    def _pick(self, using: DieOrCard) -> None:
        self._session.using = None if using == EVERY else using
        self._session.quiet()

    def _discard_card(self, card: str | None) -> None:
        if self._session.may_skip and card in self.game.hand:
            self._session.advance(self.game.skip(card))

    def _let_the_computer_play(self) -> None:
        if not self.game.winners:
            self._session.advance(computer_turn(self.game))

    def _beat(self, change: dict[str, int]) -> None:
        """Play counts in the browser. Each count replays the next event, or lets the computer make one."""
        if self._play.playing and change["new"] > change["old"] and not self._ended():
            self._do(self._tick)
        if self._ended():
            self._play.playing = False

    def _ended(self) -> bool:
        return bool(self.game.winners or (self._caption and self._session.at_end))

    def _click(self, square: str) -> None:
        session = self._session
        if self._play.playing:
            # The position that was clicked may be gone already.
            self._play.playing = False
        elif self.game.waiting and session.using is not None:
            self._suppose(square, session.using)
        else:
            session.click(square)

    def _tick(self) -> None:
        session = self._session
        if not session.at_end:
            session.step(1)
        elif session.game.waiting:
            session.receive()
        else:
            session.advance(computer_turn(session.game))

    def _suppose(self, square: str, using: DieOrCard) -> None:
        """Before the throw or draw, a click gets its answer, but moves nothing."""
        supposed = Session(self.game.supposing(using))
        supposed.selected, supposed.plays = self._session.selected, False
        supposed.click(square)
        session = self._session
        session.selected, session.preview = supposed.selected, supposed.choices
        session.refusal, session.refused = supposed.refusal, supposed.refused

    def _take(self, game: Game, move: Move) -> None:
        if self.game is game:
            self._session.play(move)

    # What the user sees

    def _scene(self) -> Scene:
        session = self._session
        scene = session.scene(self._lang)
        if not session.game.waiting or session.using is None:
            return scene
        supposed = reach_scene(session.game, session.selected, session.using, self._lang)
        return replace(supposed, paths=scene.paths, refused=scene.refused, selected=scene.selected)

    def _show(self) -> None:
        session, game, lang = self._session, self._session.game, self._lang
        self._board.show(self._scene(), game.rules.kit.faces)
        caption = self._caption and f'<p class="tex2jax_ignore" style="line-height: 1.3">{escape(self._caption)}</p>'
        self._heading.value, self._status.value = words.heading(game, lang) + caption, words.status(session, lang)
        self._showing = True
        try:
            self._show_controls(game)
        finally:
            self._showing = False
        self._show_ways(game)
        if self._autosave:
            self._autosave.save()
        self._earlier.value = words.earlier(game, lang, self._autosave.news if self._autosave else "")
        self.game = game

    def _show_controls(self, game: Game) -> None:
        session, lang = self._session, self._lang
        self._receive.description, self._receive.disabled = say("receive", lang, game=game.name), not game.waiting
        self._skip.description = say("skip", lang, game=game.name)
        self._skip.layout.display = None if session.may_skip and not game.hand else "none"
        self._discard.layout.display = None if session.may_skip and game.hand else "none"
        if session.may_skip:
            _offer(self._discard, [(face_of(card, lang), card) for card in dict.fromkeys(game.hand)], None)
        self._chosen.disabled = bool(game.winners)
        self._computer.disabled = bool(game.winners or self._caption)
        self._back.disabled, self._forward.disabled = session.index == 0, session.index == len(session.line) - 1
        with self._timeline.hold_sync():
            self._timeline.max = len(session.line) - 1
            self._timeline.value = session.index
        _offer(self._chosen, _draws(game, lang), tuple(sorted(game.roll)) or EVERY)
        dice_or_cards = (
            [] if game.winners else game.rules.kit.faces if game.waiting else game.rules.dice_or_cards(game.state)
        )
        labels = [(face_of(using, lang), using) for using in dice_or_cards]
        self._using.description = say("stepper-what-if" if game.waiting else "stepper-show", lang)
        first = say("stepper-none" if game.waiting else "stepper-all", lang)
        _offer(self._using, [(first, EVERY), *labels], EVERY if session.using is None else session.using)

    def _show_ways(self, game: Game) -> None:
        """A button for each move that ends on the square clicked."""
        old = self._ways.children
        self._ways.children = [
            self._button(words.way(move, self._lang), partial(self._take, game, move), tooltip=move.say(self._lang))
            for move in self._session.choices
        ]
        close_all(part for button in old for part in (button.layout, button.style, button))

    def close(self) -> None:
        if self.comm:
            close_all(self.children)
        super().close()

    def _ipython_display_(self) -> None:
        display_with_stand_in(self, stand_in(self.game, self._lang, bool(self._autosave)))

    def __repr__(self) -> str:
        return f"Stepper({self.game!r})"


def _toggle_buttons(**traits: str) -> w.ToggleButtons:
    return w.ToggleButtons(style={"button_width": "auto", "description_width": "initial"}, **traits)


def _draws(game: Game, lang: str) -> list[tuple[str, object]]:
    """Each roll or card that the user may choose in place of luck."""
    kit = game.rules.kit
    draws: Iterable[Draw] = map(str, kit.faces) if kit.hands else game.draws()
    return [(say("stepper-choose", lang, kind=kit.kind), EVERY), *((draw_name(draw, lang), draw) for draw in draws)]


def _offer(control: w.Dropdown | w.ToggleButtons, options: list[tuple[str, Any]], value: object) -> None:
    with control.hold_sync():
        if list(control.options) != options:
            control.options = options
        control.value = value
