"""In an import's preview, the GM says what each column of a spreadsheet is, and whether the rules judge its rows."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from dashboard.context import Context
from domain.text import Text
from journal.formats.columns import Column, column_called, spelling
from journal.importing import Options
from journal.importing.spreadsheet.named_columns import FIELDS, Heading
from journal.views.markup import tag

_UNSAID, _LEFT_OUT = "?", ""
_CHOICES = {
    _UNSAID: Text("Choose…", "Choisir…"),
    **{column.header.en: column.header for column in FIELDS},
    _LEFT_OUT: Text("Leave it out", "L’ignorer"),
}
_ACROSS = 3
_UNJUDGED = Text(
    "Log without judging: any dice, under each row’s name, and no sheet changes",
    "Noter sans juger : tous dés admis, sous le nom de chaque ligne, sans changer de fiche",
)


def ask(context: Context, headings: Sequence[Heading], before: Options, given: Options, key: str) -> Options:
    """The choices start as they were `before`, for the last sheet with these headers."""
    tr, columns = context.tr, {}
    ours = all(heading.column for heading in headings) and any(h.column is Column.ACTION for h in headings)
    with st.expander(tr("Say what each column is", "Indiquer ce que contient chaque colonne"), expanded=not ours):
        unjudged = st.checkbox(context.say(_UNJUDGED), bool(before.unjudged), key=f"unjudged {key}")
        for at, heading in enumerate(headings):
            if at % _ACROSS == 0:
                places = st.columns(_ACROSS, vertical_alignment="bottom")
            said = before.columns.get(spelling(heading.header))
            with places[at % _ACROSS].container(gap=None):
                if (chosen := _choice(context, heading, said, at + 1, key)) is not None:
                    columns[heading.header] = chosen
    return replace(given, columns=columns, unjudged=unjudged if unjudged or before.unjudged else None)


def _choice(context: Context, heading: Heading, said: str | None, number: int, key: str) -> str | None:
    """None while the GM leaves it as Hubris reads it. Labels are Markdown, so the file's own text stays out of them."""
    examples = " · ".join(cell[:30] for cell in heading.examples)
    header = tag("div", tag("strong", heading.header[:80]))
    st.html(tag("div.import-column", header, tag("div.help", examples or "—", title=examples)))
    column = column_called(heading.header if said is None else said)
    first = column.header.en if column and column in FIELDS else _UNSAID if said is None else _LEFT_OUT
    choices = [choice for choice in _CHOICES if choice != _UNSAID or choice == first]
    chosen: str = st.selectbox(
        context.tr("What column {n} holds", "Contenu de la colonne {n}").format(n=number),
        choices,
        choices.index(first),
        format_func=lambda choice: context.say(_CHOICES[choice]),
        key=f"column {number} {key}",
        label_visibility="collapsed",
    )
    return None if chosen == first and said is None else chosen
