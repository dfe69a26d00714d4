"""Progress codes."""

import json
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

from explorer import InvalidInput, explore, sniggle
from explorer.app.keep.opening import open_text
from explorer.cli import main
from explorer.draw.classes import ClassResults
from explorer.files import codes, disk
from explorer.files.codes import PROGRESS_RULES
from explorer.lessons import own
from explorer.lessons.courses import SkillRecord
from explorer.lessons.levels import Goal
from explorer.lessons.progress import Heading, Progress, QuizResult, read_progress, work_out_skills
from explorer.lessons.roster import course_outlines
from explorer.lessons.roster import read_codes as read_handed_in
from tests.lessons.old_codes import old_code
from tests.screen import Screen

A = Progress("Élève A", {"sniggle": 2**24 - 1, "pegs": 15}, {"S4"})
B = Progress("Élève B", {"sniggle": 5, "pegs": 1}, {"S10", "S4"})
work_out_skills(A), work_out_skills(B)
CODE_A, CODE_B = map(old_code, (A, B))
STORED = Path(__file__).parent.parent / "stored"
TODAYS = Progress(
    "Élève 👩\u200d🚀",
    {"sniggle": 7, "0a1b2c3d": 3},
    {"S9"},
    {"0a1b2c3d": Heading("Déloger", 3)},
    "0123456789",
    {"sniggle": 5, "0a1b2c3d": 1},
    {"sniggle": 10},
    {"abcdef": QuizResult(("S4", "chance", "P19"), (100, 33))},
    {"sniggle-steps": SkillRecord(70, (False, True)), "chance": SkillRecord(1, (True,))},
    "pegs",
)


def read_codes(text):
    codes, faults = read_handed_in(text)
    return [code.progress for code in codes], faults


def test_progress_returns_from_a_short_code_even_copied_by_hand():
    progress = Progress("Élève 1", {"sniggle": 2**24 - 1, "pegs": 2**23 - 1}, set(PROGRESS_RULES))
    progress = replace(progress, identity="0123456789", first_time={"sniggle": 2**23}, helped={"pegs": 2**22})
    code = progress.code().rpartition(" ")[2]
    assert len(code) < 100
    assert read_progress(f"Someone else;{code[:4]}{code[4:].lower().replace('o', '0')}") == progress
    assert read_progress(Progress().code()) == Progress()


def test_the_longest_code_returns_whole_even_quoted():
    names = [f"{n:08x}" for n in range(40)]
    progress = Progress("A", dict.fromkeys(names, 2**100 - 1), set(), dict.fromkeys(names, Heading("🎲" * 60, 100)))
    progress.first_time, progress.helped = dict.fromkeys(names, 2**99), dict.fromkeys(names, 2**98)
    assert read_progress(textwrap.indent(textwrap.fill(progress.code(), 60), "> ")) == progress


def test_a_stored_code_of_version_4_opens():
    assert read_progress(disk.read(STORED / "progress-4.txt")) == read_progress(TODAYS.code()) == TODAYS


def test_a_stored_code_of_version_3_opens_with_the_skills_that_its_answers_show():
    skills = {"sniggle-steps": (4, (True, False)), "sniggle-dice": (1, (True,)), "chance": (1, (False,))}
    skills["sniggle-send-back"] = 1, (False,)
    assert read_progress(disk.read(STORED / "progress-3.txt")) == replace(TODAYS, skills=skills, game="sniggle")


def test_a_stored_code_of_version_2_opens():
    progress = read_progress(disk.read(STORED / "progress-2.txt"))
    assert replace(progress, skills={}, game="") == Progress(
        "Pupil A", {"sniggle": 5, "0a1b2c3d": 3}, {"S9"}, {"0a1b2c3d": Heading("Déloger", 3)}
    )


