"""Open what a link asks for."""

from collections.abc import Mapping

from explorer.engine import words
from explorer.lessons.courses import course, entrances
from explorer.models.workspace import Place, Workspace
from explorer.text import LANGUAGES


def follow_link(workspace: Workspace, asked: Mapping[str, str], browser_lang: str) -> None:
    spoken = asked.get("lang", browser_lang)[:2].lower()
    workspace.speak(spoken if spoken in LANGUAGES else "en")
    if "game" in asked:
        workspace.switch(asked["game"])
    if "lesson" in asked:
        name, index = entrances()[words.one_of(asked["lesson"], entrances())]
        workspace.teach(course(name), index)
    for key in sorted(asked.keys() & {"code", "position"}):
        workspace.open(asked[key])
    if "page" in asked:
        workspace.go(Place.read(asked["page"]))
    elif asked.keys() & {"lesson", "code"}:
        workspace.pupil = workspace.place is Place.LEARN
