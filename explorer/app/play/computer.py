"""The computer's turns in Play. They run as a job, since on a large board the first takes seconds."""

from explorer.analysis.strategies import computer_turn, preparing
from explorer.app.play.session import Session
from explorer.engine.game import Game
from explorer.ui.jobs import Job, Steps
from explorer.ui.model import Model, Value, batched


class Computer(Model):
    thinking_about = Value[Game | None](None)  # the position of a step that it has begun and not finished

    def __init__(self, session: Session, job: Job) -> None:
        super().__init__()
        self.session, self.job = session, self.own(job)

    @property
    def held_up(self) -> bool:
        """Whether it is still at work on the step that is due, or was stopped in it."""
        return self.session.wants_tick and self.thinking_about is self.session.game

    @batched()
    def step(self) -> None:
        self.thinking_about = self.session.game
        self.job.begin(self._stepping(self.session.game))

    def hint(self) -> None:
        """Show what the coach would play."""
        self.job.begin(self._hinting(self.session.game))

    def _hinting(self, game: Game) -> Steps:
        yield from preparing(game.rules)
        if game is self.session.game:
            self.session.suggest(computer_turn(game))

    def _stepping(self, game: Game) -> Steps:
        session = self.session
        if game is session.line[-1] and not game.waiting and session.seats.get(game.turn, "coach") == "coach":
            for done in preparing(game.rules):
                if not self.held_up:  # the user has gone back, or taken over
                    break
                yield done
        if self.held_up:
            session.tick()
        self.thinking_about = None
