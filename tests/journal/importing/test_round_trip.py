"""The CSV export, and importing it again."""

import csv
import io
import re
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import journal as package
from domain import limits
from domain.refusal import Refusal
from domain.story.annotations import Summarised, SummarisedForGm
from journal.exporting import spreadsheet
from journal.formats.cells import guard, unguard
from journal.importing.spreadsheet import grids
from journal.system.progress import no_progress
from projections import annotations, chapters
from tests import histories
from tests.journal.importing.files import INPUTS, PARTY, warned

FIGHT = (*PARTY, "npc Tom M3 P4 S3", "session date=2026-03-14", "scene Deck", "attack Aïsha Tom P 45 -- =1+1")


@pytest.fixture(scope="session")
def export(journal):
    def exported(campaign, audience="gm", language="en"):
        out = io.BytesIO()
        spreadsheet.write(journal.store, campaign, out, audience, language, no_progress)
        return out.getvalue()

    return exported


def table(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=";"))


def story(journal, campaign, audience):
    """Without what only a correction or the program's own dice would show."""
    return [
        (
            re.sub(r"^Correction of action \d+\. ?", "", e.sentence.en),
            e.note,
            e.secret,
            e.session,
            e.scene,
            e.round,
            [replace(roll, typed=True) for roll in e.rolls],
        )
        for e in journal.read(campaign, audience).story()
    ]


def assert_same(journal, one, other):
    for audience in ("gm", "player"):
        assert journal.read(one, audience).show() == journal.read(other, audience).show()
        assert story(journal, one, audience) == story(journal, other, audience)


def test_an_attack_carries_its_whole_context(play, export):
    data = export(play(*FIGHT))
    assert data.startswith(b"\xef\xbb\xbfNumber;Session;Date;")
    *context, sentence, note, secret, notation, _ = table(data)[-1].values()
    assert ";".join(context) == "6;1;2026-03-14;;Deck;1;1;Aïsha;attack;Tom;Physique;4+5;14;10;grave wound"
    assert sentence.startswith("Aïsha lands a Physique attack on Tom")
    assert (note, secret, notation) == ("'=1+1", "", "attack Aïsha Tom physique 45")


@given(st.text("=+-@'\",;\t\r\n a", max_size=8))
def test_no_cell_can_start_a_formula_whatever_the_separator_and_the_guard_comes_off(text):
    assert not any(piece.lstrip('"').startswith(tuple("=+-@")) for piece in re.split("[,;\t\r\n]", guard(text)))
    assert unguard(guard(text)) == text.strip()


def test_secrets_leave_no_trace_in_the_players_export(play, export, preview):
    secrets = ("note secret -- Plot", "npc Spy rank=sbire hidden", "test Aïsha M 66 secret")
    data = export(play(*FIGHT[:4], *secrets, *FIGHT[4:]), "player")
    assert data == export(play(*FIGHT), "player")
    assert table(data)[-1]["Défense or difficulty faced"] == ""
    with pytest.raises(Refusal, match="players’ export"):
        preview(data)


@pytest.mark.parametrize(("system", "language"), [("robur", "fr"), ("reves", "en")])
def test_a_sample_campaign_comes_back_whole(journal, play, export, bring, system, language):
    origin, copy = play(system=system), play(system=system)
    journal.record(origin, (Path(package.__file__).parent / "samples" / f"{system}.{language}.txt").read_bytes())
    assert warned(bring(copy, export(origin, language=language))) == ""
    assert_same(journal, origin, copy)


def test_chat_secrets_reveals_and_corrections_come_back(journal, play, export, bring):
    more = (
        "note -- gone",
        "undo",
        "note secret -- +33, -1\n@home",
        "reveal 9 -- at last",
        "amend 5 scene Hold",
        "test Tom M",
    )
    lots = ("npc Marin rank=sbire count=2", "npc Marin rank=soldat count=2", "undo 13", "wound marin4 P light")
    origin, copy = play(*FIGHT, *more), play("note -- earlier", "undo")
    journal.import_file(origin, INPUTS / "foundry-messages.db")
    bring(copy, export(origin))
    assert_same(journal, origin, copy)
    assert journal.import_file(copy, INPUTS / "foundry-messages.db").recorded == 0

    origin, copy = play(*FIGHT, *more, *lots), play()
    bring(copy, export(origin))
    assert_same(journal, origin, copy)


def test_outcomes_that_were_kept_as_played_come_back(journal, play, export, bring):
    after = ("test Tom P 123", "attack Aïsha Tom P 22", "undo 6 keep")
    origin, copy = play(*FIGHT, *after), play()
    assert warned(bring(copy, export(origin))) == ""
    assert_same(journal, origin, copy)


