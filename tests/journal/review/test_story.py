"""Summaries, threads and fates, in recaps and chronicles."""

import pytest
from markdown_it import MarkdownIt

from journal.queries.sheets import open_threads
from journal.review.beats import beats
from journal.review.markdown_text import formatted

HOSTILE = (
    "**Bold** <img src=x onerror=y> ![a](http://far.invalid/a.png) &#33;[b](http://far.invalid/b.png) @everyone\n\n"
    "<script>1</script>\n\n# Title\n\n- one\n- [[Ida|two]]\n\n```\n<b>\n```\n\n![c][r]\n\n[r]: http://far.invalid/c.png"
)
STORY = (
    "pc Ida M3 P3 S4 hubris=4",
    "pc Noé M4 P3 S3 hubris=3",
    "npc Sailor rank=sbire count=2",
    "npc Spy rank=sbire hidden",
    "session",
    "lore Debt kind=thread -- Unread words.",
    "lore Plot kind=thread hidden",
    "describe Ida -- Unread words.",
    "retire sailor1 fate=dead",
    "retire Spy",
    "session",
    "lore Storm kind=thread",
    "sheet Debt name=Ransom",
    "resolve Ransom",
    "reveal Plot",
    "retire Noé fate=dead -- He falls for [[Ida|her]].",
    "summary session=1 -- They *meet*.",
    "summary session=1 secret -- A traitor.",
)


def test_a_recap_has_its_summary_its_threads_and_its_deaths_and_nothing_from_later(journal, play):
    name = play(*STORY)
    gm, player = journal.read(name, "gm"), journal.read(name, "player")
    assert [[t.name for t in reader.ask(open_threads, until=n)] for reader in (gm, player) for n in (1, 2)] == [
        ["Debt", "Plot"],
        ["Plot", "Storm"],
        ["Debt"],
        ["Storm", "Plot"],
    ]
    assert player.recap(1).startswith("# Game session 1\n\nThey *meet*.\n")
    assert "Sailor 1 dies." in player.recap(1)
    assert "A traitor." in gm.recap(1)
    assert not [word for word in ("traitor", "Plot", "Ransom", "Storm", "Unread") if word in player.recap(1)]
    assert "He falls for her." in player.recap(2)
    assert [beat.verb for beat in player.ask(beats, 2).beats] == ["session", "resolve", "reveal", "retire"]
    journal.do(name, "undo 17")
    assert "meet" not in player.recap(1)


@pytest.mark.parametrize("ending", [".md", ".html"])
def test_the_chronicle_closes_on_the_fates_of_the_pcs(journal, play, tmp_path, ending):
    file = tmp_path / f"out{ending}"
    journal.export(play(*STORY, f"summary -- {HOSTILE}"), file, audience="player")
    text = file.read_text("utf-8")
    page = MarkdownIt().render(text) if ending == ".md" else text
    end = page.rpartition("What became of them")[2]
    assert "Game session 2 · Noé dies. — He falls for her." in end
    assert "Ida" in end
    assert "Sailor" not in end
    assert "<strong>Bold</strong>" in page
    assert not [part for part in ("<img", "<script", "[[", "traitor", "Unread") if part in page]


def test_a_summary_keeps_its_formatting_and_pings_nobody():
    kept = "- one\n- *two*\n\n3. [three](https://example.invalid/a)\n\n> said\n\n| a | b |\n| --- | --- |\n| 1 | 2 |"
    assert formatted(f"# Title\n\n{kept}", under=2) == f"### Title\n\n{kept}"
    assert "@everyone" not in formatted(HOSTILE, under=1)


@pytest.mark.parametrize("corrected", [False, True])
def test_show_all_has_those_who_had_left_by_then(journal, play, corrected):
    name = play(*STORY, "return Noé")

    def gone(audience, at=None):
        sheets = journal.read(name, audience).show(at, corrected=corrected, all=True)
        return {sheet.name: "dead" in sheet.tags for sheet in sheets if "retired" in sheet.tags}

    assert gone("gm", 0) == gone("gm", 8) == {}
    assert gone("gm", 16) == {"Noé": True, "Sailor 1": True, "Spy": False}
    assert gone("gm") == {"Sailor 1": True, "Spy": False}
    assert gone("player") == gone("player", 7) == {"Sailor 1": True}
    assert not journal.read(name, "player").show(7, corrected=corrected, all=True)[-1].values


@pytest.mark.parametrize(("system", "title"), [("robur", "The Stolen Weather"), ("reves", "The Quiet Cargo")])
def test_a_sample_has_its_title_every_kind_of_lore_summaries_and_a_map(journal, system, title):
    sample = journal.demo(system)
    reader = journal.read(sample.name, "player")
    assert sample.title == reader.overview().title == title
    assert {subject.kind for subject in reader.subjects()} >= {"person", "place", "item", "faction", "thread"}
    assert any(subject.picture for subject in reader.subjects())
    assert all(reader.summary(session.number).text for session in reader.sessions())
