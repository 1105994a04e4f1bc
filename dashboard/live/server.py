"""The options of Streamlit's server, and the paths that it serves by itself."""

from collections.abc import Mapping

from streamlit.web.bootstrap import load_config_options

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
    # A run that imports or restores is never cut short by the next click.
    "runner.fastReruns": False,
    "runner.postScriptGC": False,
}

HOST_CONFIG_PATH = "/_stcore/host-config"
HOST_CONFIG = {"allowedOrigins": [], "useExternalAuthToken": False, "metricsUrl": "", "blockErrorDialogs": True}
"""Our answer there. Offline, Streamlit's dialogs would cover the page, and nothing could be entered."""
OPEN_PATHS = ("/_stcore/health", HOST_CONFIG_PATH)
"""They hold nothing of a campaign, and need no cookie."""
GM_ONLY_PATHS = ("/media/", "/_stcore/upload_file", "/_stcore/metrics")
"""Streamlit serves these to whoever knows their address. Players download through `/download`, which checks."""


def configure(port: int, theme: Mapping[str, object]) -> None:
    """Streamlit's public way to set options is to let it run the server, and Hubris runs its own."""
    load_config_options({**OPTIONS, **theme, "server.port": port})
