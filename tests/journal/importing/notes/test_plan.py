"""What each file of notes becomes, and how the GM changes it."""

from datetime import date, timedelta

import pytest

from domain.refusal import Refusal
from journal.formats.note_plan import Change
from journal.importing.notes import note
from tests.journal.importing.files import INPUTS
from tests.journal.importing.notes.test_notes import everything, names, png, zipped

NOTES = INPUTS / "notes"
EVENINGS = [date(2024, 10, 4) + timedelta(days=24 * n) for n in range(19)]
FRENCH = {f"Comptes rendus/cr_{day:%d_%m_%Y}.md": f"# Soirée {n}\n\nOn joue." for n, day in enumerate(EVENINGS, 1)}
VAULT = {
    "index.md": "[[Places/index]]",
    "Journal/Session 1.md": "From [[Brest]] to [[Places/Egypt/Cairo/Harbour]], by [[Egypt/index|Egypt]]. ![[Notice]]",
    "Journal/Session 2.md": "---\ndate:\n---\n",
    "Notice.md": "Stokers wanted.",
    "Places/index.md": "All places.",
    "Places/Egypt/index.md": "Dry.",
    "Places/Egypt/Cairo/Harbour.md": "Feluccas.",
    "Places/France/Harbour.md": "Trawlers.",
    "Places/France/Brest/index.md": "Wet.",
    "Places/France/Brest/Important NPCs/Quill.md": "A clerk.",
    "GM/Quill.md": "A traitor.",
    "Templates/Session 0.md": "# {{title}}",
    "map.png": png("red"),
    "rules.pdf": "%PDF",
}


@pytest.fixture
def bring(journal, tmp_path):
    def run(campaign, contents, **options):
        (tmp_path / "notes.zip").write_bytes(zipped(contents))
        return journal.import_file(campaign, tmp_path / "notes.zip", **options)

    return run


def headings(journal, campaign, audience="gm"):
    return [(one.title, one.date) for one in journal.read(campaign, audience).sessions()]


def dossier(journal, campaign, name, audience="gm"):
    return next(one for one in journal.read(campaign, audience).dossiers() if one.name == name)


def kinds(journal, campaign, audience="gm"):
    return {sheet.name: sheet.kind for sheet in journal.read(campaign, audience).subjects()}


def test_a_date_in_a_name_is_a_date(journal, play):
    campaign = play()
    journal.import_file(campaign, NOTES / "dated-names")
    assert headings(journal, campaign) == [
        ("Le quai", "2025-03-14"),
        ("La tour", "2025-03-31"),
        ("Le puits", "2025-11-14"),
        ("Les dunes", "2026-01-09"),
    ]
    assert names(journal, campaign, "gm") == ["plan (image)"]


@pytest.mark.parametrize(
    ("name", "text", "read"),
    [
        ("20250314 Le quai", "x", (None, "20250314", "Le quai")),
        ("Séance 14 mars 2025", "x", (None, "14 mars 2025", "")),
        ("Session 3 March 14, 2025 - The quay", "x", (3, "March 14, 2025", "The quay")),
        ("Séance 01-14-03-2025", "x", (1, "14-03-2025", "")),
        ("Séance 3 Marseille 1920", "x", (3, "", "Marseille 1920")),
        ("cr", "# Séance du 1er août 2025 : Le quai", (None, "1er août 2025", "Le quai")),
        ("Session 4/index", "x", (4, "", "")),
    ],
)
def test_what_a_name_says(name, text, read):
    one = note.read(f"{name}.md", text.encode())
    assert (one.number, one.date, one.title) == read


def test_nineteen_dated_evenings_and_then_one_more(journal, play, bring):
    campaign, expected = play(), [(f"Soirée {n}", str(day)) for n, day in enumerate(EVENINGS, 1)]
    bring(campaign, FRENCH)
    assert (headings(journal, campaign), headings(journal, campaign, "player")) == (expected, [])
    bring(campaign, {"cr_01_02_2026.md": "# Suite\n\nEncore."}, dates="day-first")
    assert headings(journal, campaign) == [*expected, ("Suite", "2026-02-01")]
    bring(campaign, FRENCH, open=True)
    assert headings(journal, campaign, "player") == expected


def test_a_dated_note_finds_the_game_session_of_its_day(play, bring):
    campaign = play("session date=2025-03-07", "session date=2025-03-14")
    plan = bring(campaign, {"2025-03-14.md": "a", "2025-03-21.md": "b", "GM/2025-03-21.md": "c"}, dry_run=True).plan
    assert [line.session for line in plan] == [2, 3, 3]


