from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from domain.refusal import Refusal
from journal.importing import Options, batch, notes
from journal.importing.notes import files, hidden, note
from journal.system.progress import no_progress

SESSION_3 = Path(__file__).with_name("Session 3.md")


def zipped(contents):
    out = BytesIO()
    with ZipFile(out, "w", ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return out.getvalue()


def png(colour):
    out = BytesIO()
    Image.new("RGB", (8, 8), colour).save(out, "PNG")
    return out.getvalue()


@pytest.fixture(scope="session")
def take(journal):
    def run(campaign, source, dry_run=False, **options):
        found = notes.from_zip(zipped(source)) if all(not callable(v) for v in source.values()) else source
        importer = notes.NotesImporter(found)
        return batch.run(
            journal.store, campaign, importer, (), dry_run=dry_run, options=Options(**options), progress=no_progress
        )

    return run


def everything(journal, campaign, audience="player"):
    reader = journal.read(campaign, audience)
    summaries = [reader.summary(session.number) for session in reader.sessions()]
    return repr([reader.log(), reader.dossiers(), reader.sessions(), summaries])


def names(journal, campaign, audience):
    return sorted(sheet.name for sheet in journal.read(campaign, audience).subjects())


def said(report):
    return "\n".join(warning.en for warning in report.warnings)


def test_the_shared_note_when_open(journal, play, take):
    campaign = play()
    take(campaign, notes.from_file(SESSION_3), open=True)
    players = journal.read(campaign, "player")
    assert [session.title for session in players.sessions()] == ["The sawn beam"]
    assert "We met the porter at [[Quay Nine]]." in repr(players.summary(1))
    assert names(journal, campaign, "player") == ["Quay Nine"]
    assert names(journal, campaign, "gm") == ["Count Orlave", "Quay Nine"]
    for secret in ("Orlave", "thief"):
        assert secret not in everything(journal, campaign)
        assert secret in everything(journal, campaign, "gm")
    assert take(campaign, notes.from_file(SESSION_3), open=True).recorded == 0
    assert take(campaign, notes.from_file(SESSION_3)).recorded == 0


def test_private_notes_tell_players_nothing_until_they_are_opened(journal, play, take):
    campaign = play("pc Ida M3 P3 S4 hubris=3")
    vault = {
        "Session 1 - Ambush.md": "---\ndate: 1886-03-14\n---\n[[Ida]] reaches [[Quay Nine]]. ![[chart.png|300]]",
        "People/Ida.md": "A traitor. ![[face.png]]",
        "Places/Quay Nine.md": "Smugglers. See [[Vane]].",
        "art/chart.png": png("red"),
        "art/face.png": png("blue"),
    }
    assert take(campaign, vault).offers == {"open"}
    for secret in ("Ambush", "1886", "Quay", "chart", "traitor", "Smugglers", "Vane", "face (image)"):
        assert secret not in everything(journal, campaign)
        assert secret in everything(journal, campaign, "gm")
    assert take(campaign, vault).recorded == 0
    take(campaign, vault, open=True)
    assert names(journal, campaign, "player") == ["Ida", "Illustration 1", "Quay Nine"]
    read = everything(journal, campaign)
    assert "Ambush" in read
    assert not any(secret in read for secret in ("traitor", "Smugglers", "Vane", "chart"))
    assert take(campaign, vault, open=True).recorded == 0
    journal.do(campaign, "undo import")
    assert names(journal, campaign, "player") == ["Ida"]
    journal.do(campaign, "undo import")
    assert (names(journal, campaign, "gm"), journal.read(campaign).sessions()) == (["Ida"], [])
    assert take(campaign, vault).recorded > 0


def test_order_edits_and_numbers(journal, play, take):
    campaign = play()
    vault = {
        "10-Last.md": "Ten " * 10_000,
        "Jett 02 - Second.md": "Two %% aside %%",
        "01 First.md": "One",
        "02 prep.md": "The bomb",
        "11 prep.md": "Next week",
    }
    warnings = said(take(campaign, vault, open=True))
    assert [session.title for session in journal.read(campaign).sessions()] == ["First", "Second", "Last"]
    assert "Left out, as the plan says: 11 prep.md" in warnings
    assert "bomb" not in everything(journal, campaign)
    for words in ("Edited", "One"):
        assert take(campaign, {"01 First.md": words}, open=True).recorded == 1
        assert words in repr(journal.read(campaign, "player").summary(1))
    assert "Left out" in said(take(campaign, {"Session 3.md": "Late"}))
    journal.do(campaign, "session Live")
    journal.do(campaign, "summary -- By hand")
    warnings = said(take(campaign, {"Session 11.md": "Tonight"}, open=True))
    assert "already has game session 4" in warnings
    assert "replaces the summary" in warnings


def test_a_hidden_npc_is_reused_and_not_revealed(journal, play, take):
    campaign = play('npc "Jean Vane" M3 P3 S3 hidden', "session")
    take(campaign, {"Séance 1.md": "[[Vane]], [lui](PNJ/Jean%20Vane.md), [[Session 2]]"}, open=True)
    assert (names(journal, campaign, "gm"), names(journal, campaign, "player")) == (["Jean Vane"], [])


def test_a_hidden_label_does_not_name_an_open_picture(journal, play, take):
    campaign = play(system="reves")
    take(campaign, {"1.md": "%% ![The thief](a.png) %% ![The porter](a.png)", "a.png": png("red")}, open=True)
    assert names(journal, campaign, "player") == ["The porter (image)"]
    assert "thief" not in everything(journal, campaign)


def test_private_notes_on_a_played_session_change_nothing_for_players(journal, play, take):
    campaign = play("session Played")
    before = everything(journal, campaign)
    assert take(campaign, {"Session 1.md": "# Title\n[[Vane]]"}).recorded == 2
    assert everything(journal, campaign) == before


@pytest.mark.parametrize(
    "text",
    [
        "%% SECRET",
        "<!-- SECRET",
        "`%%` %% SECRET %%",
        "%% a <!-- %% <!-- SECRET -->",
        "```dataview\nSECRET\n```",
        "> ````statblock\n> ```\n> SECRET",
        "[//begin]: # 'x'\n[SECRET]: a.md\n[//end]: # 'x'",
        "[//]: # (SECRET)",
        "> [!gm]\n> SECRET",
        "> [!gm] %%\n\nSECRET %%",
        "<details><details></details>SECRET</details>",
        '<span class="gm">SECRET</span>',
        "villain:: SECRET",
    ],
)
def test_what_is_kept_from_players(text):
    shown = "".join(part.text for part in hidden.Marked(f"Plain.\n\n{text}").parts() if not part.kept)
    assert shown.startswith("Plain.")
    assert "SECRET" not in shown


@pytest.mark.parametrize(
    "text", ["---\nfoe: SECRET\n---\nx", "\ufeff---\r\nfoe: [SECRET\r\n---\r\nx", "---\na: SECRET"]
)
def test_front_matter_is_the_gms(text):
    assert [bool(part.kept) for part in note.read("1.md", text.encode()).parts if "SECRET" in part.text] == [True]


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        ({"Session 1.md": "x" * 100_001}, "over the limit of 100000"),
        ({"Shopping.txt": "Rope"}, "no Markdown note"),
        ({"../Session 1.md": "x"}, "leads outside"),
        ({f"{n}.txt": "" for n in range(10_001)}, "more than 10000 files"),
    ],
)
def test_refusals(take, untouched, contents, cause):
    with pytest.raises(Refusal, match=cause):
        take(untouched, contents)


