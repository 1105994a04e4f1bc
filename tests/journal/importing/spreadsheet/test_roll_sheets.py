import tracemalloc
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.refusal import Refusal
from journal.importing import Options, last_file
from journal.importing.headers import headers
from journal.importing.spreadsheet import grids
from tests.journal.importing.files import INPUTS, texts, warned, workbook

SHEET = (INPUTS / "rolls-sheet.csv").read_bytes()
COLUMNS = {"Episode": "Séance", "type of roll": "Action", "Total Value": "total", "Natural Value": "Note"}
NAMED = Options(columns=COLUMNS, unjudged=True)
OURS = "Session;Date;Character;Action;Trait;Dice\n{};{};Aïsha;test;Physique;4+5\n;;Aïsha;test;Mental;2+3\n"


def test_a_groups_own_sheet(journal, bring, campaign):
    reader = journal.read(campaign)
    sheets = reader.standing().sheets
    report = bring(campaign, SHEET, options=NAMED)
    assert [session.title for session in reader.sessions()] == ["S1E01", "S1E02"]
    assert [entry.note for entry in reader.log() if entry.note] == [
        "Natural Value: 11",
        "Haggling — Nat20 — Natural Value: 20 — With advantage",
        "Balance — Unknown — Natural Value: Unknown",
    ]
    assert "Maelle rolls Balance: 14." in texts(report)[1]
    assert "Tobin" in texts(report)[2]
    assert "left out: “Time”." in warned(report)
    assert reader.standing().sheets == sheets
    assert (report.recorded, bring(campaign, SHEET, options=NAMED).recorded) == (5, 0)
    with pytest.raises(Refusal, match="already imported, but with other rows or other columns"):
        bring(campaign, SHEET, options=Options(columns=COLUMNS | {"Time": "Note"}, unjudged=True))


def test_the_next_sheet_with_the_same_headers_is_read_as_the_last(journal, play, bring):
    campaign, sheet = play(), "Joueur,Valeur,Écran,Heure\nAnn,3,,20h\n"
    columns = {"Joueur": "Personnage", "Valeur": "Total", "Écran": "Secret", "Heure": ""}
    bring(campaign, sheet, options=Options(columns=columns, unjudged=True))
    grown = bring(campaign, sheet.replace("Écran", "ecran") + "Bob,77,x,21h\nEve,5,,22h\n")
    assert (grown.recorded, grown.skipped) == (2, 1)
    assert "“ecran” is Secret, “Heure” is left out, the rows are logged without judging." in warned(grown)
    assert [entry.text.en for entry in journal.read(campaign, "player").story()][-2:] == [
        "Ann rolls dice: 3.",
        "Eve rolls dice: 5.",
    ]

    bring(campaign, "Valeur,Joueur,Écran,Heure\n8,Zoe,,23h\n", options=Options(columns={"heure": "Note"}))
    bring(campaign, "Valeur,Joueur,Écran,Heure\n9,Max,,0h\n")
    assert [entry.note for entry in journal.read(campaign).story()][-2:] == ["23h", "0h"]
    assert "without judging" not in warned(bring(campaign, sheet, dry_run=True, options=Options(unjudged=False)))
    with pytest.raises(Refusal, match="Name its columns"):
        bring(campaign, sheet.replace("Heure", "Lieu"))
    while last_file(journal.store, campaign):
        journal.do(campaign, "undo import")
    with pytest.raises(Refusal, match="Name its columns"):
        bring(campaign, sheet)


def test_rows_that_would_be_lost_for_want_of_a_named_column_are_warned_of(preview):
    assert "Lines 2, 4: The row has a name but no action" in warned(preview(SHEET, options=Options(unjudged=True)))
    assert "has a name but" not in warned(preview(SHEET, options=NAMED))


@pytest.mark.parametrize(
    ("data", "options", "told"),
    [
        (SHEET, Options(), "Name its columns.*--unjudged"),
        ("Joueur,Jet,Valeur\nAnn,Saut,3\n", Options(), "Name its columns.*--unjudged"),
        (SHEET, Options(columns={"Épisode": "Session", "Totl": "Total"}), "“Totl”. The headers are: “Episode”, “Time”"),
        (SHEET, Options(columns={"Episode": "Evening"}), "“Evening”.*Session, Date"),
        (SHEET, Options(columns={"Episode": "Total", "Time": "Total"}), "“Episode” and “Time” mean the same"),
        ("Who,Total,Visible\nAnn,3,no\n", Options(unjudged=True), "may be about secrets"),
        ("Who,Total,Visible\nAnn,3,no\n", Options(columns={"Visible": "Secret"}), "yes seems to mean that players see"),
        *((OURS.format(1, "").replace("4+5", day), Options(), "become a date") for day in ("04-May", "04/05/2026")),
        (workbook(A=[["Who", "Action", "Dice"], ["Aïsha", "test", date(2026, 5, 4)]]), Options(), "become a date"),
    ],
    ids=range(10),
)
def test_refusals_say_how_to_mend(preview, data, options, told):
    with pytest.raises(Refusal, match=told) as refused:
        preview(data, options=options)
    assert "--" not in refused.value.on_screen.fr


