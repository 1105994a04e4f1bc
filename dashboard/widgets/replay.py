"""Puts the replay player on a page of the dashboard. `replay.js` is the browser's half."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import streamlit as st

from dashboard.context import Context
from dashboard.live import bridge
from dashboard.web.auth import shown_to
from dashboard.web.pulse import revision
from dashboard.widgets import writing
from journal.exporting.publishing.inlining import inlined
from journal.views import portraits, replay
from journal.views.markup import tag
from journal.views.replay.frames import Data

_SOURCE = (
    f"const {{ ReplayPlayer }} = {inlined(replay.FOLDER / 'player.js')};\n"
    f"const {{ h }} = {inlined(replay.FOLDER / 'elements.js')};\n"
    f"{bridge.source_of(Path(__file__).with_suffix('.js'))}"
)


def version(context: Context) -> Context:
    """What a replay reads through. It may be on the television, so the GM's holds no secret until they ask."""
    return context if shown_to(context.reader.audience, st.query_params.to_dict()) == "gm" else context.for_players()


def show(context: Context, shown: Context, outline: Data, start: Mapping[str, object]) -> None:
    """Plays the `shown` version, from where the address says unless `start` says otherwise."""
    st.html(_stylesheet())
    data = {
        "outline": outline | {"portraits": portraits.portrait_sources(shown), "secrets": shown.is_gm},
        "start": dict(start),
        "query": st.query_params.to_dict(),
        "kept": dict(context.kept),
        "language": context.language,
        "revision": revision(context.journal, context.campaign_id, shown.overview, shown.reader.audience, None),
        "gm": context.is_gm,
    }
    bridge.component("replay", _SOURCE)(key="replay", data=data)
    if context.is_gm:
        writing.show(context, "relay", tag("div", writing.feedback(context)))
    else:
        bridge.show("relay", tag("div"))


@cache
def _stylesheet() -> str:
    return f"<style>{replay.STYLESHEET.read_text(encoding='utf-8')}</style>"
