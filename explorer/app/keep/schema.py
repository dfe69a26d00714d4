"""What the browser stores of a workspace, and under which names.

The names in quotes are the stored format: never change one. The classes and traits beside them can be renamed freely.
To store something more, add a line. Work that was stored before has no such field, and keeps the trait's default.
Left out is what can be worked out from these, or matters only for a moment, such as a refusal on show.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from explorer.app.explore.odds import OddsMap
from explorer.app.explore.position_draft import PositionDraft
from explorer.app.explore.trial import Trial
from explorer.app.game_models import GameModels
from explorer.app.keep.fields import (
    CLASS_COPY,
    GOAL,
    LINE,
    PAGE,
    PLAIN,
    SEAT_CHOICES,
    SET,
    SHARED,
    SIMULATION,
    TUPLE,
    VARIANT,
    Field,
    Fields,
    by_game,
    many,
    row,
)
from explorer.app.keep.sharing import Sharing
from explorer.app.lab.lab import Lab, Readings
from explorer.app.learn.how_to_play import Tutorial
from explorer.app.learn.learner import Learner
from explorer.app.learn.practice import Practice
from explorer.app.learn.quiz import QuizAttempt
from explorer.app.play.forms import HouseRulesForm, NewGameForm
from explorer.app.play.session import Session
from explorer.app.teach.board_draft import BoardDraft
from explorer.app.teach.lesson_draft import LessonDraft
from explorer.app.teach.progress_codes import ProgressCodes
from explorer.app.teach.worksheet_form import WorksheetForm
from explorer.app.workspace import Workspace
from explorer.classroom.pupil.enrolment import Enrolment, PollAnswer
from explorer.classroom.teacher.class_copies import ClassCopies
from explorer.classroom.teacher.form import TeacherForm
from explorer.classroom.teacher.question import Question
from explorer.ui.model import Model

VERSION = 2
Owner = TypeVar("Owner")


@dataclass(frozen=True)
class Record(Generic[Owner]):
    """One entry in the browser's storage: these fields of this model."""

    model: Callable[[Owner], Model]
    fields: Fields
    only_with: object = None  # the property that makes the model when it is first wanted: it is stored from then on


SETTINGS = {
    "language": Field(Workspace.lang),
    "page": Field(Workspace.page_id, PAGE),
    "game": Field(Workspace.game_name),
    "projector": Field(Workspace.projector),
    "pupil": Field(Workspace.pupil),
    "link": Field(Workspace.link),
    "typed_share_code": Field(Workspace.share_code),
    "typed_progress_code": Field(Workspace.progress_code),
    "doubtful_code": Field(Workspace.doubtful_code),
}
LESSON = {
    "title": Field(LessonDraft.title),
    "levels": Field(LessonDraft.levels, many(SHARED)),
    "chosen": Field(LessonDraft.chosen),
}
WORKSHEET = {
    "rule": Field(WorksheetForm.rule),
    "count": Field(WorksheetForm.count),
    "seed": Field(WorksheetForm.seed),
    "pupils": Field(WorksheetForm.pupils),
    "columns": Field(WorksheetForm.columns, TUPLE),
    "unticked": Field(WorksheetForm.unticked, SET),
    "different": Field(WorksheetForm.different),
}
PROGRESS_CODES = {
    "text": Field(ProgressCodes.text),
    "names": Field(ProgressCodes.names),
    "merged": Field(ProgressCodes.merged),
    "parted": Field(ProgressCodes.parted, TUPLE),
}
SHARING = {
    "subject": Field(Sharing.subject, TUPLE),
    "position": Field(Sharing.position, SHARED),
    "quiz": Field(Sharing.quiz),
    "quiz_seed": Field(Sharing.quiz_seed),
    "lesson": Field(Sharing.lesson, SHARED),
    "host": Field(Sharing.host),
    "base": Field(Sharing.base),
}
ENROLMENT = {
    "code": Field(Enrolment.code),
    "name": Field(Enrolment.name),
    "invited": Field(Enrolment.invited),
    "with_friends": Field(Enrolment.with_friends),
    "joined": Field(Enrolment.joined),
    "ticket": Field(Enrolment.ticket),
    "present": Field(Enrolment.present),
    "followed": Field(Enrolment.followed),
    "table": Field(Enrolment.table),
}
POLL_ANSWER = {
    "about": Field(PollAnswer.about),
    "marks": Field(PollAnswer.marks, SET),
    "typed": Field(PollAnswer.typed),
}
TEACHER = {
    "title": Field(TeacherForm.title),
    "code": Field(TeacherForm.code),
    "view": Field(TeacherForm.view),
    "hide_names": Field(TeacherForm.hide_names),
    "stage": Field(TeacherForm.stage),
    "sending": Field(TeacherForm.sending),
    "lesson": Field(TeacherForm.lesson),
    "quiz": Field(TeacherForm.quiz),
    "players": Field(TeacherForm.players),
    "pupil": Field(TeacherForm.pupil),
    "table": Field(TeacherForm.table),
    "picked": Field(TeacherForm.picked),
}
CLASS_COPIES = {"copies": Field(ClassCopies.copies, many(CLASS_COPY))}
QUESTION = {
    "game": Field(Question.game, SHARED),
    "origin": Field(Question.origin, SHARED),
    "event": Field(Question.event),
    "source": Field(Question.source),
    "target": Field(Question.target),
    "using": Field(Question.using),
    "back": Field(Question.back),
}