@pytest.mark.parametrize(
    "text",
    [
        *(f"Élève A {CODE_A.replace('-', dash)}" for dash in ("–", "—", "‑", "−", " ", " - ", "", "-\u200b")),
        f"Élève A {CODE_A} merci",
        f"Élève A {CODE_A}merci",
        f"Élève A : « {CODE_A} ».",
        f"Élève A ({CODE_A})",
        f"Élève A\n{CODE_A}",
        f"{CODE_A}\tÉlève A",
        f"Bonjour Madame,\nvoici mon code : Élève A {CODE_A}\nMerci !",
        f"Hello, my code is Élève A {CODE_A}. Thanks!",
        f"[25/12/2026, 10:31:07] Élève A: here is my code {CODE_A}",
        f"25/12/2026 10:31 - Élève A: voilà {CODE_A}",
        f"2026-12-25T10:31:07Z,a@school.example,Élève A,{CODE_A}",
        f'3;"Élève A";"{CODE_A}"',
        f"1. Élève A {CODE_A}",
    ],
)
def test_a_code_survives_other_dashes_and_the_words_around_it(text):
    assert read_codes(text) == ([A], [])
    assert read_progress(text) == A


@pytest.mark.parametrize("cut", ["\n", "\r\n> ", "\n> > ", "=\n"])
def test_a_code_survives_wrapping_at_any_letter(cut):
    for n in range(len(CODE_A)):
        assert read_codes(f"Élève A {CODE_A[:n]}{cut}{CODE_A[n:]}\n{B.code()}") == ([A, B], []), n


def test_a_code_with_a_letter_wrong_or_missing_is_refused():
    for n in (n for n in range(4, len(CODE_A) - 1) if CODE_A[n] != "-"):
        for wrong in ("", "Z" if CODE_A[n] != "Z" else "Y"):
            with pytest.raises(InvalidInput, match="damaged"):
                read_progress(CODE_A[:n] + wrong + CODE_A[n + 1 :])
    with pytest.raises(InvalidInput, match="version 5"):
        read_progress(CODE_A.replace("RP1", "RP5"))


@pytest.mark.parametrize(
    "text",
    [
        f"Horodateur,Adresse e-mail,Nom,Code\n25/12/2026 10:31,a@x.example,Élève A,{CODE_A}\n1,,Élève B,B {CODE_B}",
        f"Classe de 5B\n\nNom;Prénom;Classe;Ton code\nÉlève;A;5B;{CODE_A}\n;;;\nÉlève;B;5B;{CODE_B}",
        f'Remark,Your name,Code\n"too\nhard",Élève A,"{CODE_A[:9]}\n{CODE_A[9:]}"\nfun,Élève B,{CODE_B}',
        f"Timestamp\tCode\n25/12/2026 10:31\tÉlève A {CODE_A}\n25/12/2026 10:32\tÉlève B {CODE_B}",
        f"Nom,Code\nÉlève A,{CODE_A}\n\nÉlève B {CODE_B}",
        f"Nom,Code\nÉlève A,{CODE_A}\n\n25/12/2026, 10:31 - Élève B {CODE_B}",
        f"Élève A {CODE_A}, Élève B {CODE_B}",
        f"Élève A {CODE_A} et Élève B {CODE_B}",
        f"{CODE_A} Élève A; {CODE_B} Élève B",
    ],
)
def test_a_class_is_read_from_a_form_or_from_messages(text):
    assert read_codes(text) == ([A, B], [])


def test_one_bad_line_does_not_spoil_the_class():
    good = Progress("A", {"pegs": 3, "0a1b2c3d": 1}, {"P7"})
    wrapped = good.code().replace("-", "-\n", 2)
    pupils, faults = read_codes(f"{wrapped}\n\nB {good.code()[2:-3]}\nC forgot\n\n{B.code()}")
    assert pupils == [good, B]
    assert [(fault.line, fault.key) for fault in faults] == [(5, "damaged-code"), (6, "not-progress")]


