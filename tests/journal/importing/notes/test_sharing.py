"""What players read of notes that are opened, and how the GM changes it."""

import pytest

from domain.refusal import Refusal
from journal.importing.notes import hidden, note
from tests.journal.importing.files import INPUTS
from tests.journal.importing.notes.test_notes import everything, names, png, zipped


@pytest.fixture
def bring_notes(journal, tmp_path_factory):
    def run(campaign, contents, **options):
        file = tmp_path_factory.mktemp("vault") / "notes.zip"
        file.write_bytes(zipped(contents))
        return journal.import_file(campaign, file, **options)

    return run


def read(journal, campaign, session=1):
    return journal.read(campaign, "player").summary(session).text


def code(report, words):
    return next(passage.id for one in report.plan for passage in one.passages if words in passage.text)


@pytest.mark.parametrize(
    ("folder", "summaries", "secrets"),
    [
        (
            "gm-heading",
            [
                "The crew found the beam sawn through, and questioned [[Quill]].\n\n## Loot\n\nA brass key.",
                "L'équipage fouille la cale.",
            ],
            ["Orlave", "himself", "détonateur"],
        ),
        (
            "spoiler-marks",
            ["The crew took the lift. It stopped at the third floor.\n\nThey walked down."],
            ["Marmot", "Heron", "Otter"],
        ),
        (
            "embeds",
            [
                "The crew landed.\n\n## Looks\n\nGreen lamps hang over tarred planks.\n\nThen they read the notice:\n\n"
                "Stokers wanted, no questions asked."
            ],
            ["Truth", "Marmot"],
        ),
    ],
)
def test_sample_folders(journal, play, folder, summaries, secrets):
    campaign = play()
    journal.import_file(campaign, INPUTS / "notes" / folder, open=True)
    assert [read(journal, campaign, n + 1) for n in range(len(summaries))] == summaries
    players, gm = everything(journal, campaign), everything(journal, campaign, "gm")
    assert [secret for secret in secrets if secret in players or secret not in gm] == []
    for is_open in (True, False):
        assert journal.import_file(campaign, INPUTS / "notes" / folder, open=is_open).recorded == 0


@pytest.mark.parametrize(
    ("path", "text"),
    [
        *((f"{folder}/Sessions/Session 1.md", "x") for folder in ("GM", "a/_dm", "Notes du MJ", "Maître du jeu")),
        *((f"{folder}/Séances/1.md", "x") for folder in ("Privé", "00 - Secrets", "gm-only", "Notes secrètes")),
        *((name, "x") for name in ("Session 1 (secret).md", "Session 1 plan.md", "MJ séance 1.md")),
        *(
            ("1.md", f"Words {tag}")
            for tag in ("#gm", "#robur/gm/plot", "#gmOnly", "#GMNotes", "(#privé)", "%% #dm %%")
        ),
        *(
            ("1.md", f"---\n{fields}\n---\nx")
            for fields in (
                *("dg-publish: false", "published: no", "playerVisible: false", "draft: true", "gmOnly: true"),
                *("visibility: private", "audience: GM", "tags: [a, b/gm]", "tags: #gm", "site:\n  publish: false"),
                *("title: a: b", "just words", "a: " + "b" * 5000),
            )
        ),
        ("1.md", "# GM Notes\nx"),
    ],
    ids=lambda value: value[:40],
)
def test_marks_on_a_whole_note(path, text):
    assert note.read(path, text.encode()).marks


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("Session 1 - The plan.md", "# The plan\nx"),
        ("Séance 1 - Passage secret.md", "# Le secret\nx"),
        ("Chapter 2 - The hidden city/Session 1 - Planning the heist.md", "x"),
        ("1.md", "---\ngm: Alice\ndg-publish: true\ndraft: false\ntitle: The secret door\n---\n#recap"),
        ("1.md", "[[Quay#Secret]] [here](#secret) http://a.b/#gm"),
    ],
)
def test_what_is_no_mark(path, text):
    assert note.read(path, text.encode()).marks == []


