"""Class lists: every pupil gets a sheet, and nothing but names is printed."""

import csv
import io
import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer import InvalidInput
from explorer.cli import main
from explorer.files import disk
from explorer.files.pupils import read_list
from tests.tab import Tab

LISTS = Path(__file__).parent / "lists"
PARTS = [
    "Léa",
    "Lea",
    "A.B.",
    "S.N.",
    "Élève",
    "'t",
    "🦊",
    "👩\u200d🚀",
    "#1",
    "1.",
    "Group",
    "Nom",
    "-",
    '"Bob"',
    "de",
]
NAMES = st.lists(st.sampled_from(PARTS), min_size=1, max_size=3).map(" ".join)


def read_names(text):
    table = read_list(text)
    return [name for name, _ in table.names(table.name_columns)]


def names_on_sheets(html):
    heads = BeautifulSoup(html, "html.parser").select(".rx-page:not(.rx-key) .rx-head p")
    return [head.get_text().removeprefix("Name: ").rpartition(" · ")[0] for head in heads]


@pytest.mark.parametrize(
    ("file", "names"),
    [
        ("register.csv", ["ÉLÈVE Un", "ÉLÈVE Deux"]),
        ("register-usual-name.csv", ["ÉLÈVE Un", "ÉLÈVE Deux"]),
        ("initials.txt", ["A.B.", "C.D.", "S.N.", "E.F."]),
        ("letters.txt", [f"Élève {letter}" for letter in "ABCDEF"]),
        ("marks-in-names.txt", ["'t Eleve", "ab\u200ccd", "👩\u200d🚀"]),
    ],
)
def test_the_command_prints_the_names_and_gives_each_a_sheet(file, names, tmp_path, capsys):
    flags = ["--pupils", str(LISTS / file), "--exercises", "1", "--rule", "S4", "--output", str(tmp_path / "out")]
    assert main(["worksheet", "sniggle", *flags]) == 0
    assert names_on_sheets(html := disk.read(tmp_path / "out")) == names
    assert "/2016" not in html
    assert [line.strip() for line in capsys.readouterr().err.splitlines() if line.startswith(" ")] == names


@pytest.mark.parametrize(
    "text",
    [
        "Nom;Prénom;Classe\nÉLÈVE;A;5B\nÉLÈVE;B;5B",
        "Liste des 5B\n\nN°,Nom de l’élève,E-mail\n1,ÉLÈVE A,a@x.example\n,,\n2,ÉLÈVE B,",
        'sep=,\n"Last name","First name"\n"ÉLÈVE","A"\n"ÉLÈVE","B"',
        "Élève\tClasse\nÉLÈVE A\t5B\nÉlève\tClasse\nÉLÈVE B\t5B",
        "Prénom,Nom\nA,E\u0301LÈVE\nB,ÉLÈVE",
        "Names\nÉLÈVE A\nÉLÈVE B",
        'ÉLÈVE A;;\n"ÉLÈVE B";;',
    ],
)
def test_a_table_gives_its_names_alone(text):
    assert read_names(text) == ["ÉLÈVE A", "ÉLÈVE B"]


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("A;ÉLÈVE;01/01/2016", "2,1"),
        ("Vorname;Familie;Geburt\nA;ÉLÈVE;01/01/2016", "familie, Vorname"),
        ("Nom;Prénom;Nom;Prénom\nÉLÈVE;A;PARENT;B", "1,2"),
    ],
)
def test_the_command_refuses_a_table_that_it_is_unsure_of_until_it_is_given_the_columns(
    text, columns, tmp_path, capsys
):
    (tmp_path / "list").write_text(text, encoding="utf-8")
    command = ["worksheet", "pegs", "--pupils", str(tmp_path / "list"), "--exercises", "1", "--rule", "P6"]
    assert main([*command, "--output", str(tmp_path / "out")]) == 2
    assert "--columns" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
    assert main([*command, "--columns", columns, "--output", str(tmp_path / "out")]) == 0
    assert names_on_sheets(disk.read(tmp_path / "out")) == ["ÉLÈVE A"]


def pupils_in(data):
    table = read_list(disk.decode(data))
    return [name for name, is_pupil in table.names(table.name_columns) if is_pupil]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Nom de l'élève;Nom d'usage de l'élève;Prénom élève\nNÉ;USUEL;A\nSEUL;;B", ["USUEL A", "SEUL B"]),
        ("Nom de naissance;Prénom;Nom d'usage;Prénom d'usage\nNÉ;A;USUEL;\nSEUL;B;;C", ["USUEL A", "SEUL C"]),
        ("Legal Surname,Legal Forename,Preferred Forename\nPupil,A,B\nPupil,C,", ["Pupil B", "Pupil C"]),
        ("Student name,Known as,Class\nPupil A,Bee,7B\nPupil C,,7B", ["Bee", "Pupil C"]),
        ("Nom d'usage;Prénom\nUSUEL;A", ["USUEL A"]),
        ("Student,ID,Section,Test\n  Out of,,,20\nPupil A,1,7B,8\nPupil B,,7B,", ["Pupil A", "Pupil B"]),
        (
            "Nom;Prénom;E-mail\nUN;A;a@x.example\nDEUX;B;\nTROIS;C;c@x.example\nEffectif;3;",
            ["UN A", "DEUX B", "TROIS C"],
        ),
        ("Élève;Note\nUN A;12\nCLASSEN B;\nMoyenne;12", ["UN A", "CLASSEN B"]),
        ("Classe de 5B\nNom\nFilles :\nUN A\nTotal 1", ["UN A"]),
        ("Team 1\nTeam 2", ["Team 1", "Team 2"]),
    ],
)
def test_only_pupils_get_a_sheet_and_under_their_usual_name(text, names):
    assert pupils_in(text) == names