def test_a_sheet_an_evening_with_no_header_of_ours_and_its_secrets(journal, play, bring):
    campaign, head = play("npc Orlave M3 P3 S3 hidden"), ["Joueur", "Valeur", "Écran"]
    data = workbook(
        Orage=[["Nos jets"], head, ["Ann", 2.5], ["Orlave", 18], ["Total", 20.5]],
        Quai=[head, ["Bob", 77, "x"], ["Bob", "Nat1"]],
    )
    assert headers(data)[0] == ("Joueur", ["Ann", "Orlave", "Total"])
    columns = {"Joueur": "Personnage", "Valeur": "Total", "Écran": "Secret"}
    report = bring(campaign, data, options=Options(columns=columns, unjudged=True))
    assert [session.title for session in journal.read(campaign).sessions()] == ["Orage", "Quai"]
    assert [receipt.secret for receipt in report.preview] == [False, False, True, False, True, False]
    assert "2.5" in texts(report)[1]


def test_a_footer_is_no_game_session(preview):
    assert texts(preview(OURS.format(1, "") + "Total;;;;;\n")) == texts(preview(OURS.format(1, "")))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (("7", "2026-03-14"), ("7", "2026-03-15")),
        (("7", ""), ("7", "2026-03-15")),
        (("", "2026-03-14"), ("", "2026-03-15")),
        (("The strom", "2026-03-14"), ("The storm", "2026-03-15")),
        (("1", ""), ("The storm", "")),
    ],
)
def test_a_mended_game_session_goes_in_twice_only_when_asked(bring, campaign, before, after):
    bring(campaign, OURS.format(*before))
    mended = OURS.format(*after)
    previewed = bring(campaign, mended, dry_run=True)
    assert "again" in previewed.offers
    assert "looks already imported" in warned(previewed)
    with pytest.raises(Refusal, match=r"looks already imported.*--again"):
        bring(campaign, mended)
    assert bring(campaign, mended, options=Options(again=True)).recorded == 3
    assert bring(campaign, mended).recorded == 0


def test_a_row_is_refused_by_its_width_before_it_is_split():
    text = "Action;Note\n" + ";" * 20_000_000
    tracemalloc.start()
    with pytest.raises(Refusal, match="more than 200 columns"):
        grids.from_text(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(text)


@pytest.mark.parametrize(
    "typed",
    [
        "note -- We fixed a date, action, note, total\nnote -- And so on",
        "note — Who, date, action, note, total",
        "note -- one, two, three\nnote -- four, five, six",
        'scene "Day one, date, action, note, total"',
        "# session, date, action, note\nsession",
    ],
)
def test_typed_lines_are_no_spreadsheet(typed):
    assert not grids.has_header(typed)


def test_pasted_cells_are_one_whatever_their_headers():
    assert grids.has_header(SHEET.decode())
    assert grids.has_header("Joueur\tJet\tValeur\nAnn\tSaut\t3\nBob\tNage\t4\n")


@pytest.mark.parametrize("name", ["libreoffice.xlsx", "libreoffice.csv"])
def test_the_template_as_libreoffice_saves_it(journal, campaign, name):
    report = journal.import_file(campaign, INPUTS / name)
    reader = journal.read(campaign)
    assert [session.date for session in reader.sessions()] == ["2026-03-14", "2026-03-21"]
    assert [roll.total for entry in reader.log() for roll in entry.rolls] == [14, 12, 13]
    assert [(receipt.note, receipt.secret) for receipt in report.preview if receipt.note] == [
        ("Grimpe au mât, sans « corde »", False),
        ("Le garde est un espion\nde Robur", True),
    ]


CELLS = st.sampled_from(["", "A", "B", "Total", "Note", "14", "1e9", "4-May", "yes", '"', "\0"]) | st.text(max_size=6)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.lists(CELLS, max_size=4), max_size=4),
    st.dictionaries(st.sampled_from("ABC"), st.sampled_from(["", "Note", "Total", "Who", "Dés", "Session", "Date"])),
    st.booleans(),
)
def test_any_sheet_gives_a_report_or_a_refusal(preview, rows, columns, unjudged):
    text = "\n".join(["A,B,C", *map(",".join, rows)])
    assert len(headers(text.encode())) <= 200
    with suppress(Refusal):
        assert preview(text, options=Options(columns=columns, unjudged=unjudged)).dry_run
