"""Turns a workspace of an earlier version into the next. No other file knows the names that those used.

Version 1 stored each model at its path, as {"traits": ...}, and each value that is not plain as {its class: contents}.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

Entries = Mapping[str, str]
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


def up_to_date(entries: Entries, faults: list[str]) -> Entries:
    """Each old record that cannot be read is named in `faults`."""
    if entries.get("version") == "1":
        entries = _FromVersion1(entries, faults).new
    for version, changes in ((2, _from_version_2), (3, _from_version_3)):
        if entries.get("version") == str(version):
            old, entries = entries, dict(entries) | {"version": str(version + 1)}
            for key in old:
                with reading(key, faults):
                    entries |= {name: text_of(data) for name, data in changes(old, key).items()}
    return entries


@contextmanager
def reading(name: str, faults: list[str]) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the text may have been damaged in any way
        faults.append(f"{name}: {error!r}")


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


class _FromVersion1:
    def __init__(self, old: Entries, faults: list[str]) -> None:
        self.old, self.new, self.faults = old, {"version": "2"}, faults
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
        if path in self.old:
            with reading(path, self.faults):
                self.new[name] = text_of(convert(path))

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


# From version 2 to 3.
#
# In version 2, Play held every line of every game, and had an analysis mode. Check a move had a position of its own.

_PAGES = {"whatif": "coach", "solve": "coach", "guesses": "coach", "position": "coach"}


def _from_version_2(old: Entries, key: str) -> dict[str, Data]:
    """The records that this one becomes."""
    game, _, name = key.rpartition("/")
    if name == "game":
        return {f"{game}/{part}": data for part, data in _play_and_explore(old, game).items()}
    if name == "guided-game":
        return {key: _play(old, json.loads(old[key]))}
    if name == "odds":
        odds = json.loads(old[key])
        return {f"{game}/rolls": odds | {"guessing": bool(odds["event"])}}
    return {key: _settings(old)} if key == "settings" else {}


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


def _from_version_3(old: Entries, key: str) -> dict[str, Data]:
    """A comparison had a page and a form of its own. The lab takes its runs, and its form if that was on show."""
    game, _, name = key.rpartition("/")
    if name == "rolls" and (rolls := json.loads(old[key])).get("view") in ("lone", "ahead"):
        return {key: rolls | {"view": "ahead", "event": "", "guessing": False}}
    if key != "settings" and name != "comparison":
        return {}
    settings = json.loads(old["settings"])
    if key == "settings":
        return {key: settings | {"page": "lab"}} if settings["page"] == "readings" else {}
    comparison, lab, own = (json.loads(old.get(f"{game}/{part}", "{}")) for part in (name, "lab", "settings"))
    on_show = own.get("comparing") or (settings["page"], settings["game"]) == ("readings", game)
    return {f"{game}/lab": (comparison if on_show else lab) | {"runs": lab.get("runs", []) + comparison["runs"]}}


def text_of(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