def test_the_command_names_a_row_that_is_no_pupil(tmp_path, capsys):
    flags = ["--pupils", str(LISTS / "groups.txt"), "--exercises", "1", "--rule", "S4"]
    assert main(["worksheet", "sniggle", *flags]) == 0
    printed = capsys.readouterr()
    assert names_on_sheets(printed.out) == [f"Pupil {n}" for n in range(1, 6)]
    assert "No sheet for Group A, Group B, Group C and Group D" in printed.err


ACCENTED = ["Léa", "Inès", "Maël", "Zoë", "Anaïs", "François", "Jérôme", "Émile", "Benoît", "Jürgen", "Iñigo", "N’Dri"]


@pytest.mark.parametrize("name", ACCENTED)
def test_accents_are_read_rightly_or_the_encoding_is_refused(name):
    text = f"Name\rAna\r{name}\r"
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        assert pupils_in(text.encode(encoding)) == ["Ana", name]
    with pytest.raises(InvalidInput, match=r"line 3: .*encoding"):
        pupils_in(text.encode("mac-roman"))


@pytest.mark.parametrize(
    "data",
    ["Prénom\nLéa".encode("cp850"), "Иван".encode("cp1251"), "Łucja".encode("cp1250"), "Léa\n".encode() + b"\xe9\n"],
)
def test_no_byte_is_replaced_in_silence(data):
    with pytest.raises(InvalidInput, match="encoding"):
        disk.decode(data)


def workbook(rows):
    book = openpyxl.Workbook()
    book.active.append(["Another class"])
    book.active = book.create_sheet()
    for row in rows:
        book.active.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_a_workbook_reads_as_the_sheet_on_which_it_opens():
    rows = [["Classe de 5B"], [], [None, "Nom", "Prénom", "Né(e) le"], [1, "ÉLÈVE", "Łucja", date(2016, 1, 2)]]
    assert pupils_in(workbook(rows)) == ["ÉLÈVE Łucja"]
    assert pupils_in(workbook([["Pupil, A"], ["Pupil; B"], [], [12]])) == ["Pupil, A", "Pupil; B", "12"]


def test_a_workbook_that_is_damaged_empty_or_too_large_is_refused():
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 21_000_000)
    refused = {
        "workbook": workbook([["A"]])[:-100],
        "empty": workbook([]),
        "many-lines": workbook([["A"]] * 2001),
        "big-workbook": packed.getvalue(),
    }
    for key, data in refused.items():
        with pytest.raises(InvalidInput) as refusal:
            disk.decode(data)
        assert refusal.value.key == key


def test_a_quote_that_is_never_closed_swallows_nobody():
    assert read_names('"Ana\nBen\nChloé') == ['"Ana', "Ben", "Chloé"]
    with pytest.raises(InvalidInput, match="line 2"):
        read_list('Nom;Classe\n"Ana;5B\nBen;5B')


def test_print_shows_who_was_read_and_the_teacher_unticks_lines_and_chooses_columns():
    tab = Tab("page=print")
    tab.screen.upload((LISTS / "groups.txt").read_bytes())
    assert tab.workspace.worksheets.names() == [f"Pupil {n}" for n in range(1, 6)]
    for name, ticked in [("Group D", True), ("Group D", True), ("Pupil 1", False), ("Pupil 2", False)]:
        tab.screen.find(name).use(ticked)
    assert "Sheets for 4 pupils" in tab.load().screen.text
    assert tab.workspace.worksheets.names() == ["Pupil 3", "Pupil 4", "Group D", "Pupil 5"]
    tab.screen.upload(b"01/01/2016;Un;ELEVE\n02/02/2016;Deux;ELEVE")
    tab.screen.press("worksheets")
    assert (tab.app.notices.error.key, tab.downloads) == ("tick-columns", [])
    for column in ("column:2", "column:1"):
        tab.screen.find(column).use(True)
    assert tab.load().workspace.worksheets.names() == ["ELEVE Un", "ELEVE Deux"]
    tab.screen.upload((LISTS / "register.csv").read_bytes())  # whose third column is a date of birth
    assert tab.workspace.worksheets.names() == ["ÉLÈVE Un", "ÉLÈVE Deux"]
    tab.close()


@given(st.lists(NAMES, min_size=1, max_size=8))
@settings(max_examples=100, derandomize=True)
def test_in_one_column_every_line_is_a_pupil_or_is_said_to_be_the_heading(names):
    table = read_list("\n".join(names))
    left_out = table.left_out(table.name_columns)
    assert left_out in ([], [1])
    expected = ["Bob" if name == '"Bob"' else name for name in names]  # which a spreadsheet quoted
    assert read_names("\n".join(names)) == expected[len(left_out) :]


@given(
    st.lists(NAMES | st.sampled_from(["", "Un, Deux", "a;b"]), min_size=1, max_size=8),
    st.permutations(["Élève", "Né(e) le", "Sexe", "Remarque"]),
    st.sampled_from(",;\t"),
    st.sampled_from([[], [["Classe de 5B"], []]]),
)
@settings(max_examples=100, derandomize=True)
def test_in_a_table_every_row_gives_its_name_alone_or_is_said_to_have_none(names, header, separator, title):
    others = {"Né(e) le": "01/01/2016", "Sexe": "F", "Remarque": 'slow, but "sure"'}
    rows = [*title, header, *([others.get(column, name) for column in header] for name in names)]
    csv.writer(out := io.StringIO(), delimiter=separator).writerows(rows)
    assert read_names(out.getvalue()) == list(filter(None, names))
    table = read_list(out.getvalue())
    nameless = [line for line, name in enumerate(names, len(title) + 2) if not name]
    assert [line for line in table.left_out(table.name_columns) if line > len(title) + 1] == nameless
