"""Refusals and progress, on the pages that use Streamlit's own widgets."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from dashboard.context import BaseContext
from domain.refusal import Refusal
from journal.system.progress import Progress
from journal.views.markup import message


@contextmanager
def refusals(context: BaseContext) -> Iterator[None]:
    """Shows a refusal where it arose, and leaves the form as it was typed."""
    try:
        yield
    except Refusal as refusal:
        st.html(message(context.say(refusal.on_screen), "refusal"))


def progress_bar(label: str | None = None) -> Progress:
    bar = st.progress(0.0, label)

    def advance(done: int, total: int) -> None:
        bar.progress(min(1.0, done / max(total, 1)))

    return advance
