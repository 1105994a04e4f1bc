"""The phones' switch, the QR code, and the address in it."""

import socket
import sys

import psutil
import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from journal.sharing import links
from tests.dashboard.conftest import serving

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")

# Python runs a `sitecustomize` first. This one gives `hubris` two networks, which are in fact on the loopback.
TWO_NETWORKS = """
from dashboard.web import network
network.connected = lambda: [network.Interface("Wi-Fi", "127.0.0.2"), network.Interface("Ethernet 2", "127.0.0.3")]
"""
# Before `serve`, where it must count too.
WITH_LAN = "import sys; sys.argv.insert(1, '--lan')"


def listened_on(process):
    found = psutil.Process(process.pid).net_connections()
    return {one.laddr.ip for one in found if one.status == psutil.CONN_LISTEN}


def test_the_gm_lets_phones_in_and_out_and_finds_the_same_code_after_a_restart(
    window, journal, play, tmp_path, monkeypatch
):
    (tmp_path / "sitecustomize.py").write_text(TWO_NETWORKS)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    (campaign,) = journal.store.ids(play())
    gm = window()
    shown, switch = gm.locator(".link code"), gm.get_by_text("Let phones connect")
    with serving(tmp_path, journal.store.database.url) as (address, link, process):
        port = int(address.rpartition(":")[2])
        gm.request.get(link, max_redirects=0)
        gm.goto(f"{address}/campaign?c={campaign}")
        expect(gm.get_by_text("only this computer reaches Hubris")).to_be_visible()
        expect(gm.get_by_text("Skip to main content")).to_have_css("display", "none")
        assert listened_on(process) == {"127.0.0.1"}

        switch.click()
        expect(shown).to_contain_text("http://127.0.0.2:")
        expect(gm.get_by_alt_text("QR code of the link")).to_be_visible()
        token = shown.inner_text().rpartition("/")[2]
        cookie = {"Cookie": f"hubris_player_{campaign.hex}={token}"}
        with connect(f"ws://127.0.0.2:{port}/push", proxy=None, additional_headers=cookie) as phone:
            phone.send('{"href": "/story"}')
            assert "version" in phone.recv(20)
            switch.click()
            with pytest.raises(ConnectionClosed):
                [phone.recv(20) for _ in range(4)]
        assert listened_on(process) == {"127.0.0.1"}
        expect(gm.get_by_alt_text("QR code of the link")).to_have_count(0)

        with socket.create_server(("127.0.0.2", port)), socket.create_server(("127.0.0.3", port)):
            switch.click()
            expect(gm.get_by_text(f"another program has port {port}")).to_be_visible()
        gm.reload()
        gm.get_by_text("Ethernet 2").click()
        expect(shown).to_contain_text("http://127.0.0.3:")
        gm.goto("about:blank")
    (tmp_path / "sitecustomize.py").write_text(TWO_NETWORKS + WITH_LAN)
    with serving(tmp_path, journal.store.database.url) as (address, _, _):
        gm.goto(f"{address}/campaign?c={campaign}")
        expect(shown).to_have_text(f"{address.replace('localhost', '127.0.0.3')}/join/{token}")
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
