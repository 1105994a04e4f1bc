"""What a player may enter, take back and read."""

from uuid import uuid4

import pytest

from domain.games.registry import GAMES
from journal import Refusal
from journal.queries.seat import own_cards, to_take_back
from journal.sharing import links
from tests.projections.views import assert_alike, attempt

TABLE = (
    "pc Ida M3 P3 S4 hubris=4 player=Léa talent=Luck",
    "pc Noé M4 P3 S3 hubris=3 player=Max",
    "npc Boss M3 P3 S3",
    "session",
)
LEVELS = "force=bon resistance=excellent agilite=bon perception=bon education=moyen apparence=moyen pouvoir=faible"
SECRETS = ("npc Ombre M5 P5 S5 hidden", "note secret -- Zanzibar", "note to=Max -- Psst.")


def refused(journal, campaign, line, by="Léa"):
    version = journal.read(campaign).overview().change_counter
    with pytest.raises(Refusal) as caught:
        journal.do(campaign, line, by=by)
    assert journal.read(campaign).overview().change_counter == version
    return str(caught.value)


@pytest.mark.parametrize(
    ("system", "pc", "allowed"),
    [
        ("robur", TABLE[0], {"test", "attack", "joker", "talent", "note", "answer", "roll"}),
        ("reves", f"pc Ida {LEVELS} player=Léa", {"test", "attack", "shoot", "power", "note", "answer", "roll"}),
    ],
)
def test_every_verb_is_the_gms_but_for_a_few(journal, play, system, pc, allowed):
    campaign = play(pc, "session", system=system)
    words = {verb.word.en for verb in GAMES[system].verbs}
    assert {word for word in words if "Only the GM records" not in refused(journal, campaign, word)} == {
        *allowed,
        "describe",
    }
    for line in ("amend 2 note -- x", "insert 1 note -- x", "reveal 1"):
        assert "Only the GM records" in refused(journal, campaign, line)


def test_a_player_acts_openly_and_for_their_own_pc_alone(journal, play):
    campaign = play(*TABLE, *SECRETS)
    assert "You don’t play Noé" in refused(journal, campaign, "test Noé mental 33")
    assert "open to all" in refused(journal, campaign, "test Ida mental 33 secret")
    assert "Only the GM whispers" in refused(journal, campaign, "note to=Max -- Hello.")
    assert "No PC is played by" in refused(journal, campaign, "note -- Hello.", by="Lé")
    receipt = journal.do(campaign, "attack Ida Boss physique 44", by="lea")
    assert (receipt.number, receipt.rolls[0].against) == (5, None)
    assert [journal.read(campaign, who).log()[-1].by for who in ("gm", "player")] == ["Léa", "Léa"]


def test_receipts_and_refusals_are_the_same_whatever_the_secrets(journal, play):
    twins = play(*TABLE), play(*TABLE[:2], "npc Boss M3 P4 S2", TABLE[3], *SECRETS)
    lines = ("attack Ida Ombre mental 33", "attack Ida Boss mental 11", "undo", "note secret -- Mine.", "undo", "undo")
    for line in (
        *lines,
        "test Ida mental 33",
        "undo 1",
        "undo 6",
        "joker Ida glory",
        "joker Ida glory",
        "talent Ida X",
    ):
        id = uuid4()
        answers = [attempt(journal.do, twin, line, id=id, by="Léa") for twin in (*twins, *twins)]
        assert answers[1:] == answers[:-1], line
    assert_alike(journal, *twins)
    assert [journal.read(twin, "player").inbox("Léa") for twin in twins] == [[], []]


