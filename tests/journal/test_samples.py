"""The samples read as a campaign that was kept evening after evening."""

import pytest

from domain.games.registry import GAMES


@pytest.mark.parametrize("system", GAMES)
def test_lore_and_summaries_are_written_in_their_turn_and_fights_say_how_they_end(journal, system):
    reader = journal.read(journal.demo(system).name, "player")
    log, sessions = reader.log(), [session.number for session in reader.sessions()]
    assert [entry.session for entry in log if entry.verb == "summary"] == sessions
    lore = [entry.session for entry in log if entry.category == "lore"]
    assert lore.count(sessions[-1]) < len(lore) / 2
    assert all(entry.note for entry in log if entry.starred)
    assert all(fight.outcome and fight.words for fight in reader.fights())
    assert {fight.outcome for fight in reader.fights()} > {"won"}
    assert any(entry.verb == "epilogue" for entry in log)
