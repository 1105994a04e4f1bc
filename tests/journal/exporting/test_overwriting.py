"""An export replaces a file only if nothing is lost."""

from codecs import BOM_UTF8

import pytest

from journal import Refusal
from tests.journal.storage.tampering import exported, run
from tests.photos import plain


def refused(write, campaign, file, cause):
    before = file.read_bytes()
    with pytest.raises(Refusal, match=f"{cause}.*--force"):
        write(campaign, file)
    assert (file.read_bytes(), list(file.parent.iterdir())) == (before, [file])
    write(campaign, file, force=True)
    assert file.read_bytes() != before


@pytest.mark.parametrize(("method", "ending"), [*(("export", e) for e in ("md", "csv", "jsonl")), ("publish", "html")])
def test_only_what_hubris_wrote_and_no_one_changed_is_replaced(journal, play, tmp_path, method, ending):
    write, campaign, file = getattr(journal, method), play("session"), tmp_path / f"notes.{ending}"
    file.write_bytes("Mes idées".encode("cp1252"))
    refused(write, campaign, file, "didn’t write")
    journal.do(campaign, "note -- Landfall.")
    write(campaign, file)
    assert b"Landfall" in file.read_bytes()
    file.write_bytes(file.read_bytes() + b"A thought of mine.")
    refused(write, campaign, file, "didn’t write" if ending != "jsonl" else "holds")


def test_a_backup_is_replaced_only_by_one_that_holds_as_much(journal, play, tmp_path):
    campaign, file = play("lore Paris kind=place"), tmp_path / "backup.jsonl"
    journal.export(play("session"), file)
    refused(journal.export, campaign, file, "another campaign")

    journal.picture(campaign, "Paris", plain())
    whole = exported(journal, campaign)
    for lesser in (b"", whole[:-300], BOM_UTF8 + whole.replace(b"\n", b"\r\n\r\n")):
        file.write_bytes(lesser)
        journal.export(campaign, file)
        assert file.read_bytes() == whole

    run(journal, "UPDATE pictures SET image = 'x' WHERE campaign_id = :id", id=journal.store.ids(campaign)[0])
    refused(journal.export, campaign, file, "holds a picture")
    journal.picture(campaign, "Paris", plain())
    journal.export(campaign, file)