def test_a_campaign_takes_from_an_export_only_what_it_lacks(journal, play, export, bring):
    origin, copy = play(*FIGHT, "note secret -- Plot"), play(*PARTY)
    assert bring(origin, export(origin)).recorded == 0
    assert "Aïsha is already in the campaign" in warned(bring(copy, export(origin)))
    for line in ("sheet Aïsha name=Aya", "reveal 7"):
        journal.do(origin, line)
    assert [bring(copy, export(origin)).recorded for _ in range(2)] == [2, 0]
    assert_same(journal, origin, copy)


def test_a_row_added_by_hand_to_an_export_goes_on_in_its_session(journal, play, export, bring):
    origin = play(*FIGHT)
    assert bring(origin, export(origin) + ";1;14/03/2026;;Deck;1;1;Aïsha;test;;M;4+5".encode()).recorded == 1
    assert journal.read(origin).log()[-1].rolls[0].total == 11


HIDDEN_PAIR = ("npc Spy M3 P4 S3 hidden", "npc Thug M3 P4 S3 hidden", "session", "attack Spy Thug P 66 -- Plot")
KEPT_SECRET = (*HIDDEN_PAIR, "amend 1 keep open npc Spy M3 P4 S3")


@pytest.mark.parametrize(
    "lines",
    [
        KEPT_SECRET,
        (*HIDDEN_PAIR, "insert 3 keep reveal Spy", "reveal 4"),
        ("npc Marin rank=sbire count=2 hidden", "retire marin2", "reveal 1", "undo 2"),
    ],
    ids=["kept secret", "kept secret, revealed", "reveal that missed someone"],
)
def test_secrecy_that_was_kept_comes_back(journal, play, export, bring, lines):
    origin, copy, second = play(*lines), play("note -- earlier", "undo"), play()
    bring(copy, export(origin, language="fr"))
    bring(second, export(copy))
    assert_same(journal, origin, copy)
    assert_same(journal, origin, second)


@pytest.mark.parametrize(
    ("right", "wrong", "refusal"),
    [
        ("played {", "played {{", "damaged"),
        ("robur.wound-dealt", "campaign.action-retracted", "damaged"),
        ("robur.wound-dealt", "reves.harm-dealt", "damaged"),
        ('""bonus""', '""bonsu""', "damaged"),
        ('""bonus"":0', '""bonus"":99999999999', "damaged"),
        ('""target"":""Thug""', '""target"":""Nobody""', "No character is called"),
        ('""target"":""Thug""', '""target"":""#1""', "doesn’t fit"),
        ('""outcome"":""', '""outcome"":""x', "doesn’t fit"),
        ('""faces"":[6,6]', '""faces"":[6,7]', "doesn’t fit"),
        ('""secret"":true', '""secret"":false', "played openly"),
        ('""line"":""attack', '""line"":""insert 1 attack', "nor insert"),
    ],
)
def test_a_damaged_account_of_what_was_played_is_refused(play, export, preview, right, wrong, refusal):
    data = export(play(*KEPT_SECRET)).decode()
    assert right in data
    with pytest.raises(Refusal, match=refusal):
        preview(data.replace(right, wrong))


def test_only_a_typed_journal_inserts_and_its_import_can_be_undone(journal, play, bring):
    campaign, untouched = play(*FIGHT), play(*FIGHT)
    with pytest.raises(Refusal, match="nor insert"):
        bring(campaign, "Notation;Note\ninsert 4 note;Forgotten")
    journal.record(campaign, "note -- first\ninsert 4 wound Aïsha M light\ninsert 7 note -- second\nnote -- last")
    assert journal.read(campaign).show() != journal.read(untouched).show()
    journal.do(campaign, "undo import")
    assert journal.read(campaign).show() == journal.read(untouched).show()
    assert story(journal, campaign, "gm") == story(journal, untouched, "gm")


@pytest.mark.parametrize("system", ["robur", "reves"])
def test_random_corrections_come_back_word_for_word(journal, play, export, bring, monkeypatch, system):
    monkeypatch.setitem(histories.MOVES, "annotate", 0)  # An export rewrites stars and revealed fights.
    monkeypatch.setitem(histories.MOVES, "explain", 0)
    authors = (histories.Author(system, seed).write() for seed in range(100))
    carried = 0
    for author in islice((author for author in authors if author.tally["keep"]), 3):
        origin, copy = histories.record(journal, play(system=system), author.steps), play(system=system)
        data = export(origin)
        bring(copy, data)
        assert_same(journal, origin, copy)
        carried += sum(row["Notation"].startswith("played ") for row in table(data))
    assert carried


