"""What teachers and pupils do in several tests."""

from bs4 import BeautifulSoup

from explorer import sniggle
from explorer.app.page_id import PageId
from explorer.text import say

POSITION = {"red": "e3", "blue": "f5", "roll": (3, 1)}


def grid(room):
    room.teacher.workspace.go(PageId.CLASS)
    room.does(room.teacher, "Progress")
    rows = BeautifulSoup(room.teacher.screen.html, "html.parser").select(".rx-grid tbody tr")
    return {
        row.th.get_text(): {n: (*cell["class"], cell.get_text()) for n, cell in enumerate(row("td"), 1) if cell.attrs}
        for row in rows
    }


def exported(room):
    room.teacher.workspace.go(PageId.CLASS)
    room.teacher.screen.press("view:manage", say("export-csv", room.teacher.workspace.lang))
    return room.teacher.downloads[-1]


def ask(room, kind, game=None, *squares):
    room.teacher.workspace.play(game or sniggle(**POSITION))
    room.does(room.teacher, "Ask the class")
    room.teacher.screen.click(*squares)
    room.does(room.teacher, f"ask:{kind}")


def mark(room, pupil, *squares):
    pupil.screen.click(*squares)
    room.does(pupil, next(label for label in pupil.screen.labels() if label.startswith("Send")))


def seat_them(room, game="pegs", players=None):
    room.teacher.workspace.switch(game)
    room.does(room.teacher, "Tables")
    if players:
        room.teacher.screen.choose("Players at each table", str(players))
    room.does(room.teacher, "Pair the class")


def play_a_step(room, pupils, rng):
    """Whoever has the turn acts, through their own page."""
    mover = next((tab for tab in pupils if tab.app.as_pupil.table_session.my_turn), None)
    if mover is None:
        pupils[0].screen.tick()
    elif (game := mover.app.as_pupil.table_session.game).waiting:
        mover.screen.press("receive")
    elif moves := game.moves():
        move = rng.choice(moves)
        mover.screen.click(move.source, move.target)
        if mover.app.as_pupil.table_session.choices:
            mover.screen.press("play:0")
        if mover.app.as_pupil.table_session.game is game:
            mover.app.as_pupil.table_session.play(move)
    else:
        mover.screen.press(f"discard:{game.hand[0]}" if game.hand else "skip")
    room.settle()
