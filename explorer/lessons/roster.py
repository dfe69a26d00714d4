"""The progress codes that were handed in, sorted into pupils, and how far each has come."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from explorer.engine import limits
from explorer.engine.errors import InvalidInput
from explorer.engine.spec import featured
from explorer.files.names import near
from explorer.lessons.courses import course
from explorer.lessons.handed_in import HandedIn
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import Heading, Progress


@dataclass(frozen=True)
class Corrections:
    """The teacher's, by the keys of `RosterEntry`."""

    names: Mapping[str, str] = field(default_factory=dict)
    merged: Mapping[str, str] = field(default_factory=dict)  # into that other entry
    parted: Collection[str] = ()  # each of its codes is a pupil of its own


@dataclass
class RosterEntry:
    """One pupil."""

    key: str  # stays the same as more codes are handed in
    codes: list[HandedIn] = field(default_factory=list)
    progress: Progress = field(default_factory=Progress)  # all the codes together
    unsure_name: bool = False
    merged_by_name: bool = False  # with no identity to say that the codes are one pupil's
    alike: list["RosterEntry"] = field(default_factory=list, compare=False, repr=False)  # who may be the same pupil

    @property
    def codes_disagree(self) -> bool:
        pairs = combinations((code.progress for code in self.codes), 2)
        return self.merged_by_name and any(not (a.includes(b) or b.includes(a)) for a, b in pairs)

    @property
    def doubtful(self) -> bool:
        return self.unsure_name or bool(self.alike) or self.codes_disagree


def _key(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:12]


def _keys(codes: Sequence[HandedIn]) -> list[str]:
    """Codes with one key are taken for one pupil's."""
    names: dict[str, list[str]] = {}  # by identity. On a shared device, the next pupil may only change the name
    keys = []
    for n, code in enumerate(codes):
        identity, name = code.progress.identity, code.progress.name
        if identity:
            known = names.setdefault(identity, [])
            same = next((k for k, other in enumerate(known) if not (name and other) or near(name, other)), len(known))
            if same == len(known):
                known.append(name)
            elif len(name) >= len(known[same]):  # later codes are compared with the fullest spelling
                known[same] = name
            keys.append(_key(identity, same))
        else:
            keys.append(_key(name, code.context) if name else _key(n, code.progress.code()))
    return keys


def _may_be_one(one: RosterEntry, other: RosterEntry) -> bool:
    identities = [{code.progress.identity for code in entry.codes} - {""} for entry in (one, other)]
    return near(one.progress.name, other.progress.name) or bool(identities[0] & identities[1])


def make_roster(codes: Sequence[HandedIn], corrections: Corrections | None = None) -> list[RosterEntry]:
    """Each code is in exactly one entry."""
    corrections, entries = corrections or Corrections(), dict[str, RosterEntry]()
    seen = Counter[str]()
    for first_key, code in zip(_keys(codes), codes, strict=True):
        seen[first_key] += 1
        key = f"{first_key}/{seen[first_key]}" if first_key in corrections.parted else first_key
        entry = entries.setdefault(into := corrections.merged.get(key, key), RosterEntry(into))
        entry.codes.append(code)
        entry.merged_by_name |= key == first_key and seen[key] > 1 and not code.progress.identity
        entry.unsure_name |= not code.name_is_sure and key == into and into not in corrections.names
        name = entry.progress.name
        entry.progress.merge(code.progress)
        entry.progress.name = corrections.names.get(into) or (name if name and key != into else entry.progress.name)
    if len(entries) > limits.PUPILS:
        raise InvalidInput("many-pupils", limit=limits.PUPILS)
    for one, other in combinations(entries.values(), 2):
        both_named_by_teacher = {one.key, other.key} <= corrections.names.keys()
        if _may_be_one(one, other) and not (both_named_by_teacher and one.progress.name != other.progress.name):
            one.alike.append(other)
            other.alike.append(one)
    return list(entries.values())


class Outline(NamedTuple):
    """A course or a teacher's lesson, as far as progress codes tell of it."""

    name: str
    title: str
    numbers: Sequence[int]  # of its levels, in order; none if only a version 1 code speaks of it

    def solved(self, pupil: Progress) -> int:
        return pupil.done.get(self.name, 0).bit_count()

    def begun(self, pupil: Progress) -> bool:
        return bool(pupil.done.get(self.name) or pupil.helped.get(self.name))

    def first_time(self, pupil: Progress) -> int:
        return pupil.first_time.get(self.name, 0).bit_count()

    def after_help(self, pupil: Progress) -> int:
        return (pupil.done.get(self.name, 0) & pupil.helped.get(self.name, 0)).bit_count()

    def stop(self, pupil: Progress) -> int | None:
        """The level after the last one solved, or else the first skipped, counted from 1. None if there is none."""
        done = [bool(pupil.done.get(self.name, 0) >> number & 1) for number in self.numbers]
        if not any(done):  # a pupil may be stuck on the first level that they tried
            helped = pupil.helped.get(self.name, 0)
            return next((n for n, number in enumerate(self.numbers, 1) if helped >> number & 1), None)
        if all(done):
            return None
        return 1 + (done.index(False) if done[-1] else len(done) - done[::-1].index(True))


def course_outlines() -> list[Outline]:
    return [Outline(game, "", [level.number for level in course(game).levels]) for game in featured()]


def lesson_outlines(pupils: Sequence[Progress], at_hand: Iterable[Lesson] = ()) -> list[Outline]:
    """The teachers' lessons that these pupils have begun."""
    headings = {name: heading for pupil in pupils for name, heading in pupil.headings.items()}
    headings |= {lesson.name: Heading(lesson.title, len(lesson.levels)) for lesson in at_hand if lesson.title}
    outlines = []
    for name in dict.fromkeys(name for pupil in pupils for name in pupil.done | pupil.helped if name not in featured()):
        title, total = headings.get(name, ("", 0))
        outlines.append(Outline(name, title, range(total)))
    return outlines
