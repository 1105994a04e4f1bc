"""A secret game session takes a number, and shows players nothing else."""

import pytest

from domain.refusal import Refusal
from journal.queries.sheets import standing_at
from journal.queries.timeline import timeline
from journal.review.arc import arcs
from journal.review.recap import recap

LINES = (
    'session "Marmot" date=2024-03-09 secret',
    "pc Ada M3 P3 S4 hubris=3 player=Pia",
    'session "Landing"',
    "end session",
    'session "Heron" date=2024-04-09 secret',
    'scene "The quay"',
    "hubris Ada +1",
    'fight "Brawl"',
    "end fight",
    "end session",
    'session "Departure"',
    "note -- They sail",
)


def numbers(journal, campaign, audience="player"):
    return [one.number for one in journal.read(campaign, audience).sessions()]


def test_what_happens_openly_counts_with_the_last_game_session_that_players_know(journal, play):
    campaign = play(*LINES[:9])
    players = journal.read(campaign, "player")
    standing = players.standing()
    assert (standing.session, standing.session_title, standing.in_session) == (2, "Landing", False)
    with pytest.raises(Refusal, match="ame session"):
        journal.do(campaign, "test Ada mental", by="Pia")
    for line in LINES[9:]:
        journal.do(campaign, line)
    assert [chapter.number for chapter in players.ask(timeline)] == [0, 2, 4]
    assert [(e.session, e.scene) for e in players.story() if e.verb == "fight"] == [(2, "The quay")]
    assert [one.session for one in (*players.fights(), *players.drift())] == [2, 2]
    assert players.ask(arcs)[0].sessions == [2, 4]
    assert players.ask(recap, 2).chapter.moves
    assert players.ask(standing_at, session=2).session == 2


@pytest.mark.parametrize("line", ["reveal 5", 'amend 5 open keep session "Heron"'])
def test_it_is_opened_in_its_place(journal, play, line):
    campaign = play(*LINES)
    journal.do(campaign, 'amend 5 session "Herons"')
    assert numbers(journal, campaign) == [2, 4]
    journal.do(campaign, "undo")
    journal.do(campaign, line)
    assert numbers(journal, campaign) == [2, 3, 4]
    assert journal.read(campaign, "player").fights()[0].session == 3
    journal.do(campaign, "undo")
    assert numbers(journal, campaign) == [2, 4]


@pytest.mark.parametrize("played", [2, 9, len(LINES)])
@pytest.mark.parametrize("ending", [".md", ".html", "-published.html"])
def test_players_files_hold_no_title_or_date(journal, play, tmp_path, played, ending):
    campaign, file = play(*LINES[:played]), tmp_path / f"players{ending}"
    if "published" in ending:
        journal.publish(campaign, file)
    else:
        journal.export(campaign, file, audience="player")
    text = file.read_text(encoding="utf-8")
    assert [word for word in ("Ada", "Marmot", "Heron", "2024-0", "March 2024", "April 2024") if word in text] == [
        "Ada"
    ]


@pytest.mark.parametrize(("more", "known"), [((), [2, 4]), (("reveal 5",), [2, 3, 4])])
def test_it_stays_secret_through_a_spreadsheet(journal, play, tmp_path, more, known):
    campaign = play(*LINES, *more)
    journal.export(campaign, tmp_path / "all.csv")
    copy = play()
    journal.import_file(copy, tmp_path / "all.csv")
    for audience in ("gm", "player"):
        ours, theirs = ([(s.title, s.date) for s in journal.read(c, audience).sessions()] for c in (copy, campaign))
        assert ours == theirs
    assert numbers(journal, copy) == known
