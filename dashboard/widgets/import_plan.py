"""The plan of an import of notes, as a table to edit: a fold for each folder, and in it a line for each file."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil
from pathlib import PurePosixPath
from typing import Any, get_args

import streamlit as st

from dashboard.context import Context
from domain import limits
from domain.text import Text, counted, joined
from journal.formats.note_plan import BECOMES, Becomes, PlannedNote, natural
from journal.formats.numbers_and_dates import day
from journal.importing.plan_edits import Part, PlanEdits, folder_of
from journal.views.markup import tag

_PAGE = 20
_FEW = 3
"""So few notes show their passages at once."""
_HEADING = Text("What each file becomes", "Ce que devient chaque fichier")
_HELP = Text(
    "Change what is guessed wrong. The next import of these notes remembers it.",
    "Corrigez ce qui est mal deviné. Le prochain import de ces notes s’en souviendra.",
)
_HELP_OPEN = Text(
    "In a note’s details, players read what is ticked. Look it over: Hubris can’t know every secret.",
    "Dans le détail d’une note, les joueurs lisent ce qui est coché. Relisez : Hubris ne peut deviner tous vos secrets.",
)
_KEPT = Text("Kept back: {why}", "Réservé au MJ : {why}")
_SESSION = Text("Game session {n}", "Séance {n}")
_BECOMES = Text("What {file} becomes", "Ce que devient {file}")


class PlanTable:
    def __init__(self, context: Context, edits: PlanEdits, key: str) -> None:
        self._say, self._tr, self._edits, self._key = context.say, context.tr, edits, key
        self._is_open = edits.options.open

    def show(self) -> None:
        folders: dict[str, list[PlannedNote]] = {}
        for note in sorted(
            self._edits.plan, key=lambda note: (folder_of(note), not note.is_note, natural(note.path.casefold()))
        ):
            folders.setdefault(folder_of(note), []).append(note)
        advice = joined([_HELP, _HELP_OPEN] if self._is_open else [_HELP], " ")
        st.html(tag("div.import-plan", tag("h4", self._say(_HEADING)), tag("p.help", self._say(advice))))
        for folder, notes in folders.items():
            name = folder or self._tr("Main folder", "Dossier principal")
            # Streamlit takes a fold with a new label for another, so whether it is open is kept apart.
            key = f"{self._key} folder {folder}"
            was_open = st.session_state.setdefault(
                f"{key} was open", len(self._edits.plan) <= _PAGE or len(folders) == 1
            )
            label = f"**{_literal(name)}** · {_literal(self._say(_tally(notes)))}"
            fold = st.expander(label, was_open, key=key, on_change="rerun")
            st.session_state[f"{key} was open"] = fold.open
            if fold.open:
                with fold:
                    self._folder(folder, notes, key)

    def _folder(self, folder: str, files: Sequence[PlannedNote], key: str) -> None:
        if (notes := [file for file in files if file.is_note])[1:]:
            with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
                kinds = {note.becomes for note in notes}
                label, kind = self._tr("All become…", "Toutes deviennent…"), kinds.pop() if len(kinds) == 1 else None
                st.html(tag("strong", self._tr("The whole folder", "Tout le dossier")), width="stretch")
                self._kind(label, kind, f"{key} all", lambda kind: self._edits.change_folder(folder, kind))
                if self._is_open:
                    for shown, words in (
                        (True, self._tr("Show all but the secret ones", "Tout montrer, sauf les secrètes")),
                        (False, self._tr("Keep all back", "Tout me réserver")),
                    ):
                        asked = {"notes": notes, "shown": shown}
                        st.button(words, key=f"{key} {shown}", on_click=self._edits.share, kwargs=asked)
        lines = st.container(gap="xsmall")
        page = st.pagination(ceil(len(files) / _PAGE), max_visible_pages=5, key=f"{key} page") if files[_PAGE:] else 1
        with lines:
            for file in files[(page - 1) * _PAGE : page * _PAGE]:
                with st.container(gap="xsmall"):  # So that its details move no other line.
                    self._line(file, f"{self._key} file {file.path}")

    def _line(self, note: PlannedNote, key: str) -> None:
        name = note.path.rpartition("/")[2]
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key=f"plan-line {key}"):
            told = tag("div.help", self._say(_outcome(note, is_open=self._is_open)))
            st.html(tag("div.import-file", tag("div", name), told, class_=note.becomes), width="stretch")
            if not note.is_note:
                return
            label = _literal(self._say(_BECOMES(file=name)))
            self._kind(label, note.becomes, key, lambda kind: self._edits.change(note.path, becomes=kind))
            few = self._is_open and len(self._edits.plan) <= _FEW
            unfolded = st.toggle(self._tr("Details", "Détail"), few, key=f"{key} details {few}")
        if unfolded:
            with st.container(border=True, gap="xsmall"):
                self._details(note, key)

    def _kind(self, label: str, kind: str | None, key: str, change: Callable[[Becomes], None]) -> None:
        kinds: tuple[Becomes, ...] = get_args(Becomes)
        st.selectbox(
            label,
            kinds,
            kinds.index(kind) if kind in kinds else None,
            lambda kind: self._say(BECOMES[kind]).capitalize(),
            placeholder=label,
            label_visibility="collapsed",
            filter_mode=None,
            width=170,
            **_watched(f"{key} becomes", kind, change),
        )

    def _details(self, note: PlannedNote, key: str) -> None:
        """A note that is left out has its fields too, since one of them may be the mend."""
        tr, change = self._tr, self._edits.changes.get(note.path)

        def field(name: str, read: Callable[[Any], object]) -> dict[str, Any]:
            return _watched(
                f"{key} {name}", getattr(note, name), lambda it: self._edits.change(note.path, **{name: read(it)})
            )

        with st.container(horizontal=True, gap="xsmall"):
            is_session = note.becomes == "session"
            label = tr("Title", "Titre") if is_session else tr("Name", "Nom")
            st.text_input(label, note.title, limits.TITLE, **field("title", str.strip))
            if is_session or (change and change.becomes == "session"):
                order = field("order", lambda order: order)
                st.number_input(tr("Order", "Ordre"), 0, value=note.order, step=1, width=130, **order)
                written = field("date", str.strip)
                st.text_input("Date", note.date, placeholder="2026-03-14", width=130, **written)
        if self._is_open and note.id:
            self._passage((note.path, 0), tr("This note", "Cette note"), note.kept, note.kept, key)
            for at, one in enumerate(note.passages):
                part = note.path, len(note.passages) - at
                self._passage(part, one.text, one.kept, None if one.kept == note.kept else one.kept, key)

    def _passage(self, part: Part, text: str, kept: Text | None, why: Text | None, key: str) -> None:
        with st.container(horizontal=True, wrap=False, gap="xsmall"):
            ticked = _watched(f"{key} {part[1]}", not kept, lambda shown: self._edits.shown.update({part: shown}))
            st.checkbox(_literal(" ".join(text.split())[:80]), not kept, label_visibility="collapsed", **ticked)
            reason = tag("span.reason", self._say(_KEPT(why=why))) if why else None
            words = text if part[1] else tag("strong", text)
            st.html(tag("div.import-passage", words, reason, class_="kept" if kept else None))


def _watched(name: str, planned: object, changed: Callable[[Any], None]) -> dict[str, Any]:
    """A widget's arguments. It starts afresh whenever the plan has another value for it.

    No key is used twice: the browser may still hold an old value under it, and would send that as a new choice.
    """
    before, turn = st.session_state.get(name, (planned, 0))
    st.session_state[name] = planned, (turn := turn + (planned != before))
    key = f"{name} turn {turn}"
    return {"key": key, "on_change": lambda: changed(st.session_state[key])}


def _outcome(note: PlannedNote, *, is_open: bool) -> Text:
    what = _SESSION(n=note.session) if note.session else "" if note.is_note else BECOMES[note.becomes]
    readers = _readers(note) if is_open and note.id else ""
    title = "" if note.title == PurePosixPath(note.path).stem else note.title
    return joined([what, title, note.date and day(note.date), note.why or "", readers], " · ")


def _readers(note: PlannedNote) -> Text:
    kept = sum(bool(passage.kept) for passage in note.passages)
    if kept == len(note.passages):
        return Text("its text is yours alone", "texte réservé au MJ")
    one = Text("{n} passage kept back", "{n} passage réservé")
    many = Text("{n} passages kept back", "{n} passages réservés")
    return counted(kept, one, many) if kept else Text("players read all of it", "les joueurs lisent tout")


def _tally(notes: Sequence[PlannedNote]) -> Text:
    count = Counter(note.becomes for note in notes)
    return joined(Text("{kind}: {n}", "{kind} : {n}")(kind=BECOMES[kind], n=n) for kind, n in count.most_common())


def _literal(words: str) -> str:
    """Streamlit reads a label as Markdown."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", words)
