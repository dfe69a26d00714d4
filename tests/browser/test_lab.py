"""Both games, by clicking the board in JupyterLab."""


def fits(user):
    app, notebook = (user.page.locator(name).first.bounding_box() for name in (".rx-app", ".jp-WindowedPanel-outer"))
    return app["y"] + app["height"] <= notebook["y"] + notebook["height"] + 1 and app["x"] + app["width"] <= 1366


def throw(user, a, b):
    user.choose("First die", str(a))
    user.choose("Second die", str(b))
    user.press("Set the dice")


def test_sniggle_with_a_refusal_a_capture_and_an_undo(lab, new_user):
    user = new_user().run_notebook(lab, "sniggle.ipynb")
    assert fits(user)
    user.sees("reconstruction")
    user.sees("Red to play")
    user.press("More…")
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
    user.press("Take back")
    user.sees("Blue throws 1 and 3.")
    user.side.get_by_label("Timeline").fill("0")
    user.sees("Red to play")
    user.side.get_by_label("Show the graph").check()
    user.sees("sideways")


def test_pegs_with_a_split_a_capture_and_an_undo(lab, new_user):
    user = new_user().run_notebook(lab, "pegs.ipynb")
    assert fits(user)
    user.press("Teach", "Red")
    user.click("t10", "t20")
    user.press("Blue")
    user.click("t13")
    user.choose("To play", "Red")
    while user.side.get_by_title("Remove").count():
        user.side.get_by_title("Remove").first.click()
        user.settle()
    user.choose("Add a card to the hand", "7")
    user.press("Play from here")
    user.click("t10", "t12")
    user.sees("Now play the remaining 5")
    user.press("Take back")
    user.click("t10", "t13")
    user.sees("sends the blue marble back to the start")
    user.click("t24")
    user.sees("The red marble moves 4 forward from t20 to t24.")
    user.sees("Blue to play")
