"""`sheet NAME alias=OTHER` and `sheet NAME kind=KIND`."""

import pytest

from domain.refusal import Refusal
from journal.queries.dossiers import subjects
from tests.projections.views import attempt, everything

START = ('pc "Ida Roux" M3 P3 S4 hubris=4', 'lore "Octave Bouvier" kind=person', "session")


def found(reader, search):
    return [one.name for one in reader.ask(subjects, search=search)]


def test_an_alias_is_mentioned_found_and_bound_like_any_name(journal, play):
    aliases = ('sheet Octave alias="The Notary" alias=Judas', "fiche Ida surnom=Sparrow")
    lines = ("describe Judas -- Thin.", "test Spar mental 33", "sheet the notary M3 P3 S3", "test Judas mental 33")
    campaign = play(*START, "note -- Judas follows Sparrow.", *aliases, *lines, "sheet Ida name=Irma")
    players = journal.read(campaign, "player")
    octave, ida = players.about("Judas"), players.about("Sparrow")
    assert (octave.name, octave.aliases, octave.mentions) == (
        "Octave Bouvier",
        ("Judas", "The Notary"),
        [2, 4, 5, 7, 9, 10],
    )
    assert (ida.aliases, ida.former_names, ida.mentions) == (("Sparrow",), ("Ida Roux",), [1, 4, 6, 8, 11])
    assert [found(players, search) for search in ("the not", "roux", "%")] == [["Octave Bouvier"], ["Irma"], []]


@pytest.mark.parametrize("made", ["lore Orlave kind=person hidden", "npc Orlave M3 P3 S3 hidden"])
def test_an_alias_is_as_secret_as_its_subject(journal, play, made):
    plain, campaign = play(*START), play(*START, made, "sheet Orlave alias=Heron", "note -- Heron waits.")
    players = journal.read(campaign, "player")
    assert repr(everything(players)).replace(campaign, plain) == repr(everything(journal.read(plain, "player")))
    assert (journal.read(campaign).log()[-1].held, found(players, "heron")) == (True, [])
    journal.do(campaign, "reveal Heron")
    journal.do(campaign, "note -- Heron bows.")
    assert (players.about("Orlave").aliases, players.about("Orlave").entries[-1].note) == (("Heron",), "Heron bows.")


def test_an_alias_follows_corrections(journal, play):
    campaign = play(*START, "sheet Octave alias=Judas", "note -- Judas and Brutus.", "describe Judas -- Thin.")
    players = journal.read(campaign, "player")
    journal.do(campaign, "amend 4 sheet Octave alias=Brutus")
    assert (players.about("Octave").aliases, found(players, "judas")) == (("Brutus",), [])
    journal.do(campaign, "undo 7")
    journal.do(campaign, "undo 4")
    assert (players.about("Octave").aliases, players.about("Octave").description) == ((), "Thin.")
    assert "No character" in attempt(journal.do, campaign, "describe Brutus -- Fat.").en


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sheet Ida alias=judas", "already another name for Octave Bouvier"),
        ("lore Sparrow kind=place", "already another name for Ida Roux"),
        ("npc Judas M3 P3 S3", "already another name for Octave Bouvier"),
        ('sheet Ida alias="Octave Bouvier"', "lore is already called"),
        ("sheet Octave alias=Judas", "Nothing would change"),
        ("sheet Ida alias=12", "only digits"),
        ('sheet Ida alias="Orlave’s maid"', "something hidden"),
        ("sheet Ida kind=place", "is not lore"),
        ("sheet Coat kind=place", "Drop it first"),
        ("sheet Octave kind=place armour=1", "Only an item"),
        ("sheet Ida " + " ".join(f"alias=Ida{n}" for n in range(30)), "at most 30"),
    ],
)
def test_refusals(journal, play, line, cause):
    more = ("lore Orlave kind=person hidden", "lore Coat kind=item", "give Coat Ida")
    campaign = play(*START, "sheet Octave alias=Judas", "sheet Ida alias=Sparrow", *more)
    with pytest.raises(Refusal, match=cause):
        journal.do(campaign, line)


@pytest.mark.parametrize("system", ["robur", "reves", "alice"])
def test_a_kind_changes_and_takes_its_own_values_with_it(journal, play, system):
    lines = ('lore "Anne Roy" kind=thread clock=4', "note -- Anne sings.", "fiche Anne genre=figurant alias=Lark")
    campaign = play(*lines, system=system)
    anne = journal.read(campaign, "player").about("Lark")
    assert (anne.kind, anne.sheet.clock, anne.mentions) == ("person", None, [1, 2, 3])
    journal.do(campaign, "sheet Lark kind=place")
    assert journal.read(campaign).about("Anne").mentions == [1, 3, 4]
    journal.do(campaign, "undo 4")
    journal.do(campaign, "undo 3")
    assert journal.read(campaign).about("Anne").sheet.clock.segments == 4


@pytest.mark.parametrize("file", ["journal.csv", "journal.jsonl"])
def test_both_survive_an_export_and_a_backup(journal, play, tmp_path, file):
    hidden = ("lore Orlave kind=person hidden", "sheet Orlave alias=Heron", "note -- Heron waits.")
    campaign = play(*START, "sheet Octave alias=Judas kind=faction", "sheet Ida alias=Sparrow", *hidden)
    journal.export(campaign, tmp_path / file)
    if file.endswith("csv"):
        journal.import_file(copy := play(), tmp_path / file)
    else:
        copy = journal.restore(tmp_path / file, name=f"{campaign} again").name
    for audience in ("gm", "player"):
        was, now = (journal.read(one, audience).dossiers() for one in (campaign, copy))
        assert [(d.name, d.kind, d.aliases, d.mentions) for d in now] == [
            (d.name, d.kind, d.aliases, d.mentions) for d in was
        ]


def test_the_alias_of_a_prepared_foe_is_hidden_with_them(journal, play):
    campaign = play(*START)
    journal.prep(campaign, "Deep", "npc Kraken M3 P3 S3 hidden\nsheet Kraken alias=Leviathan\ntest Leviathan mental 33")
    journal.do(campaign, "note -- Leviathan stirs.")
    assert journal.read(campaign).log()[-1].held
    journal.play(campaign, "Deep")
    assert journal.read(campaign).about("Leviathan").mentions == [4, 5, 6, 7]
