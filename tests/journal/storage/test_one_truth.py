"""Nothing read from a projection reaches the log unchecked."""

from dataclasses import replace

import pytest
from sqlalchemy.exc import OperationalError

from domain.corrections import correcting
from domain.games.robur import ROBUR
from domain.refusal import Refusal
from domain.text import same
from journal import Journal
from projections import tables
from tests.journal.storage.tampering import run, tamper, unnoticed

LINES = ("pc Ada M3 P3 S4 hubris=3", "session", "hubris Ada +1", *["note -- Calm."] * 26)


@pytest.fixture
def campaign(own):
    own.new("Albatros")
    own.record("Albatros", "\n".join(LINES))
    return "Albatros"


def hubris(journal, campaign):
    """As each way of reading it gives."""
    reader = journal.read(campaign)
    sheets = reader.show(), reader.standing().sheets, reader.show(reader.overview().actions)
    return {found[0].values["hubris"] for found in sheets} | {reader.drift()[-1].after}


@pytest.mark.parametrize(
    "damage",
    [
        """UPDATE checkpoints SET state_before = replace(state_before, '"hubris":4', '"hubris":7') WHERE place = 13""",
        """UPDATE checkpoints SET state_before = replace(state_before, '"hubris":4', '"hubris":7')""",
        "UPDATE checkpoints SET state_before = '{'",
        "UPDATE checkpoints SET version = version - 2",
        "UPDATE actions SET struck_by = 9 WHERE number = 3",
    ],
)
def test_a_correction_heals_a_damaged_cache_rather_than_record_it(own, database_url, campaign, damage):
    unnoticed(own, damage.replace(":", r"\:"))
    with Journal(own.store.home, database_url) as restarted:
        number = 2 if "actions" in damage else 15
        restarted.do(campaign, "amend 2 session Renamed" if number == 2 else "undo 15")
        assert "Hubris" not in restarted.read(campaign).log()[-1].text.en
        assert hubris(restarted, campaign) == {4}
        assert restarted.verify(campaign)[0].faults == []


ITEMS = """pc Ada M3 P3 S3 hubris=3
pc Bob M3 P3 S3 hubris=3
lore Helmet kind=item armour=1
give Helmet Ada
sheet Helmet armour=2
note -- Calm."""


def defences(journal, campaign):
    return {sheet.name: sheet.values["defence"] for sheet in journal.read(campaign).show() if sheet.kind == "pc"}


def test_no_change_to_a_projection_reaches_the_log(own):
    changes = [
        "DELETE FROM shelf WHERE place = '{5}' AND campaign_id = :id",
        "UPDATE shelf SET place = '{9}' WHERE place = '{5}' AND campaign_id = :id",
        "DELETE FROM actions WHERE number = 6 AND campaign_id = :id",
        "UPDATE characters SET name_key = 'hat' WHERE lore AND campaign_id = :id",
        "UPDATE campaigns SET version = version - 2, gm_actions = 5 WHERE campaign_id = :id",
        "TRUNCATE shelf",
    ]
    if list(run(own, "SELECT current_setting('is_superuser')")) == ["on"]:  # Nobody else may act as a replica.
        changes.append("SET LOCAL session_replication_role = replica; DELETE FROM actions WHERE number = 6")
    for n, change in enumerate(changes):
        campaign = own.new(f"Albatros {n}").id
        own.record(campaign, ITEMS)
        run(own, change.replace(":id", f"'{campaign}'"))
        own.do(campaign, "give Helmet Bob")
        own.do(campaign, "undo 6")
        assert (defences(own, campaign), own.verify(campaign)[0].faults) == ({"Ada": 9, "Bob": 11}, []), change


def test_every_projection_is_watched_and_hubris_own_writes_leave_no_mark(own, campaign):
    watched = run(own, "SELECT tgrelid::regclass::text FROM pg_trigger WHERE tgname = 'changed_from_outside'")
    assert set(watched) == set(tables.metadata.tables)
    own.do(campaign, "undo 3")
    assert run(own, "SELECT layout FROM campaigns") == [tables.LAYOUT]
    reader = own.read(campaign)
    before = reader.show(3), reader.log()
    run(own, "DELETE FROM actions WHERE number = 3")
    assert [fault.en for fault in own.verify(campaign)[0].faults] == [
        "The table actions differs from a replay of the events."
    ]
    assert (reader.show(3), reader.log()) == before


def test_a_change_from_outside_waits_for_the_writer_who_would_erase_its_mark(own, campaign):
    with own.store.writing(campaign), pytest.raises((Refusal, OperationalError)):
        run(own, "SET LOCAL lock_timeout = 50; DELETE FROM actions")


def test_rebuild_sets_right_a_defence_that_was_decided_from_a_damaged_shelf(own):
    """Earlier releases could record one."""
    campaign = own.new("Albatros").id
    own.record(campaign, ITEMS)
    unnoticed(own, "DELETE FROM shelf WHERE place = '{5}'")
    own.record(campaign, "give Helmet Bob\nnote -- Later.")
    assert defences(own, campaign) != {"Ada": 9, "Bob": 11}
    for _ in range(2):
        own.rebuild(campaign)
        assert (defences(own, campaign), own.verify(campaign)[0].faults) == ({"Ada": 9, "Bob": 11}, [])
        assert own.read(campaign).overview().actions == 9


def test_a_wrong_restatement_is_found_by_verify_and_set_right_by_rebuild(own, campaign, monkeypatch):
    """Format 1 could record one."""

    def wrongly(game, before, after):
        (ada,) = after.cast.values()
        yield game.character_restated(character=replace(ada, sheet=replace(ada.sheet, hubris=7)))

    with monkeypatch.context() as patched:
        patched.setattr(correcting, "restatements", wrongly)
        own.do(campaign, "undo 15")
    own.record(campaign, "\n".join(["note -- Wind."] * 13 + ["hubris Ada -1"]))
    assert [fault.en for fault in own.verify(campaign)[0].faults] == [
        "A correction left the sheets other than the story gives them."
    ]
    for _ in range(2):
        own.rebuild(campaign)
        assert (hubris(own, campaign), own.verify(campaign)[0].faults) == ({3}, [])
        assert "(4 → 3)" in own.read(campaign, "player").story()[-1].text.en
    assert [entry.text.en for entry in own.read(campaign).log(after=44)] == [
        "The sheets are set right from the story. Ada: Hubris 6 → 3."
    ]


@pytest.mark.parametrize(("known", "unknown"), [('"armour":0', '"armor":2'), ('"hidden":false', '"unseen":true')])
def test_an_unknown_field_stops_the_read(own, campaign, known, unknown):
    tamper(
        own,
        campaign,
        f"UPDATE stored_events SET state = replace(state, '{known}', '{unknown}')".replace(":", r"\:"),
        "true",
    )
    with pytest.raises(Refusal, match=f"Event 3 .* doesn’t know: {unknown.split(chr(34))[1]}"):
        own.rebuild(campaign)


def test_an_action_that_todays_rules_refuse_blocks_no_unrelated_correction(own, campaign, monkeypatch):
    own.record(campaign, "npc Tom M3 P3 S3\nheal Tom")

    def stricter(turn, **_):
        raise Refusal(same("Only the wounded are healed."))

    monkeypatch.setitem(ROBUR.verb, "heal", replace(ROBUR.verb["heal"], rule=stricter))
    own.do(campaign, "amend 3 hubris Ada +2")
    assert hubris(own, campaign) == {5}
    with pytest.raises(Refusal, match="impossible"):
        own.do(campaign, "undo 30")
