"""Recording what the GM's buttons and forms send, and answering each by its id."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

import streamlit as st
from markupsafe import Markup

from dashboard import live
from dashboard.forms import Filled, line_for
from dashboard.markup import join, message, tag, told
from dashboard.visit import Visit
from domain.refusal import Refusal
from journal.postgres import Unavailable

_ANSWERS_KEPT = 50


@dataclass
class Writing:
    """Outlives a run. `answers` says of each id whether it was recorded."""

    answers: dict[str, bool] = field(default_factory=dict)
    feedback: Markup = field(default_factory=Markup)
    draft: Filled = field(default_factory=dict)
    page: str = ""
    recorded: bool = False
    """In this run."""


def current(visit: Visit) -> Writing:
    writing: Writing = st.session_state.setdefault(f"writing.{visit.campaign_id}", Writing())
    return writing


def receive(visit: Visit, page: str) -> Writing:
    """Only ever called for the GM. While the database is away an action gets no answer, so it is sent again."""
    writing, sent = current(visit), live.signal()
    writing.recorded = False
    if writing.page != page:
        writing.page, writing.feedback = page, Markup()
    writing.draft = sent.get("draft", writing.draft) or {}
    for write in sent.get("writes", ()):
        if write["id"] in writing.answers:
            continue
        try:
            receipt = visit.journal.do(visit.campaign_id, _line(visit, write), id=UUID(write["id"]))
        except Unavailable:
            raise
        except Refusal as refusal:
            writing.feedback, recorded = message(visit.say(refusal.message), "refusal"), False
        else:
            done = tag(
                "p.message.done", told(receipt.sentence, receipt.note, receipt.rolls, visit.language), role="status"
            )
            writing.feedback, recorded = join(done, [message(visit.say(w), "warning") for w in receipt.warnings]), True
        writing.recorded |= recorded
        writing.answers = dict([*writing.answers.items(), (write["id"], recorded)][-_ANSWERS_KEPT:])
    return writing


def show(visit: Visit, key: str, html: Markup) -> None:
    """HTML whose buttons and forms write to the campaign."""
    live.show(key, html, desk=str(visit.campaign_id), answers=current(visit).answers)


def line_of_form(visit: Visit, filled: Filled, *, dice: bool = True) -> str:
    if "line" in filled:
        return filled["line"][0]
    line = line_for(visit.reader.game.verb[filled["verb"][0]], filled, visit.language, dice=dice)
    return " ".join([*filled.get("prefix", ()), line])


def _line(visit: Visit, write: Mapping[str, Any]) -> str:
    return str(write["line"]) if "line" in write else line_of_form(visit, write["values"])
