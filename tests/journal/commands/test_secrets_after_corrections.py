"""What the corrected story keeps hidden is in no player's output."""

import pytest

from journal import Refusal
from journal.queries.sheets import standing_at
from tests.projections.views import everything, exported

CAST = ("pc Ada M3 P3 S4 hubris=4", "npc Ombre M3 P3 S3 hidden", "npc Boss M1 P7 S1", "session")
"""The first line that a test adds is action 5."""


@pytest.fixture
def players_read(journal):
    """All that players can get, as one string."""

    def read(campaign):
        reader = journal.read(campaign, "player")
        past = [(reader.ask(standing_at, at=entry.number), reader.show(entry.number - 1)) for entry in reader.log()]
        return repr((everything(reader), past, [exported(journal, campaign, e, "player") for e in (".md", ".csv")]))

    return read


@pytest.mark.parametrize(
    ("lines", "hidden"),
    [
        (["attack Ada Ombre physique 55", "undo"], "Ombre"),
        (["attack Ada Ombre physique 55", "amend 5 attack Ada Boss physique 55"], "Ombre"),
        (["attack Ada Ombre physique 55", "undo -- Ombre was elsewhere."], "Ombre"),
        (["attack Ada Ombre physique 34", "attack Ada Ombre mental 11", "undo 5", "undo 6"], "Ombre"),
        (["attack Ada Ombre physique 55", "undo", "undo 2"], "Ombre"),
        (["reveal Boss sheet", "attack Ada Boss physique 34", "undo", "undo"], "Physique 7"),
        (["reveal Boss sheet", "attack Ada Boss physique 34", "undo", "undo"], "Défense 9"),
        (["test Ombre mental 55", "sheet Ombre name=Porter", "reveal Porter", "reveal 5"], "Ombre"),
        (["test Ombre mental 55", "sheet Ombre name=Porter", "reveal Porter", "retire Porter", "reveal 5"], "Ombre"),
        (["reveal Ombre", "retire Ombre", "amend 2 npc Porter M3 P3 S3 hidden"], "Ombre"),
        (["reveal Ombre", "test Ombre mental 33", "undo", "amend 2 npc Porter M3 P3 S3 hidden"], "Ombre"),
        (["note -- Xanadu", "undo 5 secret -- Xanadu was a secret."], "Xanadu"),
        (["scene Xanadu", "note -- Later.", "undo 5 secret"], "Xanadu"),
        (["sheet Ada name=Xanadu", "undo", "undo 5 secret"], "Xanadu"),
        (["learn Ada Xanadu", "undo", "undo 6", "undo 5 secret"], "Xanadu"),
    ],
    ids=str,
)
def test_what_is_hidden_again_is_gone(journal, play, players_read, lines, hidden):
    campaign = play(*CAST, *lines)
    assert hidden in repr(journal.read(campaign).log())
    assert hidden not in players_read(campaign)
    assert journal.verify(campaign)[0].faults == []


def test_what_players_have_read_is_put_back_with_no_special_word(journal, play, players_read):
    campaign = play(*CAST, "attack Ada Ombre physique 55", "undo", "undo 6")
    assert "Ombre comes into view" in players_read(campaign)


@pytest.mark.parametrize("later", ["test Sailor mental 33", "attack Ada Sailor mental 11"])
def test_a_character_is_not_hidden_behind_what_players_have_read(journal, play, later):
    campaign = play(*CAST, "npc Sailor M3 P3 S3", later)
    with pytest.raises(Refusal, match=f"impossible.*\n6. {later}: .*Robur"):
        journal.do(campaign, "amend 5 keep npc Robur M3 P3 S3 hidden")


def test_players_pages_learn_of_a_name_amended_in_secret_and_of_nothing_else(journal, play):
    campaign = play(*CAST, "amend 2 npc Umbra M3 P3 S3 hidden", "reveal Umbra", "retire Umbra")
    players = journal.read(campaign, "player")
    before = players.overview()
    journal.do(campaign, "amend 5 npc Umbra M4 P3 S3 hidden")
    assert players.overview() == before
    journal.do(campaign, "amend 8 npc Porter M4 P3 S3 hidden")
    assert (players.overview().change_counter, players.overview().actions) == (
        before.change_counter + 1,
        before.actions,
    )


@pytest.mark.parametrize(
    "lines", [["undo 6", "reveal 5", "undo 7"], ["undo 6", "reveal 5", "undo 8", "undo 7", "undo 9"]]
)
def test_a_secret_is_not_revealed_twice(journal, play, lines):
    campaign = play(*CAST, "note secret -- A traitor.", "reveal 5", *lines[:-1])
    with pytest.raises(Refusal, match="already reveals"):
        journal.do(campaign, lines[-1])


def test_the_gm_sees_which_secrets_are_out(journal, play):
    campaign = play("note secret -- One.", "note secret -- Two.", "note secret -- Three.", "reveal 1", "undo 3")
    gm = journal.read(campaign)
    assert [entry.number for entry in gm.log() if entry.revealed] == [1]
    assert [entry.note for entry in gm.log(unrevealed=True)] == ["Two."]
    assert journal.read(campaign, "player").log(unrevealed=True) == []
    journal.do(campaign, "undo 4")
    assert [entry.note for entry in gm.log(unrevealed=True)] == ["One.", "Two."]
