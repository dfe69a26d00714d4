"""A class's results as a CSV file, for people to read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from explorer.classroom.shared import league
from explorer.classroom.shared.polls import Poll
from explorer.classroom.shared.pupils import Pupil
from explorer.classroom.shared.state import LiveClass
from explorer.draw.classes import ClassResults
from explorer.files import disk
from explorer.text import say

Column = list[object]  # its heading, then a cell for each pupil


def class_results(live: LiveClass, pupils: Sequence[Pupil], lang: str) -> ClassResults:
    progress = [replace(pupil.progress, name=pupil.name) for pupil in pupils]
    brought = [pupil.brought for pupil in pupils]
    return ClassResults(progress, lang, live.lessons.values(), live.quizzes.values(), brought)


def _league_columns(live: LiveClass, pupils: Sequence[Pupil], lang: str) -> Iterator[Column]:
    rounds = live.info.league
    rows = {pupil: row for row in league.standings(rounds, live.pupils) for pupil in row.pupils}

    def result(pupil: int, matches: Sequence[league.Match]) -> str:
        if not (match := next((match for match in matches if pupil in match.players), None)):
            return ""
        opponent = live.pupils.get(match.opponent(pupil))
        how = "unfinished" if match.winner is None else "won" if match.winner == pupil else "lost"
        return say(f"match-{how}", lang, name=opponent.name if opponent else say("seat-computer", lang))

    if rounds:
        yield [say("column-place", lang), *(rows[pupil.id].place if pupil.id in rows else "" for pupil in pupils)]
        yield [say("column-points", lang), *(rows[pupil.id].points if pupil.id in rows else "" for pupil in pupils)]
    for n, matches in enumerate(rounds, 1):
        yield [say("round-number", lang, n=n), *(result(pupil.id, matches) for pupil in pupils)]


def _poll_columns(poll: Poll, pupils: Sequence[Pupil], lang: str) -> Iterator[Column]:
    answers = [pupil.answers.get(poll.id) for pupil in pupils]

    def told(answer: Sequence[str]) -> str:
        words = " ".join(say(one, lang) if poll.kind == "judge" else one for one in answer)
        return words.replace("/", "\N{FRACTION SLASH}") or say("no-square", lang)  # Excel reads 1/3 as a date

    if not poll.withdrawn and any(answer is not None for answer in answers):
        heading = say("column-answer", lang, n=poll.id, task=poll.level.task(lang))
        yield [heading, *("" if answer is None else told(answer) for answer in answers)]
        credits = ("" if answer is None else round(poll.credit(answer), 2) for answer in answers)
        yield [say("column-credit", lang, n=poll.id), *credits]


def spreadsheet(live: LiveClass, lang: str) -> str:
    pupils = live.by_name()
    columns = [*class_results(live, pupils, lang).columns(), *_league_columns(live, pupils, lang)]
    columns += [column for poll in live.polls.values() for column in _poll_columns(poll, pupils, lang)]
    return disk.csv_text(zip(*columns, strict=True), lang)
