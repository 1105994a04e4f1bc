import re
from html.parser import HTMLParser

import pytest

from domain.refusal import Refusal
from journal.review import story

MARKUP = "<img src=x onerror=y>"


def lines(ogre="M2 P4 S2", *secrets):
    return (
        f'pc "Ada {MARKUP}" M3 P3 S4 hubris=4',
        f"npc Ogre {ogre}",
        f'session "{MARKUP}"',
        *secrets,
        "note -- <script>1</script>",
        "note -- A slip of the pen.",
        "undo",
        "attack Ada Ogre physique 11",
        f"hubris Ada +1 -- {MARKUP}",
    )


@pytest.fixture
def exported(journal, tmp_path):
    def export(campaign, ending, **options):
        journal.export(campaign, tmp_path / f"out{ending}", **options)
        return (tmp_path / f"out{ending}").read_text(encoding="utf-8")

    return export


def tags(page):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(page)
    return found


def test_the_html_chronicle_stands_alone_with_its_charts_and_text_stays_text(exported, play):
    page = exported(play(*lines()), ".html", audience="gm")
    names = [tag for tag, _ in tags(page)]
    assert len(re.findall(r"<figure>(?:<figcaption>.*?</figcaption>)?<svg", page)) == 2
    assert not {"script", "img", "image", "link", "iframe"} & set(names)
    assert all(a.get("href", "#").startswith("#") and "src" not in a for _, a in tags(page))
    assert not re.search(r"url\((?!#)|@import", page)
    assert "&lt;script&gt;1" in page


def test_a_fights_chart_steps_down_at_a_blow_and_keeps_secret_numbers_from_players(exported, play):
    campaign = play("pc Ada M3 P3 S4 hubris=2", "npc Ogre M2 P4 S2", "session", "attack Ada Ogre physique 44")
    gm, player = (
        re.search(r'<svg class="erosion-chart".*?</figure>', exported(campaign, ".html", audience=audience))[0]
        for audience in ("gm", "player")
    )
    ada, ogre = re.findall(r'<path d="([^"]*)" fill="none"', gm)
    assert ("V" in ada, "V" in ogre) == (False, True)
    assert "Ogre · Défense" in gm
    assert "Ogre · numbers secret" in player


def test_a_fight_too_long_to_chart_is_still_told_and_leaves_room_for_the_others(exported, play, monkeypatch):
    monkeypatch.setattr("journal.exporting.html.CHARTED_ACTIONS", 6)
    blow = "attack Ada Ogre physique 11"
    party = ("pc Ada M3 P3 S4 hubris=2", "npc Ogre M2 P4 S2", "session")
    page = exported(
        play(*party, "fight Short", blow, "end fight", "fight Endless", *[blow] * 7), ".html", audience="gm"
    )
    short, endless = page.split('class="fight-card"')[1:]
    assert ("<svg" in short, "<svg" in endless) == (True, False)
    assert endless.count('class="roll"') == 7


@pytest.mark.parametrize("ending", [".md", ".html"])
def test_campaigns_that_differ_only_in_secrets_give_players_the_same_file(exported, play, ending):
    one, other = play(*lines()), play(*lines("M4 P4 S4", "note secret -- A traitor.", "npc Spy M1 P1 S1 hidden"))
    first, second = (exported(name, ending, audience="player").replace(name, "") for name in (one, other))
    assert first == second
    assert exported(other, ending).replace(other, "") == second
    gms = exported(other, ending, audience="gm")
    assert 0 < gms.index("it holds secrets") < gms.index("A traitor.")
    assert "it holds secrets" not in first
    assert "A slip of the pen." not in first


@pytest.mark.parametrize("ending", [".md", ".HTML"])
def test_an_empty_campaign_says_so(exported, play, ending):
    assert "Rien n’a encore été enregistré." in exported(play(), ending, language="fr")


def test_the_markdown_chronicle_tells_all_of_the_story_but_its_bookkeeping(journal, exported):
    name = journal.demo("reves").name
    text, reader = exported(name, ".md", audience="gm").replace("\\", ""), journal.read(name, "gm")
    told = [
        entry for heading in reader.ask(story.contents) for entry in reader.ask(story.chapter, heading.number).entries
    ]
    assert {"roll", "wound", "joker", "note"} <= {entry.category for entry in told}
    assert [e.number for e in told if e.category != "story" and e.sentence.en not in text] == []


@pytest.mark.parametrize(
    ("name", "audience", "mend"),
    [("out.pdf", "gm", ".jsonl, .csv, .md, .html"), ("out.jsonl", "player", "no players’ version")],
)
def test_a_refused_export_leaves_the_file_as_it_was(journal, play, tmp_path, name, audience, mend):
    (tmp_path / name).write_text("kept")
    with pytest.raises(Refusal, match=mend):
        journal.export(play(), tmp_path / name, audience=audience)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]


def test_no_export_reads_backwards_or_shows_a_link_raw(journal, play, exported, tmp_path):
    odd = "[[Ada|h\u202eer]] \u2066"
    titled = (f'{verb} "To {odd}"' for verb in ("session", "scenario", "scene", "fight"))
    told = (f"{line} -- For {odd}" for line in ("attack Ada Ogre physique 44", "hubris Ada +1", "note", "summary"))
    campaign = play("pc Ada M3 P3 S4 hubris=4", 'npc "Ogre \u202eRoi" M2 P4 S2', *titled, *told)
    read = [exported(campaign, ".md"), exported(campaign, ".html"), journal.read(campaign).recap()]
    for text in read:
        assert "To her" in text
        assert "Ada|" not in text.replace("\\", "")
    journal.publish(campaign, tmp_path / "published.html")
    read += [exported(campaign, ".csv", audience="gm"), (tmp_path / "published.html").read_text("utf-8")]
    assert not set("".join(read)) & set("\u202e\u2066")
