"""The header's sections, and the pages under each."""

from explorer.models.workspace import Place

SECTIONS = {
    "home": (Place.HOME,),
    "learn": (Place.LEARN, Place.PRACTICE, Place.RULEBOOK, Place.PROGRESS),
    "play": (Place.PLAY, Place.NEW, Place.HOUSE, Place.FILES),
    "explore": (Place.ODDS, Place.COACH, Place.WHAT_IF, Place.SOLVE, Place.LAB, Place.READINGS),
    "teach": (Place.POSITION, Place.LESSON, Place.PRINT, Place.CLASS, Place.BOARD),
}


def section_of(place: Place) -> str | None:
    return next((name for name, places in SECTIONS.items() if place in places), None)