@pytest.mark.parametrize(
    ("solved", "stop"), [(0, None), (0b111, 3), (0b11 << 13, 15), (1 << 23 | 1, 1), (2**24 - 1, None)]
)
def test_a_pupil_stopped_after_the_last_level_solved(solved, stop):
    assert course_outlines()[0].stop(Progress("", {"sniggle": solved})) == stop


def test_the_command_reads_several_files(tmp_path, capsys):
    files = {"form.csv": f"Nom;Code\nÉlève A;{CODE_A}\nÉlève C;RP1-AAAA", "b.txt": f"{B.code()}\n{A.code()}"}
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="cp1252")
    paths = [str(tmp_path / name) for name in (*files, "absent.txt")]
    assert main(["progress", *paths, "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert [(one["name"], one["solved"], one["missed"], one["stopped"]) for one in answer["pupils"]] == [
        ("Élève A", {"sniggle": 24, "pegs": 4}, ["S4"], {"sniggle": None, "pegs": 5}),
        ("Élève B", {"sniggle": 2, "pegs": 1}, ["S4", "S10"], {"sniggle": 4, "pegs": 2}),
    ]
    assert [(one["file"], one["line"]) for one in answer["problems"]] == [(paths[0], 3), (paths[2], None)]
    assert main(["progress", paths[1], "--lang", "fr"]) == 0
    assert capsys.readouterr().out.startswith("2 élèves\nSniggle\xa0: 2 ont commencé, 1 a fini.")
    assert main(["progress", paths[2]]) == 2
    assert "absent.txt" in capsys.readouterr().err


def test_a_teachers_lesson_shows_by_its_title_and_total_to_the_pupil_and_the_class():
    game = sniggle(red="h3", roll=(1, 2))
    lesson = own.make_lesson("<i>Été", [own.make_level(game, Goal("land", target=t)) for t in ("h5", "g3", "f3")])
    pupil = Screen(app := explore())
    open_text(app.workspace, codes.pack(own.lesson_data(lesson)))
    pupil.click("h3", "h5")
    pupil.press("My progress")
    assert "<i>Été 1 of 3 solved." in pupil.text
    assert "of 24" not in pupil.text
    teacher = Screen(explore(page="class"))
    teacher.upload(app.workspace.progress.code().encode())
    assert "<i>Été: begun by 1, finished by 0." in teacher.text
    assert "1 of 3, stopped at level 2" in teacher.html
    assert "<i>" not in teacher.html + pupil.html
    old = [Progress("A", {lesson.name: 3})]  # version 1 has no titles
    assert ClassResults(old, "en").work(0) == ["Untitled lesson, levels solved: 2"]
    columns = [["Name", "A"], ["<i>Été: levels solved, of 3", 2], ["<i>Été: stopped at level", 3]]
    assert ClassResults(old, "en", [lesson]).columns()[:3] == columns


def test_the_class_page_adds_files_up_and_begins_with_its_summary():
    screen = Screen(explore(page="class"))
    for text in (f"Nom,Code\nÉlève A,{CODE_A}", B.code(), CODE_B, CODE_B, A.code()):
        screen.upload(text.encode())
    places = [
        screen.text.index(part)
        for part in ("3 pupils", "To teach again: Two dice, two pawns (3 of 3)", "Élève B", "Paste")
    ]
    assert places == sorted(places)


@pytest.mark.parametrize(
    ("answer", "kept"),
    [
        ("Change nothing", B),
        ("Change to the code’s pupil", A),
        ("Both are mine: merge them", replace(A, missed=B.missed, skills=B.skills | A.skills)),
    ],
)
def test_restoring_another_pupils_code_asks_first(answer, kept):
    screen = Screen(app := explore(page="progress"))
    for pupil in (B, B, A):
        assert answer not in screen.labels()
        screen.type("A code from last time", pupil.code())
        screen.press("Restore my progress")
        assert replace(app.workspace.progress, identity="") == B
    screen.press(answer)
    assert replace(app.workspace.progress, identity="") == kept
    assert answer not in screen.labels()
