"""The header's sections, and the pages under each."""

from explorer.models.workspace import Place

SECTIONS = {
    "home": (Place.HOME,),
    "learn": (Place.LEARN, Place.PRACTICE, Place.RULEBOOK, Place.PROGRESS),
    "play": (Place.PLAY, Place.NEW, Place.FILES),
    "explore": (Place.ODDS, Place.COACH, Place.LAB),
    "teach": (Place.LESSON, Place.PRINT, Place.CLASS, Place.BOARD),
}
# These places have no tab: each is reached from within another page, or is that page with a part unfolded.
WITHIN = {
    Place.POSITION: Place.HOME,
    Place.HOUSE: Place.NEW,
    Place.WHAT_IF: Place.COACH,
    Place.SOLVE: Place.COACH,
    Place.READINGS: Place.LAB,
    Place.JOIN: Place.HOME,
    Place.TABLE: Place.HOME,
    Place.GUESSES: Place.PLAY,
    Place.ASK: Place.CLASS,
    Place.WATCH: Place.CLASS,
}
PUPILS = (Place.LEARN, Place.RULEBOOK, Place.PROGRESS)  # all that a lesson's link offers
IN_CLASS = (Place.JOIN, Place.LEARN, Place.PLAY, Place.ODDS, Place.RULEBOOK)  # a table takes the place of a game alone
# On a phone the board gives way to the page, except where it is played on.
HANDS_ON = {Place.LEARN, Place.PRACTICE, Place.PLAY, Place.POSITION, Place.ODDS, Place.SOLVE, Place.BOARD}
HANDS_ON |= {Place.TABLE, Place.ASK}


def tab_of(place: Place) -> Place:
    return WITHIN.get(place, place)


def section_of(place: Place) -> str | None:
    return next((name for name, places in SECTIONS.items() if tab_of(place) in places), None)
