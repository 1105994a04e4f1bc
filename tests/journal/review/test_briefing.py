import json
import re
from html import unescape
from uuid import uuid4

import pytest

from dashboard.site import Site
from dashboard.web.auth import Visitor
from dashboard.web.messages import Act, View, Write
from dashboard.web.players_address import Reach
from journal import Refusal
from journal.review.briefing_wording import about_pc
from tests.dashboard.web.test_wire import cookies

TRAITS = "force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible"
STORY = (
    "pc Ada M3 P3 S4 hubris=4",
    "pc Bo M3 P3 S4 hubris=0 anyway",
    'lore "The Letter" kind=thread',
    "lore Treason kind=thread hidden",
    "lore Debt kind=thread",
    "session",
    "hubris Ada +3 -- She takes the <b>helm</b>.",
    "note -- The Letter is found.",
    "resolve Debt",
    "session",
    "note -- Bo keeps watch.",
    "session",
    "note -- Ada and Bo dine.",
)


@pytest.fixture
def site(journal, tmp_path):
    return Site(journal, Reach(tmp_path, 1, lan=False))


def counts(found):
    pcs = [(pc.character, pc.value, pc.sessions_unmoved, pc.sessions_without_moment) for pc in found.pcs]
    return pcs, [(thread.name, thread.sessions_asleep) for thread in found.threads]


def test_it_counts_sessions_in_the_corrected_story_for_the_gm_alone(journal, play):
    campaign = play(*STORY)
    reader = journal.read(campaign)
    found = reader.briefing()
    assert counts(found) == ([("Ada", 7, 2, 2), ("Bo", 0, 3, 1)], [("Treason", 3), ("The Letter", 2)])
    told = " ".join(point.text.en for point in about_pc(found.gauge, found.pcs[0]))
    assert "Hubris at 7. Last shift 2 sessions ago: The GM’s call +3, “She takes the <b>helm</b>.”" in told
    assert "Ada is one round of applause from 8. Bo could rescue Ada." in told
    journal.do(campaign, "note -- The Letter burns.")
    for n in range(13):
        journal.do(campaign, f"insert 8 note -- The Letter, page {n}.")
    journal.do(campaign, "undo 7")
    assert counts(reader.briefing()) == ([("Ada", 4, 3, None), ("Bo", 0, 3, 1)], [("Treason", 3), ("The Letter", 0)])
    journal.do(campaign, "offer Bo accept=+2 -- The helm is his.")
    assert [pc.offers for pc in reader.briefing().pcs] == [[], ["The helm is his."]]
    journal.do(campaign, "answer Bo yes")
    assert [(pc.offers, pc.sessions_unmoved) for pc in reader.briefing().pcs] == [([], 3), ([], 0)]
    with pytest.raises(Refusal, match="for the GM alone"):
        journal.read(campaign, "player").briefing()


def test_a_summary_is_a_mention_but_no_moment_and_no_appearance(journal, play):
    summary = "summary -- Ada forgot The Letter."
    found = journal.read(play(*STORY, 'tie Ada "The Letter" pride', summary)).briefing()
    assert (found.pcs[0].sessions_without_moment, found.pcs[0].bonds[0].sessions_unseen) == (2, 2)
    assert ("The Letter", 0) in counts(journal.read(play(*STORY, summary)).briefing())[1]


