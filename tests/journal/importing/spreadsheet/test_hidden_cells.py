"""What a workbook hides, and columns that may mark secrets."""

import io

import pytest
from openpyxl import load_workbook

from domain.refusal import Refusal
from journal.importing import Options
from tests.journal.importing.files import texts, workbook

HEAD = ["Session", "Scene", "Character", "Action", "Trait", "Dice", "Note"]
OPEN = ["Storm", "Deck", "Aïsha", "test", "M", "4+5", "Climbs"]


def book(rows, hide):
    loaded, out = load_workbook(io.BytesIO(workbook(Journal=[HEAD, *rows]))), io.BytesIO()
    hide(loaded.active)
    loaded.save(out)
    return out.getvalue()


def for_players(report):
    return " ".join(entry.text.en for entry in report.logs["player"])


@pytest.mark.parametrize(
    "hide",
    [
        lambda sheet: setattr(sheet.row_dimensions[3], "hidden", True),
        lambda sheet: setattr(sheet.row_dimensions[3], "height", 0.1),
        lambda sheet: sheet.row_dimensions.group(3, 3, hidden=True),
    ],
    ids=["hidden", "dragged shut", "folded"],
)
@pytest.mark.parametrize("unjudged", [False, True])
def test_a_hidden_row_leaves_players_no_trace(preview, hide, unjudged):
    options = Options(unjudged=unjudged)
    report = preview(book([OPEN, ["Betrayal", "Lair", "", "", "", "", "Orlave"]], hide), options=options)
    assert "Orlave" in texts(report)[-1]
    assert for_players(report) == for_players(preview(workbook(Journal=[HEAD, OPEN]), options=options))


def test_a_game_session_starts_at_its_first_row_in_sight(preview):
    rows = [["Betrayal", "", "", "", "", "", "Orlave"], ["", *OPEN[1:]]]
    report = preview(book(rows, lambda sheet: setattr(sheet.row_dimensions[2], "hidden", True)))
    assert for_players(report).startswith("Game session 1 begins.")
    assert "Betrayal" not in for_players(report)


@pytest.mark.parametrize(
    ("first", "last", "kept_back"),
    [("G", "G", {"Climbs"}), ("A", "B", {"Storm", "Deck"}), ("E", "F", {"Deck", "Aïsha", "Climbs"})],
)
def test_a_hidden_column_is_the_gms(preview, first, last, kept_back):
    report = preview(book([OPEN], lambda sheet: sheet.column_dimensions.group(first, last, hidden=True)))
    assert {word for word in ("Storm", "Deck", "Aïsha", "Climbs") if word not in for_players(report)} == kept_back
    assert "Climbs" in " ".join(texts(report))


@pytest.mark.parametrize("cells", [("oui", "non"), ("x", ""), ("TRUE", "FALSE"), ("1", "0"), ("yes", "later")])
def test_an_unknown_column_of_yes_and_no_is_asked_about(preview, cells):
    text = "Action;Note;Écran\nnote;Orlave;{}\nnote;Hello;{}".format(*cells)
    with pytest.raises(Refusal, match=r'“Écran” holds yes and no.*--column "Écran=Secret"') as refused:
        preview(text)
    assert "--" not in refused.value.on_screen.fr
    assert preview(text, options=Options(columns={"Écran": ""})).recorded == 2


@pytest.mark.parametrize(("name", "secrets"), [("MJ", {3}), ("Secrets", {3}), ("The secret passage", set())])
def test_a_sheet_named_for_the_gm_is_theirs(preview, name, secrets):
    rows = [["Action", "Note", "Secret"], ["note", "Orlave"], ["note", "Hello", "no"]]
    assert preview(workbook(**{name: rows})).secrets == secrets


def test_a_whisper_is_not_logged_in_the_open(preview):
    text = "Who;Note;To;Options\nAnn;a;Bob\nAnn;b;;to=Bob\nAnn;c"
    assert [receipt.secret for receipt in preview(text, options=Options(unjudged=True)).preview] == [True, True, False]


def test_a_column_of_numbers_is_not_asked_about(preview):
    assert preview("Action;Note;Crew\nnote;a;1\nnote;b;1\nnote;c;4").recorded == 3
