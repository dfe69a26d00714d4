"""Codes that pupils hand in: nobody is lost, and no two are merged in silence."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer.cli import main
from explorer.draw.classes import remarks
from explorer.lessons.progress import Progress
from explorer.lessons.roster import make_roster, read_codes
from tests.lessons.old_codes import old_code
from tests.tab import Tab

HANDED_IN = Path(__file__).parent / "handed_in"
ONE, TWO = (old_code(Progress(done={"sniggle": bits})) for bits in (1, 3))
PASTE = "Paste the class’s progress codes, one pupil to a line"


def roster_of(text):
    return make_roster(read_codes(text)[0])


def read(text):
    return [(entry.progress.name, len(entry.codes), entry.doubtful) for entry in roster_of(text)]


@pytest.mark.parametrize(
    ("file", "names", "doubtful"),
    [
        ("chat.txt", ["Élève A", "Élève B"], False),
        ("name-below.txt", ["Élève A", "Élève B"], True),
        ("same-name.csv", ["Élève", "Élève"], True),
        ("near-names.txt", ["Élève Ả", "Élève A"], True),
        ("emoji-names.csv", ["🦊", "🐼"], False),
        ("class-column.csv", ["Élève A", "Élève B"], False),
    ],
)
def test_each_file_holds_two_pupils(file, names, doubtful, capsys):
    assert main(["progress", str(HANDED_IN / file), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    solved = [2 if file == "class-column.csv" else 3, 5]
    assert [(one["name"], one["solved"]["sniggle"]) for one in answer["pupils"]] == list(
        zip(names, solved, strict=True)
    )
    assert (set(answer["doubtful"]), answer["problems"]) == (set(names) if doubtful else set(), [])
    assert [bool(one["remarks"]) for one in answer["pupils"]] == [doubtful] * 2


@pytest.mark.parametrize(
    "text",
    [
        f"5A\nLéa {ONE}\nTom {ONE}\n5B\nLéa {TWO}",
        f"5A\n\nLéa {ONE}\n\n5B\n\nLéa {TWO}",
        f"From: a@x.example\nLéa {ONE}\n\nFrom: b@x.example\nLéa {TWO}",
        f"Léa <a@x.example> {ONE}\nLéa <b@x.example> {TWO}",
        f"Léa {ONE}\nMartin\n\nLéa {TWO}\nDurand",
        f"Classe;Prénom;Code\n5A;Léa;{ONE}\n5B;Léa;{TWO}",
    ],
)
def test_old_codes_of_one_name_stay_apart_if_anything_tells_them_apart(text):
    assert [pupil for pupil in read(text) if pupil[0] == "Léa"] == [("Léa", 1, True)] * 2


@pytest.mark.parametrize(
    "text",
    [
        f"Léa {ONE}\nTom {ONE}\nLéa {TWO}",
        f"[01/12/2026, 09:02] Léa: {ONE}\n[08/12/2026, 10:05] Léa: {TWO}",
        f"Horodateur,Prénom,Code\n01/12/2026 09:02,Léa,{ONE}\n08/12/2026 10:05,Léa,{TWO}",
    ],
)
def test_old_codes_that_nothing_tells_apart_are_merged_and_that_is_said(text):
    entry = roster_of(text)[0]
    assert (entry.progress.name, entry.progress.done, entry.doubtful) == ("Léa", {"sniggle": 3}, False)
    assert remarks(entry, "en") == ["2 codes were added together, because they have the same name."]


def test_new_codes_go_by_their_identity_and_not_by_the_words_around_them():
    lea, other = Progress("Léa", {"pegs": 1}, identity="01"), Progress("Léa", {"pegs": 1}, identity="02")
    later = replace(lea, name="Léa M.", done={"pegs": 3})
    assert read(f"Parent: voilà {lea.code()}\n\nTom {later.code().rpartition(' ')[2]}") == [("Léa M.", 2, False)]
    assert read(f"{lea.code()}\n{other.code()}") == [("Léa", 1, True)] * 2
    assert read(f"{lea.code()}\nLéa {ONE}") == [("Léa", 1, True)] * 2
    next_on_the_device = replace(later, name="Tom")
    assert read(f"{lea.code()}\n{next_on_the_device.code()}") == [("Léa", 1, True), ("Tom", 1, True)]


def test_the_teacher_renames_merges_and_parts_and_a_reload_keeps_it():
    tab = Tab("page=class")
    screen = tab.screen
    screen.type(PASTE, f"Léa {ONE}\nLéa {TWO}\nTom {ONE}\ntom {TWO}")
    screen.press("Léa (lines 1 and 2)", "These are different pupils", "Léa (line 2)")
    screen.type("New name", "Zoé")
    screen.press("Done", "tom (line 4)")
    screen.choose("The same pupil as", "Tom (line 3)")

    def pupils():
        roster = tab.load().workspace.progress_codes.roster
        return [(one.progress.name, one.progress.done["sniggle"]) for one in roster]

    assert pupils() == [("Léa", 1), ("Zoé", 3), ("Tom", 3)]
    assert "may be the same pupil" not in tab.screen.text
    tab.screen.press("Tom", "These are different pupils")
    assert pupils()[2:] == [("Tom", 1), ("tom", 3)]
    tab.close()


FORMS = [
    "{name} {code}",
    "{code} {name}",
    "{code}",
    "[01/12/2026, 09:02] {name}: voilà {code}",
    "Parent: {name} {code}",
    "\nBonjour,\n{code}\n{name}\n",
    "\n{name}\n{code}\nMerci !\n",
    "5B,{name},{code}",
    '5B,"{name},{code}',
    "Classe,Nom,Code\n5B,{name},{code}",
    "Nom;Code\n{name};{code}",
    "> {name} {code}",
    "# {name} {code}",
]
NAMES = ["Léa", "Lea", "léa", "Léa M.", "Tom", "🦊", "A.B.", "Code", "Élève", ""]
HANDING_IN = st.tuples(st.integers(0, 5), st.sampled_from(FORMS), st.booleans())


@given(st.lists(st.sampled_from(NAMES), min_size=6, max_size=6), st.lists(HANDING_IN, min_size=1, max_size=8))
@settings(max_examples=150, derandomize=True, deadline=None)
def test_no_set_of_codes_loses_a_pupil_or_merges_two_without_saying_so(names, handed_in):
    """Pupil n has solved level n alone, so the levels of an entry tell who is in it."""
    lines, new = [], set()
    for n, form, is_new in handed_in:
        pupil = Progress(names[n], {"sniggle": 1 << n}, identity=f"{n:02x}")
        lines.append(form.format(name=names[n], code=pupil.code().rpartition(" ")[2] if is_new else old_code(pupil)))
        new |= {n} if is_new else set()
    roster = roster_of("\n".join(lines))
    in_each = [{code.progress.done["sniggle"].bit_length() - 1 for code in entry.codes} for entry in roster]
    assert sum(len(entry.codes) for entry in roster) == len(handed_in)
    assert set().union(*in_each) == {n for n, _, _ in handed_in}
    for entry, pupils in zip(roster, in_each, strict=True):
        assert entry.progress.done == {"sniggle": sum(1 << n for n in pupils)}
        if len(pupils) > 1:
            assert not entry.progress.identity
            assert entry.doubtful
            assert "added together" in " ".join(remarks(entry, "en"))
    for n in (n for n in new if names[n]):
        assert [entry.progress.name for entry in roster if entry.progress.identity == f"{n:02x}"] == [names[n]]