@pytest.mark.parametrize("one_at_a_time", [False, True])
def test_numbers_start_again_in_each_chapter(journal, play, one_at_a_time):
    campaign = play()
    for folder in sorted((NOTES / "chapters").iterdir()) if one_at_a_time else [NOTES / "chapters"]:
        journal.import_file(campaign, folder)
    assert [title for title, _ in headings(journal, campaign)] == ["The quay", "The tower", "The dunes", "The well"]
    assert journal.import_file(campaign, NOTES / "chapters").recorded == 0


@pytest.mark.parametrize(
    ("paths", "orders"),
    [
        (["Acte II/1", "Acte II/2", "Acte IX/1", "Acte X/1", "MJ/Acte IX/1"], [1, 2, 3, 4, 3]),
        (["1 Paris/Session 1", "2 Cairo/Session 2", "1 Paris/Session 3"], [1, 2, 3]),
        (["Alice/Session 1", "Bob/Session 1", "Bob/Session 2", "GM/Session 2"], [1, 1, 2, 2]),
        (["Session 1 2025-03-07", "2025-03-14", "Session 2 2025-03-21"], [1, 2, 3]),
    ],
)
def test_orders(untouched, bring, paths, orders):
    plan = bring(untouched, {f"{path}.md": "Words." for path in paths}, dry_run=True).plan
    assert {line.path: line.order for line in plan} == {f"{path}.md": n for path, n in zip(paths, orders, strict=True)}


@pytest.mark.parametrize("openings", [[True], [False, True]])
def test_aliases_are_one_subject(journal, play, openings):
    campaign = play()
    for is_open in openings:
        journal.import_file(campaign, NOTES / "aliases", open=is_open)
    assert kinds(journal, campaign) == kinds(journal, campaign, "player") == {"Octave Bouvier": "person"}
    entries = dossier(journal, campaign, "Octave Bouvier", "player").entries
    assert [entry.note.split()[-1] for entry in entries if entry.note] == ["Bouvier]].", "ledger.", "back."]
    assert journal.import_file(campaign, NOTES / "aliases", open=True).recorded == 0


@pytest.mark.parametrize("openings", [[True], [False, True]])
def test_a_subjects_picture_is_its_portrait(journal, play, openings):
    campaign = play()
    for is_open in openings:
        journal.import_file(campaign, NOTES / "portraits", open=is_open)
    assert kinds(journal, campaign) == {"Octave Bouvier": "person", "Ida Roux": "person"}
    assert len({one.picture for one in journal.read(campaign, "player").dossiers() if one.picture}) == 2
    assert "cuffs" not in everything(journal, campaign)


@pytest.mark.parametrize("private_first", [False, True])
def test_players_get_no_alias_or_picture_that_the_gm_has_kept(journal, play, bring, private_first):
    campaign = play()
    vault = {
        "1.md": "[[Quill]] and [[Vane]] reach [[Crypt]].",
        "2.md": "[[Otter]] fears the Heron.",
        "NPCs/Quill.md": "---\naliases: [Marmot]\n---\n%% ![[a.png]] %%",
        "GM/NPCs/Vane.md": "![[a.png]]",
        "NPCs/Otter.md": "---\naliases: [Heron]\n---\n![[a.png]]",
        "Places/Crypt.md": "Its traps: ![[a.png]]",
        "a.png": png("red"),
    }
    if private_first:
        bring(campaign, vault)
    bring(campaign, vault, open=True, keep="Otter.md")
    players = journal.read(campaign, "player")
    assert {"Crypt", "Quill", "Vane"} <= set(names(journal, campaign, "player"))
    assert not any(one.picture or one.aliases for one in players.dossiers())


def test_the_shared_vault(journal, play):
    campaign = play()
    journal.import_file(campaign, NOTES / "vault", open=True)
    places = dict.fromkeys(["Brest", "Cairo", "Blue Ibis"], "place")
    assert kinds(journal, campaign) == {**places, "Harbour master": "person", "01 Fatigue": "item"}
    assert (kinds(journal, campaign, "player"), len(headings(journal, campaign, "player"))) == (places, 2)


def test_a_folder_that_is_imported_alone_still_gives_its_kind(journal, untouched):
    plan = journal.import_file(untouched, NOTES / "vault" / "NPCs", dry_run=True).plan
    assert [(line.title, line.becomes) for line in plan] == [("Harbour master", "person")]


def test_a_heading_that_the_gm_has_amended_stands(journal, play, bring):
    campaign, vault = play(), {"2025-03-14 Quay.md": "Words."}
    bring(campaign, vault)
    journal.do(campaign, "amend 1 session Dock secret")
    assert bring(campaign, vault).recorded == 0
    first = bring(campaign, vault, open=True).first
    journal.do(campaign, f"amend {first} session Pier date=2025-03-15")
    bring(campaign, vault, open=True)
    assert headings(journal, campaign, "player") == [("Pier", "2025-03-15")]
    bring(campaign, vault, open=True, plan={"2025-03-14 Quay.md": Change(title="Harbour")})
    assert [title for title, _ in headings(journal, campaign, "player")] == ["Harbour"]


