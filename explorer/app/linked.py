"""Open what a link asks for, unless the user has already done so and is coming back."""

import hashlib
from collections.abc import Mapping

from explorer.models.workspace import Place, Workspace
from explorer.text import LANGUAGES


def follow_link(workspace: Workspace, asked: Mapping[str, str], usual_lang: str, reloaded: bool = False) -> None:
    link = hashlib.sha256(repr(sorted(asked.items())).encode()).hexdigest()[:16]
    again = link == workspace.link
    if again and reloaded:
        return
    spoken = asked.get("lang", usual_lang)[:2].lower()
    workspace.speak(spoken if spoken in LANGUAGES else "en")
    workspace.follow(asked, again)
    if asked.keys() - {"lang"}:
        for_pupils = bool(asked.keys() & {"lesson", "code"}) and "page" not in asked
        workspace.pupil = for_pupils and workspace.place is Place.LEARN
    workspace.link = link