def test_a_player_takes_back_their_latest_action_only(journal, play):
    campaign = play(*TABLE)
    assert "your own latest" in refused(journal, campaign, "undo")
    journal.do(campaign, "test Ida mental", by="Léa")
    assert "Hubris rolled" in refused(journal, campaign, "undo")
    journal.do(campaign, "attack Ida Boss mental 11", by="Léa")
    assert "secret sheet" in refused(journal, campaign, "undo")
    journal.do(campaign, "test Ida mental 33", by="Léa")
    journal.do(campaign, "test Noé mental 33", by="Max")
    assert "your own latest" in refused(journal, campaign, "undo 8")
    assert journal.do(campaign, "undo", by="Léa").text.en == "Action 7 is undone."
    assert "your own latest" in refused(journal, campaign, "undo")
    for line, by in (("hubris Ida +2", None), ("joker Ida glory", "Léa"), ("succession Ida", None)):
        journal.do(campaign, line, by=by)
    journal.do(campaign, "sheet Noé player=Léa")
    assert "Play has gone on" in refused(journal, campaign, "undo")


def test_the_gm_undoes_a_players_action_like_any_other(journal, play):
    campaign = play(*TABLE, "note -- Oops.")
    journal.do(campaign, "test Ida mental 33", by="Léa")
    assert [journal.do(campaign, line).text.en[:19] for line in ("undo", "undo 7")] == [
        "Action 6 is undone.",
        "Action 7 is undone.",
    ]
    assert journal.do(campaign, "undo 6").text.en == "Action 6 is undone."


def test_whispers_reach_one_inbox_and_follow_corrections(journal, play):
    campaign = play(*TABLE)
    players, revision = journal.read(campaign, "player"), journal.read(campaign, "player").overview().change_counter
    journal.do(campaign, "note to=léa -- The captain lies.")
    journal.do(campaign, "note secret -- I suspect Noé.", by="Léa")
    journal.do(campaign, "amend 5 note to=Léa -- The cook lies.")
    assert (players.overview().change_counter, players.inbox("Max")) == (revision, [])
    journal.do(campaign, "sheet Ida player=Zoé")
    read = [(whisper.session, whisper.text, whisper.by) for whisper in players.inbox("LEA")]
    assert (read, players.inbox("Zoé")) == ([(1, "The cook lies.", None), (1, "I suspect Noé.", "Léa")], [])
    assert journal.verify(campaign)[0].faults == []


@pytest.mark.parametrize(
    ("line", "since", "why"),
    [
        ("joker Ida glory", ["end session"], "has ended or begun"),
        ("joker Ida glory", ["session"], "has ended or begun"),
        ("test Ida mental 33", ["end session", "session"], "has ended or begun"),
        ("note -- I did it.", ["end session"], "has ended or begun"),
        ("joker Ida glory", ["note -- The door gives way."], "Play has gone on"),
        ("joker Ida defence", ["scene Ashore"], "Play has gone on"),
        ("test Ida mental 66 public", ["test Noé mental 33"], "Play has gone on"),
        ("attack Ida Noé mental 11", ["round"], "Play has gone on"),
    ],
)
def test_a_player_is_neither_offered_nor_allowed_to_take_back_what_is_past(journal, play, line, since, why):
    campaign = play(*TABLE)
    journal.do(campaign, line, by="Léa")
    for secret in SECRETS:
        journal.do(campaign, secret)
    assert journal.read(campaign).ask(lambda scope: to_take_back(scope.for_players("Léa")))
    for later in since:
        journal.do(campaign, later)
    assert journal.read(campaign).ask(lambda scope: to_take_back(scope.for_players("Léa"))) == []
    assert why in refused(journal, campaign, "undo")


def test_between_game_sessions_a_player_only_writes_notes(journal, play):
    campaign = play(*TABLE, "wound Ida mental grave", "end session")
    assert "only write notes" in refused(journal, campaign, "talent Ida Luck cancel")
    journal.do(campaign, "note -- See you.", by="Léa")
    journal.do(campaign, "undo", by="Léa")
    assert [entry.note for entry in journal.read(campaign).story() if entry.note] == []


def test_a_joker_spent_on_help_stays_so_through_corrections(journal, play):
    campaign = play(*TABLE, "test Ida mental 33", "joker Ida defence", "amend 5 test Ida mental 44")
    with pytest.raises(Refusal, match="effects would differ"):
        journal.do(campaign, "insert 7 wound Ida mental light")
    assert "help that nobody expected" in journal.read(campaign, "player").story()[-1].text.en
    journal.do(campaign, "insert 7 keep wound Ida mental light")
    ida = journal.read(campaign).show()[0]
    assert (ida.values["mental"], ida.values["hubris"], ida.tags) == (2, 4, ["joker_spent"])
    assert journal.verify(campaign)[0].faults == []


