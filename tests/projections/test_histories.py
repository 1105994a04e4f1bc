"""A few generated histories on Postgres: every reader and export, against the same history in memory."""

from itertools import product

import pytest

from domain.games.registry import GAMES, OWN
from domain.model.wording import AUDIENCES
from domain.secrets import disclosure
from journal.queries.corrections import draft_of
from journal.review import what_if
from tests.domain.corrections import oracle
from tests.domain.corrections.test_histories import twins_of, watched
from tests.histories import EFFORT, record
from tests.projections.views import assert_alike, everything, exported

HISTORIES = [*product(GAMES, range(2 * EFFORT)), *product([OWN], range(1, EFFORT + 1))]


def recorded(journal, play, author):
    return record(journal, play(system=author.game), author.steps)


@pytest.mark.parametrize(("system", "seed"), HISTORIES)
def test_every_reader_equals_the_refolded_story_and_keeps_its_secrets(journal, play, tmp_path, system, seed):
    author = watched(system, seed)
    memory, campaign = author.memory, recorded(journal, play, author)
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
    if system == OWN:
        _reads_its_past_and_restores_whole(journal, campaign, seen, tmp_path)


def _reads_its_past_and_restores_whole(journal, campaign, seen, folder):
    """Each action is met under the definition of its day: as a form, in a what-if and in the GM's files."""
    gm = journal.read(campaign)
    for entry in gm.story():
        if entry.verb in ("test", "attack", "joker"):
            assert gm.ask(draft_of, entry.number).verb.key == entry.verb
    for fight in gm.fights():
        for step in gm.replay(fight.number):
            assert gm.ask(what_if.changes, fight.number, step) or step.verb != "attack"
    for ending in (".md", ".html"):
        assert "up_to" not in exported(journal, campaign, ending, "gm")
    journal.export(campaign, folder / "backup.jsonl")
    copy = journal.restore(folder / "backup.jsonl", name=f"{campaign} again").name
    assert [everything(journal.read(copy, audience)) for audience in AUDIENCES] == seen


@pytest.mark.parametrize(("system", "seed"), HISTORIES)
def test_the_export_of_a_history_imports_again(journal, play, tmp_path, system, seed):
    author = watched(system, seed)
    origin, copy = recorded(journal, play, author), play(system=author.game)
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
@pytest.mark.parametrize("system", [*GAMES, OWN])
def test_secrets_and_their_corrections_leave_no_trace(journal, play, system, seed):
    plain, rich = (recorded(journal, play, author) for author in twins_of(system, seed))
    assert_alike(journal, plain, rich)
    assert (
        journal.read(plain, "player").overview().change_counter
        == journal.read(rich, "player").overview().change_counter
    )
