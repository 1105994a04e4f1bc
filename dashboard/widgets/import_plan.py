"""What players would read of each note, and what is kept back and why, with a tick box to change each."""

import re
from collections.abc import Callable, Sequence

import streamlit as st

from dashboard.context import Context
from domain.text import Text, counted
from journal.formats.note_plan import PlannedNote
from journal.views.markup import tag

_UNFOLDED = 3
"""Beyond so many, a note is drawn only once it is clicked, or a vault would make thousands of tick boxes."""
_HEADING = Text("What players will read", "Ce que liront les joueurs")
_HELP = Text(
    "They read what is ticked, and the rest stays yours. Look it over: Hubris can’t know every secret.",
    "Ils lisent ce qui est coché, et le reste vous est réservé. Relisez : Hubris ne peut deviner tous vos secrets.",
)
_THIS_NOTE = Text("This note", "Cette note")
_KEPT = Text("Kept back: {why}", "Réservé au MJ : {why}")


def show(context: Context, plan: Sequence[PlannedNote], key: str, choose: Callable[[str, bool], None]) -> None:
    st.html(tag("div.import-plan", tag("h4", context.say(_HEADING)), tag("p.help", context.say(_HELP))))
    for place, note in enumerate(plan):
        label = _literal(f"{note.path} · {context.say(_tally(note))}")
        fold_key = f"plan {key} {place}"
        is_unfolded = st.session_state.setdefault(f"{fold_key} unfolded", place < _UNFOLDED)
        fold = st.expander(label, is_unfolded, key=fold_key, on_change="rerun")
        st.session_state[f"{fold_key} unfolded"] = fold.open  # Streamlit forgets it while a new preview is read.
        if fold.open:
            with fold:
                _row(context, note.id, context.say(_THIS_NOTE), note.kept, f"{fold_key} note", choose, whole=True)
                for at, passage in enumerate(note.passages):
                    said = passage.kept is not None and passage.kept == note.kept
                    _row(context, passage.id, passage.text, passage.kept, f"{fold_key} {at}", choose, said=said)


def _row(
    context: Context,
    id: str,
    text: str,
    kept: Text | None,
    key: str,
    choose: Callable[[str, bool], None],
    *,
    whole: bool = False,
    said: bool = False,
) -> None:
    """`said` leaves out a reason that the whole note has already given."""
    with st.container(horizontal=True, wrap=False, gap="xsmall"):
        st.checkbox(
            _literal(" ".join(text.split())[:80]),
            not kept,
            key=f"{key} {id} {bool(kept)}",
            on_change=choose,
            args=(id, bool(kept)),
            label_visibility="collapsed",
        )
        why = tag("span.reason", context.say(_KEPT(why=kept))) if kept and not said else None
        st.html(tag("div.import-passage", tag("strong", text) if whole else text, why, class_="kept" if kept else None))


def _tally(note: PlannedNote) -> Text:
    kept = sum(bool(passage.kept) for passage in note.passages)
    if kept == len(note.passages):
        return Text("yours alone", "réservée au MJ")
    one = Text("{n} passage kept back", "{n} passage réservé")
    many = Text("{n} passages kept back", "{n} passages réservés")
    return counted(kept, one, many) if kept else Text("players read all of it", "les joueurs lisent tout")


def _literal(words: str) -> str:
    """Streamlit reads a label as Markdown."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", words)
