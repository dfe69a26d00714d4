"""Turns a workspace of version 1 into one of version 2. No other file knows the names that version 1 used.

Version 1 stored each model at its path, as {"traits": ...}, and each value that is not plain as {its class: contents}.
"""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from explorer.app.keep.shared import Entries, text_of

Data = dict[str, Any]

_RECORDS = {
    "lesson": "lesson",
    "worksheets": "worksheet",
    "classroom": "progress-codes",
    "sharing": "sharing",
    "enrolment": "enrolment",
    "enrolment/ballot": "poll-answer",
    "lectern": "teacher",
    "lectern/question": "question",
}
_GAME_RECORDS = {
    "": "settings",
    "/new_game": "new-game",
    "/house_rules": "house-rules",
    "/position": "position",
    "/board": "board",
    "/practice": "practice",
    "/odds": "odds",
    "/odds/trial": "trial",
}
_FIELDS = {"_based_on": "based_on", "plan": "board"}
_SETTINGS = {"lang": "language", "place": "page", "game_name": "game", "desks": "games"}
_SETTINGS |= {"share_code": "typed_share_code", "progress_code": "typed_progress_code"}
_SESSION = {"line": "end", "index": "at", "seatings": "earlier_seats", "firsts": "first_lines", "chosen": "by_hand"}
# A comparison's other reading was stored as its place among these, less those that were no change.
_OPTIONS: dict[str, dict[str, tuple[object, ...]]] = {
    "sniggle": {"lone_die": ("either", "neither"), "land_on_own": ("send_back", "blocked")},
    "pegs": {
        "pass_own": (True, False),
        "land_on_own": ("send_back", "blocked"),
        "land_on_partner": ("send_back", "to_entry"),
        "pass_goal": (False, True, "when_blocked"),
        "jump_from_start": (False, True),
        "jump_on_partner": (False, True),
        "help_partner": ("always", "after_finishing"),
        "joker_compulsory": (True, False),
        "hand_size": (5, 6),
        "draw": ("before", "after"),
        "decks": (0, 1),
        "jokers": (2, 0),
        "free_release": (0, 3),
    },
}
_TEAMS_ONLY = ("land_on_partner", "jump_on_partner", "help_partner")


def migrate(entries: Entries) -> tuple[Entries, list[str]]:
    """The new entries, and a line for each old one that cannot be read."""
    migration = _Migration(entries)
    return migration.new, migration.faults


def _plain(value: Any) -> Any:
    """A value without the names of its classes. A game, a lesson and the like become their keys."""
    if not isinstance(value, dict):
        return value
    ((kind, held),) = value.items()
    if kind in ("dict", "Counter"):
        return {_plain(key): _plain(item) for key, item in held}
    if kind == "Simulation":
        rules, (games, seed, strategies, alternate, max_turns), results = _plain(held)
        asked = {"games": games, "seed": seed, "strategies": strategies, "alternate": alternate, "max_turns": max_turns}
        return results | {"played": results["games"], "rules": rules} | asked
    if kind == "InvalidInput":
        return None
    if isinstance(held, dict):
        return {name: _plain(item) for name, item in held.items()}
    return [_plain(item) for item in held] if isinstance(held, list) else held


def _renamed(data: Data, names: dict[str, str]) -> Data:
    return {names.get(name, name): value for name, value in data.items()}


def _readings(setting: Data) -> list[Data]:
    game, own = setting["game"], setting.get("rules", {})
    found: list[Data] = [
        {"option": {name: value}}
        for name, values in _OPTIONS.get(game, {}).items()
        for value in values
        if value != own.get(name, values[0]) and ("teams" in setting or name not in _TEAMS_ONLY)
    ]
    if game == "pegs":
        return found + [{"preset": "classic"}] * bool(own) + [{"preset": "pegs-and-jokers"}]
    boards = ("sniggle", "sniggle-wide-gate") if game == "sniggle" else ()
    return found + [{"board": board} for board in boards if board != setting["board"]]


