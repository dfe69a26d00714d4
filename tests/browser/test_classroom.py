"""The app, as pupils and a teacher use it."""

import re
from itertools import combinations
from math import dist

import pytest
from playwright.sync_api import expect

from explorer import share_code, sniggle
from explorer.analysis.jobs import finish
from explorer.draw.look import geometry_of
from explorer.draw.paper.sheets import SHEETS, writing
from explorer.files.positions import make_rules


def test_a_first_move_takes_three_clicks_from_the_home_page(app, new_user):
    user = new_user().open(app.url)
    assert "explore(" not in user.page.content()
    user.press("Learn")
    user.click("h3", "i5")
    user.sees("Right!")


def test_a_sniggle_stage_with_wrong_answers_reaches_the_teacher(app, new_user):
    user = new_user().open(f"{app.url}?lesson=sniggle")
    user.click("h3", "h2")
    user.sees("a pawn never goes backward")
    user.click("i5")
    user.press("Next")
    user.click("d5", "f5", "e6")
    user.press("Check", "Next", "Yes")
    user.sees("step back to the square it just left")
    user.press("Try again", "No", "Next")
    user.click("h3", "h5")
    user.sees("Stage complete!")
    user.type("First name or nickname", "<img src=x> A")
    user.press("That is me", "My progress")
    code = user.side.get_by_label("Your progress code").input_value()
    user.press("Leave the lesson", "Teach", "Class")
    user.type("Paste the class’s progress codes, one pupil to a line", code)
    assert user.side.locator("tbody tr").last.inner_text().split() == ["<img", "src=x>", "A", "✗✓", "4"]


def test_a_pegs_stage_in_french_by_touch_on_a_tablet(app, new_user):
    user = new_user(width=768, height=1024, has_touch=True).open(f"{app.url}?lang=fr&lesson=pegs")
    user.click("red-start1", "t8", touch=True)
    user.press("Suivant")
    user.click("t8", "t10", touch=True)
    user.sees("C’était permis, mais le but n’est pas atteint.")
    user.press("Réessayer")
    user.click("t8", "t13", touch=True)
    user.press("Suivant")
    user.click("t22", touch=True)
    user.press("Vérifier", "Suivant")
    user.click("t8", "t0", touch=True)
    user.sees("La bille rouge recule de 8")
    user.press("Suivant", "Oui")
    user.sees("Étape terminée")


@pytest.mark.slow
def test_a_position_is_built_shared_and_reopened_in_a_fresh_kernel(app, new_user):
    teacher = new_user().open(f"{app.url}?page=position")
    teacher.press("Red")
    teacher.click("finish-b")
    teacher.sees("for Blue only")
    teacher.click("h3")
    teacher.press("Blue")
    teacher.click("h4")
    teacher.choose("To play", "Red")
    teacher.press("First die: 1", "Share")
    link = teacher.side.get_by_label("Link", exact=True).input_value()
    assert teacher.side.get_by_label("QR code of the link").is_visible()

    pupil = new_user().open(link)
    pupil.click("h3", "h4")
    pupil.sees("The blue pawn is protected on h4")
    pupil.click("g3")

    teacher.press("Teach", "Lesson", "Set up a position", "Done")
    teacher.click("g3")
    teacher.type("A sentence or two for the pupil", "<b>Hide</b>")
    teacher.press("Add to my lesson", "Lesson")
    pupil.press("Play", "Save, open")
    pupil.upload(teacher.download("Download"))
    pupil.sees("<b>Hide</b>")
    pupil.click("h3", "g3")
    pupil.sees("Right!")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["sniggle", "pegs"])
def test_each_sheet_prints_on_its_pages(new_user, game):
    page, rules = new_user().page, make_rules(game, options={"preset": "pegs-and-jokers"} if game == "pegs" else None)
    sheets = {name: make(rules, "fr") for name, make in SHEETS.items()} | {"worksheet": finish(writing(rules, 1, "fr"))}
    sheets["chances"] = finish(writing(rules, 1, "fr", 4, about=["chance"]))
    pages = {}
    for name, text in sheets.items():
        page.set_content(text)
        pages[name] = len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True)))
    assert pages == {
        "kit": 7 if game == "sniggle" else 9,
        "card": 2,
        "board": 1,
        "guide": 5,
        "worksheet": 3,
        "chances": 2,
    }


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), [("sniggle", 2), ("pegs", 4), ("pegs", 7)])
def test_the_kit_fits_a4_and_letter_with_room_for_a_counter_on_each_square(new_user, game, players):
    page, rules = new_user().page, make_rules(game, players=players)
    page.set_content(SHEETS["kit"](rules, "fr"))
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == page.locator(".rx-page").count()
    parts = page.locator(".rx-tile svg svg").evaluate_all(
        """(parts) => parts.map(({viewBox: {baseVal: box}, parentNode}) =>
            [box.x, box.y, box.width, box.height, parentNode.getBoundingClientRect().width * 25.4 / 96 / box.width])"""
    )
    spots = list(geometry_of(rules.board).at.values())
    assert all(any(0 <= x - a <= w and 0 <= y - b <= h for a, b, w, h, _ in parts) for x, y in spots)
    assert min(part[-1] for part in parts) * min(dist(a, b) for a, b in combinations(spots, 2)) > 20.5
    assert page.locator(".rx-counters svg").first.bounding_box()["width"] * 25.4 / 96 == pytest.approx(20, abs=0.1)


VOICES = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    Object.defineProperty(window, "speechSynthesis", {value: {
        getVoices: () => [{lang: "en-US", name: "far", default: true}, {lang: "fr-FR"},
                          {lang: "en-GB", name: "near", localService: true}],
        cancel() {}, speak: ({text, voice}) => spoken.push([voice.name, text]),
    }});
"""


@pytest.mark.slow
def test_a_refusal_is_a_picture_and_a_few_words_that_only_a_local_voice_reads(new_user, app):
    for lang, buttons in (("fr", 0), ("en", 1)):
        user = new_user()
        user.page.add_init_script(VOICES)
        user.open(f"{app.url}?lang={lang}&page=play&code={share_code(sniggle(red='h3', roll=(1, 2)))}")
        user.click("h3", "h7")
        expect(user.page.locator(".rx-brief")).to_be_visible()
        expect(user.page.locator(".rx-speaker").filter(visible=True)).to_have_count(buttons)
    expect(user.page.locator(".rx-board text[fill='#b3141b']")).to_have_text(["3", "4"])
    user.page.get_by_role("button", name="Read aloud").click()
    ((voice, words),) = user.page.evaluate("spoken")
    assert (voice, "Too far for a 2." in words) == ("near", True)
    user.page.get_by_text("Why?").click()
    expect(user.page.get_by_text("It takes at least 4 steps")).to_be_visible()
