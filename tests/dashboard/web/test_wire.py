"""`POST /act` and the push socket, without a browser."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from uuid import uuid4

import pytest
import requests
from starlette.websockets import WebSocket
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from dashboard.pages import story
from dashboard.site import Site
from dashboard.web import push
from dashboard.web.auth import Visitor, cookie_name
from dashboard.web.messages import Act, View, Write
from dashboard.web.players_address import Reach
from dashboard.web.priority import Priority
from dashboard.web.watcher import Watcher
from dashboard.widgets import handlers
from journal.sharing import links
from journal.storage.postgres.failures import BUSY, Unavailable

TABLE = ("pc Ida M3 P3 S4 hubris=4 player=Léa", "pc Noé M4 P3 S3 hubris=3 player=Max", "session")


def cookies(journal, campaign=None, player=None):
    token = links.issue(journal.store, campaign, player)
    return {cookie_name(links.grant(journal.store, token)): token}


@contextmanager
def tab(dashboard, held, href, **options):
    cookie = {"Cookie": "; ".join(f"{name}={token}" for name, token in held.items())}
    with connect(dashboard.replace("http", "ws") + "/push", proxy=None, additional_headers=cookie, **options) as socket:
        socket.send(json.dumps({"href": href}))
        yield socket


def next_frame(socket, seconds=20):
    while "frame" not in (message := json.loads(socket.recv(seconds))):
        pass
    return message["frame"]


def act(dashboard, jar, campaign, writer, *writes, origin=None, **more):
    body = {"writer": f"{campaign}.{writer}", "writes": [{"id": uuid4().hex, **write} for write in writes], **more}
    with requests.Session() as session:
        session.trust_env = False
        return session.post(f"{dashboard}/act?c={campaign}", json=body, cookies=jar, headers={"Origin": origin})


def test_a_seat_is_pushed_only_what_changed_for_it_until_its_link_is_revoked(journal, play, dashboard):
    (campaign,) = journal.store.ids(play(*TABLE))
    with (
        tab(dashboard, cookies(journal, campaign, "Léa"), "/seat") as seat,
        tab(dashboard, cookies(journal), f"/table?c={campaign}") as gm,
    ):
        assert set(next_frame(seat)["fragments"]) == set(next_frame(gm)["fragments"]) == {"top", "page", "forms"}
        journal.do(campaign, "note to=Max -- Psst.")
        assert "Psst." in next_frame(gm)["fragments"]["page"]
        with pytest.raises(TimeoutError):
            next_frame(seat, 0.4)
        journal.do(campaign, "note -- All hands.")
        changed = next_frame(seat)["fragments"]
        assert list(changed) == ["page"]
        assert "All hands." in changed["page"]
        journal.revoke(campaign, "Léa")
        with pytest.raises(ConnectionClosed) as closed:
            next_frame(seat, 5)
        assert closed.value.rcvd.code == 1008


def test_a_write_answers_with_its_receipt_and_what_changed(journal, play, dashboard):
    (campaign,) = journal.store.ids(play(*TABLE))
    gm, view = cookies(journal), {"href": f"/table?c={campaign}"}
    before = act(dashboard, gm, campaign, "gm", view=view).json()["frame"]
    writes = [{"line": "session", "saw": before["saw"]}] * 2 + [{"handler": "play", "value": "nonsense"}]
    reply = act(dashboard, gm, campaign, "gm", *writes, view=view, held=before["digests"]).json()
    assert [answer["recorded"] for answer in reply["answers"].values()] == [True, False, False]
    assert "since you asked" in list(reply["answers"].values())[1]["said"]
    assert list(reply["frame"]["fragments"]) == ["page"]
    assert len(journal.read(campaign).sessions()) == 2


def test_only_our_own_page_writes_or_listens_and_only_as_its_link_allows(journal, play, dashboard):
    (campaign,) = journal.store.ids(play(*TABLE))
    gm, seat, note = cookies(journal), cookies(journal, campaign, "Max"), {"line": "note secret -- x"}
    assert act(dashboard, gm, campaign, "gm", note, origin="http://localhost:1").status_code == 403
    assert act(dashboard, {}, campaign, "gm", note).status_code == 401
    assert act(dashboard, gm, campaign, "gm", {"id": "1"}).status_code == 400
    for writer in ("gm", "seat-lea"):
        assert act(dashboard, seat, campaign, writer, note).status_code == 403
    assert journal.read(campaign).overview().actions == len(TABLE)
    assert act(dashboard, seat, campaign, "seat-max", note, origin=dashboard).ok
    assert journal.read(campaign).log()[-1].by == "Max"
    with pytest.raises(InvalidStatus), tab(dashboard, gm, "/", origin="http://localhost:1"):
        pass
    with pytest.raises(ConnectionClosed), tab(dashboard, {}, "/") as stranger:
        stranger.recv(5)


@pytest.fixture
def site(journal, tmp_path):
    return Site(journal, Reach(tmp_path, 1, lan=False))


def test_a_view_is_drawn_once_for_each_audience_and_language(journal, play, site, monkeypatch):
    (campaign,) = journal.store.ids(play(*TABLE))
    drawn, draw = [], story.draw
    monkeypatch.setattr(story, "draw", lambda context: drawn.append(context.language) or draw(context))
    phones = [Visitor(cookies(journal, campaign), language) for language in ("en", "fr", "en", "fr")]
    for _ in range(2):
        journal.do(campaign, "note -- Land ho.")
        for phone in phones:
            site.draw(phone, View("/story"), afresh=False)
    assert drawn == ["en", "fr"] * 2


def test_twins_are_added_to_an_item_twice_and_no_more_when_sent_again_after_a_restart(journal, play, site):
    (campaign,) = journal.store.ids(play(*TABLE))
    (item,) = journal.prep(campaign, "Clue", "note -- A key")
    values = {"verb": ["note"], "note": ["Thunder"]}
    twins = [Write(uuid4().hex, values=values, handler="prep add", value=f"{item.id} 1", twins=n) for n in range(2)]
    for _ in range(2):
        handlers._answers.cache.clear()
        answers = site.write(Visitor(cookies(journal), "en"), {"c": str(campaign)}, Act(f"{campaign}.gm", twins))
        assert [answer.recorded for answer in answers.values()] == [True, True]
        assert list(journal.prep(campaign)[0].lines) == ["note -- A key", "note -- Thunder", "note -- Thunder"]


def test_a_tab_is_drawn_again_after_an_outage_that_the_watcher_missed(journal, play, site, monkeypatch):
    (campaign,) = journal.store.ids(play(*TABLE))
    outages, draw, sent = [Unavailable(BUSY)], site.draw, []

    def flaky(*arguments, **options):
        if outages:
            raise outages.pop()
        return draw(*arguments, **options)

    async def open_a_tab():
        priority, said, drawn = Priority(), asyncio.Queue(), asyncio.Event()
        said.put_nowait({"type": "websocket.connect"})
        said.put_nowait({"type": "websocket.receive", "text": json.dumps({"href": "/seat"})})

        async def hear(message):
            sent.extend(json.loads(message.get("text", "{}")))
            if "frame" in sent:
                drawn.set()

        cookie = "; ".join(f"{name}={token}" for name, token in cookies(journal, campaign, "Léa").items())
        scope = {"type": "websocket", "headers": [(b"cookie", cookie.encode())], "query_string": b""}
        route = push.route(journal, site, priority, Watcher(lambda: "never changes", priority))
        serving = asyncio.create_task(route.endpoint(WebSocket(scope, said.get, hear)))
        await asyncio.wait_for(drawn.wait(), 20)
        serving.cancel()

    monkeypatch.setattr(site, "draw", flaky)
    with ThreadPoolExecutor() as thread:  # Playwright may have an event loop running in this one.
        thread.submit(asyncio.run, open_a_tab()).result()
    assert sent == ["version", "outage", "frame"]
