"""A phone: the ruling on a move, a finger among small holes, and what stays in view."""

import pytest
from playwright.sync_api import expect

from explorer import pegs, share_code
from explorer.lessons.courses import course

pytestmark = pytest.mark.slow

PHONE = {"width": 390, "height": 664, "has_touch": True}
# Whether all of it is on screen, with nothing over it and no edge of a scrolling box across it.
IN_VIEW = """(part) => {
    const {x, y, width, height} = part.getBoundingClientRect();
    return [y + 2, y + height - 2].every((level) => part.contains(document.elementFromPoint(x + width / 2, level)));
}"""


def in_view(user, selector):
    return user.page.locator(selector).first.evaluate(IN_VIEW)


def test_a_ruling_on_two_marbles_takes_nine_taps_and_no_scroll(app, new_user):
    user = new_user(**PHONE).open(f"{app.url}?lang=fr")
    for tap in ("switch:pegs", "go:position", "t1", "choose:blue", "t20", "give_card:5", "switch:False", "t1", "t6"):
        if ":" in tap:
            button = user.side.locator(f'[data-act="{tap}"]')
            assert button.evaluate(IN_VIEW), tap
            button.tap()
        else:
            user.page.touchscreen.tap(*user.spot(tap))
        user.settle()
    expect(user.side.locator(".rx-ruling .rx-no")).to_contain_text("Interdit")
    assert all(in_view(user, part) for part in (".rx-ruling", ".rx-board", ".rx-steps"))
    user.click("red-goal3", touch=True)
    for rule in pegs(red="t1", blue="t20", hand=["5"]).ask("t1", "red-goal3").rules:
        expect(user.side.locator(".rx-ruling .rx-yes")).to_contain_text(rule)
    assert in_view(user, ".rx-ruling")
    assert user.page.locator(".rx-header").bounding_box()["height"] < 48


@pytest.mark.parametrize("slip", [(7, 0), (-5, 5)])
def test_a_finger_that_slips_gets_its_hole_among_eight_players(app, new_user, slip):
    game = pegs(players=8, red="t10 t30", hand=["7"])
    user = new_user(**PHONE).open(f"{app.url}?lang=fr&page=play&code={share_code(game)}")
    user.press("Voir ma main")
    board = user.page.locator(".rx-board")
    assert board.bounding_box()["width"] == 390

    def tap(hole):
        user.page.touchscreen.tap(*(at + off for at, off in zip(user.spot(hole), slip, strict=True)))
        user.settle()

    tap("t10")
    tap("t13")
    expect(board).to_contain_class("rx-zoomed")
    tap("t13")
    assert "t13" in board.evaluate("board => board.pieces()")
    expect(user.page.locator(".rx-zoomed, .rx-tip:visible")).to_have_count(0)
    assert all(in_view(user, part) for part in (".rx-means", ".rx-status"))


def test_a_forms_button_and_its_error_are_in_view_however_long_it_is(app, new_user):
    user = new_user(**PHONE).open(f"{app.url}?game=pegs&page=house")
    user.press("The computer")
    user.unfold("All the other rules")
    user.type("joker: in words", "fly")
    user.side.get_by_label("Players").scroll_into_view_if_needed()
    assert in_view(user, '[data-act="start"]')
    user.press("Start the game")
    assert in_view(user, ".rx-alert")


@pytest.mark.parametrize("game", ["sniggle", "pegs"])
def test_every_level_has_its_question_and_its_answers_on_screen(app, new_user, game):
    user, hidden = new_user(width=390, height=664, has_touch=True).open(f"{app.url}?lesson={game}&lang=fr"), []
    user.page.locator(".rx-who .rx-primary").click()
    for n in range(len(course(game).levels)):
        user.page.locator(f'[data-act="level:{n}"]').first.dispatch_event("click")
        user.settle()
        needed = user.side.locator('[data-act^="answer:"], [data-act="check_marks"], [data-act^="pick:"]')
        bottom = user.side.locator("> .rx-column").evaluate("column => column.getBoundingClientRect().bottom")
        if any(box["y"] + box["height"] > bottom + 1 for box in (part.bounding_box() for part in needed.all())):
            hidden.append(n + 1)
        assert needed.count()
    assert hidden == []