def inbox(journal, campaign, player):
    return [whisper.text for whisper in journal.read(campaign).inbox(player)]


def test_a_private_note_leaves_a_roll_to_be_taken_back(journal, play):
    campaign = play(*TABLE)
    journal.do(campaign, "test Ida mental 33", by="Léa")
    journal.do(campaign, "note secret -- Mine.", by="Léa")
    offered = journal.read(campaign).ask(lambda scope: to_take_back(scope.for_players("Léa")))
    assert {one.entry and one.entry.verb for one in offered} == {"test", None}
    journal.do(campaign, "undo 5", by="Léa")
    assert (journal.read(campaign).log()[4].retracted, inbox(journal, campaign, "Léa")) == (True, ["Mine."])


def test_a_player_whose_pc_has_died_is_still_whispered_to_and_writes(journal, play):
    campaign = play(*TABLE, "test Noé mental 33", "retire Ida fate=dead", "note to=lea -- Psst.")
    journal.do(campaign, "note secret -- Mine.", by="Léa")
    journal.do(campaign, "note -- Farewell.", by="Léa")
    journal.do(campaign, "amend 5 test Noé mental 44")
    assert inbox(journal, campaign, "Léa") == ["Psst.", "Mine."]
    assert journal.verify(campaign)[0].faults == []


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        *((name, [f'sheet Ida player="{name}"']) for name in ("Léaa", "Lae", "Léa Martin")),
        ("Zoé", ["player Léa now=Zoé"]),
        ("Léna", ["sheet Ida player=Léna", "joueur Léa nouveau=Léna"]),
    ],
)
def test_a_mended_name_keeps_its_inbox_and_its_link(journal, play, name, lines):
    (campaign,) = journal.store.ids(play(*TABLE, "note to=Léa -- Before."))
    token = links.issue(journal.store, campaign, "Léa")
    for line in lines:
        journal.do(campaign, line)
    assert name in [detail.text.en for detail in journal.read(campaign, "player").show()[0].details]
    journal.do(campaign, f'note to="{name}" -- After.')
    assert inbox(journal, campaign, name) == ["Before.", "After."]
    assert (links.grant(journal.store, token).player, links.latest(journal.store, campaign, name)) == (name, token)
    assert (links.seated(journal.store, campaign), links.revoke(journal.store, campaign, name)) == ([name], 1)


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        *((name, (), ()) for name in ("Zoé", "Léo", "Léna", "Léandre", "Max")),
        ("Lae", ("pc Eve M3 P3 S4 hubris=2 player=Lae", "retire Eve"), ()),
        ("Léna", (), ("player Léa now=Léna", "undo")),
        ("Lae", (), ("pc Eve M3 P3 S4 hubris=2 player=Léa",)),
    ],
)
def test_a_pc_passes_to_someone_else_without_the_inbox_or_the_link(journal, play, name, before, after):
    (campaign,) = journal.store.ids(play(*TABLE, "note to=Léa -- Psst.", *before))
    token = links.issue(journal.store, campaign, "Léa")
    for line in (f"sheet Ida player={name}", *after):
        journal.do(campaign, line)
    assert (inbox(journal, campaign, name), inbox(journal, campaign, "Léa")) == ([], ["Psst."])
    assert links.grant(journal.store, token).player == "Léa"


def test_a_spent_joker_warns_of_nothing_until_the_game_session_ends(journal, play):
    campaign = play(*TABLE, "hubris Ida +2")
    for line, warns in (("note -- Six.", True), ("joker Ida defence", False), ("end session", True)):
        journal.do(campaign, line)
        (card,) = journal.read(campaign).ask(lambda scope: own_cards(scope.for_players("Léa"), "en"))
        assert any("glorious Joker" in warning.en for warning in card.warnings) == warns
