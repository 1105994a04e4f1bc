"""A prepared scene is read, begun, and its clues and offers given one at a time."""

import re
from html import unescape
from uuid import uuid4

import pytest

from dashboard.site import Site
from dashboard.web.auth import Visitor
from dashboard.web.messages import View
from dashboard.web.players_address import Reach
from journal import Refusal
from journal.commands import scenes
from journal.queries.screen import screen_of
from tests.dashboard.web.test_wire import cookies
from tests.photos import plain
from tests.projections.views import everything, exported

TRAITS = "force=bon resistance=bon agilite=bon perception=bon education=bon apparence=bon pouvoir=bon"
GAMES = {"robur": ("pc Ada M3 P3 S4 hubris=4", "session"), "reves": (f"pc Ada {TRAITS}", "gauge Stress", "session")}
SCENE = "scene Attic -- Dust hangs in the light.\nnote -- A gold key.\noffer Ada accept=+1 -- Keep it?\nnpc Rat"
NOTES = "The *Xanadu* letter is <b>forged</b>."


@pytest.fixture(params=GAMES)
def campaign(journal, play, request):
    campaign = play(*GAMES[request.param], system=request.param)
    journal.prep(campaign, "Upstairs", SCENE + (" rank=sbire" if request.param == "robur" else f" {TRAITS}"))
    scenes.annotate(journal.store, campaign, "Upstairs", NOTES)
    return campaign


@pytest.fixture
def page(journal, campaign, tmp_path):
    site = Site(journal, Reach(tmp_path, 1, lan=False))

    def drawn(path, language="en"):
        asked = View(f"{path}{'&' if '?' in path else '?'}c={journal.store.ids(campaign)[0]}")
        return site.draw(Visitor(cookies(journal), language), asked, afresh=True).fragments["page"]

    return drawn


def verbs(journal, campaign):
    return [entry.verb for entry in journal.read(campaign).story()]


def test_the_form_says_that_a_scenes_words_are_read_out(journal, campaign, page):
    (item,) = journal.prep(campaign)
    assert 'aria-label="À lire à voix haute (facultatif)"' in page(f"/prep?item={item.id}&line=1", "fr")


def test_only_a_scenes_opening_offers_to_undo_the_item(journal, campaign, page):
    (item,) = journal.prep(campaign)
    scenes.begin(journal.store, campaign, item.id, id=uuid4(), played=0)
    assert "Undo the item" in page("/table")
    scenes.give(journal.store, campaign, item.id, item.cues[1], id=uuid4())
    undo = f"undo {journal.read(campaign).overview().actions} keep"
    assert "Undo the item" not in page("/table")
    assert undo in page("/table")
    journal.do(campaign, undo)
    assert ">Give<" in page("/table")


def test_cues_wait_and_each_is_given_once_until_it_is_undone(journal, campaign):
    (item,), id = journal.prep(campaign), uuid4()
    _, clue, offer, _ = item.cues
    scenes.begin(journal.store, campaign, item.id, id=uuid4(), played=0)
    assert verbs(journal, campaign)[-3:] == ["session", "scene", "npc"]
    journal.do(campaign, "sheet Ada name=Ida")
    assert [scenes.give(journal.store, campaign, item.id, offer, id=id).recorded for _ in range(2)] == [1, 0]
    with pytest.raises(Refusal, match="already been given"):
        scenes.give(journal.store, campaign, item.id, offer, id=uuid4())
    journal.do(campaign, "undo")
    for cue in (clue, offer):
        scenes.give(journal.store, campaign, item.id, cue, id=uuid4())
    assert verbs(journal, campaign)[-2:] == ["note", "offer"]
    assert journal.prep(campaign)[0].played == 1
    assert journal.verify(campaign)[0].faults == []


def test_notes_are_in_backups_and_nowhere_else(journal, campaign, tmp_path):
    journal.play(campaign, "Upstairs")
    assert "Xanadu" not in repr([everything(journal.read(campaign, "player")), journal.read(campaign).log()])
    assert "Xanadu" not in exported(journal, campaign, ".md", "gm")
    journal.export(campaign, tmp_path / "backup.jsonl")
    copy = journal.restore(tmp_path / "backup.jsonl", name=uuid4().hex).name
    assert journal.prep(copy)[0].notes == NOTES


def test_the_page_is_read_beforehand_stays_until_the_next_scene_and_is_archived(journal, campaign, page):
    (item,) = journal.prep(campaign)
    assert "Xanadu" not in page("/table")
    before = page(f"/table?read={item.id}", "fr")
    assert all(words in before for words in ("À lire à voix haute", "Dust hangs", "<em>Xanadu</em>", "Keep it?"))
    assert "<b>forged" not in before
    assert 'data-handler="give"' not in before

    scenes.begin(journal.store, campaign, item.id, id=uuid4(), played=0)
    assert page("/table").count('data-handler="give"') == 2
    scenes.give(journal.store, campaign, item.id, item.cues[1], id=uuid4())
    journal.do(campaign, "fight")
    assert page("/table").count('data-handler="give"') == 1
    journal.record(campaign, "end fight\nscene Cellar\nretire Ada")
    assert "Xanadu" not in page("/table")
    archive = page("/prep")
    assert "Already played (1)" in archive
    assert "Xanadu" in archive
    assert "warning" not in archive


@pytest.mark.parametrize("campaign", ["robur"], indirect=True)
def test_an_offer_that_would_make_a_nemesis_says_so_until_it_is_made(journal, campaign, page):
    (item,) = journal.prep(campaign)
    caution = "Yes → Hubris 8, Némésis"
    assert caution not in page(f"/table?read={item.id}")
    journal.do(campaign, "hubris Ada +3")
    assert caution in page(f"/table?read={item.id}")
    scenes.begin(journal.store, campaign, item.id, id=uuid4(), played=0)
    assert caution in page("/table")
    scenes.give(journal.store, campaign, item.id, item.cues[2], id=uuid4())
    assert caution not in page("/table")


def test_a_running_scene_puts_its_picture_on_the_screen_and_says_when_that_reveals(journal, campaign, page):
    journal.do(campaign, "lore Xanadu kind=place hidden")
    journal.picture(campaign, "Xanadu", plain())
    (item,) = journal.prep(campaign)
    assert "on the screen</button></figure>" not in page(f"/table?read={item.id}")
    scenes.begin(journal.store, campaign, item.id, id=uuid4(), played=0)
    (line,) = re.findall(r'data-line="([^"]*)"[^>]*>Reveal on the screen', page("/table"))
    journal.do(campaign, unescape(line))
    assert journal.read(campaign).ask(screen_of).display.entry.verb == "display"
    assert "Put on the screen</button></figure>" in page("/table")


def test_prep_leads_to_the_briefing(page):
    (address,) = re.findall(r'href="([^"?]*)[^"]*">Short of ideas', page("/prep"))
    assert "What to prepare next" in page(address)
