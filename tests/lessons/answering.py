"""Find exercises, and answer a level through a page, rightly or wrongly."""

from explorer.analysis.jobs import finish
from explorer.draw.scene import last_moves
from explorer.lessons.levels import CHANCE, MOVING
from explorer.lessons.practice import collecting, seeking
from explorer.ui import batched


def exercise(rules, rule, seed=0):
    return finish(seeking(rules, rule, seed))


def exercises(rules, count, seed, about=()):
    return finish(collecting(rules, count, seed, about))


@batched()
def answer(tab, learner, right):
    level, screen = learner.level, tab.screen
    if level.goal.kind in MOVING and right:
        for moment in next(level.solutions()).history()[level.game.length + 1 :]:
            learner.play(*last_moves(moment)[-1:]) if moment.event.kind == "move" else learner.skip()
    elif level.goal.kind in MOVING:
        source = level.game.moves()[0].source
        free = set(level.game.graph) - {move.target for move in level.game.moves()} - set(tab.app.board.pieces)
        screen.click(source, max(sorted(free), key=lambda to: level.game.ways(source, to)[0].closeness))
    elif level.goal.kind == "mark":
        screen.click(*{move.target for move in level.reached() if right})
        screen.press("check_marks")
    elif level.goal.kind == CHANCE:
        learner.typed = str(level.experiment.chance) if right else "1/997"
        screen.press("check_chance")
    else:
        screen.press("answer:" + next(one for one in level.options() if (one in level.right_options()) == right))


def take_quiz(tab, wrong_on=(), questions=10):
    """Return the levels that were asked."""
    asked = []
    while len(asked) < questions and not tab.workspace.quiz.finished:
        tab.screen.wait()
        attempt = tab.workspace.quiz
        asked.append(attempt.learner.level)
        answer(tab, attempt.learner, attempt.result.rules[attempt.index] not in wrong_on)
        assert not {"Try again", "Hint", "Check"} & set(tab.screen.labels())
        tab.screen.press("go_on")
    return asked
