"""The page class for each PageId."""

from explorer.app.context import AppContext
from explorer.app.explore.moves_page import MovesPage
from explorer.app.explore.question_page import AskPage, LevelPage
from explorer.app.explore.review_page import ReviewPage
from explorer.app.explore.rolls_page import RollsPage
from explorer.app.keep.files_page import Files
from explorer.app.keep.share_page import Share
from explorer.app.lab.page import Compare, LabPage
from explorer.app.learn.how_page import How
from explorer.app.learn.lesson_page import Course, PracticePage
from explorer.app.learn.progress_page import MyProgress
from explorer.app.learn.quiz_page import QuizPage
from explorer.app.learn.rulebook_page import Rulebook
from explorer.app.page import Page
from explorer.app.page_id import PageId
from explorer.app.play.new_game import NewGame, NewGameInFull
from explorer.app.play.page import Play
from explorer.app.shell.home import Home
from explorer.app.teach.board_page import BoardEditor
from explorer.app.teach.codes_page import ProgressCodesPage
from explorer.app.teach.lesson_page import OwnLesson
from explorer.app.teach.plan_page import PlanPage
from explorer.app.teach.print_page import Printing
from explorer.classroom.pupil.answering import Answering
from explorer.classroom.pupil.joining import Join, Paused
from explorer.classroom.tables.friends import FriendsTable, TakeSeat
from explorer.classroom.tables.table_page import MyTable
from explorer.classroom.teacher.asking import ClassTally
from explorer.classroom.teacher.dashboard import Dashboard
from explorer.classroom.teacher.watching import Watching

PAGES: dict[PageId, type[Page]] = {
    PageId.HOME: Home,
    PageId.HOW: How,
    PageId.LEARN: Course,
    PageId.PRACTICE: PracticePage,
    PageId.QUIZ: QuizPage,
    PageId.RULEBOOK: Rulebook,
    PageId.PROGRESS: MyProgress,
    PageId.PLAY: Play,
    PageId.NEW: NewGame,
    PageId.HOUSE: NewGameInFull,
    PageId.FILES: Files,
    PageId.ODDS: RollsPage,
    PageId.COACH: MovesPage,
    PageId.LEVEL: LevelPage,
    PageId.REVIEW: ReviewPage,
    PageId.LAB: LabPage,
    PageId.COMPARE: Compare,
    PageId.PLAN: PlanPage,
    PageId.LESSON: OwnLesson,
    PageId.PRINT: Printing,
    PageId.CLASS: ProgressCodesPage,
    PageId.BOARD: BoardEditor,
    PageId.SHARE: Share,
    PageId.JOIN: Join,
    PageId.TABLE: MyTable,
    PageId.ASK: AskPage,
    PageId.WATCH: Watching,
}


def page_for(context: AppContext) -> type[Page]:
    """In a class, the teacher's question or pause comes before whatever a pupil was doing."""
    page_id, member, led = context.workspace.page_id, context.as_pupil.admitted, context.as_teacher.live
    if member and (poll := member.live.poll) and context.workspace.enrolment.poll_answer.is_for(member.live.code, poll):
        return Answering
    if member and member.live.info.paused:
        return Paused
    if context.workspace.enrolment.with_friends and page_id in (PageId.JOIN, PageId.TABLE):
        return FriendsTable if context.as_pupil.table_session else TakeSeat
    if page_id is PageId.PLAY and not context.workspace.models.play.begun:
        return NewGame
    if led and page_id is PageId.ASK and led.poll:
        return ClassTally
    return Dashboard if led and page_id is PageId.CLASS else PAGES[page_id]