def test_a_vault_of_nested_places_has_a_line_for_every_file(journal, play, bring):
    campaign = play()
    plan = {line.path: line for line in bring(campaign, VAULT, open=True).plan}
    assert plan.keys() == VAULT.keys()
    assert {path: line.why.en for path, line in plan.items() if line.becomes == "nothing"} == {
        "index.md": "it is the index of a folder",
        "Places/index.md": "it is the index of a folder",
        "Journal/Session 2.md": "it is empty",
        "Notice.md": "its text is in the game session that embeds it",
        "Templates/Session 0.md": "it is a template",
        "map.png": "no note that comes in shows it",
        "rules.pdf": "it is neither a note nor a picture",
    }
    places = dict.fromkeys(["Brest", "Egypt", "Harbour (France)", "Harbour (Cairo)"], "place")
    assert kinds(journal, campaign) == {**places, "Quill": "person"}
    summary = "From [[Brest]] to [[Harbour (Cairo)|Harbour]], by [[Egypt]]. Stokers wanted."
    assert journal.read(campaign).summary(1).text == summary
    assert names(journal, campaign, "player") == ["Brest", "Egypt"]
    assert dossier(journal, campaign, "Quill").secret == "A clerk.\n\nA traitor."


def test_changes_hold_at_later_imports_until_they_are_undone(journal, play, bring):
    campaign = play()
    vault = {"2025-03-14.md": "a", "2025-03-21.md": "b", "Prologue.md": "c", "Bourgs/Brest.md": "d", "Old.md": "e"}
    changes = {
        "Prologue.md": Change(order=1, title="Before", date="1 mars 2025"),
        "Bourgs": {"becomes": "place"},
        "Old.md": Change(becomes="nothing"),
    }
    bring(campaign, vault, plan=changes)
    expected = [("Before", "2025-03-01"), ("", "2025-03-14"), ("", "2025-03-21")]
    assert bring(campaign, vault, plan=changes).recorded == bring(campaign, vault).recorded == 0
    moved = {f"Vault/{path}": text for path, text in {**vault, "Bourgs/Cairo.md": "f"}.items()}
    bring(campaign, moved, open=True)
    assert headings(journal, campaign, "player") == expected
    assert kinds(journal, campaign) == {"Brest": "place", "Cairo": "place"}
    later = {"Cairo.md": Change(becomes="faction", title="The Cairenes"), "Prologue.md": Change(date="2025-03-02")}
    bring(campaign, moved, open=True, plan=later)
    assert kinds(journal, campaign) == {"Brest": "place", "The Cairenes": "faction"}
    assert headings(journal, campaign, "player")[0] == ("Before", "2025-03-02")
    assert bring(campaign, moved, plan={"Brest.md": Change(becomes="nothing")}).recorded == 1
    for becomes in ("nothing", "place"):
        plan = bring(campaign, moved, dry_run=True).plan
        assert [(line.becomes, line.changed) for line in plan if "Brest" in line.path] == [(becomes, True)]
        journal.do(campaign, "undo import")


def test_a_page_of_lore_is_shown_and_taken_back(journal, play, bring):
    campaign, vault = play(), {"Places/Brest.md": "Wet. %% Marmot %% See [[Quill]]."}
    bring(campaign, vault)
    bring(campaign, vault, open=True, show="Places")
    assert dossier(journal, campaign, "Brest", "player").description == "Wet. See [[Quill]]."
    assert names(journal, campaign, "player") == ["Brest", "Quill"]
    assert bring(campaign, vault, open=True).recorded == 0
    bring(campaign, {"Places/Brest.md": "Wet. Heron. See [[Quill]]."})
    assert not any(word in everything(journal, campaign) for word in ("Marmot", "Heron"))
    bring(campaign, vault, keep="Places")
    bring(campaign, vault, open=True)
    assert names(journal, campaign, "player") == []
    assert "Wet" not in everything(journal, campaign)
    bring(campaign, vault, open=True, show="Places")
    assert dossier(journal, campaign, "Brest", "player").description == "Wet. See [[Quill]]."


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"Nowhere": Change(becomes="place")}, "No note or folder"),
        ({"Journal": Change(order=2)}, "belongs to one note"),
        ({"Notice.md": Change(becomes="town")}, "Choose one of these"),
        ({"Session 1.md": Change(date="soon")}, "not a whole, real date"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused(untouched, bring, changes, cause):
    with pytest.raises(Refusal, match=cause):
        bring(untouched, VAULT, plan=changes)
