import ast
import re

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

from explorer import pegs, shipped, sniggle
from explorer.games import GAMES
from explorer.text import FOLDER, LANGUAGES, say
from tests.refresh import derived_docs


def messages(lang):
    found = {}
    for path in (FOLDER / lang).glob("*.ftl"):
        source = path.read_text(encoding="utf-8")
        for entry in parse(source).body:
            assert isinstance(entry, ftl.Message) and entry.id.name not in found, entry
            found[entry.id.name] = set(re.findall(r"\$(\w+)", source[entry.span.start : entry.span.end]))
    return found


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_language_has_every_key(lang):
    assert messages(lang).keys() == messages("en").keys()


def test_a_translation_uses_no_fact_that_the_english_lacks():
    english = messages("en")
    assert {key for key, facts in messages("fr").items() if facts - english[key] - {"n"}} == set()


def test_every_key_named_in_the_code_exists():
    known, places = (
        messages("en"),
        {
            "say": (0, ""),
            "action": (0, ""),
            "check": (0, ""),
            "upload": (0, ""),
            "InvalidInput": (0, "bad-"),
            "no": (1, "no-"),
        },
    )
    named = {f"{kind}-{rule}" for game in GAMES.values() for rule in game.rules.MARKS for kind in ("rule", "title")}
    for path in shipped.PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if (
                isinstance(call, ast.Call)
                and (name := getattr(call.func, "attr", getattr(call.func, "id", ""))) in places
            ):
                place, prefix = places[name]
                if len(call.args) > place and isinstance(call.args[place], ast.Constant):
                    named.add(prefix + call.args[place].value)
    assert len(named) > 300 and named - known.keys() == set()


def test_french_agrees_in_gender_and_number():
    assert "Le pion vert" in sniggle(players=4, turn="green").ask("h1", "h2", die=1).say("fr")
    assert "la bille verte" in pegs(players=4, red="t8", green="t10").ask("t8", "t10", card=2).say("fr")
    assert [say("told-win", "fr", names="X", n=n).split()[1] for n in (1, 2)] == ["gagne", "gagnent"]
    assert [say("branch", "en", n=n) for n in (1, 2)] == ["After 1 turn:", "After 2 turns:"]


def test_the_docs_repeat_the_catalogues_exactly():
    for path, text in derived_docs().items():
        assert path.read_text(encoding="utf-8") == text, "run python -m tests.refresh"
