"""What the GM is told of the backups' second home: the question after the first game session, and the last copy's age."""

from datetime import timedelta
from zlib import crc32

from babel.dates import format_timedelta
from markupsafe import Markup

from dashboard.context import BaseContext, Context
from dashboard.web.messages import Answer, Write
from dashboard.widgets import handlers
from domain.text import LANGUAGES, NOTHING, Text, joined
from journal.backup import automatic, second_home
from journal.backup.second_home import Status
from journal.system.clock_and_dice import now
from journal.views import attrs
from journal.views.controls import dismissible_warning
from journal.views.markup import message, tag

_ASK = Text(
    "Your campaign is backed up, but only on this computer. Keep a copy on a USB key or in a synced folder?",
    "Votre campagne est sauvegardée, mais sur cet ordinateur seulement. En garder une copie sur une clé USB ou dans un "
    "dossier synchronisé ?",
)
_NONE = Text(
    "Your backups are only on this computer, and would be lost with it.",
    "Vos sauvegardes ne sont que sur cet ordinateur, et seraient perdues avec lui.",
)
_WHERE = Text("Backups are copied to {folder}.", "Les sauvegardes sont copiées dans {folder}.")
_LAST = Text("Last copy: {ago}.", "Dernière copie : {ago}.")
_NEVER = Text("No copy has been made yet.", "Aucune copie n’a encore été faite.")
_ABSENT = Text(
    "A backup is waiting to be copied: plug your key in, or bring its folder back.",
    "Une sauvegarde attend d’être copiée : branchez votre clé, ou reconnectez son dossier.",
)
_FAILED = Text("A backup could not be copied. {why}", "Une sauvegarde n’a pas pu être copiée. {why}")
_AWAY = Text("That folder is not there at the moment.", "Ce dossier est absent pour le moment.")
_SAME_DISK = Text(
    "That folder is on this computer’s own disk: it protects you only if it is synced elsewhere.",
    "Ce dossier est sur le disque de cet ordinateur : il ne vous protège que s’il est synchronisé ailleurs.",
)
_COPYING = Text("A copy is under way: leave the key in.", "Une copie est en cours : laissez la clé branchée.")


def state(context: BaseContext) -> Markup:
    store = context.journal.store
    chosen, status = second_home.choice(store), second_home.status(store)
    if not (chosen and status):
        return message(context.say(_NONE))
    waits = bool(second_home.waiting(store, status))
    remarks = [remark for remark in (_hitch(status, waits=waits), _SAME_DISK if chosen.same_disk else None) if remark]
    kind = "warning" if status.fault or (waits and status.absent) else "hint" if remarks else "done"
    return message(context.say(joined([_WHERE(folder=chosen.folder), _age(status), *remarks], " ")), kind)


def notice(context: Context) -> Markup | None:
    """For the Table: the question until it is answered, and later a backup that could not be copied."""
    store, tr = context.journal.store, context.tr
    if second_home.choice(store) is None and automatic.follows_a_session(store, context.campaign_id):
        choose = tag("a.button", tr("Choose a folder…", "Choisir un dossier…"), href=context.url("backups"))
        decline = tag("button", tr("No, thanks", "Non merci"), **attrs.does("no second home"))
        return tag("p.message", context.say(_ASK), " ", choose, " ", decline, role="status")
    status = second_home.status(store)
    if not (status and (status.absent or status.fault) and (waiting := second_home.waiting(store, status))):
        return None
    name = f"second home {crc32(repr(sorted(waiting)).encode())}"
    words = joined([_hitch(status, waits=True) or NOTHING, _age(status)], " ")
    return dismissible_warning(words, context.language, name, role="status", **attrs.key(name))


@handlers.handles("no second home")
def _decline(context: Context, _: Write) -> Answer:
    if second_home.choice(context.journal.store) is None:  # Another tab may have chosen one since.
        second_home.decline(context.journal.store)
    return Answer(True, Markup())


def _hitch(status: Status, *, waits: bool) -> Text | None:
    if status.fault:
        return _FAILED(why=Text(*status.fault))
    if status.absent:
        return _ABSENT if waits else _AWAY
    return _COPYING if waits else None


def _age(status: Status) -> Text:
    if not status.copied_at:
        return _NEVER
    if (age := now() - status.copied_at) < timedelta(minutes=1):
        return _LAST(ago=Text("just now", "à l’instant"))
    return _LAST(
        ago=Text(*(format_timedelta(-age, threshold=1.5, add_direction=True, locale=one) for one in LANGUAGES))
    )
