import csv
import io
from contextlib import suppress
from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from domain.games.registry import GAMES
from domain.refusal import Refusal
from journal.formats import limits
from journal.formats.columns import Column
from journal.importing import template
from tests.journal.importing.files import INPUTS, texts, warned, workbook

EXCEL = (INPUTS / "excel-fr.csv").read_bytes()
ROWS = list(csv.reader(io.StringIO(EXCEL.decode("cp1252")), delimiter=";"))[2:]
ENGLISH = [["session", "DATE", "Who", "Action", "Trait", "Dice", "Comments"], *ROWS[1:]]
HEAD = "Session;Character;Action;Target;Trait;Dice;Total;Options;Note;Secret\n"


def written(rows, separator=",", encoding="utf-8", **options):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, **options).writerows(rows)
    return out.getvalue().encode(encoding)


def test_french_excel(journal, campaign):
    journal.import_file(campaign, INPUTS / "excel-fr.csv")
    reader = journal.read(campaign)
    assert [session.date for session in reader.sessions()] == ["2026-03-14", "2026-03-21"]
    assert [roll.total for entry in reader.log() for roll in entry.rolls] == [13, 13]
    assert [(shift.before, shift.after) for shift in reader.drift()] == [(4, 6), (6, 4)]
    assert reader.log()[-1].note == "=sa fille"


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(written(ENGLISH), id="English"),
        pytest.param(written(ROWS, "\t", "utf-16"), id="Unicode text"),
        pytest.param(written(ROWS, ";", "mac_roman", lineterminator="\r"), id="Mac"),
        pytest.param(b"sep=;\r\n" + written(ROWS, ";", quoting=csv.QUOTE_ALL), id="all quoted"),
        pytest.param(written(row[::-1] for row in ROWS), id="columns reversed"),
        pytest.param(written([*ROWS[:3], ROWS[0], *ROWS[3:]]), id="header repeated"),
        pytest.param(written(["", *row, ""] for row in ROWS), id="empty columns"),
        pytest.param(written([["```"], [*ROWS[0], "Remarks"], *ROWS[1:], ["```"]]), id="fenced, with remarks"),
        pytest.param(workbook(Journal=[["Journal"], [], *ROWS]), id="workbook"),
        pytest.param(workbook(One=ROWS[:3], Two=[ROWS[0], *ROWS[3:]], Loot=[["Gold", 3]]), id="several sheets"),
    ],
)
def test_other_forms_give_the_same_actions_and_count_as_the_same_rows(preview, bring, campaign, data):
    assert texts(preview(data)) == texts(preview(EXCEL))
    bring(campaign, EXCEL)
    again = bring(campaign, data)
    assert (again.recorded, again.skipped) == (0, 4)


@pytest.mark.parametrize("cell", ["5+6", "5, 6", "56", "5 6", "5/6", "[5, 6]", "5 et 6", "=5+6", "56.0", 56, 5.6])
def test_dice_as_people_and_excel_write_them(preview, cell):
    rows = [["Date", "Who", "Action", "Trait", "Dice"], [date(2026, 1, 2), "Aïsha", "test", "M", cell]]
    assert preview(workbook(Journal=rows)).preview[-1].rolls[0].faces == (5, 6)


def test_each_die_may_have_a_column(preview):
    report = preview("Perso;Action;Trait;Dé 1;Dé 2;Dé 3;Options\nAïsha;test;M;4;5;-;\nAïsha;test;M;6;2.0;5;adv")
    assert [roll.faces for receipt in report.preview for roll in receipt.rolls] == [(4, 5), (6, 2, 5)]


def test_a_refusal_names_the_unknown_columns_that_may_be_its_cause(preview):
    with pytest.raises(Refusal, match=r"(?s)neither dice nor a total.*left out: “Résultat”"):
        preview("Personnage;Action;Trait;Résultat\nAïsha;test;M;13")


def test_a_short_dos_file_keeps_its_accents(preview):
    report = preview(
        "Séance;Personnage;Action;Trait;Dés;Note\n1;Aïsha;test;M;45;Elle grimpe à l'échelle".encode("cp850")
    )
    assert (report.preview[-1].rolls[0].faces, report.preview[-1].note) == ((4, 5), "Elle grimpe à l'échelle")


def test_a_refusal_names_an_older_encoding_that_may_be_its_cause(preview):
    with pytest.raises(Refusal, match=r"(?s)neither dice nor a total.*not in UTF-8, and is read as"):
        preview("Personnage;Action;Trait;Résultat\nAïsha;test;M;13".encode("cp850"))


