"""The form that uploads a picture."""

from uuid import UUID

import streamlit as st

from dashboard.context import Context
from dashboard.live import host
from dashboard.widgets.streamlit_messages import refusals
from domain.refusal import Refusal
from domain.text import Text
from journal.commands import prepared_dossiers
from journal.formats import pictures
from journal.views.markup import tag

_LIMITS = Text(
    "JPEG, PNG or WebP, up to {n} MB: of a heavier one, save a smaller copy. A photo’s location is not kept.",
    "JPEG, PNG ou WebP, jusqu’à {n} Mo : au-delà, enregistrez une copie plus petite. Le lieu d’une photo n’est pas gardé.",
)(n=pictures.MEGABYTES)
_TYPES = ("image/jpeg", "image/png", "image/webp")
"""Safari converts any other picture, such as HEIC, to the first of these. With `image/*` it would not."""
_CHOOSE = Text(
    "Choose a picture of {n} MB at most, in JPEG, PNG or WebP.",
    "Choisissez une image de {n} Mo au plus, en JPEG, PNG ou WebP.",
)(n=pictures.MEGABYTES)


def uploader(context: Context, name: str, item: UUID | None) -> None:
    """The GM's form that gives a character or lore a picture. `item` is the one that has yet to bring them in."""
    if not context.is_gm:
        return
    # A new key empties the form.
    key = f"picture {context.campaign_id} {name} {st.session_state.setdefault('pictures added', 0)}"
    with st.form(key), refusals(context):
        label = context.tr("A portrait, a map or a handout", "Un portrait, une carte ou une aide de jeu")
        file = st.file_uploader(label, _TYPES, max_upload_size=pictures.MEGABYTES, key=f"{key} file")
        st.html(tag("p.help", context.say(_LIMITS)))
        if st.form_submit_button(context.tr("Use this picture", "Utiliser cette image")):
            if file is None:
                raise Refusal(_CHOOSE)
            if item:
                prepared_dossiers.attach(context.journal.store, context.campaign_id, item, name, file.getvalue())
            else:
                context.journal.picture(context.campaign_id, name, file.getvalue())
            st.session_state["pictures added"] += 1
            host.go(context.url("dossiers", name=name, item=item), in_place=True)