def test_it_says_which_ties_have_not_appeared_lately_and_drafts_no_secret_one(journal, play):
    lore = ("lore Rose kind=person", "lore Vane kind=person hidden")
    tied = ("tie Ada Rose anchor", 'tie Ada "The Letter" pride secret', "tie Ada Vane pride", "tie Ada Bo anchor")
    found = journal.read(play(*STORY, *lore, *tied)).briefing()
    ada, bo = found.pcs
    assert [(tie.name, bool(tie.lure), tie.secret, tie.sessions_unseen) for tie in ada.bonds] == [
        ("Rose", False, False, None),
        ("The Letter", True, True, 2),
        ("Vane", True, True, None),
        ("Bo", False, False, 0),
    ]
    assert bo.ties == []
    assert [(point.text.en, point.draft.line.en) for point in about_pc(found.gauge, ada)][-3:] == [
        ("Rose brings them back, and has yet to appear.", 'scene "Ada and Rose" -- Rose…'),
        ("The Letter feeds their pride, and last appeared 2 sessions ago.", 'scene "A moment for Ada" -- Ada…'),
        ("Vane feeds their pride, and has yet to appear.", 'scene "A moment for Ada" -- Ada…'),
    ]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_line_prepares_one_item_that_plays_and_tells_no_secret(journal, play, site, language):
    (campaign,) = journal.store.ids(play(*STORY))
    gm = Visitor(cookies(journal), language)
    page = site.draw(gm, View(f"/drift?c={campaign}"), afresh=True).fragments["page"]
    assert "<b>helm" not in page
    drafts = [unescape(value) for value in re.findall(r'data-handler="prep draft" data-value="([^"]*)"', page)]
    writes = [Write(uuid4().hex, handler="prep draft", value=value) for value in drafts * 2]
    answers = site.write(gm, {"c": str(campaign)}, Act(f"{campaign}.gm", writes)).values()
    items = journal.prep(campaign)
    assert len(items) == len(drafts) >= 5
    assert [re.search(r"^/prep\?.*item=([\w-]+)", one.goes_to)[1] for one in answers] == [str(i.id) for i in items] * 2
    page = site.draw(gm, View(f"/drift?c={campaign}"), afresh=True).fragments["page"]
    assert "prep draft" not in page
    assert re.findall(r'href="/prep\?[^"]*item=([\w-]+)', page) == [str(item.id) for item in items]
    for item in items:
        journal.play(campaign, item.id)
    assert "✓" not in site.draw(gm, View(f"/drift?c={campaign}"), afresh=True).fragments["page"]
    assert "Treason" not in repr(journal.read(campaign, "player").log())
    assert ("The Letter", 0) in counts(journal.read(campaign).briefing())[1]
    site.write(
        gm, {"c": str(campaign)}, Act(f"{campaign}.gm", [Write(uuid4().hex, handler="prep draft", value=drafts[-1])])
    )
    assert journal.prep(campaign)[-1].title == f"{json.loads(drafts[-1])[0]} (2)"


def test_players_and_other_gauges_get_no_briefing_and_only_hubris_has_its_warnings(journal, play, site):
    (campaign,) = journal.store.ids(play(*STORY, "gauge Stress max=5"))

    def shows(held, query):
        page = site.draw(Visitor(held, "en"), View(f"/drift?c={campaign}&{query}"), afresh=True).fragments["page"]
        return "Treason" in page, page.count("Bo could rescue Ada.")

    gm, player = cookies(journal), cookies(journal, campaign)
    assert [shows(gm, ""), shows(gm, "gauge=1"), shows(gm, "as=player")] == [(True, 1), (False, 0), (False, 1)]
    assert [shows(player, ""), shows(player, "gauge=1")] == [(False, 1), (False, 0)]


def test_a_game_without_a_gauge_still_has_moments_and_threads(journal, play, site):
    lines = [f"pc Ada {TRAITS}", "lore Debt kind=thread", "session", "note -- Ada dreams.", "session"]
    (campaign,) = journal.store.ids(play(*lines, system="reves"))
    assert counts(journal.read(campaign).briefing()) == ([("Ada", None, None, 1)], [("Debt", 2)])
    page = site.draw(Visitor(cookies(journal), "fr"), View(f"/drift?c={campaign}"), afresh=True).fragments["page"]
    assert "Debt : dernière mention il y a 2 séances." in page


def test_a_reason_given_later_is_a_mention_and_a_names_words_apart_are_none(journal, play):
    campaign = play(*STORY, "why 11 -- For The Letter.", "note -- A letter, in the hold.")
    assert counts(journal.read(campaign).briefing())[1] == [("Treason", 3), ("The Letter", 1)]
