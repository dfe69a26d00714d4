"""A game of Pegs & Marbles in teams, under house rules, taken through the other pages in mid-turn."""

import pytest

from explorer import load, pegs, share_code

HOUSE = {"preset": "pegs-and-jokers", "lone_split": True, "cards": {"K": ["release", "forward 13", "again"]}}
CODE = "fields => fields.map((field) => field.value).find((text) => text.startsWith('RX1'))"


@pytest.mark.slow
def test_a_half_played_split_survives_check_a_move_odds_share_and_a_reload(app, new_user):
    game = pegs(red="t10 t30", blue="t34", players=4, teams=2, rules=HOUSE, turn="red", hand=["7", "K", "8", "3", "2"])
    user = new_user().open(f"{app.url}?code={share_code(game)}")
    user.click("t10", "t18")
    user.sees("the 8 moves backward")
    user.press("Why not with: 7")
    user.sees("With the 7")
    user.click("t14")

    user.page.goto(f"{app.url}?page=position")
    user.wait_for_board().press("Done")
    user.click("t30", "t34")
    user.sees("The rest of the split is exactly 3")
    user.press("Play from here", "The computer", "Explore", "Cards", "Play", "Share")
    shared = load(user.side.locator("textarea, input").filter(visible=True).evaluate_all(CODE))
    assert (shared.state.rest, shared.rules.options, shared.rules.teams) == (3, game.rules.options, game.rules.teams)

    user.press("Play")
    user.page.reload()
    user.wait_for_board().click("t30", "t33")
    assert user.root.locator(".rx-board").evaluate("board => board.pieces()")["t33"] == "red"
