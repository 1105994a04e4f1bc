"""A few generated histories on Postgres: every reader and export, against the same history in memory."""

import pytest

from domain.games.registry import GAMES
from domain.model.wording import AUDIENCES
from domain.secrets import disclosure
from tests.domain.corrections import oracle
from tests.domain.corrections.test_histories import Watched
from tests.histories import EFFORT, Author, record, twins
from tests.projections.views import assert_alike, everything, exported

SEEDS = range(2 * EFFORT)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", GAMES)
def test_every_reader_equals_the_refolded_story_and_keeps_its_secrets(journal, play, system, seed):
    author = Author(system, seed, Watched(system)).write()
    memory, campaign = author.memory, record(journal, play(system=system), author.steps)
    gm, players = readers = [journal.read(campaign, audience) for audience in AUDIENCES]
    for reader in readers:
        lines, log = memory.lines(reader.audience), reader.log()
        assert [entry.number for entry in log] == list(range(1, len(lines) + 1))
        for entry, line in zip(log, lines, strict=True):
            assert entry.sentence.en.removesuffix(" (Kept as played.)").endswith(line.told.sentence.en)
            assert (entry.note, entry.rolls, entry.retracted) == (memory.note(line), line.told.rolls, line.retracted)
        story = [m.action.number for m in memory.moments if reader is gm or not m.action.head.secret]
        assert [e.number for e in reader.story()] == [n if reader is gm else memory.numbers[n] for n in story]
        assert reader.show() == list(disclosure.sheets(memory.game, memory.moments[-1].after, reader.audience).values())
    assert players.overview().change_counter == memory.change_counter
    past = [players.show(at) for at in memory.numbers.values()]
    assert past == [list(memory.shown_at(number).values()) for number in memory.numbers]

    seen = [everything(reader) for reader in readers]
    told = memory.oracle.told(memory.moments)
    # Files and statistics are full of large numbers of their own, so only names and words are looked for.
    files = [exported(journal, campaign, ending, "player") for ending in (".md", ".csv", ".html")[: 2 + (seed == 0)]]
    read = {marker for marker in oracle.markers(repr([seen[1], files])) if isinstance(marker, str)}
    assert read & told
    assert not read - told

    assert journal.verify(campaign)[0].faults == []
    journal.rebuild(campaign)
    assert [everything(reader) for reader in readers] == seen


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", GAMES)
def test_the_export_of_a_history_imports_again(journal, play, tmp_path, system, seed):
    origin, copy = record(journal, play(system=system), Author(system, seed).write().steps), play(system=system)
    journal.export(origin, tmp_path / "story.csv")
    journal.import_file(copy, tmp_path / "story.csv")
    for audience in AUDIENCES:
        one, other = (journal.read(campaign, audience) for campaign in (origin, copy))
        assert one.show() == other.show()
        told, again = (
            [
                (e.note, e.secret, e.starred and (e.secret or audience == "player"))
                for e in r.story()
                if e.category not in ("annotation", "note")
            ]
            for r in (one, other)
        )
        assert told == again
        notes, copied = ({(e.note, e.secret) for e in r.story() if e.note} for r in (one, other))
        assert notes <= copied


@pytest.mark.parametrize("seed", range(EFFORT))
@pytest.mark.parametrize("system", GAMES)
def test_secrets_and_their_corrections_leave_no_trace(journal, play, system, seed):
    plain, rich = (record(journal, play(system=system), author.steps) for author in twins(system, seed))
    assert_alike(journal, plain, rich)
    assert (
        journal.read(plain, "player").overview().change_counter
        == journal.read(rich, "player").overview().change_counter
    )