def test_a_total_alone_gets_no_faces(preview):
    (roll,) = preview(HEAD + "1;Aïsha;test;;M;;13").preview[-1].rolls
    assert (roll.faces, roll.total, roll.outcome) == ((), 13, "success")


def test_a_total_that_the_dice_contradict_is_pointed_out(preview):
    assert "total of 12; the rules give 11" in warned(preview(HEAD + "1;Aïsha;test;;M;45;12"))


def test_another_games_rows_go_through_its_own_verbs(journal, play, bring):
    campaign = play("npc Lio", "npc Bram", system="reves")
    head = "Personnage;Action;Cible;Caractéristique;Dés;Total;Dégâts;Difficulté\n"
    report = bring(campaign, head + "Lio;attaque;Bram;;23;;1;très difficile\nLio;test;;Force;;7")
    typed = play(
        "npc Lio", "npc Bram", "session", "attack Lio Bram 23 damage=1 difficulty=tres-difficile", system="reves"
    )
    assert journal.read(campaign).log()[:-1] == journal.read(typed).log()
    assert [(roll.total, roll.faces, roll.outcome) for roll in report.preview[-1].rolls] == [(7, (), None)]
    assert "Line 3: The rules can’t judge this total" in warned(report)


def test_columns_give_scenes_fights_rounds_and_new_characters(journal, campaign, bring):
    bring(
        campaign,
        "Séance;Scène;Tour;Personnage;Action;Cible;Trait;Dés;Avantage;Options\n"
        ";;;Tom;pnj;;;;;M3 P3 S3\nL’orage;Le pont;1;Aïsha;attaque;Tom;P;111;oui\n;;3;Tom;attaque;Aïsha;P;11;non",
    )
    rolls = [entry for entry in journal.read(campaign).log() if entry.rolls]
    assert [(e.session_title, e.scene, e.fight, e.round) for e in rolls] == [
        ("L’orage", "Le pont", 1, n) for n in (1, 3)
    ]


def test_a_fight_that_a_row_opens_is_not_opened_again_by_its_rounds(journal, campaign, bring):
    bring(campaign, "Round;Action;Note\n;fight\n1;;a\n;round\n2;;b\n;end fight\n2;;c")
    assert [(e.fight, e.round) for e in journal.read(campaign).log() if e.note] == [(1, 1), (1, 2), (2, 2)]


def test_what_is_left_out_or_inferred_is_said(preview):
    report = preview("Character;Trait;Dice;Weather;Armour\nPhineas;Social;45;rain;")
    assert report.preview[-1].rolls[0].total == 13
    for remark in ("left out: “Weather”", "is read as: test", "“Phineas” is read as Phineas Burke"):
        assert remark in warned(report)


def test_secrets_stay_secret_and_name_no_scene(journal, campaign, bring):
    bring(
        campaign,
        "Session;Scene;Character;Action;Note;Privé;Notes du MJ\n"
        "1;;;;Open;non;Aside\n1;Lair;;;Plot;x\n1;Lair;Spy;npc rang=sbire;;oui\n1;Lair;Spy;;Lurks",
    )
    assert [entry.text.en for entry in journal.read(campaign, "player").log()[2:]] == ["Game session 1 begins.", "Open"]
    assert sum(entry.secret for entry in journal.read(campaign).log()) == 4


def test_a_grown_file_adds_only_its_new_rows_and_equal_rows_all_count(journal, campaign, bring):
    row = "1;Aïsha;hubris +1\n"
    assert [bring(campaign, HEAD + row * count).recorded for count in (2, 2, 3)] == [3, 0, 1]
    assert journal.read(campaign).show()[1].values["hubris"] == 5


def test_an_undone_import_can_be_made_again(journal, campaign, bring):
    before = journal.read(campaign).show()
    bring(campaign, EXCEL)
    journal.do(campaign, "undo import")
    assert journal.read(campaign).show() == before
    assert bring(campaign, EXCEL).recorded == 6


def test_undated_files_do_not_hide_each_others_rows(campaign, bring):
    bring(campaign, "Action;Note\nnote;one\nnote;same")
    assert bring(campaign, "Action;Note\nnote;two\nnote;same").recorded == 2


