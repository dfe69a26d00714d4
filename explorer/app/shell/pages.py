"""The app's pages: their sections, the class for each, Home, and the header and tabs that lead to them."""

from explorer.app.explore.moves_page import MovesPage, ReviewPage
from explorer.app.explore.question_page import AskPage, LevelPage
from explorer.app.explore.rolls_page import RollsPage
from explorer.app.keep.pages import Files, Share
from explorer.app.lab.page import LabPage
from explorer.app.learn.how_page import How, Rulebook
from explorer.app.learn.lesson_page import Course, PracticePage, QuizPage
from explorer.app.learn.progress_page import MyProgress
from explorer.app.page import AppContext, Page, Widgets
from explorer.app.page_id import EXPLORING, PageId
from explorer.app.play.page import NewGame, NewGameInFull, Play
from explorer.app.teach.codes_page import ProgressCodesPage
from explorer.app.teach.editors import BoardEditor, OwnLesson
from explorer.app.teach.plan_page import PlanPage, Printing
from explorer.app.workspace import Workspace
from explorer.classroom.pupil.pages import Answering, Join, Paused, own_name
from explorer.classroom.table_pages import FriendsTable, MyTable, TakeSeat
from explorer.classroom.teacher.asking import ClassTally
from explorer.classroom.teacher.dashboard import Dashboard
from explorer.classroom.teacher.toolbar import Watching, teacher_tabs
from explorer.draw import Html, Scene, tag
from explorer.draw.look import edge_legend
from explorer.engine import featured
from explorer.text import LANGUAGES
from explorer.ui import Controls, StaticBoard, big_button, do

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


def _suited(section: str, workspace: Workspace) -> list[PageId]:
    return [page_id for page_id in SECTIONS[section] if PAGES[page_id].suits(workspace.game.rules)]


def _first(section: str, workspace: Workspace) -> PageId:
    usual, suited = way_into(section, workspace), _suited(section, workspace)
    return usual if tab_of(usual) in suited else suited[0]


def _tab(ui: Controls, workspace: Workspace, key: str, page_id: PageId, current: bool) -> Html:
    label = ui.say(key, game=workspace.game_name)
    return ui.button(label, do(workspace.go, page_id), "tab", aria_current="page" if current else None)


def _class_ways(context: AppContext, ui: Controls) -> list[Html]:
    workspace, as_pupil = context.workspace, context.as_pupil
    if page_for(context) is not PAGES[workspace.page_id]:  # the teacher has the floor
        return []
    seated = as_pupil.table_session and workspace.page_id is not PageId.PLAY
    pages = [PageId.TABLE if to is PageId.PLAY and seated else to for to in IN_CLASS]
    keys = {PageId.JOIN: "my-class", PageId.COACH: "section-explore"}
    here = PageId.COACH if workspace.page_id in EXPLORING else workspace.page_id
    ways = {to: _tab(ui, workspace, keys.get(to, f"page-{to}"), to, to is here) for to in pages}
    if as_pupil.unfinished_quiz():
        current = "page" if here is PageId.QUIZ else None
        ways[PageId.LEARN] = ui.button(ui.say("page-quiz"), as_pupil.back_to_quiz, "tab", aria_current=current)
    return list(ways.values())


def _ways(context: AppContext, ui: Controls) -> list[Html]:
    workspace = context.workspace
    if teaching := teacher_tabs(context, ui):
        return teaching
    if context.as_pupil.admitted:
        return _class_ways(context, ui)
    if workspace.pupil:
        return [_tab(ui, workspace, f"page-{to}", to, to is workspace.page_id) for to in PUPILS]
    here = section_of(workspace.page_id)
    return [_tab(ui, workspace, f"section-{name}", _first(name, workspace), name == here) for name in SECTIONS]


def _tools(context: AppContext, ui: Controls) -> list[Html]:
    workspace = context.workspace
    others = {code: name for code, name in LANGUAGES.items() if code != ui.lang}
    tools = [ui.button(name, do(workspace.speak, code), "tab", lang=code) for code, name in others.items()]
    if context.as_pupil.admitted:
        return tools
    if workspace.pupil:
        return [*tools, ui.action("whole-explorer", workspace.setting(Workspace.pupil, False), "tab")]
    projector = workspace.setting(Workspace.projector, not workspace.projector)
    return [
        *tools,
        ui.action("projector", projector, "tab", pressed=workspace.projector),
        ui.action("share", workspace.share, "tab", pressed=workspace.page_id is PageId.SHARE),
    ]


def header(context: AppContext, ui: Controls) -> Html:
    """One row. Where it is narrow, or the sections are many, all but the sections fold into a menu."""
    workspace, ways = context.workspace, _ways(context, ui)
    games = [
        ui.action(f"game-{name}", do(workspace.switch, name), "tab", pressed=name == workspace.game_name)
        for name in featured()
    ]
    return tag(
        "div.header.long" if len(ways) > len(SECTIONS) + 1 else "div.header",
        tag("nav.row", ways, aria_label="Rules Explorer"),
        own_name(context, ui),
        tag("button.button.tab.opener", "☰", type="button", data_menu="", aria_label=ui.say("menu")),
        tag(
            "div.menu",
            None if workspace.pupil or workspace.page_id is PageId.HOME else tag("div.row", games),
            tag("div.row", _tools(context, ui)),
        ),
    )


def tabs(context: AppContext, ui: Controls) -> Html | None:
    workspace = context.workspace
    section, here = section_of(workspace.page_id), tab_of(workspace.page_id)
    alone = workspace.page_id in (PageId.ASK, PageId.WATCH, PageId.TABLE, PageId.LEVEL) or teacher_tabs(context, ui)
    if (workspace.pupil and section != "explore") or alone or not section or len(SECTIONS[section]) < 2:
        return None
    pages = [to for to in _suited(section, workspace) if not (workspace.pupil and to is PageId.LAB)]
    if section == "play" and not workspace.models.play.begun:
        pages, here = pages[1:], PageId.NEW if here is PageId.PLAY else here
    return tag("div.row.tabs", (_tab(ui, workspace, f"page-{to}", to, to is here) for to in pages))


def caption(context: AppContext, scene: Scene | None, ui: Controls) -> Html:
    workspace, parts = context.workspace, [edge_legend(scene.board, ui.lang)] if scene and scene.graph else []
    if context.address.forgets:
        keep = ui.action("keep-work", do(workspace.go, PageId.FILES))
        parts.append(tag("p", tag("b", ui.say("binder-forgets")), " ", keep))
    return tag("div.caption.small", parts)
