"""The odds, the coach, the lab, and a board of one's own."""

import pytest
from playwright.sync_api import expect

from explorer import computer_turn, review, share_code, sniggle
from explorer.draw.scene import pieces_of

pytestmark = pytest.mark.slow


def test_from_a_position_to_its_threat_map_the_coach_and_a_simulation(app, new_user):
    user = new_user().open(f"{app.url}?code={share_code(sniggle(red='h7', blue='left2 h5', roll=(5, 1)))}")
    user.press("Rolls", "Threats")
    user.page.mouse.move(*user.spot("h6"))
    expect(user.page.locator(".rx-tip")).to_contain_text("3/4 = 75%")
    user.click("h6")
    user.sees("27/36 = 3/4")
    user.press("← Back", "Each die")
    expect(user.page.locator(".rx-chart")).to_contain_text("What each die can reach")
    user.press("Moves", "Check it")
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
    user.press("Play on this board", "A friend, on this screen", "Start the game", "Explore")
    user.click("a1", "a2")
    user.sees("pawn moves 1")

    other = new_user().open(f"{app.url}?page=board")
    other.upload(saved)
    other.sees("Playable: 17 squares")
    other.sees("Safe on b3")


def test_the_reviews_graph_takes_the_board_to_a_turn(app, new_user):
    game = sniggle(board="sniggle-mini", seed=4)
    for _ in range(8):
        game = computer_turn(game, "greedy")
    user = new_user().open(f"{app.url}?page=review&code={share_code(game)}")
    user.sees("Unexplained")
    area = user.page.locator(".rx-chart .nsewdrag")
    expect(user.page.locator(".rx-chart .js-line").nth(2)).to_be_attached(timeout=60_000)
    box = area.bounding_box()
    spot = box["x"] + box["width"] * 3.5 / 9, box["y"] + box["height"] / 2
    user.page.mouse.move(*spot)
    user.page.wait_for_timeout(150)  # Plotly reports the point that it last hovered over
    user.page.mouse.click(*spot)
    user.sees("Turn 3, ")
    assert user.page.locator(".rx-board").evaluate("board => board.pieces()") == pieces_of(review(game)[2].before)
