"""Which address goes into the players' link. The tables are made up, in each system's layout."""

import socket

import pytest

from dashboard.web import network
from dashboard.web.network import Interface
from dashboard.web.players_address import Reach
from journal.sharing import addresses

VIRTUAL, CABLE, WIFI = Interface("vbox0", "192.168.56.1"), Interface("en5", "10.1.0.4"), Interface("en0", "172.20.10.2")
TABLES = {
    "linux": """\
Iface	Destination	Gateway 	Flags	RefCnt	Use	Metric	Mask		MTU	Window	IRTT
vbox0	00000000	0138A8C0	0003	0	0	0	00000080	0	0	0
en5	00000000	0100010A	0003	0	0	1000	00000000	0	0	0
en0	00000000	010A14AC	0003	0	0	600	00000000	0	0	0
vbox0	0038A8C0	00000000	0001	0	0	0	00FFFFFF	0	0	0
""",
    "darwin": """\
Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            172.20.10.1        UGScg                 en0
default            10.1.0.1           UGScIg                en5
default            link#19            UCSIg               vbox0      !
192.168.56         link#19            UC                  vbox0      !
""",
    "win32": """\
Itinéraires actifs :\r
Destination réseau    Masque réseau  Adr. passerelle   Adr. interface Métrique\r
          0.0.0.0          0.0.0.0         10.1.0.1         10.1.0.4    281\r
          0.0.0.0          0.0.0.0      172.20.10.1      172.20.10.2     35\r
     192.168.56.0    255.255.255.0         On-link      192.168.56.1     25\r
Itinéraires persistants :\r
          0.0.0.0          0.0.0.0         10.1.0.1  Par défaut\r
""",
}


@pytest.mark.parametrize("platform", TABLES)
def test_the_default_route_comes_before_a_virtual_adapter(platform):
    routes = network.default_routes(TABLES[platform], platform)
    assert network.ranked([VIRTUAL, CABLE, WIFI], routes) == [WIFI, CABLE, VIRTUAL]


def test_without_a_default_route_a_home_network_comes_first():
    home = Interface("wlan0", "192.168.1.20")
    assert network.ranked([Interface("docker0", "172.17.0.1"), home], [])[0] == home


def test_looking_opens_no_socket(monkeypatch):
    monkeypatch.delattr(socket, "socket")
    assert not [one for one in network.interfaces() if one.ip.startswith("127.")]


def test_a_choice_holds_over_a_restart_while_the_computer_has_that_address(tmp_path, monkeypatch):
    found = []
    monkeypatch.setattr(network, "interfaces", lambda: list(found))
    monkeypatch.setattr(network, "connected", lambda: list(found))
    reach = Reach(tmp_path, 80, lan=True)
    assert reach.address == "http://localhost:80"
    found += [WIFI, CABLE]
    reach.follow_networks()
    assert reach.address == "http://172.20.10.2:80"
    reach.choose(CABLE.ip)
    assert addresses.published(tmp_path) == Reach(tmp_path, 80, lan=True).address == "http://10.1.0.4:80"
    assert Reach(tmp_path, 80, lan=False).address == "http://localhost:80"
    found.remove(CABLE)
    assert Reach(tmp_path, 80, lan=True).address == "http://172.20.10.2:80"
    monkeypatch.setenv("HUBRIS_PUBLIC_URL", "https://hubris.example.org")
    reach.refresh()
    assert (reach.address, reach.interfaces) == ("https://hubris.example.org", [])
