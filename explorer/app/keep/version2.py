"""Turns a workspace of version 2 into one of version 3. No other file knows the names that version 2 used.

In version 2, Play held every line of every game, and had an analysis mode. Check a move had a position of its own.
"""

import json
from typing import Any

from explorer.app.keep.shared import Entries, text_of

Data = dict[str, Any]
_PAGES = {"whatif": "coach", "solve": "coach", "guesses": "coach", "position": "coach"}


def migrate(old: Entries, faults: list[str]) -> Entries:
    """Each old record that cannot be read is named in `faults`."""
    new = dict(old) | {"version": "3"}
    for key in old:
        game, _, name = key.rpartition("/")
        try:
            if key == "settings":
                new[key] = text_of(_settings(old))
            elif name == "game":
                new |= {f"{game}/{part}": text_of(data) for part, data in _play_and_explore(old, game).items()}
            elif name == "guided-game":
                new[key] = text_of(_play(old, json.loads(old[key])))
            elif name == "odds":
                odds = json.loads(old[key])
                new[f"{game}/rolls"] = text_of(odds | {"guessing": bool(odds["event"])})
        except Exception as error:  # the text may have been damaged in any way
            faults.append(f"{key}: {error!r}")
    return new


def _settings(old: Entries) -> Data:
    settings: Data = json.loads(old["settings"])
    session = json.loads(old.get(f"{settings['game']}/game", "{}"))
    analysing = settings["page"] == "play" and session.get("open_hands") and not session.get("seats")
    return settings | {"page": "coach" if analysing else _PAGES.get(settings["page"], settings["page"])}


def _start(old: Entries, key: str) -> str:
    for _ in old:  # a damaged copy may lead in a circle
        key = json.loads(old[key]).get("after", key)
    return key


def _saved(ends: list[str], played: bool, **more: object) -> Data:
    return {"end": ends[0], "branches": ends[1:], "at": None, "seats": {}, "names": {}, "played": played} | more


def _play(old: Entries, session: Data) -> Data:
    games: dict[str, list[str]] = {}
    for end in [session["end"], *reversed(session.get("branches", []))]:
        games.setdefault(_start(old, end), []).append(end)
    start, *others = games
    seatings = dict(session.get("earlier_seats", []))
    fresh = session["end"] == start and "opening" in json.loads(old[start])["start"]
    return {name: session[name] for name in ("at", "seats", "names", "selected", "using") if name in session} | {
        "lines": [[end] for end in games[start]],
        "begun": not (fresh and session.get("open_hands") and not session["seats"]),
        "earlier": [_saved(games[other], True, seats=seatings.get(other, {}).get("seats", {})) for other in others],
    }


def _play_and_explore(old: Entries, game: str) -> dict[str, Data]:
    """The analysis board gets the position that was set by hand, or else the game that was in the analysis mode."""
    session, draft = (json.loads(old.get(f"{game}/{name}", "{}")) for name in ("game", "position"))
    found = {"play": (play := _play(old, session))}
    if draft.get("edited"):
        question = {name: draft.get(name) for name in ("caption", "editing")} | draft["goal"]
        found["analysis"] = {"lines": [[draft["game"]]], "changed": True}
        found["question"] = question | {"event": question["event"] or "land"}
    elif play["begun"] and session["open_hands"] and not session["seats"]:
        found["analysis"] = {"lines": play["lines"], "at": play["at"], "changed": True}
    return found
