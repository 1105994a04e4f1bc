from uuid import uuid4

import pytest

from journal import Refusal
from tests.journal.storage.tampering import exported, topics
from tests.journal.storage.writers import processes, race

PARTY = ("pc Ada M3 P3 S4 hubris=4", "session")


def hubris(journal, campaign):
    return journal.read(campaign).show()[0].values["hubris"]


def test_eight_processes_lose_and_double_nothing_and_one_gets_the_joker(journal, play):
    campaign, shared_id, writers, each = play(*PARTY), uuid4(), range(8), range(8)
    notes = [[f"{writer}.{n}" for n in each] for writer in writers]
    start, results = processes.Barrier(len(writers)), processes.Queue()
    for own_notes in notes:
        lines = [("joker Ada glory", None), ("note -- Once.", shared_id), *((f"note -- {n}", None) for n in own_notes)]
        arguments = (journal.store.home, journal.store.database.url, campaign, lines, start, results)
        processes.Process(target=race, args=arguments, daemon=True).start()
    jokers, shared, *numbers = zip(*(results.get(timeout=120) for _ in writers), strict=True)

    assert jokers.count(3) == 1
    assert sum("Joker" in str(outcome) for outcome in jokers) == 7
    assert hubris(journal, campaign) == 6
    assert set(shared) == {4}
    assert sorted(number for turn in numbers for number in turn) == list(range(5, 69))
    assert sorted(entry.note for entry in journal.read(campaign).log(after=4)) == [n for own in notes for n in own]
    assert journal.verify(campaign)[0].faults == []


def test_a_repeated_action_id_records_once_and_rolls_once(journal, play):
    campaign, id = play(*PARTY), uuid4()
    first = journal.do(campaign, "test Ada mental", id=id)
    stored = exported(journal, campaign)
    again = journal.do(campaign, "test Ada mental", id=id)
    assert (again.number, again.text, again.rolls) == (first.number, first.text, first.rolls)
    with pytest.raises(Refusal, match="another line"):
        journal.do(campaign, "test Ada social", id=id)
    assert exported(journal, campaign) == stored
    assert journal.do(campaign, "test Ada mental").number == first.number + 1


@pytest.mark.parametrize("projector", ["domain.secrets.disclosure.gauge_moves", "projections.row_buffer.Rows.flush"])
def test_a_projector_that_raises_leaves_no_event(journal, play, monkeypatch, projector):
    """One runs before the events are inserted, the other after."""
    campaign = play(*PARTY)
    before = topics(journal, campaign)

    def fail(*_):
        raise RuntimeError("a faulty projector")

    with monkeypatch.context() as patched:
        patched.setattr(projector, fail)
        with pytest.raises(RuntimeError, match="faulty"):
            journal.do(campaign, "joker Ada glory")
    assert topics(journal, campaign) == before
    assert journal.do(campaign, "joker Ada glory").number == 3
    assert hubris(journal, campaign) == 6
    assert journal.verify(campaign)[0].faults == []
