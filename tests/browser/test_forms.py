"""Buttons and fields, under a hasty hand."""

import pytest
from playwright.sync_api import expect

from explorer import share_code, sniggle

pytestmark = pytest.mark.slow


def slow_double_click(user, x, y):
    """The page is repainted between the two clicks, as it usually is."""
    user.page.mouse.move(x, y)
    for count in (1, 2):
        user.page.mouse.down(click_count=count)
        user.page.mouse.up(click_count=count)
        user.settle()


def test_a_double_click_acts_once_but_steps_through_the_game_twice(app, new_user):
    user = new_user().open(f"{app.url}?code={share_code(sniggle(red='h3').throw(1, 2))}")
    slow_double_click(user, *user.spot("h3"))
    slow_double_click(user, *user.spot("h5"))
    user.sees("Now play the 1")
    user.side.get_by_label("Timeline").fill("0")
    slow_double_click(user.settle(), *user.button_at("step:1"))
    expect(user.side.get_by_label("Timeline")).to_have_value("2")

    user.side.get_by_label("Timeline").fill("1")
    user.settle().press("Teach", "Lesson", "Set up a position", "Done")
    user.choose("Question", "Play a legal turn")
    for caption in ("One", "Two", "Three"):
        user.side.locator("textarea").fill(caption)
        user.settle().press("Add to my lesson", "Add to my lesson")
    user.press("Lesson")
    slow_double_click(user, *user.button_at("move_up"))
    expect(user.side.locator('[data-act="chosen:1"]')).to_have_attribute("aria-pressed", "true")


def test_typing_keeps_its_caret_while_the_page_changes_around_it(app, new_user):
    user = new_user().open(f"{app.url}?page=progress")
    name = user.side.get_by_label("First name or nickname")
    name.press_sequentially("A  C", delay=40)
    for key in ("ArrowLeft", "ArrowLeft", "B"):
        name.press(key)
        user.settle()
    expect(name).to_have_value("A B C")
    assert user.side.get_by_label("Your progress code").input_value().startswith("A B C RP4-")


def test_a_field_goes_back_to_its_value_when_a_change_is_refused(app, new_user):
    user = new_user().open(f"{app.url}?page=board")
    user.choose("Columns", "100")
    rows = user.side.get_by_label("Field rows")
    before = rows.input_value()
    user.choose("Field rows", "99")
    expect(user.side.get_by_role("alert")).to_contain_text("squares")
    expect(rows).to_have_value(before)
