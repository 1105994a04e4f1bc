"""Lore and those who have left are looked up, and still follow every correction."""

import pytest

from journal import Refusal
from tests.projections.views import everything

START = ("pc Ida M3 P3 S4 hubris=4", "npc Spy M3 P3 S3 hidden", "lore Coat kind=item armour=1", "session")
"""The first line that a test adds is action 5."""


def sheet(journal, campaign, name="Ida"):
    assert journal.verify(campaign)[0].faults == []
    return next(sheet for sheet in journal.read(campaign).show() if sheet.name == name)


@pytest.mark.parametrize(
    ("lines", "defence"),
    [
        (["give coat ida"], 11),
        (["give Coat Ida", "drop Coat"], 10),
        (["give Coat Ida", "sheet Ida armour=2"], 13),
        (["give Coat Ida", "sheet Coat armour=3 name=Cuirass"], 13),
        (["give Coat Ida", "retire Coat"], 10),
        (["give Coat Ida", "amend 3 lore Coat kind=item armour=2"], 12),
        (["give Coat Ida", "give Coat Spy", "undo"], 11),
        (["give Coat Ida", "retire Ida", "give Coat Spy", "return Ida"], 10),
        (["give Coat Spy", "insert 4 keep give Coat Ida"], 10),
        (["give Coat Ida", *["note -- Calm."] * 14, "drop Coat", "undo 20"], 11),
    ],
    ids=str,
)
def test_an_items_armour_counts_while_it_is_held(journal, play, lines, defence):
    assert sheet(journal, play(*START, *lines)).values["defence"] == defence


def test_an_items_armour_stops_harm_in_the_other_game(journal, play):
    campaign = play("npc Tom", 'lore "Flak vest" kind=item armour=1', "give flak vest Tom", system="reves")
    assert "takes no harm" in journal.do(campaign, "hit Tom damage=1").text.en


def test_someone_returns_with_the_sheet_that_the_corrected_story_left_them(journal, play):
    campaign = play(*START, "wound Ida mental grave", "retire Ida fate=dead", "return Ida")
    assert journal.read(campaign, "player").log()[-2].text.en == "Ida dies."
    assert sheet(journal, campaign).values["mental"] == 1
    journal.do(campaign, "undo 5")
    assert sheet(journal, campaign).values["mental"] == 3


def test_the_successor_returns_as_an_npc(journal, play):
    back = sheet(journal, play(*START, "hubris Ida +4", "succession Ida", "return Ida npc"))
    assert (back.kind, "hubris" in back.values) == ("npc", False)


@pytest.mark.parametrize("traits", ["npc Bouvier M2 P2 S5", "sheet bouvier M2 P2 S5"])
def test_a_person_is_given_traits_and_keeps_their_past(journal, play, traits):
    campaign = play(*START, "lore Bouvier kind=person", traits, "wound Bouvier social light")
    assert sheet(journal, campaign, "Bouvier").values["social"] == 4
    assert [entry.number for entry in journal.read(campaign).log(character="Bouvier")] == [5, 6, 7]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["lore Ida kind=place"], "already a character"),
        (["npc Coat M3 P3 S3"], "lore is already called"),
        (["sheet Ida name=coat"], "lore is already called"),
        (["give Coat Ida", "undo 3"], "impossible"),
        (["retire Ida", "npc Ida M3 P3 S3", "return Ida"], "already a character"),
        (["retire Ida", "lore Ida kind=place", "return Ida"], "lore is already called"),
        (["retire Ida", "return Ida", "undo 5"], "impossible"),
        (["return Ida"], "has not left"),
        (["wound Coat mental light"], "No character"),
        (["sheet Coat M3"], "Only a person"),
        (["resolve Coat"], "not of the kind"),
        (["describe Coat -- " + "a" * 100_001], "limit is 100000"),
    ],
    ids=lambda value: str(value)[:60],
)
def test_refusals(journal, play, lines, cause):
    with pytest.raises(Refusal, match=cause):
        journal.do(play(*START, *lines[:-1]), lines[-1])


@pytest.mark.parametrize(
    "lines",
    [
        ["lore Xanadu kind=place hidden", "describe Xanadu -- Far."],
        ["lore Xanadu kind=place hidden", "reveal Xanadu", "undo"],
        ["lore Xanadu kind=item hidden", "give Xanadu Ida", "undo"],
        ["lore Xanadu kind=place", "describe Xanadu -- Far.", "undo", "amend 5 lore Xanadu kind=place hidden"],
        ["lore Xanadu kind=place hidden", "sheet Xanadu name=Quay", "reveal Quay", "reveal 5"],
        ["sheet Spy name=Xanadu", "give Coat Ida", "give Coat Xanadu", "drop Coat"],
        ["sheet Spy name=Xanadu", "retire Xanadu", "return Xanadu"],
    ],
    ids=str,
)
def test_hidden_lore_and_hidden_holders_stay_hidden(journal, play, lines):
    campaign = play(*START, *lines)
    assert "Xanadu" not in repr(everything(journal.read(campaign, "player")))
    assert journal.verify(campaign)[0].faults == []


def test_to_players_a_hidden_holder_is_no_holder(journal, play):
    given, dropped = (play(*START, "give Coat Ida", line) for line in ("give Coat Spy", "drop Coat"))
    texts = [[e.text for e in journal.read(campaign, "player").log()] for campaign in (given, dropped)]
    assert texts[0] == texts[1]
    assert texts[0][-1].en == "Ida no longer holds Coat."


def test_lore_whose_name_starts_a_characters_can_be_named_exactly(journal, play):
    lines = ('npc "Jean Bouvier" M3 P3 S3', "lore Bouvier kind=place hidden", "describe Bouvier -- His lair.")
    campaign = play(*lines, "sheet Bouvier M4")
    gm, players = (journal.read(campaign, audience) for audience in ("gm", "player"))
    assert (gm.about("Bouvier").description, gm.show()[0].values["mental"]) == ("His lair.", 4)
    assert "lair" not in repr((players.log(), players.about("Jean Bouvier")))
    for line in ("reveal [[Bouvier]]", "sheet [[Bouvier]] name=Lair", "retire [[Lair]]"):
        journal.do(campaign, line)
    assert ([sheet.name for sheet in gm.show()], players.about("Lair").sheet.tags) == (["Jean Bouvier"], ["retired"])
