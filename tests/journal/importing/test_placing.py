import pytest

from hubris import Refusal
from journal import importing
from tests.journal.importing.files import PARTY, warned

TONIGHT = ('session "Tonight" date=2026-06-01', "npc Guard M3 P3 S3", "fight", "test Aïsha P 45")
TYPED = 'session "Spring" date=2026-03-14\nfight\ntest Aïsha M 12\nnote secret -- A spy\nhubris Aïsha +1'
SHEET = b"Date;Character;Action;Trait;Dice\n2026-03-14;Phineas;test;Mental;4+5\n"
CHAT = b'[{"_id": "a", "content": "Hello", "timestamp": 1773489600000, "speaker": {"alias": "Ann"}, "whisper": []}]'


def bring(journal, campaign, file, *, dry_run=False, **options):
    load = importing.record if isinstance(file, str) else importing.import_bytes
    return load(journal.store, campaign, file, name="old é.txt", dry_run=dry_run, options=importing.Options(**options))


@pytest.mark.parametrize(("file", "cast"), [(TYPED, PARTY), (SHEET, PARTY), (CHAT, ())], ids=["typed", "sheet", "chat"])
def test_earlier_history_goes_before_tonight_and_is_undone_whole(journal, play, tmp_path, file, cast):
    campaign = play(*cast, *TONIGHT[: 4 if cast else 3])
    gm = journal.read(campaign)
    story, standing = [entry.text for entry in gm.story()], gm.standing()
    told = bring(journal, campaign, file, dry_run=True)
    assert "before" in told.offers
    assert "It ends that game session. It joins the fight that is under way." in warned(told)
    assert "--" not in told.landing.on_screen.en

    preview = bring(journal, campaign, file, dry_run=True, before=True)
    assert {(entry.session, entry.date) for entry in preview.logs["gm"]} == {(1, "2026-03-14")}
    report = bring(journal, campaign, file, before=True)
    assert preview.logs["player"] == journal.read(campaign, "player").log(after=len(story))
    assert [session.date for session in gm.sessions()] == ["2026-03-14", "2026-06-01"]
    now = gm.standing()
    assert (now.session_title, now.in_session, now.round) == ("Tonight", True, 1)
    assert gm.story(2)[0].fight is None
    last = importing.last_file(journal.store, campaign)
    assert (last.name, last.actions) == ("old é.txt", report.recorded)

    journal.export(campaign, tmp_path / "copy.jsonl")
    journal.restore(tmp_path / "copy.jsonl", name=f"Copy of {campaign}")
    assert journal.read(f"Copy of {campaign}").story() == gm.story()
    journal.do(campaign, "undo import")
    assert ([entry.text for entry in gm.story()], gm.standing()) == (story, standing)


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("retire Aïsha", "which comes later, would be impossible"),
        ("note -- Calm\n" * 200, "too long"),
        ("summary -- All went well", "summaries"),
    ],
    ids=["impossible", "long", "summary"],
)
def test_what_cannot_go_before_says_why_and_records_nothing(journal, play, lines, reason):
    campaign = play(*PARTY, *TONIGHT)
    with pytest.raises(Refusal, match=reason):
        bring(journal, campaign, f"session date=2026-03-14\n{lines}", before=True)
    assert journal.read(campaign).overview().actions == 6


def test_a_later_game_session_raises_no_question(journal, play):
    report = bring(journal, play(*PARTY, TONIGHT[0]), "session date=2026-06-08\nnote -- Next week")
    assert (report.offers, report.warnings, report.landing) == (frozenset(), (), None)


def test_a_typed_journal_that_looks_imported_says_so_in_the_preview(journal, play):
    campaign = play(*PARTY)
    assert "again" not in bring(journal, campaign, TYPED).offers
    twice = journal.record(campaign, TYPED.upper() + "\nnote -- One more", dry_run=True)
    assert (twice.recorded, "again" in twice.offers) == (1, True)
    assert "looks already imported" in warned(journal.record(campaign, TYPED, dry_run=True))
    assert "again" not in bring(journal, campaign, "fight\ntest Aïsha M 12\nnote -- Other words", dry_run=True).offers
    journal.do(campaign, "undo import")
    assert "again" not in bring(journal, campaign, TYPED, dry_run=True).offers
