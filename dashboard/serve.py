"""Starts the dashboard, in this process, and stops it with the database."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from threading import Thread, Timer

import streamlit as st
import uvicorn
from starlette.middleware import Middleware

from dashboard.app import run
from dashboard.live import file_limit
from dashboard.live.server import configure
from dashboard.pages import PAGES
from dashboard.site import Site
from dashboard.web import awake
from dashboard.web.gate import Gate
from dashboard.web.network_sockets import THIS_COMPUTER, NetworkSockets, listening
from dashboard.web.players_address import Reach
from dashboard.web.routes import routes
from dashboard.widgets import theme
from domain.refusal import Refusal
from domain.text import Text
from journal import backup
from journal.application import Journal
from journal.backup import background, second_home
from journal.backup.files import clear_drafts
from journal.posting import sender
from journal.sharing import addresses, links
from journal.storage import change_marker
from journal.system import settings
from journal.system.stopping import on_stop

_TICKS_BETWEEN_LOOKS = 30
"""Uvicorn ticks ten times a second, so a network that the computer joins is served within three seconds."""

_SWITCH_SECONDS = 0.0005
"""A page makes dozens of queries, and by default waits 5 ms after each one for another thread to let go."""

_READY = Text(
    "Hubris is running. The GM’s link, to keep to yourself:\n\n  {link}\n\n{reach} Press Ctrl-C to stop.",
    "Hubris est lancé. Le lien du MJ, à garder pour vous :\n\n  {link}\n\n{reach} Ctrl-C pour arrêter.",
)
_LOOPBACK = Text(
    "Only this computer can reach it; players’ phones are let in from the Campaign page.",
    "Seul cet ordinateur y accède ; les téléphones des joueurs s’autorisent page Campagne.",
)
_NO_NETWORK = Text(
    "This computer is on no network: connect it to the players’ Wi-Fi, then open the Campaign page.",
    "Cet ordinateur n’est sur aucun réseau : connectez-le au Wi-Fi des joueurs, puis ouvrez la page Campagne.",
)
_SHARED = Text(
    "Players reach it at {address}, with a link from the Campaign page.",
    "Les joueurs y accèdent à {address}, avec un lien de la page Campagne.",
)
_TAKEN = Text(
    "Port {port} can’t be used, most likely because Hubris or another program is on it: stop that, or choose another with --port.",
    "Le port {port} est inutilisable, sans doute occupé par Hubris ou un autre programme : arrêtez-le, ou changez de port avec --port.",
)


class _Server(uvicorn.Server):
    """Stops between two turns of its event loop. An exception raised into the loop by a signal can leave it hung."""

    status = 0

    def __init__(self, config: uvicorn.Config, reach: Reach, phones: NetworkSockets) -> None:
        super().__init__(config)
        self._reach, self._phones = reach, phones

    async def on_tick(self, counter: int) -> bool:
        if self._reach.lan and counter % _TICKS_BETWEEN_LOOKS == 0:
            await asyncio.to_thread(self._reach.follow_networks)
        await self._serve_phones()
        return await super().on_tick(counter)

    async def _serve_phones(self) -> None:
        """A connection doesn't outlive the socket that it came in by."""
        served = {THIS_COMPUTER, *await self._phones.serve(self._protocol)}
        for connection in list(self.server_state.connections):
            if (came_by := connection.transport.get_extra_info("sockname")) and came_by[0] not in served:
                connection.transport.abort()

    def _protocol(self) -> asyncio.Protocol:
        """What uvicorn makes for each connection to its own socket."""
        make: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        return make(config=self.config, server_state=self.server_state, app_state=self.lifespan.state)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Unlike uvicorn's own, hears a closed terminal, and stays in place while the database stops."""
        on_stop(self._stop)
        yield

    def _stop(self, number: int) -> None:
        self.status = 0 if number == signal.SIGINT else 128 + number
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        logging.disable()  # Each request that is cut short would print a traceback.
        self._phones.listen_on(())
        await self._serve_phones()
        await super().shutdown(sockets)


def serve(*, port: int, lan: bool, browser: bool) -> None:
    sys.setswitchinterval(_SWITCH_SECONDS)
    file_limit.make_room()
    with _listening(port) as listener, Journal() as journal:
        clear_drafts(backup.folder(journal.store))
        phones = NetworkSockets(port)
        reach = Reach(journal.store.home, port, lan=lan, listen_on=phones.listen_on)
        # The first page would import it, and a chart drawn meanwhile in another thread would find it half there.
        import_module("pandas")
        configure(port, theme.OPTIONS)
        site = Site(journal, reach)
        gc.freeze()  # Otherwise a click now and then waits while every imported module is searched for garbage.

        def page() -> None:
            run(site)

        def last_change() -> object:
            return change_marker.marker(journal.store), failures.copy(), second_home.revision(journal.store)

        gate = Middleware(Gate, journal=journal, site=site, paths=[one.path for one in PAGES])
        app = st.App(page, routes=routes(journal, site, last_change), middleware=[gate])
        # The access log would hold the tokens.
        config = uvicorn.Config(app, log_level="error", access_log=False, timeout_graceful_shutdown=1)
        server = _Server(config, reach, phones)
        link = addresses.link(addresses.public() or reach.local, links.issue(journal.store, None))
        print(_READY(link=link, reach=_who_reaches(reach)).say(settings.language()), flush=True)
        if browser:
            Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        with (
            background.running(journal.store) as failures,
            sender.running(journal.store),
            awake.during_game_sessions(journal),
        ):
            server.run([listener])
        for failure in failures.values():  # No page is left to tell of a backup that failed while the server stopped.
            with suppress(OSError):  # The terminal may be closed.
                print(failure.warning.say(settings.language()), file=sys.stderr, flush=True)
    # The database is closed, but Python would wait for any thread that still works on an abandoned request.
    forced_exit = Timer(1, os._exit, [server.status])
    forced_exit.daemon = True
    forced_exit.start()
    sys.exit(server.status)


def _who_reaches(reach: Reach) -> Text:
    if reach.address != reach.local:
        return _SHARED(address=reach.address)
    if reach.networks:
        return _TAKEN(port=reach.port)
    return _NO_NETWORK if reach.lan else _LOOPBACK


def _listening(port: int) -> socket.socket:
    try:
        return listening(THIS_COMPUTER, port)
    except OSError:
        raise Refusal(_TAKEN(port=port)) from None
