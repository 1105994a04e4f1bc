"""Importing a file: paste or upload, preview, confirm, and undo it whole."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol
from uuid import uuid4

import streamlit as st
from markupsafe import Markup

from dashboard.context import Context
from dashboard.live import host
from dashboard.web.messages import Fragments
from dashboard.widgets import (
    correcting,
    handlers,
    import_columns,
    import_plan,
    import_preview,
    import_questions,
    import_undo,
)
from dashboard.widgets.streamlit_messages import progress_bar
from domain.refusal import Refusal
from domain.text import Text
from journal import importing
from journal.formats import limits
from journal.importing import AmbiguousDates, Options, Report
from journal.importing.headers import said_before
from journal.importing.plan_edits import PlanEdits
from journal.importing.uploads import Upload, together
from journal.views import attrs
from journal.views.markup import message, tag

_EXAMPLE = Text(
    'session "The storm" date=2026-03-14\nnote -- One action a line.',
    "séance « L’orage » date=2026-03-14\nnote -- Une action par ligne.",
)
_ONE_OF_TWO = Text(
    "Choose a file or paste text: one of the two.", "Choisissez un fichier ou collez du texte : l’un des deux."
)
_EDITED = Text(
    "You changed it after the preview, so nothing was recorded. Here is the new preview.",
    "Vous l’avez modifié après l’aperçu : rien n’a été enregistré. Voici le nouvel aperçu.",
)


class _File(Protocol):
    @property
    def name(self) -> str: ...

    def getvalue(self) -> bytes: ...


@dataclass(frozen=True)
class _Fields:
    files: Sequence[_File]
    pasted: str

    def upload(self) -> Upload:
        if bool(self.files) == bool(self.pasted.strip()):
            raise Refusal(_ONE_OF_TWO)
        files = [Upload(file.getvalue(), file.name) for file in self.files]
        return together(files) if files else Upload(self.pasted.encode(errors="replace"))


@dataclass
class _Draft:
    """What the fields held when they were previewed, with the GM's answers about it."""

    fields: _Fields
    upload: Upload | None = None
    options: Options = field(default_factory=Options)
    offers: frozenset[str] = frozenset()
    edits: PlanEdits = field(default_factory=PlanEdits)
    edited: bool = False
    confirmed: bool = False
    result: Report | Refusal | None = None
    """None while it is under way. A click stops a run at its next step of progress, which rolls the file back: the
    next run takes it up again."""
    key: str = field(default_factory=lambda: uuid4().hex)
    """Part of its widgets' keys, so that no answer or click carries over to another text."""


@dataclass
class _ImportState:
    """The import in progress, kept from one run to the next."""

    draft: _Draft | None = None
    recorded: Report | None = None
    recorded_at: int = 0
    """How many actions the campaign then had. The report goes with the next, which may undo it."""
    blank: int = 0
    """Part of the fields' keys: raising it empties them."""


def draw(context: Context) -> Fragments:
    last = tag("div", handlers.feedback(), import_undo.last_import(context), **attrs.closes(*correcting.CLOSED))
    return {"latest import": last}


def widgets(context: Context) -> None:
    state: _ImportState = st.session_state.setdefault(f"import.{context.campaign_id}", _ImportState())
    if state.recorded_at != context.overview.actions:
        state.recorded = None
    choosing, outcome = st.columns([2, 3], gap="medium")
    with choosing:
        _choose(context, state)
    with outcome:
        if state.draft:
            _preview(context, state, state.draft)
        else:
            if state.recorded:
                st.html(import_preview.outcome(context, state.recorded))
            host.slot("latest import")
        _help(context)


def _choose(context: Context, state: _ImportState) -> None:
    """The fields are in no form, so that every run sees an edit, and previews it in place of the old text."""
    tr, key, draft = context.tr, f"{context.campaign_id} {state.blank}", state.draft
    recording = bool(draft and draft.confirmed)
    if draft:  # Streamlit forgets a field while another page is shown.
        st.session_state.setdefault(f"pasted {key}", draft.fields.pasted)
    with st.container(border=True):
        st.html(tag("h3", tr("Bring earlier play in", "Importer des parties passées")))
        files = st.file_uploader(
            tr(
                "A journal (.txt), a spreadsheet, notes (.md or .zip), or a chat from Foundry VTT, Roll20 or Discord",
                "Un journal (.txt), un tableur, des notes (.md ou .zip) ou des messages de Foundry VTT, Roll20 ou Discord",
            ),
            accept_multiple_files=True,
            max_upload_size=limits.FILE // limits.MEGABYTE,
            disabled=recording,
            key=f"upload {key}",
        )
        pasted = st.text_area(
            tr(
                "Or paste lines, or cells with their headers",
                "Ou collez des lignes, ou des cellules avec leurs en-têtes",
            ),
            placeholder=context.say(_EXAMPLE),
            height=180,
            disabled=recording,
            key=f"pasted {key}",
        )
        asked = st.button(tr("Preview", "Aperçu"), type="primary", disabled=recording)
    fields = _Fields(list(files), pasted)
    if draft and draft.fields != fields and not recording:
        was_ready = isinstance(draft.result, Report) and not asked
        state.draft = _Draft(fields, edited=was_ready) if asked or files or pasted.strip() else None
    elif asked and draft:
        draft.result = None
    elif asked:
        state.draft, state.recorded = _Draft(fields), None


