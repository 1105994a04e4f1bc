"""Notes that stay private, and opened notes that meet the check on secrecy."""

import pytest

from domain.model.action import END
from journal.importing.notes.hidden import Marked
from journal.queries.timeline import timeline
from projections import story_pictures
from tests.journal.importing.notes.test_notes import everything, names, png, zipped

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


@pytest.mark.parametrize(
    "heading",
    [
        "En coulisses",
        "Ce que les joueurs ne savent pas",
        "Ce que les PJ ignorent encore",
        "What the players don’t know",
        "La vérité",
        "Pour la prochaine fois",
        "Next session",
        "Ce qui s’est vraiment passé",
        "What really happened?",
    ],
)
def test_a_section_that_says_it_is_not_for_players_is_kept_back(heading):
    parts = Marked(f"On joue.\n\n## {heading}\n\nMarmot.\n\n## Ce que les joueurs savent\n\nRien.").parts()
    assert [bool(part.kept) for part in parts] == [False, True, False]
    assert "Marmot" in parts[1].text


def test_a_place_whose_article_gives_way_is_read_whole(journal, play, bring):
    campaign = play()
    bring(campaign, {"Séance 1.md": "On arrive au [[Le Havre|Havre]].", "Lieux/Le Havre.md": "Un port."}, open=True)
    assert journal.read(campaign, "player").summary(1).text == "On arrive au [[Le Havre|Havre]]."
    assert names(journal, campaign, "player") == ["Le Havre"]


def test_a_summary_held_for_new_lore_shows_none_of_its_names_or_pictures(journal, play, bring):
    campaign = play()
    notes = {"Session 1.md": "Orlave hides at [[Otter Bay]]. ![[map.png]]", "NPCs/Count Orlave.md": "A vampire."}
    for _ in range(2):
        bring(campaign, notes | {"map.png": png("red"), "Session 2.md": "They met [[Quill]]."}, open=True)
        assert names(journal, campaign, "player") == ["Quill"]


def test_the_word_that_names_a_secret_picture_neither_shows_it_nor_is_held(journal, play, bring):
    campaign = play()
    bring(campaign, {"Session 1.md": "They made a plan.\n\n%% ![[plan.png]] %%", "plan.png": png("red")}, open=True)
    assert journal.read(campaign, "player").summary(1).text == "They made a plan."
    assert names(journal, campaign, "player") == []


PORTRAYED = {
    "Session 1.md": "[[Octave]] left. Then [[The Mask]] struck.",
    "NPCs/Octave.md": "---\naliases: [The Mask]\n---\n![[face.png]]\n\nA notary.",
    "face.png": png("red"),
}


@pytest.mark.parametrize("opened", [True, False])
def test_a_page_that_becomes_the_gms_takes_back_its_portrait_and_its_alias(journal, play, bring, opened):
    def octave():
        one = next(one for one in journal.read(campaign, "player").dossiers() if one.name == "Octave")
        return bool(one.picture), "also called" in everything(journal, campaign)

    campaign, marked = play(), PORTRAYED | {"NPCs/Octave.md": PORTRAYED["NPCs/Octave.md"] + " #secret"}
    bring(campaign, PORTRAYED, open=True)
    bring(campaign, PORTRAYED, open=opened)
    assert octave() == (True, True)
    bring(campaign, marked, open=opened)
    assert octave() == (False, False)
    assert bring(campaign, marked, open=opened).recorded == 0
    bring(campaign, PORTRAYED, open=True)
    assert octave()[0]


@pytest.mark.parametrize("text", ["A notary.", "![[face.png]]", PORTRAYED["NPCs/Octave.md"]])
@pytest.mark.parametrize("opened", [True, False])
def test_a_shown_page_that_is_kept_again_takes_back_its_name(journal, play, bring, text, opened):
    campaign, notes = play(), PORTRAYED | {"Session 1.md": "Rain.", "NPCs/Octave.md": text}
    bring(campaign, notes, open=True, show=["NPCs"])
    bring(campaign, notes, open=opened)
    assert names(journal, campaign, "player") == ["Octave"]
    bring(campaign, notes, open=opened, keep=["NPCs"])
    assert "Octave" not in everything(journal, campaign)


def test_a_subject_that_players_no_longer_read_of_goes_with_its_portrait_and_its_alias(journal, play, bring):
    campaign = play()
    bring(campaign, PORTRAYED, open=True)
    bring(campaign, PORTRAYED | {"Session 1.md": f"Rain. %% {PORTRAYED['Session 1.md']} %%"}, open=True)
    assert not any(word in everything(journal, campaign) for word in ("Octave", "Mask"))


def test_the_story_shows_a_portrait_under_its_name_and_not_its_alias(journal, play, bring):
    campaign = play()
    bring(campaign, PORTRAYED, open=True)
    shown = journal.read(campaign, "player").ask(story_pictures.between, (0,), END)
    assert [picture.name for _, picture in shown] == ["Octave"]
