from uuid import uuid4

import pytest

from journal import Refusal
from journal.commands import prepared_dossiers
from journal.queries import dossiers, pictures, prepared_subjects
from tests.photos import plain

START = ("pc Ada M3 P3 S4 hubris=4", "session")


def waiting(journal, campaign, audience="gm"):
    return journal.read(campaign, audience).ask(prepared_subjects.every)


def write(journal, campaign, item, name, part, line):
    prepared_dossiers.write(journal.store, journal.store.ids(campaign)[0], item.id, name, part, line)


def test_a_prepared_foes_dossier_is_unseen_then_theirs_after_a_backup(journal, play, tmp_path):
    campaign = play(*START)
    journal.prep(campaign, "Porte", "pnj Garde rang=sbire nombre=2 caché")
    _, item = journal.prep(campaign, "Cour", 'pnj Garde rang=sbire nombre=2 caché\nrévéler "Garde 2"')
    players = journal.read(campaign, "player")
    before = players.log(), players.overview()
    for part, words in (
        ("description", "-- Short."),
        ("description", "-- Tall.\n\nVery."),
        ("secret", "secret -- A spy."),
    ):
        write(journal, campaign, item, "Garde 2", part, f'describe "Garde 2" {words}')
    prepared_dossiers.attach(journal.store, journal.store.ids(campaign)[0], item.id, "Garde 2", plain())
    *others, foe = waiting(journal, campaign)
    assert [one.picture for one in others] == [None] * 3
    assert foe.parts == {"description": "Tall.\n\nVery.", "secret": "A spy.", "picture": foe.picture}
    assert len(foe.item.lines) == 5
    assert journal.read(campaign).ask(pictures.shown, foe.picture)
    assert not players.ask(pictures.shown, foe.picture)
    assert not waiting(journal, campaign, "player")
    assert (players.log(), players.overview()) == before

    journal.export(campaign, tmp_path / "backup.jsonl")
    copy = journal.restore(tmp_path / "backup.jsonl", name=uuid4().hex).name
    journal.play(copy, "Porte")
    journal.play(copy, "Cour")
    assert not waiting(journal, copy)
    seen = journal.read(copy, "player")
    (name,) = [one.name for one in seen.ask(dossiers.subjects) if one.kind == "npc"]
    assert (seen.about(name).description, seen.about(name).secret) == ("Tall.\n\nVery.", None)
    assert seen.ask(pictures.shown, foe.picture)
    assert journal.read(copy).about(name).secret == "A spy."
    journal.do(copy, "undo")
    assert waiting(journal, copy)[-1].parts == foe.parts
    assert not seen.ask(pictures.shown, foe.picture)


def test_the_other_game_and_a_foe_who_is_not_there(journal):
    journal.new(campaign := uuid4().hex, "reves")
    (item,) = journal.prep(campaign, "Vue", "élément Tour genre=lieu caché -- Haute.")
    assert waiting(journal, campaign)[0].parts == {"description": "Haute."}
    write(journal, campaign, item, "Tour", "description", "décrire Tour -- Basse.")
    with pytest.raises(Refusal, match="no longer waits"):
        write(journal, campaign, item, "Pont", "description", "décrire Pont -- Long.")
    journal.play(campaign, "Vue")
    assert journal.read(campaign).about("Tour").description == "Basse."