def _preview(context: Context, state: _ImportState, draft: _Draft) -> None:
    told, questions = st.empty(), st.container()
    with questions:
        answers = import_questions.ask(context, draft.offers, draft.options, draft.key)
        if draft.upload and (headings := draft.upload.headings):
            before = said_before(context.journal.store, context.campaign_id, headings)
            answers = import_columns.ask(context, headings, before, answers, draft.key)
        if draft.edits.plan and not draft.confirmed:  # It stays in place, and can be edited, during the next preview.
            import_plan.PlanTable(context, draft.edits, draft.key).show()
    answers = draft.edits.applied(draft.options if draft.confirmed else answers)
    if answers != draft.options:
        draft.options, draft.result, draft.edited, draft.confirmed = answers, None, False, False
    if draft.result is None:
        with told:
            _import(context, state, draft)
        st.rerun()
    report = draft.result
    if isinstance(report, Report):
        edited = message(context.say(_EDITED), "warning") if draft.edited else Markup()
        told.html(edited + import_preview.outcome(context, report))
    elif not isinstance(report, AmbiguousDates):
        told.html(import_preview.refused(context, report))
    ready = isinstance(report, Report) and report.recorded > 0
    with st.container(horizontal=True, vertical_alignment="center"):
        unanswered = "again" in draft.offers and not answers.again and bool(draft.upload and draft.upload.is_typed)
        label = context.tr("Record all of it", "Tout enregistrer")
        if ready and st.button(label, type="primary", disabled=unanswered, key=f"record {draft.key}"):
            draft.confirmed, draft.result = True, None
            st.rerun()
        if st.button(context.tr("Leave it", "Abandonner")):
            state.draft = None
            st.rerun()
        as_players = ready and st.toggle(context.tr("As players would see it", "Comme le verraient les joueurs"))
    if ready and isinstance(report, Report):
        st.html(import_preview.log(context, report, "player" if as_players else "gm"))


def _import(context: Context, state: _ImportState, draft: _Draft) -> None:
    progress = progress_bar(
        context.tr("Recording…", "Enregistrement…") if draft.confirmed else context.tr("Reading…", "Lecture…")
    )
    try:
        draft.upload = draft.upload or draft.fields.upload()
        report = draft.upload.load(
            context.journal.store, context.campaign_id, draft.options, progress, dry_run=not draft.confirmed
        )
    except Refusal as refusal:
        draft.result, draft.confirmed = refusal, False
        draft.offers |= {import_questions.DATES} if isinstance(refusal, AmbiguousDates) else set()
    else:
        # An offer stays once it is made, so that its answer can be taken back.
        draft.result, draft.offers = report, draft.offers | report.offers
        draft.edits.previewed(report.plan, draft.options)
        if draft.confirmed:
            state.draft, state.recorded, state.blank = None, report, state.blank + 1
            state.recorded_at = context.reader.overview().actions


def _help(context: Context) -> None:
    advice = context.tr(
        "You see a preview first. A file goes in whole or not at all, and can be undone whole. A spreadsheet, notes or "
        "a chat that you import again add only what is new. For a spreadsheet, you can start from the template.",
        "Vous voyez d’abord un aperçu. Un fichier s’importe en entier ou pas du tout, et s’annule d’un bloc. Un tableur, des "
        "notes ou des messages importés de nouveau n’ajoutent que ce qui est nouveau. Pour un tableur, vous pouvez "
        "partir du modèle.",
    )
    st.html(tag("p.help", advice))
    st.download_button(
        context.tr("Download the template", "Télécharger le modèle"),
        partial(importing.template, context.reader.game, context.language, "xlsx"),
        file_name=context.tr("hubris-template.xlsx", "hubris-modele.xlsx"),
        on_click="ignore",
    )
