"""Choosing a folder of the computer that runs Hubris. It shows that computer's folders, so it is for the GM alone."""

from pathlib import Path

import streamlit as st

from dashboard.context import BaseContext
from domain.text import Text
from journal.backup import places
from journal.views.markup import message, tag

_NO_FOLDER = Text(
    "There is no folder at this path. Check it, or plug the key in.",
    "Il n’y a pas de dossier à cet emplacement. Vérifiez-le, ou branchez la clé.",
)


def offer(found: list[Path], label: str, key: str) -> Path | None:
    """A line for each place, with its button. Gives the one that was clicked."""
    clicked = None
    for place in found:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.html(tag("p", tag("b", places.name_of(place)), " ", tag("span.help", str(place))), width="content")
            if st.button(label, key=f"{key} {str(place).encode(errors='replace').hex()}", type="primary"):
                clicked = place
    return clicked


def browse(context: BaseContext, label: str, key: str) -> Path | None:
    """Gives the folder once the button with this label is clicked."""
    tr, path_key, into_key = context.tr, f"{key} path", f"{key} into"

    def move_to(folder: Path | None) -> None:
        if folder:
            st.session_state[path_key] = str(folder)
        st.session_state[into_key] = None

    st.session_state.setdefault(path_key, str(Path.home()))
    here = places.pasted(
        st.text_input(tr("Folder (you can paste its path)", "Dossier (vous pouvez coller son chemin)"), key=path_key)
    )
    exists = here.is_absolute() and places.is_folder(here)
    inside = places.folders_in(here) if exists else []
    drives = [drive for drive in places.drives() if drive not in inside] if here == here.parent else []
    st.selectbox(
        tr("Folders in it", "Dossiers qu’il contient"),
        [*drives, *inside],
        index=None,
        format_func=places.name_of,
        placeholder=tr("Open one…", "En ouvrir un…") if inside else tr("None", "Aucun"),
        key=into_key,
        on_change=lambda: move_to(st.session_state[into_key]),
        disabled=not (drives or inside),
    )
    if not exists:
        st.html(message(context.say(_NO_FOLDER), "refusal"))
    with st.container(horizontal=True):
        up = here.parent if exists else Path.home()
        st.button(tr("Up one folder", "Remonter d’un dossier"), key=f"{key} up", on_click=move_to, args=(up,))
        return here if st.button(label, key=f"{key} take") and exists else None
