"""The QR code, and the address in it."""

import pytest
from playwright.sync_api import expect

from journal.sharing import links
from tests.dashboard.conftest import serving

# Python runs a `sitecustomize` first. This one gives `hubris` two made-up networks, and keeps it on the loopback.
TWO_NETWORKS = """
import sys
from dashboard import serve
from dashboard.web import network
sys.argv.insert(1, "--lan")  # Before `serve`, where it must count too.
serve._EVERY_NETWORK = "127.0.0.1"
network.interfaces = lambda: [network.Interface("Wi-Fi", "10.0.0.7"), network.Interface("Ethernet 2", "192.168.56.1")]
"""


@pytest.fixture
def two_networks(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(TWO_NETWORKS)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))


def test_a_gm_learns_why_phones_cannot_connect(look, play, dashboard):
    gm = look(play(), "campaign", language="fr")
    expect(gm.get_by_text("Hubris a été lancé pour cet ordinateur seul")).to_be_visible()
    expect(gm.get_by_text(f"uv run hubris --lan --port {dashboard.rpartition(':')[2]}")).to_be_visible()
    for made in (1, 2):
        gm.get_by_role("button", name="Créer un lien").click()
        expect(gm.get_by_text(f"Liens valables : {made}.")).to_be_visible()
    expect(gm.locator(".link code")).to_contain_text("http://localhost:")
    expect(gm.locator(".link img")).to_have_count(0)
    expect(gm.get_by_text("Skip to main content")).to_have_css("display", "none")


@pytest.mark.usefixtures("two_networks")
def test_the_gm_picks_an_address_and_finds_the_same_code_after_a_restart(window, journal, play, tmp_path):
    (campaign,) = journal.store.ids(play())
    gm = window()
    shown = gm.locator(".link code")
    with serving(tmp_path, journal.store.database.url) as (address, link, _):
        gm.request.get(link, max_redirects=0)
        gm.goto(f"{address}/campaign?c={campaign}")
        gm.get_by_role("button", name="Make a link").click()
        expect(shown).to_contain_text("http://10.0.0.7:")
        expect(gm.get_by_alt_text("QR code of the link")).to_be_visible()
        token = shown.inner_text().rpartition("/")[2]
        gm.get_by_text("Ethernet 2").click()
        expect(shown).to_contain_text("http://192.168.56.1:")
        gm.goto("about:blank")
    with serving(tmp_path, journal.store.database.url) as (address, _, _):
        gm.goto(f"{address}/campaign?c={campaign}")
        expect(shown).to_have_text(f"{address.replace('localhost', '192.168.56.1')}/join/{token}")
        expect(gm.get_by_text("Links that work: 1.")).to_be_visible()
        for answer in ("Keep them", "Yes, revoke them"):
            gm.get_by_role("button", name="Revoke all links").click()
            expect(gm.get_by_text("Players lose access at once")).to_be_visible()
            assert links.count(journal.store, campaign) == 1
            gm.get_by_role("button", name=answer).click()
            expect(gm.get_by_text("Players lose access at once")).to_have_count(0)
        expect(gm.get_by_role("button", name="Make a link")).to_be_visible()
        expect(shown).to_have_count(0)
        gm.goto("about:blank")
