"""Notes that stay private, and opened notes that meet the check on secrecy."""

import pytest

from journal.queries.timeline import timeline
from tests.journal.importing.notes.test_notes import everything, png, zipped

NOTES = {
    "Session 1.md": "---\ndate: 2024-03-09\n---\n# The sawn beam\n\nThey met [[Quill]], [[Quill|the clerk]].\n\n![[map.png]]",
    "Session 2.md": "# Marmot\n\nThey reached the [[Rose Garden]]. %% [[Rose]] lies. %%",
    "map.png": png("red"),
}


@pytest.fixture
def bring(journal, tmp_path):
    def run(campaign, contents, **options):
        (tmp_path / "notes.zip").write_bytes(zipped(contents))
        return journal.import_file(campaign, tmp_path / "notes.zip", **options)

    return run


def headings(journal, campaign, audience):
    return [(one.number, one.title, one.date) for one in journal.read(campaign, audience).sessions()]


@pytest.mark.parametrize("private_first", [True, False])
def test_players_get_game_sessions_once_the_notes_are_opened(journal, play, bring, private_first):
    campaign, both = play(), [(1, "The sawn beam", "2024-03-09"), (2, "Marmot", "")]
    players = journal.read(campaign, "player")
    if private_first:
        bring(campaign, NOTES)
        assert headings(journal, campaign, "gm") == both
        assert (players.sessions(), players.ask(timeline), players.story(), players.standing().session) == (
            [],
            [],
            [],
            None,
        )
        assert bring(campaign, NOTES).recorded == 0
    bring(campaign, NOTES, open=True)
    assert headings(journal, campaign, "player") == both
    assert "[[Quill|the clerk]]" in players.summary(1).text
    assert "Rose Garden" in players.summary(2).text
    assert sum(bool(dossier.picture) for dossier in players.dossiers()) == 1
    assert bring(campaign, NOTES, open=True).recorded == 0
    if private_first:
        journal.do(campaign, "undo import")
        assert (headings(journal, campaign, "gm"), players.sessions()) == (both, [])


def test_a_title_is_kept_back_and_a_summary_held_if_they_name_something_hidden(journal, play, bring):
    campaign = play("lore Vane kind=person hidden")
    notes = {"Session 1.md": "# Vane strikes\n\nThey fled.", "Session 2.md": "# Calm\n\nVane waits at [[Otter Bay]]."}
    for dry_run in (True, False):
        report = bring(campaign, notes, open=True, dry_run=dry_run)
        kept = {one.text: one.kept.en for note in report.plan for one in note.passages if one.kept}
        assert list(kept) == ["Vane strikes", "Vane waits at Otter Bay."]
        assert kept["Vane waits at Otter Bay."].startswith("held")
    assert headings(journal, campaign, "player") == [(1, "", ""), (2, "Calm", "")]
    assert not any(word in everything(journal, campaign) for word in ("Vane", "Otter"))
    journal.do(campaign, "reveal Vane")
    bring(campaign, notes, open=True)
    assert "Otter Bay" in journal.read(campaign, "player").summary(2).text


def test_a_name_that_holds_one_of_the_gms_own_secrets_refuses_nothing(journal, play, bring):
    campaign = play("lore Rose kind=person hidden")
    bring(campaign, NOTES)
    report = bring(campaign, NOTES, open=True)
    assert report.plan[1].passages[1].kept.en.startswith("held")
    assert "Rose" not in everything(journal, campaign)
