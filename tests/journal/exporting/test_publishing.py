import json
import random
import re
import zlib
from base64 import b64decode
from io import BytesIO
from urllib.parse import unquote

import pytest
from PIL import Image
from selectolax.lexbor import LexborHTMLParser
from sqlalchemy import Engine, event

from domain.refusal import Refusal
from journal.exporting.publishing import abridged, pictures
from journal.review import story
from journal.views import emblem
from tests import histories
from tests.journal.exporting.test_chronicle import tags

PC = {
    "robur": "M3 P3 S4 hubris=3",
    "reves": "force=bon resistance=bon agilite=bon perception=bon education=bon apparence=bon pouvoir=bon",
}


def noise(seed, side=24):
    out = BytesIO()
    Image.frombytes("RGB", (side, side), random.Random(seed).randbytes(3 * side * side)).save(out, "PNG")
    return out.getvalue()


def reel(page, name):
    return json.loads(zlib.decompress(b64decode(re.search(f'id="data-{name}">([^<]*)', page)[1])))


@pytest.fixture
def published(journal, tmp_path):
    def publish(campaign, **options):
        journal.publish(campaign, tmp_path / "out.html", **options)
        return (tmp_path / "out.html").read_bytes().decode()

    return publish


@pytest.mark.parametrize(("system", "language"), [("robur", "fr"), ("reves", "en")])
def test_twins_that_differ_in_secrets_give_the_same_file(journal, play, published, system, language):
    plain, rich = (histories.record(journal, play(system=system), one.steps) for one in histories.twins(system, 1))
    journal.do(rich, "lore Zanzibar kind=place hidden -- The lair.")
    journal.picture(rich, "Zanzibar", noise(1))
    for campaign in (plain, rich):
        for line in (f"pc Wanda {PC[system]} player=Willa", "lore Harbour kind=place", "session"):
            journal.do(campaign, line)
    for line in ("note to=Willa -- Psst", "summary secret -- Psst", "describe Harbour secret -- Psst"):
        journal.do(rich, line)
    journal.do(rich, "note secret -- Psst", by="Willa")
    for campaign in (plain, rich):
        journal.do(campaign, "summary anyway -- From the Harbour to Zanzibar.")
        journal.picture(campaign, "Harbour", noise(2))
    page = published(plain, language=language)
    assert page.replace(plain, "") == published(rich, language=language).replace(rich, "")
    assert page.count("data:image/webp") == 1
    assert_links_lead_somewhere(page)


@pytest.mark.parametrize("system", PC)
def test_every_link_of_a_sample_leads_somewhere(journal, published, system):
    assert_links_lead_somewhere(published(journal.demo(system).id))


@pytest.mark.parametrize("system", ["robur", "reves", "jekyll"])
def test_only_robur_flies_a_balloon(play, published, system):
    balloon = emblem.outline(None)
    assert (balloon in published(play("session", system=system))) == (system == "robur")


def assert_links_lead_somewhere(page):
    found = tags(page)
    ids = [attributes["id"] for _, attributes in found if "id" in attributes]
    assert len(ids) == len(set(ids))
    assert {unquote(a["href"].partition("?")[0]) for tag, a in found if tag == "a" and "href" in a} <= {
        f"#{id}" for id in ids
    }


def test_a_long_fight_is_cut_in_replays_and_whole_in_the_story(play, published, monkeypatch):
    monkeypatch.setattr(story, "PART", 7)
    for name, value in (("FIGHT_STEPS", 10), ("SESSION_STEPS", 20)):
        monkeypatch.setattr(abridged, name, value)
    opening = ("pc Ada M3 P3 S4 hubris=3", "npc Ogre M2 P4 S2", "session", "fight")
    page = published(play(*opening, *["attack Ada Ogre physique 11"] * 40, "note -- At long last.", "session"))
    assert sorted(map(int, re.findall(r'id="entry-(\d+)"', page))) == list(range(1, 47))
    for name, actions in (("fight-1", 10), ("session-1", 20)):
        steps = reel(page, name)["steps"]
        assert sum("action" in step for step in steps) == actions
        assert "This replay stops" in steps[-1]["lines"][0]
    assert "lines" not in reel(page, "session-2")["steps"][-1]
    assert "At long last." in LexborHTMLParser(page).css_first("#story-1").text()


