"""The names of the app's pages."""

from enum import StrEnum

from explorer.engine import parsing


class PageId(StrEnum):
    """The pages, by the names that links use."""

    HOME = "home"
    HOW = "how"
    LEARN = "learn"
    PRACTICE = "practice"
    QUIZ = "quiz"
    RULEBOOK = "rulebook"
    PROGRESS = "progress"
    PLAY = "play"
    NEW = "new"
    HOUSE = "house"
    FILES = "files"
    ODDS = "odds"
    COACH = "coach"
    REVIEW = "review"
    LAB = "lab"
    COMPARE = "readings"  # it leads to the lab, comparing two sets of rules
    POSITION = "position"  # Check a move: it leads to the analysis board, ready to edit
    LEVEL = "level"
    PLAN = "plan"
    LESSON = "lesson"
    PRINT = "print"
    CLASS = "class"
    BOARD = "board"
    SHARE = "share"
    JOIN = "join"
    TABLE = "table"
    ASK = "ask"
    WATCH = "watch"

    @classmethod
    def read(cls, name: object) -> "PageId":
        return cls(parsing.one_of(name, [page_id.value for page_id in cls]))


EXPLORING = (PageId.COACH, PageId.ODDS, PageId.REVIEW, PageId.LEVEL, PageId.ASK)  # the analysis board's pages
