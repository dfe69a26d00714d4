"""A class's progress, in words and as rows."""

from collections import Counter
from collections.abc import Iterable, Sequence

from explorer.engine.spec import featured
from explorer.lessons.classes import Track, course_tracks, lesson_tracks
from explorer.lessons.courses import PROBABILITY_CODE, course
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import RULES, Progress
from explorer.text import say


def lesson_title(lesson: Lesson | Track, lang: str) -> str:
    if lesson.name in featured():
        return say("game", lang, game=lesson.name)
    return say("course-probability", lang) if lesson.name == PROBABILITY_CODE else lesson.title or say("untitled", lang)


def titled(tracks: Iterable[Track], lang: str) -> list[tuple[str, Track]]:
    """Two versions of a lesson may share a title, so the later ones are numbered."""
    seen: Counter[str] = Counter()
    found = []
    for track in tracks:
        title = lesson_title(track, lang)
        seen[title] += 1
        found.append((title if seen[title] == 1 else f"{title} ({seen[title]})", track))
    return found


def missed(pupil: Progress) -> list[str]:
    return [rule for rule in RULES if rule in pupil.missed]


class Report:
    """It speaks only of the lessons and courses that some pupil has begun."""

    def __init__(self, pupils: Sequence[Progress], lang: str, at_hand: Iterable[Lesson] = ()) -> None:
        self.pupils, self.lang = pupils, lang
        begun = [track for track in course_tracks() if any(map(track.solved, pupils))]
        self.tracks = titled([*lesson_tracks(pupils, at_hand), *begun], lang)

    def summary(self) -> list[str]:
        lines = [say("class-size", self.lang, n=len(self.pupils))]
        for title, track in self.tracks:
            counts = [n for n in map(track.solved, self.pupils) if n]
            key = "class-finished" if track.numbers else "class-begun"
            told = say(key, self.lang, n=len(counts), finished=counts.count(len(track.numbers)))
            lines.append(say("labelled", self.lang, label=title, value=told))
        return lines

    def most_missed(self) -> list[tuple[str, str]]:
        counts = Counter(rule for rule in RULES for pupil in self.pupils if rule in pupil.missed)
        return [
            (f"{rule} {say(f'title-{rule}', self.lang)}", say("out-of", self.lang, n=n, total=len(self.pupils)))
            for rule, n in counts.most_common()
        ]

    def name(self, n: int) -> str:
        return self.pupils[n].name or say("pupil-number", self.lang, n=n + 1)

    def count(self, track: Track, pupil: Progress) -> str:
        solved = track.solved(pupil)
        return say("out-of", self.lang, n=solved, total=len(track.numbers)) if track.numbers else str(solved)

    def stop(self, track: Track, pupil: Progress) -> str:
        if (index := track.stop(pupil)) is None:
            return ""
        rule = f" ({course(track.name).levels[index].rule})" if track.name in featured() else ""
        return say("stopped-at", self.lang, n=index + 1) + rule

    def rows(self) -> list[list[str]]:
        """The head, then a row for each pupil."""
        rows = [[say("name", self.lang), *(title for title, _ in self.tracks), say("rules-missed", self.lang)]]
        for n, pupil in enumerate(self.pupils):
            cells = (filter(None, (self.count(track, pupil), self.stop(track, pupil))) for _, track in self.tracks)
            rows.append([self.name(n), *map(", ".join, cells), " ".join(missed(pupil))])
        return rows

    def spreadsheet(self) -> list[list[object]]:
        """The same with bare numbers, which can be sorted and added."""
        head: list[object] = [say("name", self.lang)]
        for title, track in self.tracks:
            head += [say(key, self.lang, title=title, n=len(track.numbers)) for key in ("column-solved", "column-stop")]
        rows = [[*head, say("rules-missed", self.lang)]]
        for n, pupil in enumerate(self.pupils):
            row: list[object] = [self.name(n)]
            for _, track in self.tracks:
                stop = track.stop(pupil)
                row += [track.solved(pupil), "" if stop is None else stop + 1]
            rows.append([*row, " ".join(missed(pupil))])
        return rows

    def told(self) -> list[str]:
        """For a terminal."""

        def labelled(label: str, value: str) -> str:
            return say("labelled", self.lang, label=label, value=value)

        lines, (head, *rows) = self.summary(), self.rows()
        if most := self.most_missed():
            lines += ["", say("rules-missed", self.lang), *(f"  {labelled(*pair)}" for pair in most)]
        for name, *cells in rows:
            lines += ["", name, *(f"  {labelled(*pair)}" for pair in zip(head[1:], cells, strict=True) if pair[1])]
        return lines


def pupil_data(pupil: Progress) -> dict[str, object]:
    """As the `progress` command prints it. Levels are counted from 1."""

    def stop(track: Track) -> int | None:
        return None if (index := track.stop(pupil)) is None else index + 1

    return {
        "name": pupil.name,
        "solved": {track.name: track.solved(pupil) for track in course_tracks()},
        "missed": missed(pupil),
        "stopped": {track.name: stop(track) for track in course_tracks()},
        "lessons": [
            {"title": one.title, "solved": one.solved(pupil), "total": len(one.numbers) or None, "stopped": stop(one)}
            for one in lesson_tracks([pupil])
        ],
    }
