"""Restoring every campaign from a second home, and telling the GM what any restore has brought."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import streamlit as st

from dashboard.context import BaseContext, Context
from dashboard.live.host import go
from dashboard.widgets import folder_picker
from dashboard.widgets.streamlit_messages import progress_bar, refusals
from domain.refusal import Refusal
from domain.text import Text, joined
from journal.backup import Restored, moving_in, places, second_home
from journal.queries.campaigns import last_played
from journal.views.markup import message, tag

_ABOUT = Text(
    "Plug in the key that holds your backups, or let their folder sync: every campaign comes back, with its pictures.",
    "Branchez la clé de vos sauvegardes, ou laissez leur dossier se synchroniser : toutes vos campagnes reviennent, "
    "avec leurs images.",
)
_NEW_SEATS = Text(
    "Players’ links are not in a backup. Let phones in, then show each player their new link, under Players below.",
    "Les liens des joueurs ne sont pas sauvegardés. Autorisez les téléphones, puis montrez à chacun son nouveau lien, "
    "plus bas, sous Joueurs.",
)
_REPORT = "restored"


def offer(context: BaseContext) -> None:
    tr = context.tr
    with st.container(border=True), refusals(context):
        title = tag("h3", tr("Coming from another computer?", "Vous changez d’ordinateur ?"))
        st.html(tag("div", title, tag("p.help", context.say(_ABOUT))))
        found = [place for place in places.offered() if places.is_folder(second_home.folder_in(place))]
        place = folder_picker.offer(found, tr("Restore everything", "Tout restaurer"), "restore from")
        if not found:
            st.button(tr("Look for my backups", "Chercher mes sauvegardes"))
        with st.expander(tr("Show where they are", "Indiquer où elles sont")):
            label = tr("Restore everything from this folder", "Tout restaurer depuis ce dossier")
            place = folder_picker.browse(context, label, "restore from") or place
        if place:
            _restore(context, place)


def lead_to_seats(context: BaseContext, restored: Sequence[Restored], faults: Sequence[Text] = ()) -> None:
    """Opens the Campaign page of the one played last, where `report` is shown."""
    ids = {one.id for one in restored}
    opened = last_played(context.journal.store, [one for one in context.journal.campaigns() if one.id in ids])
    st.session_state[_REPORT] = restored, faults
    go(context.url("campaign", c=opened.id, restored=opened.id))


def report(context: Context) -> None:
    if context.query.get("restored") != str(context.campaign_id) or _REPORT not in st.session_state:
        return
    restored, faults = st.session_state[_REPORT]
    told = [(one.message, "warning" if one.missing_pictures else "done") for one in restored]
    told += [(fault, "warning") for fault in faults]
    if any(one.outcome in ("created", "copied") for one in restored):
        told.append((_NEW_SEATS, "hint"))
    st.html(tag("div", [message(context.say(text.on_screen), kind) for text, kind in told]))


def _restore(context: BaseContext, place: Path) -> None:
    """A second home goes on serving, unless this computer has its own."""
    store = context.journal.store
    restored, faults = moving_in.restore_all(store, place, progress_bar())
    if not restored:
        raise Refusal(joined(faults, " ") if faults else Text("All of it is already here.", "Tout est déjà ici."))
    if second_home.choice(store) is None and places.is_folder(second_home.folder_in(place)):
        with suppress(Refusal):  # It can't be written to, so the GM is asked for another after the next game session.
            second_home.choose(store, place)
    lead_to_seats(context, restored, faults)
