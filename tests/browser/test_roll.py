"""A pupil guesses a chance, tries it and sees why, in each game."""

import re

import pytest
from playwright.sync_api import expect

from explorer import load, pegs, share_code, sniggle
from explorer.files.positions import position

pytestmark = pytest.mark.slow

DRAWING = load(position(pegs(red="t10", turn="red")) | {"hands": {"red": ["2", "3"]}})
CASES = {
    "dice": (sniggle(red="e3", blue="f5", turn="red"), "f5", 5 / 9, "20/36 = 5/9", 20, "3 and 1"),
    "cards": (DRAWING, "t20", 32 / 106, "32/106 = 16/53", 4, "queen"),
}


@pytest.mark.parametrize(("game", "square", "chance", "worked", "lit", "cell"), CASES.values(), ids=CASES)
def test_a_chance_is_guessed_tried_and_explained(app, new_user, game, square, chance, worked, lit, cell):
    user = new_user().open(f"{app.url}?code={share_code(game)}&page=odds")
    user.press("Guess a chance")
    user.click(square)
    chart = user.page.locator(".rx-chart .js-plotly-plot")
    user.type("Fraction, decimal or %", "10 %")
    user.page.keyboard.press("Enter")
    user.sees("Noted")
    user.press("10 tries", "100 tries", "1,000 tries")
    user.sees("of 1,110")
    expect(chart).to_contain_text("Frequency", timeout=60_000)
    lines = dict(chart.evaluate("plot => plot.data.map(({name, y}) => [name, y])"))
    assert (lines["Guess"], lines["Chance"]) == ([0.1, 0.1], [])
    assert lines["Frequency"][-1] == pytest.approx(chance, abs=0.09)  # six standard deviations

    user.press("See why")
    user.sees(worked)
    user.sees("You guessed 10 %. That was too low.")
    expect(user.side.locator(".rx-lit")).to_have_count(lit)
    expect(chart).to_contain_text("Chance")
    user.side.get_by_role("button", name=re.compile(f"^{cell}.*favourable")).click()
    user.sees(f"to {square}")

    user.press("Home", "Explore", "Cards" if game.hand else "Rolls", "← Back", "Reach")
    user.page.mouse.move(*user.spot(square))
    expect(user.page.locator(".rx-tip")).to_contain_text(worked.rpartition(" ")[2])
