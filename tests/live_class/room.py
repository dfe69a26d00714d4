"""A class's server with no browser and no socket: tabs that share one registry."""

import shutil

from explorer.analysis.strategies import computer_turn
from explorer.classroom.shared.registry import ClassRegistry, Visitor
from explorer.files import records
from tests.tab import Tab


def copy_of(folder, copy):
    copy.mkdir()
    for path in folder.glob("classes.sqlite*"):
        shutil.copy(path, copy)
    return copy


class Room:
    def __init__(self, folder):
        self.folder, self.registry, self.tabs = folder, ClassRegistry(folder), []

    def open(self, query="", teacher=False, kept=None, sender="10.0.0.2"):
        self.tabs.append(Tab(query, kept, self.visitor(teacher, sender)))
        return self.tabs[-1]

    def visitor(self, teacher, sender):
        return Visitor(self.registry, teacher, sender, lambda: ["http://192.0.2.1:8866/"])

    def start(self, query=""):
        self.teacher = self.open(f"page=class&{query}", teacher=True)
        self.teacher.screen.press("start")
        self.code = self.teacher.workspace.teacher_form.code
        return self.teacher

    @property
    def live(self):
        return self.registry.teacher(self.code).live

    def join(self, name, query=""):
        pupil = self.open(f"class={self.code}&{query}")
        pupil.workspace.enrolment.name = name
        pupil.screen.press("join")
        self.settle()
        return pupil

    def let_in(self, name):
        """On a device that the class does not know."""
        pupil = self.join(name)
        self.does(self.teacher, "Let in")
        return pupil

    def scan(self, tab):
        """The device's tab is closed, and the class's QR code opens another."""
        self.leave(tab)
        scanned = self.open(f"class={self.code}", kept=tab.kept)
        self.settle()
        return scanned

    def play_out(self, pupils):
        """Every table's game, with no page drawn until all are over."""
        for role in (tab.app.as_pupil.member for tab in pupils * 1000):
            table = role.live.table_of(role.pupil.id)
            if table.computer_to_play:
                role.play_for_computer(table.id)
            elif not table.game.winners and table.game.turn == table.colour_of(role.pupil.id):
                game = table.game
                events = (
                    [None]
                    if game.waiting
                    else records.events_of(computer_turn(game, "greedy").history()[game.length + 1 :])
                )
                for event in events:
                    role.play(table.id, role.table(table.id).game.length, event)
        self.settle()

    def settle(self):
        """Each tab that was nudged asks for the news, as its browser would."""
        while nudged := [tab for tab in self.tabs if tab.nudged]:
            for tab in nudged:
                tab.nudged = False
                tab.app.receive({"type": "news"})

    def does(self, tab, *labels):
        for label in labels:
            tab.screen.press(label)
            self.settle()

    def leave(self, tab):
        self.tabs.remove(tab)
        tab.close()
        self.settle()

    def restart(self):
        """The new server gets the files as a killed one would leave them."""
        self.folder = copy_of(self.folder, self.folder / "restarted")
        old, self.registry = self.registry, ClassRegistry(self.folder)
        for tab in self.tabs:
            tab.visitor = self.visitor(tab.visitor.teacher, tab.visitor.sender)
            tab.load()
        old.close()
        self.settle()

    def close(self):
        for tab in self.tabs:
            tab.close()
        self.registry.close()
