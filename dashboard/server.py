"""Starts the dashboard, in this process, and stops it with the database."""

import ipaddress
import os
import socket
import webbrowser
from collections.abc import Mapping
from contextlib import suppress
from threading import Thread

import psutil
import streamlit as st
import uvicorn
from starlette.middleware import Middleware
from streamlit.web.bootstrap import load_config_options

from dashboard import theme
from dashboard.app import run
from dashboard.gate import Gate
from dashboard.routes import routes
from domain.refusal import Refusal
from domain.text import Text
from journal import access, addresses, settings
from journal.application import Journal

OPTIONS: Mapping[str, object] = {
    # Left to its defaults, Streamlit calls outside hosts.
    "browser.gatherUsageStats": False,
    "browser.serverAddress": "localhost",
    "client.showErrorLinks": False,
    "client.showErrorDetails": "none",
    "client.toolbarMode": "minimal",
    "server.headless": True,
    "server.fileWatcherType": "none",
    "server.enableAgentApi": False,
    "server.maxUploadSize": 500,
    "global.developmentMode": False,
    "logger.level": "error",
    # A run that records an action is never cut short by the next click.
    "runner.fastReruns": False,
    "runner.postScriptGC": False,
    **theme.OPTIONS,
}

_READY = Text(
    "Hubris is running. The GM’s link, to keep to yourself:\n\n  {link}\n\n{reach} Press Ctrl-C to stop.",
    "Hubris est lancé. Le lien du MJ, à garder pour vous :\n\n  {link}\n\n{reach} Ctrl-C pour arrêter.",
)
_LOOPBACK = Text(
    "Only this computer can reach it; for players’ phones, start it with --lan.",
    "Seul cet ordinateur y accède ; pour les téléphones des joueurs, lancez-le avec --lan.",
)
_SHARED = Text(
    "Players reach it at {address}, with a link from the Campaign page.",
    "Les joueurs y accèdent à {address}, avec un lien de la page Campagne.",
)
_TAKEN = Text(
    "Port {port} can’t be used, most likely because Hubris or another program is on it: stop that, or choose another with --port.",
    "Le port {port} est inutilisable, sans doute occupé par Hubris ou un autre programme : arrêtez-le, ou changez de port avec --port.",
)


def serve(*, port: int, lan: bool, browser: bool) -> None:
    with _listening(port, lan) as listener, Journal() as journal:
        local = f"http://localhost:{port}"
        address = addresses.public() or (f"http://{_lan_address()}:{port}" if lan else local)
        addresses.publish(journal.home, address)
        load_config_options({**OPTIONS, "server.port": port})

        def page() -> None:
            run(journal, address)

        app = st.App(page, routes=routes(journal), middleware=[Middleware(Gate, journal=journal)])
        # The access log would hold the tokens.
        config = uvicorn.Config(app, log_level="error", access_log=False, timeout_graceful_shutdown=2)
        link = addresses.link(addresses.public() or local, access.issue(journal, None))
        reach = _LOOPBACK if address == local else _SHARED(address=address)
        print(_READY(link=link, reach=reach).say(settings.language()), flush=True)
        if browser:
            Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listening(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError:
        raise Refusal(_TAKEN(port=port)) from None
    if os.name == "posix":
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Accepted connections inherit it.
    return listener


def _lan_address() -> str:
    """From the list of interfaces, so that no packet is sent. Home networks are 192.168.x.x; containers' are not."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        ipaddress.ip_address(address.address)
        for name, bound in psutil.net_if_addrs().items()
        for address in bound
        if name in up and address.family == socket.AF_INET
    ]
    usable = [str(address) for address in found if not address.is_loopback and not address.is_link_local]
    return min(usable, key=lambda a: (not a.startswith("192.168."), not a.startswith("10.")), default="localhost")