def test_no_break_spaces():
    read = note.read("a.md", SESSION_3.read_bytes().replace(b" ", "\u00a0".encode()))
    assert (read.stated_number, read.title.split()) == (3, ["The", "sawn", "beam"])


def test_names_and_size_of_a_zip(monkeypatch):
    data = zipped({"SXance 1.md": "a", "SYYYance 2.md": "b", "__MACOSX/._a.md": "", ".trash/3.md": ""})
    data = data.replace(b"SXance", "Séance".encode("cp850")).replace(b"SYYYance", "Se\u0301ance".encode())
    assert {name: read(9) for name, read in notes.from_zip(data).items()} == {"Séance 1.md": b"a", "Séance 2.md": b"b"}
    monkeypatch.setattr(files.limits, "UNPACKED", 1)
    with pytest.raises(Refusal, match="Unpacked"):
        notes.from_zip(data)


def test_nothing_is_read_outside_a_folder(journal, play, take, tmp_path, monkeypatch):
    vault, campaign = tmp_path / "vault", play()
    vault.mkdir()
    (tmp_path / "out.png").write_bytes(png("red"))
    (vault / "link.png").symlink_to(tmp_path / "out.png")
    (vault / "up").symlink_to(tmp_path)
    (vault / "Session 1.md").write_text(f"![](../out.png) ![[link.png]] ![[up/out.png]] ![]({tmp_path}/out.png) Hello")
    assert said(take(campaign, notes.from_folder(vault))).count("not among the files") == 4
    assert names(journal, campaign, "gm") == []
    monkeypatch.setattr(files, "MOST_FILES", 2)
    with pytest.raises(Refusal, match="files here"):
        notes.from_folder(vault)


PIECES = ["[[", "]]", "|", "%%", "<!--", "-->", "---\n", "# ", "\n", "```", "![", "](", ")", "a.png", "Ida", '"', " "]
PIECES += ["session: 2\n", "date: ", "title: ", "party", "--", "<b x>", "\0", "é", "12", "*a", "[[secret]]", "\\"]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.booleans())
def test_any_note_gives_a_report_or_a_refusal(journal, take, untouched, text, is_open):
    before = len(journal.read(untouched).log())
    with suppress(Refusal):
        report = take(untouched, {"Session 9.md": text, "Ida.md": text}, dry_run=True, open=is_open)
        assert is_open or all(receipt.secret for receipt in report.preview)
    assert len(journal.read(untouched).log()) == before
