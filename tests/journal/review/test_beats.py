"""The timeline, the beats of a game session, and its highlights."""

import pytest

from domain.games.registry import GAMES
from domain.model.wording import AUDIENCES
from domain.refusal import Refusal
from journal.queries.fights import exposure_of
from journal.queries.timeline import timeline
from journal.review.beats import beats
from tests.histories import Author, record

CAST = ("pc Ada M3 P3 S4 hubris=6 anyway", "pc Bo M3 P3 S4 hubris=4 anyway", "npc Tom M4 P3 S3 anyway")


def reasons(reader, session=None):
    return [(highlight.action, highlight.reason) for highlight in reader.highlights(session)]


def test_landmarks_are_on_the_timeline_and_among_the_highlights(journal, play):
    lines = (
        "session Storm",
        "hubris Ada +2",
        "hubris Bo -4",
        "rescue Bo Ada",
        "note -- Dawn",
        "star 8",
        "session",
        "retire Bo",
    )
    reader = journal.read(play(*CAST, *lines))
    assert reasons(reader) == [(5, "threshold"), (6, "threshold"), (7, "rescue"), (8, "starred"), (11, "fate")]
    before, first, second = reader.ask(timeline)
    assert [one.label.fr for one in reader.highlights()[:2]] == ["Devient Némésis", "Devient Humble"]
    assert [*first.landmarks, *second.landmarks] == reader.highlights()
    assert [(p.who, p.arrives, p.gauges[0].value) for p in before.points] == [(0, True, 6), (1, True, 4)]
    assert (first.title, [(p.action, p.name, p.leaves) for p in second.points]) == ("Storm", [(11, "Bo", True)])
    assert [beat.number for beat in reader.ask(beats, 1).beats] == [4, 5, 6, 7, 8]
    assert reader.ask(beats, 1).beats[1].moves[0].end.en == "Némésis"
    with pytest.raises(Refusal, match="no game session 3"):
        reader.ask(beats, 3)


def test_a_dozen_are_kept_and_every_landmark(journal, play):
    rolls = ["test Bo mental 11"] + ["test Bo mental 12"] * 14 + ["test Bo mental 34"]
    campaign = play(*CAST, "session", *rolls, "joker Bo glory")
    assert reasons(journal.read(campaign)) == [(n, "unlikely") for n in (5, *range(10, 20))] + [(21, "joker")]
    for number in range(5, 19):
        journal.do(campaign, f"star {number}")
    assert reasons(journal.read(campaign)) == [(n, "starred") for n in range(5, 19)]


def test_players_highlights_come_only_from_what_they_know(journal, play):
    campaign = play(*CAST, "session", "note secret -- Plot", "star 5", "test Tom mental 11 public")
    assert reasons(journal.read(campaign)) == [(5, "starred"), (7, "unlikely")]
    assert reasons(journal.read(campaign, "player")) == []


def test_a_star_follows_an_amendment_and_the_story_is_the_corrected_one(journal, play):
    campaign = play(*CAST, "session", "hubris Bo +1", "hubris Bo +1", "star 5", "session", "amend 5 hubris Bo -1")
    reader = journal.read(campaign)
    assert [entry.number for entry in reader.log() if entry.starred] == [9]
    moved = [(beat.number, move.before, move.after) for beat in reader.ask(beats, 1).beats for move in beat.moves]
    assert moved == [(9, 4, 3), (6, 3, 4)]
    assert "Correction" not in reader.ask(beats, 1).beats[1].text.en
    assert [reader.show(6, corrected=how)[1].values["hubris"] for how in (False, True)] == [6, 4]
    journal.do(campaign, "unstar 9")
    assert not any(entry.starred for entry in reader.log())


def test_a_game_session_holds_nothing_from_the_next(journal, play):
    campaign = play(*CAST, "session", "attack Ada Tom physique 55", "attack Tom Bo mental 123")
    earlier = journal.read(campaign).ask(beats, 1)
    for line in ("session", "wound Ada mental mortal", "sheet Bo name=Cy", "pc Di M3 P3 S4 hubris=4 anyway"):
        journal.do(campaign, line)
    assert journal.read(campaign).ask(beats, 1) == earlier


@pytest.mark.parametrize("system", GAMES)
def test_beats_and_points_add_up_to_the_sheets(journal, play, system):
    campaign = record(journal, play(system=system), Author(system, 0).write().steps)
    for reader in (journal.read(campaign, audience) for audience in AUDIENCES):
        gauges = {}
        for chapter in reader.ask(timeline):
            told = reader.ask(beats, chapter.number)
            sheets = dict(told.sheets)
            for beat in told.beats:
                sheets |= beat.sheets
                assert all(who in sheets for who in beat.involves)
            gauges |= {point.who: None if point.leaves else point.gauges for point in chapter.points}
            pcs = {who: sheet for who, sheet in sheets.items() if sheet and sheet.kind == "pc"}
            assert {who: shown for who, shown in gauges.items() if shown is not None} == {
                who: tuple(figure for figure in sheet.figures if figure.role == "gauge") for who, sheet in pcs.items()
            }
        assert sorted(filter(None, sheets.values()), key=lambda sheet: sheet.order) == reader.show()


@pytest.mark.parametrize("system", GAMES)
def test_the_samples_have_stars_and_a_revealed_fight(journal, system):
    reader = journal.read(journal.demo(system).name, "player")
    assert {entry.verb for entry in reader.story() if entry.starred} == {"note"}
    assert sum(reader.ask(exposure_of, fight.number).revealed for fight in reader.fights()) == 1
