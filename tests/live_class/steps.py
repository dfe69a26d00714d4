"""What teachers and pupils do in several tests."""

from bs4 import BeautifulSoup

from explorer import sniggle
from explorer.text import say
from tests.screen import analyse

POSITION = {"red": "e3", "blue": "f5", "roll": (3, 1)}


def grid(room):
    """Each pupil's skills that are met, as the teacher's first table has them."""
    room.teacher.app.as_teacher.show_view("grid")
    room.does(room.teacher, "Show names")
    page = BeautifulSoup(room.teacher.screen.html, "html.parser")
    heads = [cell.get_text() for cell in page.select(".rx-grid thead th")[1:]]
    return {
        row.th.get_text(): {
            head: cell["title"] for head, cell in zip(heads, row("td"), strict=False) if cell.attrs and ":" not in head
        }
        for row in page.select(".rx-grid tbody tr")
    }


def solved(room, lesson="sniggle"):
    done = {pupil.name: pupil.progress.done.get(lesson, 0) for pupil in room.live.by_name()}
    return {name: [n + 1 for n in range(bits.bit_length()) if bits >> n & 1] for name, bits in done.items()}


def _downloaded(room, key):
    room.teacher.app.as_teacher.show_view("manage")
    room.teacher.screen.press(say(key, room.teacher.workspace.lang))
    return room.teacher.downloads[-1]


def exported(room):
    return _downloaded(room, "export-csv")


def backup(room):
    return _downloaded(room, "save-backup")


def next_period(room):
    room.teacher.app.as_teacher.show_view("manage")
    room.does(room.teacher, "End for today", "Reopen")
    return room


def ask(room, kind, game=None, *squares):
    analyse(room.teacher.app, game or sniggle(**POSITION))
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