# A workspace has one of each.
RECORDS: dict[str, Record[Workspace]] = {
    "lesson": Record(lambda workspace: workspace.lesson, LESSON),
    "worksheet": Record(lambda workspace: workspace.worksheets, WORKSHEET),
    "progress-codes": Record(lambda workspace: workspace.progress_codes, PROGRESS_CODES),
    "quiz": Record(lambda workspace: workspace.quiz, {"code": Field(QuizAttempt.code)}),
    "sharing": Record(lambda workspace: workspace.sharing, SHARING),
    "enrolment": Record(lambda workspace: workspace.enrolment, ENROLMENT),
    "poll-answer": Record(lambda workspace: workspace.enrolment.poll_answer, POLL_ANSWER),
    "teacher": Record(lambda workspace: workspace.teacher_form, TEACHER),
    "class-copies": Record(lambda workspace: workspace.class_copies, CLASS_COPIES),
    "question": Record(lambda workspace: workspace.teacher_form.question, QUESTION),
}

SELECTION = {
    "selected": Field(Session.selected),
    "using": Field(Session.using),
    "revealed": Field(Session.revealed),
}
GAME = SELECTION | {
    "end": Field(Session.line, LINE),
    "at": Field(Session.index),
    "branches": Field(Session.branches, many(SHARED, list)),
    "seats": Field(Session.seats),
    "open_hands": Field(Session.open_hands),
    "names": Field(Session.names),
    "earlier_seats": Field(Session.seatings, by_game(SEAT_CHOICES)),
    "first_lines": Field(Session.firsts, by_game(SHARED)),
    "predict": Field(Session.predict),
    "careful": Field(Session.careful),
    "all_moves": Field(Session.all_moves),
    "graph": Field(Session.graph),
    "automatic": Field(Session.automatic),
    "as_text": Field(Session.as_text),
    "more": Field(Session.more),
    "by_hand": Field(Session.chosen, TUPLE),
    "guesses": Field(Session.guesses, TUPLE),
}
NEW_GAME = {
    "rules": Field(NewGameForm.rules, SHARED),
    "seats": Field(NewGameForm.seats),
    "open_hands": Field(NewGameForm.open_hands),
    "seed": Field(NewGameForm.seed),
    "opponent": Field(NewGameForm.opponent),
    "names": Field(NewGameForm.names),
    "based_on": Field(NewGameForm.based_on, row(SHARED, PLAIN, PLAIN)),
}
HOUSE_RULES = {
    "rules": Field(HouseRulesForm.rules, SHARED),
    "options": Field(HouseRulesForm.options),
    "cards": Field(HouseRulesForm.cards),
}
POSITION = {
    "game": Field(PositionDraft.game, SHARED),
    "edited": Field(PositionDraft.edited),
    "tool": Field(PositionDraft.tool),
    "held": Field(PositionDraft.held),
    "aimed": Field(PositionDraft.aimed),
    "asking": Field(PositionDraft.asking),
    "goal": Field(PositionDraft.goal, GOAL),
    "caption": Field(PositionDraft.caption),
    "added": Field(PositionDraft.added),
    "based_on": Field(PositionDraft.based_on, SHARED),
    "editing": Field(PositionDraft.editing, SHARED),
}
BOARD = {
    "board": Field(BoardDraft.board_spec, SHARED),
    "past": Field(BoardDraft.past, many(SHARED)),
    "brush": Field(BoardDraft.brush),
    "format": Field(BoardDraft.format),
}
HOW_TO_PLAY = {
    "rules": Field(Tutorial.rules, SHARED),
    "step": Field(Tutorial.index),
    "told": Field(Tutorial.told, TUPLE),
    "new_rule": Field(Tutorial.new_rule),
    "new_rule_turn": Field(Tutorial.new_rule_turn),
}
GUIDED_GAME = {name: GAME[name] for name in ("end", "at", "seats")}
PRACTICE = {
    "rules": Field(Practice.rules, SHARED),
    "rule": Field(Practice.rule),
    "seed": Field(Practice.seed),
}
LAB = {
    "rules": Field(Lab.rules, SHARED),
    "games": Field(Lab.games),
    "seed": Field(Lab.seed),
    "max_turns": Field(Lab.max_turns),
    "strategies": Field(Lab.strategies),
    "alternate": Field(Lab.alternate),
    "runs": Field(Lab.runs, many(many(SIMULATION))),
}
COMPARISON = LAB | {"variant": Field(Readings.variant, VARIANT)}
ODDS = {
    "position": Field(OddsMap.position),
    "view": Field(OddsMap.view),
    "shown": Field(OddsMap.shown, TUPLE),
    "event": Field(OddsMap.event),
    "square": Field(OddsMap.square),
    "by": Field(OddsMap.by),
    "doubles": Field(OddsMap.doubles),
    "piece": Field(OddsMap.piece),
    "turns": Field(OddsMap.turns),
    "interrupted": Field(OddsMap.interrupted, TUPLE),
    "charted": Field(OddsMap.charted),
    "followed": Field(OddsMap.followed, TUPLE),
}
TRIAL = {
    "key": Field(Trial.key),
    "typed": Field(Trial.typed),
    "guessed": Field(Trial.guessed),
    "seed": Field(Trial.seed),
    "curve": Field(Trial.curve, TUPLE),
    "last": Field(Trial.last, TUPLE),
    "explained": Field(Trial.explained),
    "earlier": Field(Trial.earlier, TUPLE),
}