@pytest.mark.parametrize(
    "lines",
    [("hubris Ada +1", "hubris Ada -1"), ("wound Ada physique light", "heal Ada"), ("lore Isle{n} kind=place",)],
)
def test_no_step_of_a_fight_and_no_dossier_asks_for_queries_of_its_own(journal, play, published, lines):
    def queries(times):
        opening = ("pc Ada M3 P3 S4 hubris=3", "npc Ogre M2 P4 S2", "session", "fight", "attack Ada Ogre physique 11")
        campaign, asked = play(*opening, *(line.format(n=n) for n in range(times) for line in lines)), []
        event.listen(Engine, "before_cursor_execute", count := lambda *_: asked.append(1))
        try:
            published(campaign)
        finally:
            event.remove(Engine, "before_cursor_execute", count)
        return len(asked)

    assert 0 < queries(24) <= queries(6) + 10


def test_the_cover_shows_the_cast_and_the_story_closes_on_the_ending(play, published):
    party = ("pc Ada M3 P3 S4 hubris=3 player=Sam", "pc Bo M3 P3 S4 hubris=2", "npc Ogre M2 P4 S2", "session")
    played = ("hubris Ada +2", "retire Bo fate=dead", "note -- Ogre flees.", "session", "note -- Dawn.")
    campaign = play(*party, *played, "epilogue Ada -- She *flies* on.", "end campaign -- So it ends.")
    page = LexborHTMLParser(published(campaign))

    def words(selector):
        return [" ".join(one.text(separator=" ").split()) for one in page.css(selector)]

    assert words(".cast li") == ["Ada Sam Hubris 3 → 5", "Bo Dead Hubris 2 → 2"]
    assert page.css_first(".cover .primary").attributes["href"] == "#story-1"
    assert re.search("She flies on.*So it ends.*The End$", words("#story-2 .ending")[0])
    assert "She flies on." in words("#dossier-ada .writings")[0]
    assert [link.attributes["href"] for link in page.css("#dossier-ogre .chapters a")] == ["#entry-7"]


def test_pictures_are_stored_once_and_shrink_to_the_budget(journal, play, published, monkeypatch):
    campaign = play(
        "pc Ada M3 P3 S4 hubris=3", "lore Map kind=item", "lore Copy kind=item", "lore Isle kind=place", "session"
    )
    bare = len(published(campaign).encode())
    for name, seed in (("Ada", 1), ("Map", 2), ("Copy", 2), ("Isle", 3)):
        journal.picture(campaign, name, noise(seed, 400))
    assert len(published(campaign).encode()) > bare + 300_000
    monkeypatch.setattr(pictures, "BUDGET", bare + 100_000)
    page = published(campaign)
    assert bare + 50_000 < len(page.encode()) <= bare + 100_000
    assert page.count("data:image/webp") == 3


def test_an_empty_campaign_is_published_but_never_over_another_kind_of_file(journal, play, published, tmp_path):
    campaign = play()
    assert "Nothing has been recorded yet." in published(campaign)
    (backup := tmp_path / "backup.jsonl").write_text("kept")
    with pytest.raises(Refusal, match=r"\.html"):
        journal.publish(campaign, backup)
    assert backup.read_text() == "kept"


def test_namesakes_each_have_a_dossier_to_which_their_mentions_lead(play, published):
    first = ("pc Rose M3 P3 S4 hubris=2 -- The first Rose.", "session", "note -- Rose sings.", "retire Rose fate=dead")
    page = published(play(*first, "pc Rose M2 P5 S3 hubris=1 -- The second Rose.", "note -- Rose dances."))
    assert set(re.findall(r'href="#(dossier\d)-rose">Rose</a> (\w+)', page)) == {
        ("dossier1", "sings"),
        ("dossier2", "dances"),
    }
    for nth, which in ((1, "first"), (2, "second")):
        own = LexborHTMLParser(page).css_first(f"#dossier{nth}-rose .description")
        assert (which in own.text(), own.css_first("a").attributes["href"]) == (True, f"#dossier{nth}-rose")
