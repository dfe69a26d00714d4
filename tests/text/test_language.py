"""A notebook's language."""

import pytest

from explorer import (
    InvalidInput,
    Stepper,
    advise,
    danger,
    figure,
    odds,
    pegs,
    prospects,
    rows,
    set_language,
    simulate,
    sniggle,
    tournament,
)
from explorer.text import has

GAME = sniggle(board="sniggle-mini", red="c2", blue="d3", roll=[1, 2])


@pytest.fixture
def french():
    set_language("fr")
    yield
    set_language("en")


def test_what_prints_or_is_drawn_follows_it_unless_told_otherwise(french):
    results = simulate(GAME, 4, workers=1)
    assert str(results).split()[:5] == ["selon", "qui", "parties", "inachevées", "victoires"]
    assert "premier à jouer" in results._repr_html_()
    assert "2,8\xa0%" in str(prospects(GAME))
    assert list(rows(results)[0])[:2] == ["by", "who"]
    assert str(GAME.moves()[0]) == GAME.moves()[0].say("fr")
    assert str(InvalidInput("empty")) == InvalidInput("empty").say("fr")
    assert figure(GAME) == figure(GAME, lang="fr") != figure(GAME, lang="en")
    assert "L’ordinateur joue" in repr(Stepper(GAME).children)


def test_every_heading_is_translated():
    played = tournament(GAME, ["random", "greedy"], 1, workers=1)
    tables = [odds(GAME), prospects(pegs()), danger(GAME), advise(GAME), simulate(GAME, 1), played, played.standings]
    assert [key for table in tables for key in table.rows[0] if not has(f"heading-{key}")] == []


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="choose from en, fr"):
        set_language("de")
