from functools import partial

import pytest

from domain.story.events import NoteWritten
from journal.importing import Options, batch
from journal.system.progress import no_progress
from tests.journal.importing.chat.test_foundry import lines, said
from tests.journal.importing.files import INPUTS, warned

FOLLOW = Options(follow=True)


def shared(name):
    return (INPUTS / "chats" / f"foundry-{name}.db").read_bytes()


def story(journal, campaign, audience):
    return [entry.note or entry.rolls[0].total for entry in journal.read(campaign, audience).story()[3:]]


def test_changes_are_named_then_followed(journal, campaign, bring):
    bring(campaign, shared("changed-1"))
    report = bring(campaign, shared("changed-2"))
    assert (report.recorded, report.offers) == (1, {"follow"})
    assert story(journal, campaign, "player") == [5, "Wrong window, sorry."]
    assert [warning.en for warning in report.warnings[:3]] == [
        "Now private, in whole or in part (1): action 5 “The purser is the thief.”",
        "Changed since they were imported (1): action 4 “Maelle Quern 5”",
        "Deleted from the chat (1): action 6 “Wrong window, sorry.”",
    ]
    bring(campaign, shared("changed-2"), options=FOLLOW)
    assert story(journal, campaign, "gm") == [10, "The purser is the thief."]
    assert story(journal, campaign, "player") == [10]
    log = journal.read(campaign, "player").log()
    assert "purser" not in repr(log)
    assert "window" not in repr(log)
    again = bring(campaign, shared("changed-2"), options=FOLLOW)
    assert (again.recorded, again.warnings) == (0, ())
    assert not journal.verify(campaign)[0].faults
    journal.rebuild(campaign)
    assert journal.read(campaign, "player").log() == log


def test_only_a_gap_within_an_export_is_a_deletion(journal, campaign, bring):
    chat = [said(hour, f"Line {hour}") for hour in range(5)]
    bring(campaign, lines(*chat))
    assert not bring(campaign, lines(*chat[1:3])).warnings
    assert warned(bring(campaign, lines(chat[1], chat[3]), options=FOLLOW)).endswith("(1): action 6 “Line 2”")
    assert story(journal, campaign, "player") == ["Line 0", "Line 1", "Line 3", "Line 4"]


def test_what_the_gm_corrected_by_hand_is_left(journal, campaign, bring):
    bring(campaign, lines(said(0), said(1, "Psst", whisper=["gm"])))
    journal.do(campaign, "undo 4")
    journal.do(campaign, "reveal 5")
    assert not bring(campaign, lines(said(0, "Bye"), said(1, "Hush", whisper=["gm"])), options=FOLLOW).recorded


@pytest.mark.parametrize("has_ids", [True, False])
def test_importing_again_mends_what_the_first_release_leaked(journal, campaign, bring, has_ids):
    cards = ["<div>strikes</div><div class=npc-GM>Orlave</div>", "<div class=card>Orlave flees</div>", "Bye"]
    chat = [said(hour, card, **({} if has_ids else {"_id": None})) for hour, card in enumerate(cards)]

    def as_released(batch):
        batch.record(None, "session date=2026-03-14")
        for message, note in zip(chat, ["strikes\nOrlave", "Orlave flees", "Bye"], strict=True):
            identity = message["_id"] or [message["timestamp"] / 1000, note, 'chat {"speaker":"","rolls":[]}']
            batch.log([NoteWritten()], note, batch.key("foundry", identity, False), secret=False)

    batch.run(journal.store, campaign, as_released, (), dry_run=False, progress=no_progress)
    again = partial(bring, campaign, lines(*chat))
    again()
    assert story(journal, campaign, "gm") == ["strikes", "Orlave", "Orlave flees", "Bye"]
    assert story(journal, campaign, "player") == ["strikes", "Bye"]
    assert "Orlave" not in repr(journal.read(campaign, "player").log())
    assert not again().warnings
    journal.do(campaign, "undo 4 import")
    assert again().recorded == 5