class _Migration:
    def __init__(self, old: Entries) -> None:
        self.old, self.new, self.faults = old, {"version": "2"}, list[str]()
        for key in old:
            if key != "version" and not key.startswith("workspace"):
                self._put(key, key, self._shared)
            elif key.startswith("workspace/desks/") and key.count("/") == 2:
                self._put_game(key, key.split("/")[2])
        self._put("settings", "workspace", self._settings)
        self._put("progress", "workspace", self._progress)
        for path, name in _RECORDS.items():
            self._put(name, f"workspace/{path}", self._traits)

    def _put_game(self, path: str, game: str) -> None:
        for part, name in _GAME_RECORDS.items():
            self._put(f"{game}/{name}", path + part, self._traits)
        self._put(f"{game}/game", f"{path}/session", self._session)
        self._put(f"{game}/level", f"{path}/learner", self._learner)
        self._put(f"{game}/exercise", f"{path}/practice/learner", self._learner)
        self._put(f"{game}/lab", f"{path}/lab", self._lab)
        self._put(f"{game}/comparison", f"{path}/readings", partial(self._comparison, game))

    def _put(self, name: str, path: str, convert: Callable[[str], object]) -> None:
        try:
            if path in self.old:
                self.new[name] = text_of(convert(path))
        except Exception as error:  # the text may have been damaged in any way
            self.faults.append(f"{path}: {error!r}")

    def _entry(self, key: str) -> Any:
        return json.loads(self.old[key])

    def _traits(self, path: str) -> Data:
        return _renamed({name: _plain(value) for name, value in self._entry(path)["traits"].items()}, _FIELDS)

    def _settings(self, path: str) -> Data:
        settings = _renamed(self._traits(path), _SETTINGS)
        return settings | {"games": list(settings["games"])}

    def _progress(self, path: str) -> Data:
        progress: Data = _plain(self._entry(path)["held"]["progress"])
        headings = {lesson: [one["title"], one["total"]] for lesson, one in progress["headings"].items()}
        return progress | {"headings": headings}

    def _session(self, path: str) -> Data:
        session = _renamed(self._traits(path), _SESSION)
        session["end"] = session["end"][-1] if isinstance(session["end"], list) else session["end"]
        return session | {name: list(session[name].items()) for name in ("earlier_seats", "first_lines")}

    def _learner(self, path: str) -> Data:
        learner, session = self._traits(path), self._session(f"{path}/session")
        lesson, before = self._shared(learner["lesson"]), 0
        if "lesson" in lesson:
            level = self._shared(lesson["lesson"]["levels"][learner["index"]])["level"]
            before = len(self._events(level["position"]))
        selection = {name: session[name] for name in ("selected", "using", "revealed")}
        return learner | selection | {"events": self._events(session["end"])[before : session["at"]]}

    def _events(self, key: str) -> list[object]:
        run = self._entry(key).get("Run")
        return [*self._events(run[0]), *run[1]] if run else []

    def _lab(self, path: str) -> Data:
        lab = self._traits(path)
        runs = [[simulation] for simulation in lab.get("earlier", [])] + [lab["simulations"]]
        return lab | {"runs": [run for run in runs if run]}

    def _comparison(self, game: str, path: str) -> Data:
        lab = self._lab(path)
        readings = _readings(self._entry(lab["rules"])["Rules"]) if lab["rules"] else []
        if lab["chosen"] >= len(readings):  # another developer's game
            return lab
        variant: Data = {"option": None, "preset": "", "board": None} | readings[lab["chosen"]]
        if board := variant["board"]:
            variant["board"] = f"board-{board}"
            self.new[variant["board"]] = text_of({"board": board, "game": game})
        return lab | {"variant": variant}

    def _shared(self, key: str) -> Data:
        entry = self._entry(key)
        ((kind, held),) = entry.items()
        match kind:
            case "Run":
                return {"after": held[0], "events": held[1]}
            case "Plan":
                return {"board": held[0], "game": held[1]}
            case "Level":
                return {
                    "level": {"rule_chosen": False} | _renamed(_plain(entry), {"game": "position", "key": "message"})
                }
            case "Lesson":
                return {"lesson": _plain(entry)}
            case "Start" | "Rules" | "Course":
                return {kind.lower(): held}
        raise ValueError(kind)
