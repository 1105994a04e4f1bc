"""A query sees what its transaction has recorded, and recording costs few statements."""

import psycopg
import pytest

from journal.commands.record import recording
from journal.system.clock_and_dice import request_for
from projections.log import entries
from projections.log.entries import Filter

ADA = "pc Ada M3 P3 S4 hubris=4"


@pytest.fixture
def statements(monkeypatch):
    sent, execute = [], psycopg.Cursor.execute

    def noting(cursor, query, *args, **options):
        sent.append(query)
        return execute(cursor, query, *args, **options)

    monkeypatch.setattr(psycopg.Cursor, "execute", noting)
    return sent


def test_a_query_sees_what_was_just_recorded_and_a_dry_run_keeps_none_of_it(journal, play):
    campaign = play(ADA)
    with recording(journal.store, campaign, dry_run=True) as into:
        note = into.take(request_for("note -- Calm.")).action
        assert into.work.history.with_id(note.head.id) == note
        into.take(request_for("pc Basile M3 P3 S4 hubris=4"))
        assert {spelling.name for spelling in into.work.history.spellings_in("Basile")} == {"Basile"}
        into.take(request_for("note -- Wind."))
        assert entries.page(into.work.scope("gm"), Filter(after=3), 1)[0].note == "Wind."
    assert journal.do(campaign, "session").number == 2


def test_a_file_of_notes_is_not_written_a_row_at_a_time(journal, play, statements):
    campaign = play(ADA, "session")
    statements.clear()
    assert journal.record(campaign, "\n".join(f"note -- Ada counts to {n}." for n in range(100))).recorded == 100
    assert sum("INSERT INTO" in statement for statement in statements) <= 3  # Events, rows, and the campaign.


def test_an_attack_takes_five_statements(journal, play, statements):
    """The lock, the campaign's row, the search for its id, its events, and its rows. A player's PC takes one more."""
    campaign = journal.store.ids(play(ADA, "pc Basile M3 P3 S4 hubris=4", "session", "fight"))[0]
    journal.do(campaign, "attack Basile Ada physique 12")
    statements.clear()
    journal.do(campaign, "attack Ada Basile physique 12")
    # Behind a pooler, each transaction also starts by making its settings.
    assert len([one for one in statements if not one.startswith("SET LOCAL timezone")]) == 5
