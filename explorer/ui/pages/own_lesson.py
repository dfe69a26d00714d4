"""The teacher's lesson: its levels in order, to try, download, share or open."""

import json

from explorer.files import codes
from explorer.lessons import own
from explorer.lessons.levels import Level
from explorer.ui.page import Page, Widget
from explorer.view.html import Html, button, join, tag
from explorer.view.levels import answer_scene
from explorer.view.scene import Scene


class OwnLesson(Page):
    title, chosen = "", 0
    levels: tuple[Level, ...] = ()

    def add(self, level: Level) -> None:
        self.levels = own.make_lesson("", (*self.levels, level)).levels
        self.chosen = len(self.levels) - 1

    def build(self) -> list[Widget]:
        return [self.entry(self.say("lesson-title"), self.title, self.sets("title")), self.panel(self.listing)]

    def listing(self) -> Html:
        opening = self.upload("open-file", "lesson")
        if not self.levels:
            return join(
                tag("p.note", self.say("lesson-empty")),
                tag("div.row", self.action("page-position", "go", "position", "primary"), opening),
            )
        levels = [
            button(
                [tag("b", f"{n + 1}. {level.rule} "), level.caption, " ", level.task(self.lang)],
                "level",
                n,
                kind="block",
                pressed=n == self.chosen,
            )
            for n, level in enumerate(self.levels)
        ]
        whole = [
            self.action("try-lesson", "try", kind="primary"),
            self.action("download", "download"),
            self.action("share", "share"),
            opening,
        ]
        return join(
            tag("div.row", whole),
            levels,
            tag(
                "div.row",
                self.action("move-up", "up"),
                self.action("edit-copy", "edit"),
                self.action("remove", "remove"),
            ),
        )

    def scene(self) -> Scene:
        return answer_scene(self.levels[self.chosen], self.lang) if self.levels else super().scene()

    def do_level(self, n: str) -> None:
        self.chosen = int(n) % len(self.levels)

    def do_up(self, _: str) -> None:
        if n := self.chosen:
            self.levels, self.chosen = (
                (*self.levels[: n - 1], self.levels[n], self.levels[n - 1], *self.levels[n + 1 :]),
                n - 1,
            )

    def do_remove(self, _: str) -> None:
        self.levels, self.chosen = self.levels[: self.chosen] + self.levels[self.chosen + 1 :], max(0, self.chosen - 1)

    def do_edit(self, _: str) -> None:
        level, editor = self.levels[self.chosen], self.app.page_named("position")
        self.app.game_name = level.game.name
        self.app.go("position")
        editor.edit(level.game)
        editor.asking, editor.caption = True, level.caption
        editor.kind, editor.source, editor.target, editor.using = (
            level.goal.kind,
            level.goal.source,
            level.goal.target,
            level.goal.using,
        )

    def do_try(self, _: str) -> None:
        self.app.teach(own.make_lesson(self.title, self.levels))

    def do_download(self, _: str) -> None:
        self.app.download(
            "lesson.json",
            json.dumps(own.lesson_data(own.make_lesson(self.title, self.levels)), ensure_ascii=False) + "\n",
        )

    def open_lesson(self, text: str) -> None:
        """Its levels go after those already here, so that opening never discards work."""
        lesson = own.read_lesson(codes.read_data(text))
        self.levels = own.make_lesson("", self.levels + lesson.levels).levels
        self.title, self.app.stale = self.title or lesson.title, True