@pytest.mark.parametrize(
    "text",
    [
        "## GM Notes\nx\n### Deeper\nXYZ\n## Next",
        "## Secrets\n```\n## Out\n```\nXYZ\n# Next",
        "Pour le MJ\n---\nXYZ\n## Next",
        "**DM notes:**\n\nXYZ\n\n## Next",
        "Then. Note MJ : XYZ\n\nNext",
        "(GM: a (b) XYZ) Next",
        "- **Secret**: XYZ\n\nNext",
        "> [!note] GM only\n> XYZ\n\nNext",
        "> [!tip] Next\n\n> [!tip]- Folded\n> XYZ",
        "> [!cite]+ Next\n\n> [!todo]\n> XYZ",
        "> [!Warning] Next\n\n> [!warning] Spoilers\n> XYZ",
        "!!! secret\n\n    XYZ\n\nNext",
        "[spoiler]XYZ[/spoiler] Next",
        "| a || b |\n| ||XYZ|| | c |\n\nNext",
        "Next || b ||XYZ||",
        "Next\n>! XYZ",
        "%% a[^1] %% Next\n\n[^1]: XYZ",
        "[[XYZ%% a %%|the porter]] Next",
        "![](https://example.org/XYZ.png) Next",
    ],
)
def test_passages_that_are_kept_back(text):
    start = "## The plan\n\nA secret: passage.\n\n## Passage secret\n\n"
    shown = "".join(part.text for part in hidden.Marked(start + text).parts() if not part.kept)
    assert (shown.startswith(start), "XYZ" in shown, "Next" in shown) == (True, False, True)


def test_a_marked_folder_counts_wherever_the_import_starts(journal, play, tmp_path):
    campaign, folder = play(), tmp_path / "GM" / "Sessions"
    folder.mkdir(parents=True)
    (folder / "Session 1.md").write_text("# Ambush\nWords.")
    for start in (tmp_path, folder, folder / "Session 1.md"):
        (planned,) = journal.import_file(campaign, start, open=True, dry_run=True).plan
        assert planned.kept.en == "in the folder “GM”"
    journal.import_file(campaign, folder, open=True, show="GM")
    assert read(journal, campaign) == "Words."


def test_no_file_name_and_no_marked_embed_reaches_players(journal, play, bring_notes):
    campaign = play()
    text = (
        "![[traitor.png]] ![traitor.png](traitor.png) ![[traitor.pdf]] ![[lost traitor.png|300]] ![[Plot]] ![[Inn#^a]]"
    )
    vault = {"1.md": text, "traitor.png": png("red"), "GM/Plot.md": "traitor", "Inn.md": "traitor\n\nWarm. ^a"}
    bring_notes(campaign, vault, open=True)
    assert names(journal, campaign, "player") == ["Illustration 1"]
    assert "Warm." in read(journal, campaign)
    assert "traitor" not in everything(journal, campaign)


def test_the_gms_choices_hold_at_later_imports(journal, play, bring_notes):
    campaign, text = play(), "# Bruno’s crime\n\nWe sail.\n\n[[Bruno]] did it.\n\n%% A joke. %%"
    seen = bring_notes(campaign, {"1.md": text}, open=True, dry_run=True)
    assert [passage.kept and passage.kept.en for passage in seen.plan[0].passages] == [None, None, None, "a comment"]
    bring_notes(
        campaign, {"1.md": text}, open=True, keep=[code(seen, "did it"), code(seen, "crime")], show=code(seen, "joke")
    )
    assert bring_notes(campaign, {"1.md": text}, open=True).recorded == 0
    edited = {"1.md": text.replace("did it", "did it all")}
    for _ in range(2):
        report = bring_notes(campaign, edited, open=True)
        assert read(journal, campaign) == "We sail.\n\nA joke."
    assert "Bruno" not in everything(journal, campaign)
    bring_notes(campaign, edited, open=True, show=code(report, "did it"))
    assert "did it all" in read(journal, campaign)
    with pytest.raises(Refusal, match="No note, folder or passage"):
        bring_notes(campaign, edited, open=True, keep=code(seen, "did it"))
    with pytest.raises(Refusal, match="goes with --open"):
        bring_notes(campaign, edited, show="1.md")


