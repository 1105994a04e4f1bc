"""The replay player and the data that it plays. Nothing here knows Streamlit, or needs a server."""

from pathlib import Path

FOLDER = Path(__file__).parent / "player"
"""The player's ES modules. `player.js` says how a page mounts it."""
STYLESHEET = FOLDER / "player.css"