GAME_SETTINGS = {
    "comparing": Field(GameModels.comparing),
    "checked_at": Field(GameModels.checked_at, SHARED),
    "printed_for": Field(GameModels.printed_for),
}

# Each game has one of each, under a name like "GAME/board".
GAME_RECORDS: dict[str, Record[GameModels]] = {
    "game": Record(lambda models: models.session, GAME),
    "settings": Record(lambda models: models, GAME_SETTINGS),
    "new-game": Record(lambda models: models.new_game, NEW_GAME, GameModels.new_game),
    "house-rules": Record(lambda models: models.house_rules, HOUSE_RULES, GameModels.house_rules),
    "position": Record(lambda models: models.position, POSITION, GameModels.position),
    "board": Record(lambda models: models.board, BOARD, GameModels.board),
    "guided-game": Record(lambda models: models.tutorial.guided, GUIDED_GAME, GameModels.tutorial),
    "how-to-play": Record(lambda models: models.tutorial, HOW_TO_PLAY, GameModels.tutorial),
    "practice": Record(lambda models: models.practice, PRACTICE, GameModels.practice),
    "lab": Record(lambda models: models.lab, LAB, GameModels.lab),
    "comparison": Record(lambda models: models.readings, COMPARISON, GameModels.readings),
    "odds": Record(lambda models: models.odds, ODDS, GameModels.odds),
    "trial": Record(lambda models: models.odds.trial, TRIAL, GameModels.odds),
}

# A level under way: "GAME/level" in a lesson, "GAME/exercise" in practice. It also holds SELECTION, and the "events"
# played since the level's position.
LEVEL = {
    "lesson": Field(Learner.lesson, SHARED),
    "index": Field(Learner.index),
    "state": Field(Learner.state),
    "hints": Field(Learner.hints),
    "marks": Field(Learner.marks, SET),
    "typed": Field(Learner.typed),
    "as_text": Field(Learner.as_text),
}

# The record "progress" is described by `Progress.data`, since a live class stores it too.
