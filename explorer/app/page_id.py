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
    WHAT_IF = "whatif"
    SOLVE = "solve"
    REVIEW = "review"
    LAB = "lab"
    COMPARE = "readings"
    POSITION = "position"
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
    GUESSES = "guesses"

    @classmethod
    def read(cls, name: object) -> "PageId":
        return cls(parsing.one_of(name, [page_id.value for page_id in cls]))
