import pytest

from journal.importing import Options
from journal.importing.plan_edits import PlanEdits
from tests.journal.importing.test_kinds import zipped

NOTES = {
    "Session 1.md": "We sail.\n\nBruno lies.",
    "Cast/Quill.md": "A clerk.",
    "Cast/Orlave.md": "A count. #secret",
    "Cast/Ships/Ibis.md": "A sloop.",
}


@pytest.fixture
def edits():
    return PlanEdits()


@pytest.fixture
def planned(preview, edits):
    """Previews as the Import page does, until the options hold all the edits."""

    def settled():
        options = None
        while options != (options := edits.applied(Options(open=True))):
            edits.previewed(preview(zipped(NOTES), options=options).plan, options)
            if ("Session 1.md", 1) in edits.shown:  # Not even between two previews does it look open.
                assert next(note for note in edits.plan if note.path == "Session 1.md").passages[-1].kept
        return {note.path: note for note in edits.plan}

    return settled


def test_a_passage_stays_kept_back_whatever_its_note_becomes(edits, planned):
    planned()
    edits.shown |= {("Session 1.md", 0): True, ("Session 1.md", 1): False}
    for change in ({}, {"order": 7}, {"title": "The quay"}, {"becomes": "place"}):
        if change:
            edits.change("Session 1.md", **change)
        passages = planned()["Session 1.md"].passages
        assert [(one.text, bool(one.kept)) for one in passages[-2:]] == [("We sail.", False), ("Bruno lies.", True)]


def test_a_folder_changes_its_own_notes_and_shows_none_that_is_marked(edits, planned):
    ibis = planned()["Cast/Ships/Ibis.md"].becomes
    edits.change_folder("Cast", "faction")
    assert planned()["Cast/Ships/Ibis.md"].becomes == ibis
    edits.change("Cast/Ships/Ibis.md", becomes="nothing")
    edits.change_folder("Cast/Ships", "thread")
    edits.share([note for note in edits.plan if note.path.count("/") == 1], shown=True)
    assert {path: (note.becomes, bool(note.kept)) for path, note in planned().items()} == {
        "Session 1.md": ("session", False),
        "Cast/Quill.md": ("faction", False),
        "Cast/Orlave.md": ("faction", True),
        "Cast/Ships/Ibis.md": ("thread", True),
    }