def test_every_faulty_row_is_named_and_nothing_is_recorded(journal, untouched, bring):
    rows = "1;Aïsha;test;;M;45\n1;Zed;test;;M;45\n\n1;Aïsha;test;;M\n1;Aïsha;dance\n1;;;;;;;;a;maybe\n1;;;;;;;;a;;b"
    with pytest.raises(Refusal) as refused:
        bring(untouched, HEAD + rows)
    causes = ["3: No character", "5: This roll has neither", "6: “dance”", "7: The column “Secret”", "8: Column 11"]
    for line, cause in zip(str(refused.value).splitlines()[1:], causes, strict=True):
        assert line.startswith(f"Line {cause}")
    assert journal.read(untouched).overview().actions == 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "No row of headers"),
        ("session\ntest Aïsha M 45", "hubris record"),
        ("Action;Note;Visible;\nnote;a;non", "“Visible” may be about secrets"),
        ("Who;Action;Note (GM only)\n;note;a", "may be about secrets"),
        ("Table;GM only\nAction;Note\nnote;a", "“GM only” may mean that what is under it is secret"),
        pytest.param(workbook(Journal=ROWS, Secrets=ROWS), "“Secrets” may mean", id="secret sheet"),
        ("Action;Note;Notes\nnote;a;b", "mean the same"),
        ("Action;Note;Secret;Privé\nnote;a;;x", "mean the same"),
        ("Action;Note\nnote;#NOM?", "spreadsheet’s error"),
        ("Date;Note\n01/02/2026;a", "--dates day-first"),
        ('Action;Note\nnote;"open\nnote;b', "Line 2: A cell opens with a quotation mark"),
        ("Character;Action;Secret\nAïsha;hubris +1;yes", "can’t be secret"),
        pytest.param("Action;Note\n" + "a;" * 300, "more than 200 columns", id="wide"),
        (b"\xd0\xcf\x11\xe0", "save it as .xlsx"),
        pytest.param(workbook(Journal=ROWS)[:-40], "may be damaged", id="cut short"),
    ],
)
def test_refusals_name_their_cause(preview, data, cause):
    with pytest.raises(Refusal, match=cause):
        preview(data)


def test_a_workbook_too_large_once_unpacked(preview, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED", limits.MEGABYTE)
    packed = io.BytesIO(workbook(Journal=ROWS))
    with ZipFile(packed, "a", ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(limits.MEGABYTE))
    with pytest.raises(Refusal, match="once unpacked"):
        preview(packed.getvalue())


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_template_is_read_once_filled(preview, language):
    row = ["1", "2026-03-14", "", "Aïsha", "test", "", "M", "45"]
    book, out = load_workbook(io.BytesIO(template(GAMES["robur"], language, "xlsx"))), io.BytesIO()
    book.worksheets[0].append(row)
    book.save(out)
    for report in map(preview, [out.getvalue(), template(GAMES["robur"], language, "csv") + ";".join(row).encode()]):
        assert (report.preview[-1].rolls[0].total, report.warnings) == (11, ())


WORDS = [
    "",
    "",
    "1",
    "45",
    "-3",
    "Aïsha",
    "test",
    "npc",
    "session",
    "undo",
    "reveal 1",
    "chat {",
    "M",
    "oui",
    '"',
    "--",
]


@settings(max_examples=120)
@given(
    st.lists(st.sampled_from([column.header.fr for column in Column] + ["Bonus", ""]), max_size=5, unique=True),
    st.lists(st.lists(st.sampled_from(WORDS) | st.text(max_size=5), max_size=7), max_size=3),
)
def test_any_table_gives_a_report_or_a_refusal(preview, headers, rows):
    with suppress(Refusal):
        assert preview(written([list(dict.fromkeys(["Action", "Personnage", *headers])), *rows])).dry_run


BOOK = workbook(Journal=ROWS)


@settings(max_examples=30)
@given(st.integers(0, len(BOOK)), st.binary(min_size=1, max_size=8))
def test_any_damage_to_a_workbook_gives_a_report_or_a_refusal(preview, at, noise):
    with suppress(Refusal):
        assert preview(BOOK[:at] + noise + BOOK[at + len(noise) :]).recorded == 6


def test_the_manuals_example(journal, play, bring):
    manual = (INPUTS.parents[1] / "docs" / "importing.md").read_text(encoding="utf-8")
    report = bring(play(), manual.split("```csv\n")[1].split("```")[0])
    assert [roll.total for receipt in report.preview for roll in receipt.rolls] == [14, 12]
    assert (report.secrets, report.warnings) == ({6}, ())
