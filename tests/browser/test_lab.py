"""Both games, by clicking the board in JupyterLab."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

TWO_BOARDS = """from ipywidgets import HBox, Label, VBox
from explorer import BoardView, pegs, sniggle
left, right, told = BoardView(sniggle(red="h3", roll=(1, 2))), BoardView(pegs(), lang="fr"), Label()
def moved(change):
    told.value, right.game = f"moved to {change.new.event.value.target}", pegs(players=4, green="t20")
left.observe(moved, "game")
VBox([HBox([left, right]), told])"""


def fits(user):
    app, notebook = (user.page.locator(name).first.bounding_box() for name in (".rx-app", ".jp-WindowedPanel-outer"))
    return app["y"] + app["height"] <= notebook["y"] + notebook["height"] + 1 and app["x"] + app["width"] <= 1366


def throw(user, a, b):
    user.unfold("Choose the dice")
    user.press(f"First die: {a}", f"Second die: {b}")


def test_sniggle_with_a_refusal_a_capture_and_an_undo(lab, new_user):
    user = new_user().run_cells(lab, "from explorer import *\nexplore(sniggle(seed=2))")
    assert fits(user)
    user.sees("Red to play")
    throw(user, 1, 2)
    user.click("i1", "j2", "a1", "a2")
    user.sees("Blue to play")
    throw(user, 1, 3)
    user.click("j1", "k2")
    user.sees("S14")
    user.page.mouse.move(*user.spot("j2"))
    user.sees("j1 → j2")
    user.click("j2")
    user.sees("The blue pawn moves 1 from j1 to j2 and sends the red pawn back to the start.")
    user.press("One step back")
    user.sees("Blue throws 1 and 3.")
    user.side.get_by_label("Timeline").fill("0")
    user.sees("Red to play")
    user.press("Graph")
    user.sees("sideways")


def test_pegs_with_a_split_a_capture_and_an_undo(lab, new_user):
    user = new_user().run_cells(lab, "from explorer import *\nexplore(pegs(players=4, seed=1))")
    assert fits(user)
    user.press("Teach", "Lesson", "Set up a position", "All to the start", "Red")
    user.click("t10", "t20")
    user.press("Blue")
    user.click("t13")
    user.choose("To play", "Red")
    user.press("7", "Done", "Cancel", "Play from here", "A friend, on this screen", "Show my hand")
    user.click("t10", "t12")
    user.sees("Now play the remaining 5")
    user.press("Take back")
    user.click("t10", "t13")
    user.sees("sends the blue marble back to the start")
    user.click("t24")
    user.sees("The red marble moves 4 forward from t20 to t24.")
    user.sees("Blue to play")


def test_two_boards_work_side_by_side_with_no_app(lab, new_user):
    user = new_user().run_cells(lab, TWO_BOARDS)
    boards = user.page.locator(".rx-board")
    expect(boards).to_have_count(2)
    left, right = (board.bounding_box() for board in boards.all())
    assert left["x"] + left["width"] <= right["x"]
    assert min(left["height"], right["height"]) > 250
    for square in ("h3", "h5"):
        user.page.mouse.click(*boards.first.evaluate("(board, name) => board.squareAt(name)", square))
    expect(user.page.locator(".widget-label", has_text="moved to h5")).to_be_visible()
    pieces = [board.evaluate("board => board.pieces()") for board in boards.all()]
    assert (pieces[0]["h5"], pieces[1]["t20"]) == ("red", "green")
    assert not user.page.locator(".rx-app, .js-plotly-plot").count()


@pytest.mark.parametrize(
    ("widget", "focused", "platform", "keys"),
    [
        ("BoardView", ".rx-board", "Linux", "Control+s"),
        ("explore", ".rx-board", "MacIntel", "Meta+s"),
        ("explore", '[data-act="step:-1"]', "Linux", "Control+s"),
    ],
)
def test_the_notebook_is_saved_from_the_keyboard_and_plain_keys_leave_it_alone(
    lab, new_user, widget, focused, platform, keys
):
    user = new_user()
    user.page.add_init_script(f"Object.defineProperty(navigator, 'platform', {{value: '{platform}'}})")
    user.run_cells(lab, f"import explorer\nexplorer.{widget}(explorer.sniggle())")
    user.page.locator(focused).click()
    for key in ("d", "d", "b", "m"):
        user.page.keyboard.press(key)
    expect(user.page.locator(focused)).to_be_focused()
    expect(user.page.locator(".jp-mod-dirty")).to_have_count(0)  # autosave has done, so the next save is the keys'
    with user.page.expect_response(lambda reply: reply.request.method == "PUT" and user.notebook.name in reply.url):
        user.page.keyboard.press(keys)
    assert "widget-view" in user.notebook.read_text()
    expect(user.page.locator(".jp-Notebook .jp-Cell")).to_have_count(1)


def test_a_notebooks_link_opens_the_app(lab, new_user):
    user = new_user().run_cells(lab, "from explorer import *\ndisplay(app_link(), BoardView(sniggle()))")
    with user.page.expect_popup() as opened:
        user.page.get_by_role("link", name="Open the app").click()
    expect(opened.value.locator(".rx-app")).to_contain_text("How to play", timeout=90_000)
