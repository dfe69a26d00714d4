import ast
import re

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

from explorer import InvalidInput, explore, pegs, shipped, sniggle
from explorer.analysis.simulation import Simulation
from explorer.draw.results import spreadsheet
from explorer.engine.spec import GAMES, featured
from explorer.text import FOLDER, LANGUAGES, has, listed, number, percent, say
from tests.refresh import derived_docs
from tests.screen import Screen

FOLDERS = [FOLDER, *(folder for game in featured() for folder in (GAMES[game].words, GAMES[game].kit.words))]


def messages(lang, folder):
    found = {}
    for path in (folder / lang).glob("*.ftl"):
        source = path.read_text(encoding="utf-8")
        for entry in parse(source).body:
            assert isinstance(entry, ftl.Message), entry
            assert entry.id.name not in found
            found[entry.id.name] = set(
                re.findall(r"\$(?:the_(?=square|source|target))?(\w+)", source[entry.span.start : entry.span.end])
            )
    return found


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_language_has_every_key(lang, folder):
    assert messages(lang, folder).keys() == messages("en", folder).keys()


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_a_translation_uses_no_fact_that_the_english_lacks(folder):
    english = messages("en", folder)
    assert {key for key, facts in messages("fr", folder).items() if facts - english[key] - {"n"}} == set()


@pytest.mark.parametrize("game", featured())
def test_every_rule_and_every_reason_of_a_game_has_its_words(game):
    spec = GAMES[game]
    source = (spec.words.parent / "laws.py").read_text(encoding="utf-8")
    calls = [call for call in ast.walk(ast.parse(source)) if getattr(getattr(call, "func", 0), "id", "") == "No"]
    reasons = {node.value for call in calls for node in ast.walk(call.args[0]) if isinstance(node, ast.Constant)}
    reasons -= {"start", 0}  # from conditions that choose between two reasons
    keys = [f"no-{reason}" for reason in reasons]
    keys += [f"{kind}-{law.id}" for law in spec.laws for kind in ("rule", "title")]
    assert [key for key in keys if not has(key, game)] == []
    assert reasons - {"must-move"} == {reason for reason, _ in spec.refusal_order.reasons}


def test_numbers_and_lists_follow_the_language():
    assert [listed(["a", "b", "c"], lang) for lang in LANGUAGES] == ["a, b and c", "a, b et c"]
    assert [listed(["a", "b"], lang, "or") for lang in LANGUAGES] == ["a or b", "a ou b"]
    assert [number(1234.56, lang) for lang in LANGUAGES] == ["1234.6", "1234,6"]
    assert [percent(0.125, lang) for lang in LANGUAGES] == ["12.5%", "12,5\xa0%"]


def test_every_key_named_in_the_code_exists():
    places = {"say": (0, ""), "action": (0, ""), "check": (0, ""), "upload": (0, "")}
    places |= {"InvalidInput": (0, "bad-"), "no": (1, "no-"), "No": (0, "no-")}
    named = set()
    for path in shipped.PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if (
                isinstance(call, ast.Call)
                and (name := getattr(call.func, "attr", getattr(call.func, "id", ""))) in places
            ):
                place, prefix = places[name]
                if len(call.args) > place and isinstance(call.args[place], ast.Constant):
                    named.add(prefix + call.args[place].value)
    assert len(named) > 250
    assert [key for key in named if not has(key)] == []


def test_french_agrees_in_gender_and_number():
    assert "Le pion vert" in sniggle(players=4, turn="green").ask("h1", "h2", die=1).say("fr")
    assert "la bille verte" in pegs(players=4, red="t8", green="t10").ask("t8", "t10", card=2).say("fr")
    assert [say("told-win", "fr", names="X", n=n).split()[1] for n in (1, 2)] == ["gagne", "gagnent"]
    assert [say("branch", "en", n=n) for n in (1, 2)] == ["After 1 turn:", "After 2 turns:"]


@pytest.mark.parametrize(
    ("game", "square", "french"),
    [
        ("sniggle", "h4", "la case h4"),
        ("sniggle", "finish-e", "la case d’arrivée e"),
        ("sniggle", "right6", "la case 6 de la voie de droite"),
        ("sniggle", "sniggle2", "la case 2 de SNIGGLE"),
        ("sniggle", "bridge1", "la case bridge1"),
        ("pegs", "t8", "le trou t8"),
        ("pegs", "red-goal3", "le trou 3 de la zone d’arrivée"),
        ("pegs", "start", "ce trou de la zone de départ"),
    ],
)
def test_in_a_french_sentence_a_square_has_its_article(game, square, french):
    assert f" {french}\xa0:" in say("no-empty", "fr", game=game, square=square)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_french_has_a_bare_square_only_as_a_label_and_no_article_that_would_contract(folder):
    source = "\n".join(path.read_text(encoding="utf-8") for path in (folder / "fr").glob("*.ftl"))
    sentences = "\n".join(line for line in source.splitlines() if ".the =" not in line)
    assert re.findall(r"\w+,? \{ \$(?:square|source|target) \}", sentences) == []
    assert re.findall(r"\b(?:de|à|en) \{ \$the_(?:square|source|target) \}", sentences) == []


@pytest.mark.parametrize(
    ("page", "label", "button"),
    [
        ("lab", "Graine", "Simuler"),
        ("lab", "Arrêter une partie après (tours)", "Simuler"),
        ("print", "Nº de fiche", "Télécharger les fiches"),
    ],
)
def test_a_forms_error_names_the_field_by_its_label_and_no_huge_limit(page, label, button):
    screen = Screen(explore(page=page, lang="fr"))
    screen.type(label, "x")
    screen.press(button)
    screen.wait()
    assert f"champ « {label} »" in screen.text
    assert "775" not in screen.text


def test_a_french_error_offers_the_colours_in_french():
    with pytest.raises(InvalidInput) as raised:
        sniggle(turn="rougr")
    assert "rouge, bleu" in raised.value.say("fr")
    assert "red" not in raised.value.say("fr")


def test_a_french_spreadsheet_names_the_strategies_in_french():
    rows = spreadsheet(Simulation(sniggle(), 1, strategies=["random", "greedy"]), "fr")
    assert ["Stratégie", "Hasard, Pressé"] in [row[:2] for row in rows]


def test_the_docs_repeat_the_catalogues_exactly():
    for path, text in derived_docs().items():
        assert path.read_text(encoding="utf-8") == text, "run python -m tests.refresh"


def test_a_very_long_fact_is_cut_and_does_not_fail():
    assert say("labelled", "en", label="Left out", value="Ana, " * 1000).endswith("Ana, …")
