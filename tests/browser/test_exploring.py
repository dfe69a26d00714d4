"""The odds, the coach, the lab, and a board of one's own."""

import pytest
from playwright.sync_api import expect

from explorer import share_code, sniggle
from tests.browser.rolling import Figure

pytestmark = pytest.mark.slow


def test_from_a_position_to_its_threat_map_the_coach_and_a_simulation(app, new_user):
    user = new_user().open(f"{app.url}?code={share_code(sniggle(red='h7', blue='left2 h5', roll=(5, 1)))}")
    user.press("Explore", "Threat map")
    Figure(user).click("h6")
    user.sees("h6: 3/4 = 75%")
    expect(user.page.locator(".hovertext")).to_contain_text("3/4 = 75%")
    user.press("Coach", "Check it")
    user.sees("sends an opponent back")
    user.sees("out to the end")
    user.press("Stop", "Play this")
    user.press("Explore", "Lab")
    user.unfold("Your own experiment")
    user.type("Games", "500000")
    user.press("Simulate")
    user.sees("Mean length")
    expect(user.page.locator(".js-plotly-plot")).to_contain_text("First player: ")
    user.press("Stop", "Français")
    user.sees("Durée moyenne")
    expect(user.page.locator(".js-plotly-plot")).to_contain_text("Premier joueur")
    user.press("Jouer", "Explorer", "Labo")
    # Stopped after one game, the loser's bar has no length.
    expect(user.page.locator(".js-plotly-plot .bars .point:visible").first).to_be_visible()
    user.unfold("Votre propre expérience")
    assert '"Victoires";"Rouge"' in user.download("Exporter en CSV").read_text(encoding="utf-8")


def test_a_board_is_painted_played_on_downloaded_and_reopened(app, new_user):
    user = new_user().open(f"{app.url}?page=board")
    user.choose("Columns", "4")
    user.choose("Field rows", "2")
    user.press("Wipe")
    user.sees("Not playable yet")
    user.click("a1", "finish-d", "b3")
    user.press("Blue")
    user.click("d1", "finish-a")
    user.press("No square")
    user.click("a3", "c2")
    user.press("Take back")
    user.sees("Playable: 17 squares")
    saved = user.download("Download")
    user.press("Play on this board", "Set the dice")
    user.click("a2" if user.side.get_by_text("Red to play").count() else "d2")
    user.sees("pawn moves 1")

    other = new_user().open(f"{app.url}?page=board")
    other.upload(saved)
    other.sees("Playable: 17 squares")
    other.sees("Safe on b3")
