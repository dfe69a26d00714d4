"""The app's pages: the sections that they lie in, Home, and the class for each PageId."""

from explorer.app.explore.moves_page import MovesPage
from explorer.app.explore.question_page import AskPage, LevelPage
from explorer.app.explore.review_page import ReviewPage
from explorer.app.explore.rolls_page import RollsPage
from explorer.app.keep.pages import Files, Share
from explorer.app.lab.page import Compare, LabPage
from explorer.app.learn.how_page import How
from explorer.app.learn.lesson_page import Course, PracticePage
from explorer.app.learn.progress_page import MyProgress
from explorer.app.learn.quiz_page import QuizPage
from explorer.app.learn.rulebook_page import Rulebook
from explorer.app.page import AppContext, Page, Widgets
from explorer.app.page_id import PageId
from explorer.app.play.new_game import NewGame, NewGameInFull
from explorer.app.play.page import Play
from explorer.app.teach.board_page import BoardEditor
from explorer.app.teach.codes_page import ProgressCodesPage
from explorer.app.teach.lesson_page import OwnLesson
from explorer.app.teach.plan_page import PlanPage
from explorer.app.teach.print_page import Printing
from explorer.app.workspace import Workspace
from explorer.classroom.pupil.pages import Answering, Join, Paused
from explorer.classroom.tables.pages import FriendsTable, MyTable, TakeSeat
from explorer.classroom.teacher.asking import ClassTally
from explorer.classroom.teacher.dashboard import Dashboard
from explorer.classroom.teacher.watching import Watching
from explorer.draw.html import tag
from explorer.ui.controls import Controls, big_button
from explorer.ui.model import StaticBoard

SECTIONS = {
    "home": (PageId.HOME,),
    "learn": (PageId.LEARN, PageId.PRACTICE, PageId.RULEBOOK, PageId.PROGRESS),
    "play": (PageId.PLAY, PageId.NEW, PageId.FILES),
    "explore": (PageId.COACH, PageId.ODDS, PageId.REVIEW, PageId.LAB),
    "teach": (PageId.PLAN, PageId.CLASS, PageId.PRINT),
}
# These pages have no tab: each is reached from within another page, or is that page with a part unfolded.
WITHIN = {
    PageId.HOW: PageId.HOME,
    PageId.LEVEL: PageId.PLAN,
    PageId.QUIZ: PageId.PRACTICE,
    PageId.HOUSE: PageId.NEW,
    PageId.COMPARE: PageId.LAB,
    PageId.JOIN: PageId.HOME,
    PageId.TABLE: PageId.PLAY,
    PageId.LESSON: PageId.PLAN,
    PageId.BOARD: PageId.PLAN,
    PageId.ASK: PageId.CLASS,
    PageId.WATCH: PageId.CLASS,
}
PUPILS = (PageId.LEARN, PageId.RULEBOOK, PageId.PROGRESS)  # all that a lesson's link offers
# A table takes the place of a game alone.
IN_CLASS = (PageId.JOIN, PageId.LEARN, PageId.PLAY, PageId.COACH, PageId.RULEBOOK)


def tab_of(page_id: PageId) -> PageId:
    return WITHIN.get(page_id, page_id)


def section_of(page_id: PageId) -> str | None:
    return next((name for name, pages in SECTIONS.items() if tab_of(page_id) in pages), None)


def way_into(section: str, workspace: Workspace) -> PageId:
    """The page that a section opens on."""
    if section == "play" and workspace.enrolment.with_friends and workspace.enrolment.present:
        return PageId.TABLE
    return SECTIONS[section][0]


class Home(Page):
    def build(self) -> Widgets:
        self.on_board = StaticBoard(self.game, self.going(PageId.POSITION))
        return super().build()

    def draw(self, ui: Controls) -> object:
        sections = {"how": PageId.HOW} | self.class_section()
        sections |= {"play": way_into("play", self.workspace), "check": PageId.POSITION}
        # The header has only our own games, so this is the way back to any other that is open.
        games = self.games(ui, *self.workspace.game_models)
        buttons = (
            big_button(
                ui,
                ui.say(f"section-{name}"),
                ui.say(f"section-{name}-about"),
                self.going(page_id),
                "first" * (name == "how"),
            )
            for name, page_id in sections.items()
        )
        return (
            tag("h1.title", "Rules Explorer"),
            tag("div.row.games", games),
            tag("p", ui.say("about", game=self.game.name, name=ui.say("game", game=self.game.name))),
            tag("div.big-buttons", buttons),
        )

    def class_section(self) -> dict[str, PageId]:
        """On a class's server, a pupil's or the teacher's."""
        if not (visitor := self.context.visitor):
            return {}
        if visitor.teacher:
            return {"class": PageId.CLASS}
        return {} if self.workspace.enrolment.with_friends else {"join": PageId.JOIN}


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
