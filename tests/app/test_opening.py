"""A quiz and a lesson, given where a game is expected."""

from pathlib import Path

import pytest

from explorer import InvalidInput, load
from explorer.app.keep.opening import open_text
from explorer.app.page_id import PageId
from explorer.app.workspace import Workspace

STORED = Path(__file__).parent.parent / "stored"


@pytest.mark.parametrize("before", ["", "http://localhost:8866/?lang=en&quiz="])
def test_a_quiz_opens_from_its_code_or_its_link(before):
    workspace, code = Workspace(None), (STORED / "quiz-1.txt").read_text()
    open_text(workspace, before + code)
    assert (workspace.page_id, workspace.quiz.code) == (PageId.QUIZ, code.strip())


def test_the_latest_lesson_is_not_taken_for_a_game_from_a_later_release():
    with pytest.raises(InvalidInput, match="not a saved game"):
        load(STORED / "lesson-4.json")
