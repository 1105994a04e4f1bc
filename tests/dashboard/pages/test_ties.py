import re
from html import unescape
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from dashboard.site import Site
from dashboard.web.auth import Visitor
from dashboard.web.messages import Act, View, Write
from dashboard.web.players_address import Reach
from tests.dashboard.cards import card
from tests.dashboard.web.test_wire import cookies

PARTY = ("pc Ada M3 P3 S4 hubris=4", "pc Bo M3 P3 S4 hubris=3")


def test_a_tie_to_someone_new_is_set_with_the_party_and_is_at_hand_when_a_gauge_shifts(look, play, journal):
    campaign = play(*PARTY, "gauge Stress max=5")
    gm = look(campaign, "table")
    gm.get_by_role("button", name="+ A tie for Ada").click()
    gm.get_by_label("To whom, or what").fill("Rose")
    gm.get_by_role("option", name="Person").click()
    gm.get_by_label("Anchor").check()
    gm.locator("form.verb textarea").fill("Her <b>daughter</b>.")
    gm.keyboard.press("Enter")
    expect(gm.locator(".tying li")).to_have_text(["Anchor RoseHer <b>daughter</b>."])

    journal.do(campaign, "session")
    expect(gm.locator(".tying")).to_have_count(0)
    card(gm, "Ada").get_by_role("button", name="Hubris −").click()
    expect(gm.locator(".ties:visible b")).to_have_text(["Rose"])

    gm.goto(gm.url.replace("do=tie", "do=shift"))
    card(gm, "Ada").get_by_role("button", name="Ada").click()
    expect(gm.locator(".aside .ties b")).to_have_text(["Rose"])

    gm.goto(gm.url.replace("/table?", "/dossiers?name=Rose&"))
    expect(gm.locator(".ties li")).to_contain_text("Anchor for Ada")
    gm.get_by_role("button", name="Untie").click()
    expect(gm.locator(".ties")).to_have_count(0)


def test_ties_show_at_both_ends_and_on_the_arc_and_secret_ones_only_to_the_gm(journal, play, tmp_path):
    lore = ("lore Rose kind=person", "lore Vane kind=person hidden")
    tied = ("tie Ada Rose anchor -- Kin.", "tie Ada Bo pride secret -- Envy.", "tie Ada Vane pride -- Flattery.")
    campaign = play(*PARTY, *lore, *tied)
    (id,) = journal.store.ids(campaign)
    site = Site(journal, Reach(tmp_path, 1, lan=False))

    def shown(held, address):
        page = site.draw(Visitor(held, "fr"), View(f"{address}&c={id}"), afresh=True).fragments["page"]
        return [words for words in ("Kin", "Envy", "Flattery") if f"<i>{words}.</i>" in page], page.count(
            'tag secret">Secret</span></div>'
        )

    pages = ("/dossiers?name=Ada", "/drift?pc=0", "/dossiers?name=Rose", "/dossiers?name=Bo", "/drift?pc=1")
    gm, player = cookies(journal), cookies(journal, id)
    every, known, none = (["Kin", "Envy", "Flattery"], 2), (["Kin"], 0), ([], 0)
    assert [shown(gm, page) for page in pages] == [every, every, known, (["Envy"], 1), none]
    assert [shown(player, page) for page in pages] == [known, known, known, none, none]
    journal.do(campaign, "reveal Vane")
    assert shown(player, "/dossiers?name=Vane") == (["Flattery"], 0)


@pytest.mark.parametrize("secret", [[], ["on"]])
def test_a_tie_to_an_unknown_name_asks_what_it_is_and_makes_nothing_unasked(journal, play, tmp_path, secret):
    (id,) = journal.store.ids(play(*PARTY))
    site, gm = Site(journal, Reach(tmp_path, 1, lan=False)), Visitor(cookies(journal), "fr")

    def send(**what):
        (answer,) = site.write(gm, {"c": str(id)}, Act(f"{id}.gm", [Write(uuid4().hex, **what)])).values()
        return answer

    form = {"verb": ["tie"], "who": ["Ada"], "subject": ["Sa machine"], "pull": ["pride"], "secret": secret}
    assert "<button" not in send(values={**form, "subject": ["Ada"]}).said
    kinds = re.findall(r'data-value="([^"]*)"[^>]*>(\w+)<', send(values=form).said)
    assert [label for _, label in kinds] == ["Figurant", "Lieu", "Objet", "Faction", "Intrigue"]
    assert "Sa machine" not in repr(journal.read(id).log())

    assert "Objet" in send(handler="with lore", value=unescape(kinds[2][0])).said
    assert journal.read(id).briefing().pcs[0].ties == ["Sa machine"]
    assert ("Sa machine" in repr(journal.read(id, "player").log())) == (not secret)
