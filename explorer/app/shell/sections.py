"""The header's sections, and the pages under each."""

from explorer.app.page_id import PageId
from explorer.app.workspace import Workspace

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
IN_CLASS = (
    PageId.JOIN,
    PageId.LEARN,
    PageId.PLAY,
    PageId.COACH,
    PageId.RULEBOOK,
)  # a table takes the place of a game alone
# On a phone the board gives way to the page, except where it is played on.
HANDS_ON = {PageId.LEARN, PageId.PRACTICE, PageId.BOARD, PageId.TABLE, PageId.ASK}


def tab_of(page_id: PageId) -> PageId:
    return WITHIN.get(page_id, page_id)


def section_of(page_id: PageId) -> str | None:
    return next((name for name, pages in SECTIONS.items() if tab_of(page_id) in pages), None)


def way_into(section: str, workspace: Workspace) -> PageId:
    """The page that a section opens on."""
    if section == "play" and workspace.enrolment.with_friends and workspace.enrolment.present:
        return PageId.TABLE
    return SECTIONS[section][0]
