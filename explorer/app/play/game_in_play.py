"""The game in Play: people and the computer take their turns, and hands are secret."""

from traitlets import Bool

from explorer.analysis.strategies import computer_turn, preparing
from explorer.app.play.session import any_seed
from explorer.app.play.timeline import SAVED, Timeline, with_set_aside
from explorer.engine.game import Game
from explorer.engine.rules import Rules
from explorer.files import positions
from explorer.files.records import Saved
from explorer.ui.jobs import Job, Steps
from explorer.ui.model import Value, batched
from explorer.ui.stored import many, stored


class GameInPlay(Timeline):
    """Until it is `begun`, it only says which board and rules the user has."""

    open_hands = False

    begun = stored("begun", Bool(False))
    earlier = stored("earlier", Value[tuple[Saved, ...]](()), many(SAVED))  # the games that were set aside
    shown_in = Value[int | None](None)  # the turn in which the player asked to see their hand
    thinking_about = Value[Game | None](None)  # the position of a step that the computer has not finished

    def __init__(self, game: Game, job: Job | None = None) -> None:
        super().__init__(game)
        self.job = self.own(job or Job())

    # Beginning.

    @property
    def worth_keeping(self) -> bool:
        """Whether a person has played in it, or it did not come from a fresh deal."""
        events = (moment.event for line in self.lines for moment in line if moment.event)
        played = any(event.kind != "chance" and event.colour not in self.seats for event in events)
        return self.begun and (played or not self.game.opening)

    @batched()
    def begin(self, saved: Saved) -> None:
        """Set the game that is here aside, and play this one."""
        self._replace(saved, begun=True)
        self._draw_if_due()

    @batched()
    def take_rules(self, rules: Rules) -> None:
        """Set the game that is here aside. The next will have these rules."""
        self._replace(Saved(positions.new_game(rules, any_seed())), begun=False)

    def _replace(self, saved: Saved, begun: bool) -> None:
        earlier = tuple(other for other in self.earlier if other is not saved)
        self.earlier = with_set_aside(earlier, self.saved()) if self.worth_keeping else earlier
        self.begun, self.shown_in = begun, None
        self.load(saved)

    def rematch(self) -> None:
        moved = positions.rematch_colours(self.game.rules)
        seats, names = ({moved[colour]: value for colour, value in told.items()} for told in (self.seats, self.names))
        self.begin(Saved(positions.new_game(self.game.rules, any_seed()), seats=seats, names=names))

    # The people.

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(colour for colour in self.game.players if colour not in self.seats)

    @property
    def against_people(self) -> bool:
        """Whether it is unfinished, and a person has a person for an opponent. The coach is then silent."""
        sides = {self.game.rules.side[self.game.rules.seat_of(colour)] for colour in self.people}
        return self.begun and len(sides) > 1 and not self.game.winners

    @property
    def viewers(self) -> tuple[str, ...]:
        """The colours whose cards may be on screen. A lone person's need never be hidden."""
        if len(self.people) == 1:
            return self.people
        return (self.game.turn,) if self.shown_in == self.game.state.turns else ()

    @property
    def hand_hidden(self) -> bool:
        return self.game.rules.kit.hands and self.game.turn not in self.viewers

    @batched()
    def show(self, game: Game) -> None:
        """A hand is covered again once its turn is left, even if that turn is taken back."""
        if game.state.turns != self.shown_in:
            self.shown_in = None
        super().show(game)

    def show_hand(self) -> None:
        self.shown_in = self.game.state.turns

    @batched()
    def advance(self, game: Game) -> None:
        super().advance(game)
        self._draw_if_due()

    def _draw_if_due(self) -> None:
        while self.game.waiting and self.game.rules.kit.hands and not self.computer_to_play:
            super().advance(self.game.receive())

    def undo(self) -> None:
        """Take back the last move or pass that a person made, and whatever came after it."""
        game = self.game
        while game.previous and game.event and (game.event.kind == "chance" or game.event.colour in self.seats):
            game = game.previous
        if game.previous:
            self.go_to(game.length - 1)

    def hint(self) -> None:
        self.job.begin(self._hinting(self.game))

    def _hinting(self, game: Game) -> Steps:
        """Select and show the first move, or the discard, that the coach would play."""
        yield from preparing(game.rules)
        if game is self.game and (event := computer_turn(game).history()[game.length + 1].event):
            self.quiet()
            if event.kind == "move":
                self.selected, self.using = event.value.source, event.value.using
                self.preview = self.choices = [event.value]
            else:
                self.selected, self.using = None, event.value

    # The computer.

    @property
    def computer_to_play(self) -> bool:
        return self.game.turn in self.seats and not self.game.winners

    @property
    def held_up(self) -> bool:
        """Whether the computer is still at work on the step that is due, or was stopped in it."""
        return self.computer_to_play and self.thinking_about is self.game

    @batched()
    def tick(self) -> None:
        """One visible step of the computer's. It is a job, since on a large board the first takes seconds."""
        self.thinking_about = self.game
        self.job.begin(self._stepping(self.game))

    def _stepping(self, game: Game) -> Steps:
        if not game.waiting and self.seats.get(game.turn) == "coach":
            for done in preparing(game.rules):
                if not self.held_up:  # the user has taken a move back
                    break
                yield done
        if self.held_up and game.waiting:
            self.receive()
        elif self.held_up:
            self.advance(computer_turn(game, self.seats[game.turn]))
        self.thinking_about = None