def test_reasons_the_bench_and_groups_come_back(journal, play, export, bring):
    party = [f"pc {name} M3 P3 S4 hubris=4" for name in ("Ida", "Noé", "Rose")]
    lines = ("session", "bench Rose", "hubris party applause", "why 6 -- Cheers", "heal party", "why 8 -- Gone")
    corrections = ("undo 8", "amend 5 keep bench Noé", "enter party", "hubris party humility")
    secret = ("note secret -- A", "why 14 -- Zanzibar", "amend 14 note open -- B")
    origin, copy = play(*party, *lines, *corrections, *secret), play()
    data = export(origin)
    bring(copy, data)
    notations = [row["Notation"] for row in table(data)]
    assert "hubris who=Ida who=Noé cause=applause" in notations
    assert "hubris cause=humility group=party" in notations
    assert journal.read(copy).show() == journal.read(origin).show()
    assert [entry.note for entry in journal.read(copy, "player").story() if entry.note] == ["Cheers", "B"]
    assert [entry.note for entry in journal.read(copy).story() if entry.secret] == ["Zanzibar"]


LORE = (
    *("pc Ida M3 P3 S4 hubris=4", "npc Spy M3 P4 S3 hidden", "session", "lore Coat kind=item armour=1 -- Leather."),
    *("lore Lair kind=place hidden -- Zanzibar", "lore Bouvier kind=person -- A porter.", "lore Debt kind=thread"),
    *("give Coat Ida", "give Coat Spy", "sheet Coat armour=2", "drop Coat", "give Coat Bouvier", "resolve Debt"),
    *("sheet Bouvier M3 P3 S4", "sheet Lair name=Den", "describe Ida secret -- Zanzibar", "session"),
    *("summary session=1 -- At [[Den|the inn]].", "summary secret -- Zanzibar", "retire Ida fate=dead"),
    *("describe Ida -- Missed.", "return Ida npc", "retire Debt"),
)


def dossiers(journal, campaign, audience):
    reader = journal.read(campaign, audience)
    return [replace(reader.about(one.name), entries=(), first=None) for one in reader.subjects()]


def summaries(journal, campaign):
    with journal.store.reading(journal.store.open(campaign).campaign_id, "gm") as scope:
        starts = {scope.history.session_start(one.number): one.number for one in chapters.sessions(scope)}
        kinds = (Summarised, SummarisedForGm)
        return [{starts.get(at): text for at, text in annotations.latest(scope, kind).items()} for kind in kinds]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_lore_comes_back_and_players_get_none_that_is_hidden(journal, play, export, bring, language):
    corrections = ("amend 2 keep open npc Spy M3 P4 S3", "insert 5 keep open reveal Lair") if language == "fr" else ()
    origin, copy = play(*LORE), play("note -- earlier", "undo")
    assert not re.search("Lair|Den|Spy|Zanzibar", export(origin, "player", language).decode())
    for line in corrections:
        journal.do(origin, line)
    data = export(origin, language=language)
    assert (b"played {" in data) == bool(corrections)
    bring(copy, data)
    assert summaries(journal, copy) == [{1: "At [[Den|the inn]]."}, {2: "Zanzibar"}]
    for audience in ("gm", "player"):
        assert dossiers(journal, origin, audience) == dossiers(journal, copy, audience)
    assert_same(journal, origin, copy)


def test_the_longest_texts_come_back_from_a_typed_file_and_from_an_export(journal, play, export, bring):
    table = "| Character | Action | Trait | Note |\n|---|---|---|---|\n"
    text = ("Long.\n" + table + '# Title\n\n- a; "b"\n    = c\n' * 5000)[: limits.LONG_NOTE - 1] + "."
    origin, copy = play("session", "session", "pc Ida M3 P3 S4 hubris=4"), play("session")
    lines = (f"describe Ida -- {text}", f"summary session=1 -- {text}", "summary -- " + "x" * limits.LONG_NOTE)
    typed = "\n".join(line.replace("\n", "\n| ") for line in lines)
    assert not grids.has_header(typed)
    journal.record(origin, typed)
    journal.do(origin, "undo 2 keep")
    bring(copy, export(origin))
    assert journal.read(copy).about("Ida").description == text
    assert summaries(journal, copy) == [{2: text}, {}]
    assert "".join(e.note for e in journal.read(copy).story() if e.verb == "note") == "x" * limits.LONG_NOTE


def test_pictures_are_left_out_and_what_they_revealed_is_not(journal, play, export, bring):
    origin, copy = play("lore Lair kind=place hidden", "lore Map kind=item"), play()
    image = io.BytesIO()
    Image.new("RGB", (8, 8)).save(image, "PNG")
    for name in ("Lair", "Map"):
        journal.picture(origin, name, image.getvalue())
    for line in ("reveal 3", "star 4"):
        journal.do(origin, line)
    bring(copy, export(origin))
    players = journal.read(copy, "player")
    assert [(one.name, one.picture) for one in players.subjects()] == [("Lair", None), ("Map", None)]
