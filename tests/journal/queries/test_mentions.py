"""A dossier lists every entry that names its subject, and no other."""

from pathlib import Path

import pytest

from journal.queries.dossiers import dossier
from tests.projections.views import everything

START = ('pc "Ida Roux" M3 P3 S4 hubris=4', 'lore "Octave Bouvier" kind=person', "session")


def notes(reader, name):
    return [entry.note for entry in reader.about(name).entries if entry.verb == "note"]


def test_common_words_mention_no_one_and_are_not_held(journal, play):
    lines = (Path(__file__).parents[2] / "inputs/common-words.txt").read_text(encoding="utf-8").splitlines()
    campaign = play(*lines)
    gm, players = (journal.read(campaign, audience) for audience in ("gm", "player"))
    assert [f"note -- {entry.note}" for entry in players.log()[-4:]] == lines[-4:]
    mentioned = {one.name: one.mentions[1:] for one in gm.dossiers()}
    assert mentioned == {"Pierre": [], "Hope": [], "Quay Nine": [9], "Rose": [9]}


@pytest.mark.parametrize(
    ("name", "kind", "naming", "others"),
    [
        ("Le Havre", "place", ["Ils vont au Havre.", "Le quai du Havre."], ["Un havre de paix."]),
        ("Les Trois Ponts", "place", ["Rendez-vous aux Trois Ponts."], ["Il y a trois ponts.", "Trois coups."]),
        ("Le vieux port", "place", ["Ils vont au vieux port.", "Du vieux port, rien."], ["Un vieux port."]),
        ("The Albatross", "item", ["Our Albatross."], ["An albatross."]),
        ("Docteur Jeanne Émery", "person", ["Jeanne rit.", "Emery aussi."], ["Docteur, vite !"]),
        ("M. Jean Roy", "person", ["Jean rit."], ["M. Dupont rit."]),
        ("Pierre", "person", ["Pierre rit.", "pierre rit"], ["Une pierre tombe."]),
    ],
)
def test_the_ways_to_name_a_subject(journal, play, name, kind, naming, others):
    said = [f"note -- {text}" for text in (*naming, *others)]
    assert notes(journal.read(play(f'lore "{name}" kind={kind}', *said), "player"), name) == naming
    hidden = journal.read(play(f'lore "{name}" kind={kind} hidden', *said))
    assert {entry.note for entry in hidden.log() if entry.held} >= set(naming)


def test_titles_and_reasons_mention_too(journal, play):
    titled = ('session "Chez Octave"', 'scenario "Bouvier’s will"', 'scene "Octave lies"', 'fight "Octave’s men"')
    reasons = ("test Ida mental 33", "why 8 -- Octave winks.", "test Ida mental 33", "why 10 -- Octave coughs.")
    campaign = play(*START, *titled, *reasons, "why 10 -- A draught.", 'session secret "Octave’s end"')
    gm, players = (journal.read(campaign, audience) for audience in ("gm", "player"))
    assert (gm.about("Octave").mentions, players.about("Octave").mentions) == (
        [2, 4, 5, 6, 7, 8, 13],
        [2, 4, 5, 6, 7, 8],
    )
    assert players.ask(dossier, "Octave", limit=2).mentions == [7, 8]
    journal.do(campaign, "reveal 13")
    journal.do(campaign, 'amend 6 scene "A lie"')
    assert players.about("Octave").mentions == [2, 4, 5, 7, 8, 13]


@pytest.mark.parametrize(
    ("namesake", "octaves", "its_own"),
    [
        ('"Marie Bouvier" kind=person', ["Bouvier before."], []),
        ("Bouvier kind=place", ["Bouvier before."], ["Bouvier after."]),
        ('"Marie Bouvier" kind=person hidden', ["Bouvier before.", "Bouvier after."], []),
        ("Bouvier kind=place hidden", ["Bouvier before.", "Bouvier after."], []),
    ],
)
def test_a_later_namesake_takes_no_earlier_entry(journal, play, namesake, octaves, its_own):
    campaign = play(*START, "note -- Bouvier before.", f"lore {namesake}", "note -- Bouvier after.")
    gm, players = (journal.read(campaign, audience) for audience in ("gm", "player"))
    assert notes(gm, "Octave") == notes(players, "Octave") == octaves
    assert notes(gm, namesake.partition(" kind")[0].strip('"')) == its_own
    if "hidden" in namesake:
        plain = play(*START, "note -- Bouvier before.", "note -- Bouvier after.")
        assert repr(everything(players)).replace(campaign, plain) == repr(everything(journal.read(plain, "player")))
        journal.do(campaign, "reveal 5")
        assert notes(gm, "Octave") == notes(players, "Octave") == octaves


@pytest.mark.parametrize("padding", [0, 95])
def test_a_first_appearance_is_the_game_session_of_the_first_mention(journal, play, padding):
    second = ("describe Octave -- Thin.", "npc Spy M3 P3 S3 hidden", "session", *["note -- Rain."] * padding)
    third = ("session", "lore Brest kind=place", "lore Quay kind=place", "note -- Octave, Quay.", "reveal Spy")
    reader = journal.read(play(*START, *second, "note -- Octave is in Brest.", *third, "note -- Octave, Brest."))
    wanted = {"Octave Bouvier": 2, "Brest": 2, "Quay": 3, "Spy": 3, "Ida Roux": None}
    assert {one.name: one.first.session for one in reader.dossiers()} == wanted
    assert {name: reader.ask(dossier, name, limit=1).first.session for name in wanted} == wanted


def test_a_description_can_be_emptied(journal, play):
    written = ("describe Octave -- Thin.", "describe Octave secret -- A spy.")
    campaign = play(*START, *written, "describe Octave", "describe Octave secret")
    gm, players = (journal.read(campaign, audience) for audience in ("gm", "player"))
    assert (gm.about("Octave").description, gm.about("Octave").secret) == ("", "")
    assert "Thin" not in repr(everything(players))
    assert players.log()[-1].text.en == "The text about Octave Bouvier is removed."
    journal.do(campaign, "undo 6")
    assert players.about("Octave").description == "Thin."
