import io
import zipfile

import pytest

from domain.refusal import Refusal
from domain.text import same
from journal.formats.faults import Remarks, Where
from tests.journal.importing.files import INPUTS, warned


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


FILES = {
    "page.csv": (b"<!DOCTYPE html><html><table>", "web page"),
    "roll20.html": (b'<html><div class="message" data-messageid="-A">', "Roll20 page without"),
    "cut.html": (b'<html><script>var msgdata = "W3siLUFhYW', "Roll20 archive is damaged"),
    "discord.csv": ((INPUTS / "chats/discord-export.csv").read_bytes(), "Discord.*JSON"),
    "api.json": (b'[{"content": "||a||", "timestamp": 1, "channel_id": "2"}]', "from Discord"),
    "cut.json": ((INPUTS / "chats/discord-export.json").read_bytes()[:900], "from Discord"),
    "photos.zip": (zipped({"a.txt": "a"}), "zip that holds no"),
    "cut.zip": (zipped({"a.md": "a"})[:40], "zip that is damaged"),
    "world.zip": (zipped({"README.md": "", "w/data/messages/CURRENT": ""}), "LevelDB"),
    "a.ods": (zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}), "OpenDocument"),
    "a.docx": (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "word processor"),
    "a.pdf": (b"%PDF-1.7\n", "PDF"),
    "a.png": (b"\x89PNG\r\n", "picture"),
    "a.jsonl": ((INPUTS.parent / "formats/v1/reves.jsonl").read_bytes(), "hubris restore"),
    "other.json": (b'{"name": "Tom"}', "JSON, but no chat"),
    "000005.ldb": (b"a", "LevelDB"),
    "000003.log": (b"\x01\x02\0\0", "LevelDB"),
    "CURRENT": (b"MANIFEST-000002\n", "LevelDB"),
    "LOCK": (b"", "LevelDB"),
    "LOG": (b"2026/03/14-20:01:00.123456 7f3a Recovering log #3\n", "LevelDB"),
    "renamed": (b"a" + bytes.fromhex("57fb808b247547db"), "LevelDB"),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_that_is_not_read_is_named(journal, untouched, tmp_path, name):
    data, named = FILES[name]
    (tmp_path / name).write_bytes(data)
    with pytest.raises(Refusal, match=named):
        journal.import_file(untouched, tmp_path / name)


def test_what_hubris_wrote_for_a_browser_is_named(journal, untouched, tmp_path):
    journal.export(untouched, tmp_path / "chronicle.html")
    journal.publish(untouched, tmp_path / "published.html")
    for name in ("chronicle.html", "published.html"):
        with pytest.raises(Refusal, match="Hubris wrote"):
            journal.import_file(untouched, tmp_path / name)


def test_an_upgraded_world_is_named_and_its_old_chat_warned_of(journal, untouched, tmp_path):
    chat, old = tmp_path / "data/messages", tmp_path / "data/messages.db"
    chat.parent.mkdir()
    old.write_bytes((INPUTS / "foundry-messages.db").read_bytes())
    assert "newer chat" not in warned(journal.import_file(untouched, old, dry_run=True))
    chat.mkdir()
    (chat / "CURRENT").touch()
    assert "newer chat" in warned(journal.import_file(untouched, old, dry_run=True))
    for folder in (chat, chat.parent, tmp_path):
        with pytest.raises(Refusal, match="LevelDB"):
            journal.import_file(untouched, folder)


@pytest.mark.parametrize(
    ("numbers", "listed"),
    [(range(2, 1002), "2–1001"), (range(1, 2000, 2), "1, 3, 5, 7, 9, 11, 13, 15 and 992 more"), ([3, 4, 3], "3, 4")],
)
def test_many_lines_with_one_fault_are_one_short_line(numbers, listed):
    remarks = Remarks()
    for number in numbers:
        remarks.add(Where(number), same("Wrong."))
    assert [message.en for message in remarks.messages()] == [f"Lines {listed}: Wrong."]


def test_notes_are_known_as_a_file_a_folder_and_a_zip(journal, untouched, tmp_path):
    (tmp_path / "Session 1.md").write_text("We left the quay.")
    (tmp_path / "notes.zip").write_bytes(zipped({"Session 1.md": "We left the quay."}))
    for path in (tmp_path, tmp_path / "Session 1.md", tmp_path / "notes.zip"):
        assert "open" in journal.import_file(untouched, path, dry_run=True).offers
