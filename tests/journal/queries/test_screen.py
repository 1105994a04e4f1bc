import pytest

from hubris import Refusal
from journal.queries.screen import screen_of
from tests.photos import plain

PARTY = ("pc Ada M3 P4 S3 hubris=4", "pc Bo M3 P4 S3 hubris=4", "session")


def displayed(journal, campaign):
    found = journal.read(campaign).ask(screen_of).display
    return found and found.subject.sheet.name


@pytest.mark.parametrize("system", ["robur", "reves"])
def test_a_display_reveals_its_subject_and_can_be_amended_and_undone(journal, play, system):
    campaign = play("lore Deck kind=place hidden -- Three *holds*.", "lore Key kind=item", "session", system=system)
    journal.picture(campaign, "Deck", plain())
    number = journal.do(campaign, "montrer Deck -- You are here.").number
    shown = journal.read(campaign).ask(screen_of).display
    assert (shown.description, shown.entry.note) == ("Three *holds*.", "You are here.")
    assert shown.subject.picture == journal.read(campaign, "player").about("Deck").picture is not None
    journal.do(campaign, f"amend {number} display Key")
    assert displayed(journal, campaign) == "Key"
    assert [one.name for one in journal.read(campaign, "player").subjects()] == ["Key"]
    journal.do(campaign, "display Deck")
    journal.do(campaign, "undo")
    assert displayed(journal, campaign) == "Key"


def test_a_display_lasts_until_the_next_scene_or_fight_or_the_end_of_the_evening(journal, play):
    campaign = play(*PARTY, "npc Ogre M2 P2 S2")
    lasts = {
        "note -- Rain.": True,
        "attack Ada Ogre physique 11": False,
        "round": True,
        "scene Dawn": False,
        "fight": False,
    }
    for line, stays in (lasts | {"end fight": False, "end session": False, "session": False}).items():
        journal.do(campaign, "display Ogre")
        journal.do(campaign, line)
        assert displayed(journal, campaign) == ("Ogre" if stays else None), line


def test_the_dead_can_be_displayed_unless_they_were_never_seen(journal, play):
    campaign = play(*PARTY, "npc Spy M2 P2 S2 hidden", "retire Spy", "retire Bo fate=dead", "display Bo")
    with pytest.raises(Refusal, match="unseen"):
        journal.do(campaign, "display Spy")
    assert displayed(journal, campaign) == "Bo"


def test_a_description_that_names_something_hidden_waits(journal, play):
    lore = ("lore Vane kind=person hidden", "npc Mole M2 P2 S2 hidden", "describe Mole -- Works for Vane.")
    campaign = play(*PARTY, *lore, "attack Mole Ada physique 11", "display Mole -- Sent by Vane.")
    shown = journal.read(campaign).ask(screen_of).display
    assert (shown.subject.sheet.name, shown.description, shown.entry.note) == ("Mole", "", "")


def test_the_screen_has_the_place_the_sides_the_roll_and_the_shift_and_no_secret(journal, play):
    opening = (*PARTY, "lore Hold kind=place", "npc Ogre M2 P2 S2", "scene In the Hold", "attack Ada Ogre physique 65")
    bare, rich = (play(*opening, "hubris Bo +2") for _ in range(2))
    for campaign in bare, rich:
        journal.picture(campaign, "Hold", plain())
    for line in "npc Spy M2 P2 S2 hidden", "test Bo mental 66 secret", "describe Ogre secret -- Shy.":
        journal.do(rich, line)
    screen = journal.read(rich).ask(screen_of)
    assert screen == journal.read(bare, "player").ask(screen_of)
    assert (screen.scene, screen.place.sheet.name) == ("In the Hold", "Hold")
    assert [(one.sheet.name, one.acted) for one in screen.party] == [("Ada", True), ("Bo", False)]
    assert [(one.sheet.name, one.sheet.figures) for one in screen.foes] == [("Ogre", ())]
    assert screen.roll.rolls[0].faces == (6, 5)
    assert [(one.character, one.before, one.after) for one in screen.shifts] == [("Bo", 4, 6)]


def test_a_fate_replaces_a_display_and_a_fights_outcome_replaces_both(journal, play):
    campaign = play(*PARTY, "npc Ogre M2 P2 S2", "fight", "display Ogre", "hubris Ada +4")
    screen = journal.read(campaign).ask(screen_of)
    assert (screen.fate.who.sheet.name, screen.display) == ("Ada", None)
    journal.do(campaign, "end fight won -- It flees.")
    screen = journal.read(campaign).ask(screen_of)
    assert (screen.fate, screen.display) == (None, None)
    assert screen.outcome.text.en == "The party wins the fight. — It flees."
    for line in "test Bo mental 33", "scene Dawn", "fight", "display Ogre", "end session":
        journal.do(campaign, line)
        assert journal.read(campaign).ask(screen_of).outcome is None, line
        journal.do(campaign, "undo")
