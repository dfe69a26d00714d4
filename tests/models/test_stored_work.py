"""Each version of the browser's storage opens whole, and the stored names stay as they are."""

import json
from pathlib import Path

import pytest

from explorer.app.keep.entries import VERSION, Reader, Writer
from explorer.app.workspace import Workspace
from explorer.files import disk
from explorer.ui.model import BoardModel, Model
from tests.screen import go
from tests.tab import Tab

STORED = Path(__file__).parent.parent / "stored"
SAMPLES = [f"workspace-{n}.json" for n in ("1-every-page", 2, 3, 4)]  # the same work in each version


def stored(name):
    return json.loads(disk.read(STORED / name))


def opened(entries):
    workspace = Workspace()
    reader = Reader(entries, workspace)
    reader.read()
    return workspace, reader.faults


@pytest.mark.parametrize("sample", SAMPLES)
def test_the_work_of_every_page_comes_back(sample):
    workspace, faults = opened(stored(sample))
    sniggle, pegs = workspace.game_models["sniggle"], workspace.game_models["pegs"]
    assert (faults, workspace.game_name, workspace.page_id) == ([], "pegs", "learn")
    assert (workspace.progress.name, sorted(workspace.progress.done.values())) == ("Pupil A", [1, 1])
    assert [tuple(heading) for heading in workspace.progress.headings.values()] == [("Two steps", 2)]
    assert [level.caption for level in workspace.lesson.levels] == ["First", "Second"]
    assert "Pupil B" in workspace.progress_codes.text
    assert workspace.worksheets.pupils == "Pupil A\nPupil B"
    assert (workspace.enrolment.joined, workspace.enrolment.ticket) == ("ABCD", "ticket")
    assert workspace.teacher_form.title == "Year 5"

    assert (sniggle.play.seats, len(sniggle.play.forks())) == ({"blue": "coach"}, 1)
    assert (sniggle.learner.state, sniggle.learner.session.game.previous) == ("solved", sniggle.learner.level.game)
    assert sniggle.practice.learner.level.rule == sniggle.practice.rule == "S14"
    assert (sniggle.board.board_spec.name, len(sniggle.board.past)) == ("Ours", 1)
    analysis = sniggle.exploration
    assert ("e5" in analysis.board.game.pieces["red"], analysis.question.caption) == (True, "Look here")
    assert (analysis.rolls.square, analysis.rolls.trial.guessed, analysis.rolls.trial.successes) == ("h6", "1/6", 69)
    compared = [(run.rules.board_spec.name, run.results.games) for run in sniggle.lab.runs[-1]]
    assert compared == [("sniggle", 2), ("sniggle-wide-gate", 2)]
    assert (pegs.learner.index, pegs.learner.marks, pegs.learner.refused) == (1, {"t12", "t14"}, "t14")


@pytest.mark.parametrize("sample", [*SAMPLES, "workspace-1.json"])
def test_it_is_stored_again_in_the_latest_version(sample):
    tab = Tab(kept=stored(sample))
    assert tab.kept["version"] == str(VERSION)
    assert not any(key.startswith("workspace") for key in tab.kept)
    for game in list(tab.workspace.game_models):
        tab.workspace.switch(game)
        for page in ("learn", "play", "position", "board", "house", "readings", "lesson"):
            go(tab.app, page)
    assert opened(tab.kept)[1] == []
    tab.close()


def test_no_name_of_a_class_is_stored():
    entries = json.dumps(Writer().write(opened(stored("workspace-2.json"))[0]))
    classes = {model.__name__ for kind in (Model, BoardModel) for model in kind.__subclasses__()}
    assert {"Session", "BoardDraft"} < classes
    assert [name for name in classes if name in entries] == []


def test_a_damaged_record_of_version_1_spares_the_others():
    workspace, faults = opened(stored("workspace-1-every-page.json") | {"workspace/lesson": "{"})
    assert (len(faults), workspace.lesson.levels, workspace.progress.name) == (1, (), "Pupil A")
