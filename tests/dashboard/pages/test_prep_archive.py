import re

from dashboard.site import Site
from dashboard.web.auth import Visitor
from dashboard.web.messages import View
from dashboard.web.players_address import Reach
from tests.dashboard.web.test_wire import cookies


def test_the_latest_played_items_show_and_the_others_come_on_demand(journal, play, tmp_path):
    (campaign,) = journal.store.ids(play("session"))
    for title in "ABCDE":
        journal.prep(campaign, title, f"note -- {title}.")
        journal.play(campaign, title)
    site, gm = Site(journal, Reach(tmp_path, 1, lan=False)), Visitor(cookies(journal), "en")

    def shown(asked):
        page = site.draw(gm, View(f"/prep?c={campaign}&{asked}"), afresh=True).fragments["page"]
        return "".join(re.findall(r'<section aria-label="(.)"', page)), "↑ Older" in page

    assert shown("") == shown("played=0") == ("CDE", True)
    assert shown(f"item={journal.prep(campaign)[0].id}") == ("ACDE", True)
    assert shown("played=23") == ("ABCDE", False)
