"""How to play, and a game among friends, as newcomers meet them."""

import pytest
from playwright.sync_api import expect

from explorer import pegs
from explorer.lessons.how_to_play import steps

pytestmark = pytest.mark.slow

PHONE = {"width": 390, "height": 664, "has_touch": True, "is_mobile": True}


def test_how_to_play_is_projected_from_the_arrow_keys(app, new_user):
    user = new_user(width=1024, height=768).open(f"{app.url}?page=plan")
    user.press("Project it")
    titles = []
    while not user.side.get_by_text("nearly home").count():
        assert len(titles) < 20
        titles.append(user.side.locator("h2").inner_text())
        user.page.keyboard.press("ArrowRight")
        user.settle()
    assert list(dict.fromkeys(titles)) == ["The aim", "The route", "A turn", "Sending back", "Shelter", "The finish"]
    user.page.keyboard.press("ArrowLeft")
    user.sees("The finish")
    user.page.keyboard.press("Escape")
    expect(user.page.locator(".rx-projector")).to_have_count(0)


def test_on_a_phone_each_step_is_played_by_touch_with_no_scrolling(app, new_user):
    user = new_user(**PHONE).open(f"{app.url}?page=how&game=pegs&lang=fr")
    for step in steps(pegs().rules):
        if step.move:
            expect(user.side.locator(".rx-task .rx-note")).to_be_in_viewport(ratio=1)
            user.click(step.move.source, step.move.target, touch=True)
            expect(user.side.locator(".rx-hurray")).to_be_visible()
        expect(onward := user.side.locator('.rx-primary[data-keys*="ArrowRight"]')).to_be_in_viewport(ratio=1)
        onward.tap()
        user.settle()
    expect(user.side.locator(".rx-standing")).to_be_visible()


def test_a_friend_joins_by_the_link_and_each_phone_shows_one_hand(app, new_user):
    host = new_user().open(f"{app.teacher_url}&game=pegs")
    host.press("Play", "A friend, on another phone", "Start the game")
    host.unfold("Or send a link")
    link = host.side.get_by_label("Link", exact=True).input_value()
    friend = new_user(**PHONE)
    friend.page.goto(f"{app.url}?{link.partition('?')[2]}")
    friend.side.locator("input[type=text]").fill("Ben")
    friend.press("Take a seat")
    host.sees("Ben")
    expect(host.side.get_by_text("Your turn!").or_(host.side.get_by_text("to play")).first).to_be_visible()
    first, second = (host, friend) if host.side.get_by_text("Your turn!").count() else (friend, host)
    expect(first.side.locator(".rx-card")).to_have_count(second.side.locator(".rx-card").count() + 1)
    first.page.reload()
    first.wait_for_board().sees("Your turn!")
