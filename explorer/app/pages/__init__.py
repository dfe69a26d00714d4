"""The page at each place."""

from explorer.app.classes.answering import Answering
from explorer.app.classes.asking import ClassTally, Composing, GuessTally
from explorer.app.classes.dashboard import Dashboard
from explorer.app.classes.joining import Join, Paused
from explorer.app.classes.table import MyTable
from explorer.app.classes.watching import Watching
from explorer.app.page import Page
from explorer.app.pages.board_editor import BoardEditor
from explorer.app.pages.classroom import ClassPage
from explorer.app.pages.coach import Coach, WhatIf
from explorer.app.pages.files import Files
from explorer.app.pages.home import Home
from explorer.app.pages.lab import Compare, LabPage
from explorer.app.pages.learn import Course, PracticePage
from explorer.app.pages.new_game import NewGame, NewGameInFull
from explorer.app.pages.odds import Odds
from explorer.app.pages.own_lesson import OwnLesson
from explorer.app.pages.play import Play
from explorer.app.pages.position_editor import PositionEditor
from explorer.app.pages.printing import Printing
from explorer.app.pages.progress import MyProgress
from explorer.app.pages.rulebook import Rulebook
from explorer.app.pages.share import Share
from explorer.app.pages.solve import Solve
from explorer.app.shell import Shell
from explorer.models.workspace import Place

PAGES: dict[Place, type[Page]] = {
    Place.HOME: Home,
    Place.LEARN: Course,
    Place.PRACTICE: PracticePage,
    Place.RULEBOOK: Rulebook,
    Place.PROGRESS: MyProgress,
    Place.PLAY: Play,
    Place.NEW: NewGame,
    Place.HOUSE: NewGameInFull,
    Place.FILES: Files,
    Place.ODDS: Odds,
    Place.COACH: Coach,
    Place.WHAT_IF: WhatIf,
    Place.SOLVE: Solve,
    Place.LAB: LabPage,
    Place.READINGS: Compare,
    Place.POSITION: PositionEditor,
    Place.LESSON: OwnLesson,
    Place.PRINT: Printing,
    Place.CLASS: ClassPage,
    Place.BOARD: BoardEditor,
    Place.SHARE: Share,
    Place.JOIN: Join,
    Place.TABLE: MyTable,
    Place.ASK: Composing,
    Place.WATCH: Watching,
    Place.GUESSES: GuessTally,
}


def page_for(shell: Shell) -> type[Page]:
    """In a class, the teacher's question or pause comes before whatever a pupil was doing."""
    place, member, led = shell.workspace.place, shell.attending.inside, shell.leading.live
    if member and (poll := member.live.poll) and shell.workspace.enrolment.ballot.is_for(member.live.code, poll):
        return Answering
    if member and member.live.register.paused:
        return Paused
    if led and place is Place.ASK and led.poll:
        return ClassTally
    return Dashboard if led and place is Place.CLASS else PAGES[place]