def test_a_note_kept_while_private_stays_kept_when_the_rest_is_opened(journal, play, bring_notes):
    campaign, vault = play(), {"1.md": "One.", "2.md": "Two."}
    for options in ({}, {"keep": "2.md"}, {"open": True}):
        bring_notes(campaign, vault, **options)
    assert [read(journal, campaign, one.number) for one in journal.read(campaign, "player").sessions()] == ["One."]


@pytest.mark.parametrize("is_open", [True, False])
@pytest.mark.parametrize("private_first", [True, False])
def test_what_becomes_the_gms_is_taken_back(journal, play, bring_notes, is_open, private_first):
    campaign = play()
    text = "---\ndate: 1886-03-14\n---\n# Ambush\n\nWe met [[Ida]]. {0}[[Bruno]] did it. ![Clue](a.png){0} We left.{1}"

    def bring(*marks, **options):
        return bring_notes(campaign, {"1.md": text.format(*marks), "a.png": png("red")}, **options)

    if private_first:
        bring("", "")
    bring("", "", open=True)
    journal.do(campaign, "note -- Ida waves.")
    assert names(journal, campaign, "player") == ["Bruno", "Clue (image)", "Ida"]
    bring("%%", " It rained.", open=is_open)
    assert read(journal, campaign).endswith("We met [[Ida]]. We left." + " It rained." * is_open)
    assert names(journal, campaign, "player") == ["Ida"]
    assert bring("%%", " It rained.", open=is_open).recorded == 0
    bring("%%", " #gm", open=is_open)
    (session,) = journal.read(campaign, "player").sessions()
    assert (read(journal, campaign), session.title, session.date or "") == ("—", "", "")
    assert all(words in journal.read(campaign).summary(1).secret for words in ("Ambush", "1886", "did it"))
    bring("", "", open=True)
    assert names(journal, campaign, "player") == ["Bruno", "Clue (image)", "Ida"]
    journal.do(campaign, "undo import")
    assert (read(journal, campaign), names(journal, campaign, "player")) == ("—", ["Ida"])
    for _ in range(3 + private_first):
        journal.do(campaign, "undo import")
    assert (journal.read(campaign).sessions(), names(journal, campaign, "gm")) == ([], [])


def test_a_private_import_spares_a_summary_that_the_gm_rewrote(journal, play, bring_notes):
    campaign = play()
    bring_notes(campaign, {"1.md": "We sail. Bruno did it."}, open=True)
    journal.do(campaign, "summary -- We sail at dawn. Bruno did it.")
    bring_notes(campaign, {"1.md": "We sail. %% Bruno did it. %%"})
    assert read(journal, campaign) == "We sail at dawn."


def test_the_gms_own_note_spares_the_players_one_unless_it_is_that_one(journal, play, bring_notes):
    campaign = play()
    bring_notes(campaign, {"Session 1.md": "# Off\nWe sail."}, open=True)
    bring_notes(campaign, {"GM/Session 1.md": "A trap."})
    assert (read(journal, campaign), journal.read(campaign, "player").sessions()[0].title) == ("We sail.", "Off")
    bring_notes(campaign, {"Prep/Session 1.md": "We sail. A trap."})
    assert read(journal, campaign) == "—"


def test_a_kept_passage_that_goes_and_comes_back_is_still_kept(journal, play, bring_notes):
    campaign, vault = play(), {"1 a.md": "One.", "1 b.md": "Two."}
    bring_notes(campaign, vault, open=True, keep="1 b.md")
    bring_notes(campaign, {"1 a.md": "One."}, open=True)
    bring_notes(campaign, vault, open=True)
    assert read(journal, campaign) == "One."


@pytest.mark.parametrize("open", [False, True])
def test_a_private_note_shows_players_no_game_session(journal, play, bring_notes, open):
    campaign, notes = play("session"), {"GM/Session 2.md": "The bomb goes off. " * 1500}
    players, gm = journal.read(campaign, "player"), journal.read(campaign)
    before = players.overview()
    for _ in range(2):
        bring_notes(campaign, notes, open=open)
    assert (players.overview(), len(players.sessions())) == (before, 1)
    assert "".join(entry.note for entry in gm.log()).count("bomb") == 1500
    journal.do(campaign, "session")
    bring_notes(campaign, notes, open=open)
    assert "The bomb goes off." in gm.summary(2).secret
