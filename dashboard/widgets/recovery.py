"""Tells the GM what was brought back from the automatic backups at start, and asks about those that conflict."""

from uuid import uuid4
from zlib import crc32

import streamlit as st

from dashboard.context import BaseContext
from dashboard.live import bridge
from dashboard.widgets.feedback import refusals
from journal.views import attrs
from journal.views.markup import message, tag

_THIS_START = uuid4().hex
"""A report that was dismissed shows again if the same thing happens at another start."""


def show(context: BaseContext) -> None:
    recovery = context.journal.recovery
    reports = [
        tag(
            "p.message.warning",
            context.say(report.on_screen),
            " ",
            tag("button", context.tr("Dismiss", "Fermer"), **attrs.DISMISSES),
            role="status",
            **attrs.dismissible(f"recovery {_THIS_START} {crc32(report.en.encode())}"),
        )
        for report in recovery.reports
    ]
    if reports:
        bridge.show("recovery", tag("div", reports))
    for campaign_id, conflict in list(recovery.conflicts.items()):
        st.html(message(context.say(conflict.question.on_screen), "warning"))
        if st.button(context.tr("Keep both", "Garder les deux"), key=f"keep both {campaign_id}"):
            with refusals(context), st.spinner(context.tr("Restoring…", "Restauration…")):
                recovery.keep_both(conflict)
                st.rerun()
