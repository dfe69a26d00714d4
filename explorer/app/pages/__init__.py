"""The page class for each PageId."""

from explorer.app.context import AppContext
from explorer.app.live_class.answering import Answering
from explorer.app.live_class.asking import ClassTally, Composing, GuessTally
from explorer.app.live_class.dashboard import Dashboard
from explorer.app.live_class.friends import FriendsTable, TakeSeat
from explorer.app.live_class.joining import Join, Paused
from explorer.app.live_class.table import MyTable
from explorer.app.live_class.watching import Watching
from explorer.app.page import Page
from explorer.app.pages.board_editor import BoardEditor
from explorer.app.pages.coach import Coach
from explorer.app.pages.files import Files
from explorer.app.pages.home import Home
from explorer.app.pages.how import How
from explorer.app.pages.lab import Compare, LabPage
from explorer.app.pages.learn import Course, PracticePage
from explorer.app.pages.new_game import NewGame, NewGameInFull
from explorer.app.pages.odds import Odds
from explorer.app.pages.own_lesson import OwnLesson
from explorer.app.pages.plan import PlanPage
from explorer.app.pages.play import Play
from explorer.app.pages.position_editor import PositionEditor
from explorer.app.pages.printing import Printing
from explorer.app.pages.progress import MyProgress
from explorer.app.pages.progress_codes import ProgressCodesPage
from explorer.app.pages.quiz import QuizPage
from explorer.app.pages.review import ReviewPage
from explorer.app.pages.rulebook import Rulebook
from explorer.app.pages.share import Share
from explorer.models.page_id import PageId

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
    PageId.ODDS: Odds,
    PageId.COACH: Coach,
    PageId.WHAT_IF: Coach,
    PageId.SOLVE: Coach,
    PageId.REVIEW: ReviewPage,
    PageId.LAB: LabPage,
    PageId.COMPARE: Compare,
    PageId.POSITION: PositionEditor,
    PageId.PLAN: PlanPage,
    PageId.LESSON: OwnLesson,
    PageId.PRINT: Printing,
    PageId.CLASS: ProgressCodesPage,
    PageId.BOARD: BoardEditor,
    PageId.SHARE: Share,
    PageId.JOIN: Join,
    PageId.TABLE: MyTable,
    PageId.ASK: Composing,
    PageId.WATCH: Watching,
    PageId.GUESSES: GuessTally,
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
    if led and page_id is PageId.ASK and led.poll:
        return ClassTally
    return Dashboard if led and page_id is PageId.CLASS else PAGES[page_id]
