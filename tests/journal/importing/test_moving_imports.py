"""A campaign that moves by its CSV export still knows the files that it imported."""

import io
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from journal.exporting import spreadsheet
from journal.importing import Options
from journal.system.progress import no_progress
from tests.journal.importing.files import INPUTS


@pytest.mark.parametrize(
    ("files", "options"),
    [
        (["chats/foundry-gm-target-name.db"], Options()),
        (["chats/foundry-changed-1.db", "chats/foundry-changed-2.db"], Options(follow=True)),
        (["chats/discord-export.json"], Options()),
        ([Path(__file__).parent / "notes" / "Session 3.md"], Options(open=True)),
        (["rolls-sheet.csv"], Options(columns={"Episode": "Session", "Type of Roll": "Action"}, unjudged=True)),
    ],
    ids=["cards", "followed", "discord", "notes", "rolls"],
)
def test_a_file_adds_nothing_to_the_campaign_made_from_the_export(journal, play, bring, files, options):
    first, second, exported = play(), play(), io.BytesIO()
    paths = [INPUTS / file for file in files]
    for path in paths:
        assert bring(first, path.read_bytes(), name=path.name, options=options).recorded
    spreadsheet.write(journal.store, first, exported, "gm", "fr", no_progress)
    assert b"file=" not in exported.getvalue()
    assert bring(first, exported.getvalue(), name="journal.csv").recorded == 0
    assert bring(second, exported.getvalue(), name="journal.csv").recorded == len(journal.read(first).story())
    assert bring(second, paths[-1].read_bytes(), name=paths[-1].name, options=options).recorded == 0


def test_the_export_of_notes_with_a_picture_and_a_reveal_goes_in_once(journal, play, bring):
    first, second, notes, exported = play(), play(), io.BytesIO(), io.BytesIO()
    with zipfile.ZipFile(notes, "w") as folder:
        folder.writestr("Session 1.md", "Spies in [[Lyon]]. ![[map.png]]")
        folder.writestr("Lyon.md", "A trap.")
        with folder.open("map.png", "w") as picture:
            Image.new("RGB", (4, 4)).save(picture, "PNG")
    for options in (Options(), Options(open=True)):
        assert bring(first, notes.getvalue(), options=options).recorded
    spreadsheet.write(journal.store, first, exported, "gm", "en", no_progress)
    assert bring(first, exported.getvalue()).recorded == 0
    assert bring(second, exported.getvalue()).recorded
    assert bring(second, exported.getvalue()).recorded == 0
