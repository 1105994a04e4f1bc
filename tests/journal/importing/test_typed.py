from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.refusal import Refusal
from journal.formats import limits
from journal.formats.decoding import decode, read_file
from journal.importing import looks_typed
from tests.journal.importing.files import INPUTS, texts, warned

CLEAN = "séance « L’orage »\ntest Aïsha physique 45 -- déjà près de l’hélice\n"


def test_a_word_processors_file(journal, campaign):
    journal.record(campaign, (INPUTS / "typed-fr.txt").read_bytes())
    reader = journal.read(campaign)
    assert [session.title for session in reader.sessions()] == ["L’orage"]
    assert [roll.total for entry in reader.log() for roll in entry.rolls] == [13]
    assert [sheet.values["hubris"] for sheet in reader.show()] == [3, 1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"])
@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_encodings_and_line_ends(journal, untouched, encoding, end):
    clean = journal.record(untouched, CLEAN, dry_run=True)
    assert texts(journal.record(untouched, CLEAN.replace("\n", end).encode(encoding), dry_run=True)) == texts(clean)


@pytest.mark.parametrize("mark", ["utf-8", "utf-8-sig"])
def test_a_file_that_mixes_encodings_is_read_in_one_with_a_warning(mark):
    decoded = decode("note -- été\n".encode(mark) + "note -- déjà".encode("cp1252"))
    assert decoded.text == "note -- Ã©tÃ©\nnote -- déjà"
    assert "Windows-1252" in decoded.warnings[0].en


def test_every_faulty_line_is_named_and_nothing_is_recorded(journal, untouched):
    with pytest.raises(Refusal) as refused:
        journal.record(untouched, "session\n\ntest Zed social 45\n# remark\ntest Phineas social 79\ntest Zed social 11")
    assert [line.split(":")[0] for line in str(refused.value).splitlines()[1:]] == ["Lines 3, 6", "Line 5"]
    assert journal.read(untouched).overview().actions == 2


def test_a_dry_run_records_nothing_and_says_which_dice_are_not_final(journal, untouched):
    report = journal.record(untouched, "session\ntest Phineas social\nnote secret -- later", dry_run=True)
    assert (report.recorded, report.secrets) == (3, {5})
    assert warned(report).startswith("Line 2: No faces are given")
    assert journal.read(untouched).overview().actions == 2


def test_a_file_records_again_and_is_undone_whole(journal, campaign):
    first, second = (journal.record(campaign, "hubris Aïsha +1\nhubris Aïsha +1") for _ in range(2))
    assert (first.first, second.first) == (3, 5)
    journal.do(campaign, f"undo import {first.first}")
    assert [entry.number for entry in journal.read(campaign).story()] == [1, 2, 5, 6]


def test_a_journal_goes_in_twice_only_when_asked(journal, campaign):
    evening = "session\ntest Aïsha physique 45\nhubris Aïsha +1"
    journal.record(campaign, evening)
    for file in (evening, "note -- A new start.\n" + evening.upper()):
        with pytest.raises(Refusal, match=r"looks already imported.*--again"):
            journal.record(campaign, file)
    assert journal.record(campaign, "hubris Aïsha +1").warnings == ()
    assert journal.record(campaign, evening, again=True).recorded == 3


def test_a_journal_that_has_grown_adds_its_new_lines(journal, campaign):
    text = "session Quay\ntest Aïsha physique\nnote -- Fog\n| and rain\nhubris Aïsha +1"
    journal.record(campaign, text)
    journal.do(campaign, "amend 4 test Aïsha physique 45")
    journal.do(campaign, "undo 5")
    growth = ["hubris Aïsha +1", "undo", "note -- Dawn\namend 6 hubris Aïsha +2", "note -- Noon"]
    for more, skipped in zip(growth, (4, 5, 6, 8), strict=True):
        text += f"\n\n# Later\n{more}"
        report = journal.record(campaign, text.replace("\n", " \r\n").encode("utf-16"))
        assert (report.recorded, report.skipped) == (len(more.splitlines()), skipped)
    journal.do(campaign, "undo import")
    assert journal.record(campaign, text).recorded == 1
    assert [entry.note for entry in journal.read(campaign).story() if entry.note] == ["Dawn", "Noon"]
    with pytest.raises(Refusal, match="looks already imported"):
        journal.record(campaign, text.replace("Fog", "Mist") + "\nnote -- Dusk")


def test_progress_runs_to_the_end(journal, untouched):
    steps = []
    journal.record(
        untouched, "note -- a\n" * 149 + "note -- z", dry_run=True, progress=lambda *step: steps.append(step)
    )
    assert steps == [(0, 150), (100, 150), (150, 150)]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"PK\x03\x04word/", "not plain text", id="docx"),
        pytest.param(b"{\\rtf1 session}", "not plain text", id="rtf"),
        pytest.param(b"note -- a\x00b", "not plain text", id="binary"),
        pytest.param("note -- a\x00b", "control code", id="nul"),
        pytest.param(b"note -- " + b"a" * 30_000, "the limit is 25000", id="long line"),
        pytest.param(b"\n" * (limits.ROWS + 1), "more than 200000 lines", id="many lines"),
        pytest.param(b"x\n" * (limits.FAULTS + 1), "rest of the file is not checked", id="many faults"),
    ],
)
def test_refusals_name_their_cause(journal, untouched, data, cause):
    with pytest.raises(Refusal, match=cause):
        journal.record(untouched, data)


def test_files_that_cannot_be_read(tmp_path):
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(limits.FILE + 1)
    for name, cause in (("huge", "larger than 100 MB"), ("missing", "no file"), ("", "can’t be read")):
        with pytest.raises(Refusal, match=cause):
            read_file(tmp_path / name)


def test_pasted_text_is_told_from_pasted_cells():
    assert looks_typed(b"session\nnote -- a date, action, note, and so on")
    assert not looks_typed(b"Action\tNote\nnote\thello")
    assert not looks_typed((INPUTS / "excel-fr.csv").read_bytes())
    assert not looks_typed((INPUTS / "foundry-messages.db").read_bytes())


@settings(max_examples=60)
@given(st.binary(max_size=60), st.sampled_from([b"", b"note -- ", b"\xff\xfe", b"pc ", b"undo "]))
def test_any_bytes_give_a_report_or_a_refusal(journal, untouched, data, opening):
    with suppress(Refusal):
        assert journal.record(untouched, opening + data, dry_run=True).dry_run


def test_plain_ascii_gets_no_warning_about_its_encoding(journal, play):
    assert journal.record(play(), b"note -- Calm.\n").warnings == ()
