"""A class's server with no browser and no socket: tabs that share one registry."""

import shutil

from explorer.classroom.shared.registry import ClassRegistry, Visitor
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
