"""The pages, and the sections that group them."""

from explorer.ui.page import Page
from explorer.ui.pages.board_editor import BoardEditor
from explorer.ui.pages.classroom import Classroom
from explorer.ui.pages.coach import Coach, WhatIf
from explorer.ui.pages.files import Files
from explorer.ui.pages.home import Home
from explorer.ui.pages.house_rules import HouseRules
from explorer.ui.pages.lab import Lab, Readings
from explorer.ui.pages.learn import Course, MyProgress, Practice
from explorer.ui.pages.new_game import NewGame
from explorer.ui.pages.odds import Odds
from explorer.ui.pages.own_lesson import OwnLesson
from explorer.ui.pages.play import Play
from explorer.ui.pages.position_editor import PositionEditor
from explorer.ui.pages.printing import Printing
from explorer.ui.pages.rulebook import Rulebook
from explorer.ui.pages.share import Share
from explorer.ui.pages.solve import Solve

_LAYOUT: dict[str, dict[str, type[Page]]] = {
    "home": {"home": Home},
    "learn": {"learn": Course, "practice": Practice, "rulebook": Rulebook, "progress": MyProgress},
    "play": {"play": Play, "new": NewGame, "house": HouseRules, "files": Files},
    "explore": {"odds": Odds, "coach": Coach, "whatif": WhatIf, "solve": Solve, "lab": Lab, "readings": Readings},
    "teach": {
        "position": PositionEditor,
        "lesson": OwnLesson,
        "print": Printing,
        "class": Classroom,
        "board": BoardEditor,
    },
}
SECTIONS = {section: tuple(pages) for section, pages in _LAYOUT.items()}
PAGES = {name: page for pages in _LAYOUT.values() for name, page in pages.items()} | {"share": Share}
