"""The backups that Hubris makes by itself, and which of them it keeps."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from uuid import UUID

import msgspec
from sqlalchemy import Connection, select

from domain.campaign import CampaignDefined, CampaignRenamed, CampaignStarted
from domain.refusal import Refusal
from domain.text import Text, words_of
from journal.backup import inventory, pictures
from journal.backup.files import private_folder, replacing
from journal.backup.writing import dump, write
from journal.storage.recorder import campaign_ids, last_version
from journal.storage.store import Store
from journal.storage.tables import stored_events
from journal.system.clock_and_dice import now

LATEST = 10
_MONTHS = 12
_FOLDER = "backups"
_NAME = re.compile(r"[a-z0-9-]+_(?P<at>\d{4}-\d\d-\d\d-\d{6})_(?P<events>\d+)_[0-9a-f]{12}\.jsonl")
_NOT_SAVED = Text(
    "The game session is recorded, but its automatic backup failed. {why}",
    "La séance est enregistrée, mais sa sauvegarde automatique a échoué. {why}",
)
_UNEXPECTED = Text(
    "Make one with hubris export. The error: {error}", "Faites-en une avec hubris export. L’erreur : {error}"
).or_on_screen(
    Text(
        "Download one from the Campaign page. The error: {error}",
        "Téléchargez-en une page Campagne. L’erreur : {error}",
    )
)
_NOT_UPGRADED = Text(
    "Hubris backs up every campaign before it upgrades its database, and could not. {why}",
    "Hubris sauvegarde chaque campagne avant de mettre à jour sa base de données, et n’a pas pu le faire. {why}",
)


class _Saved(NamedTuple):
    """Ordered by how much it holds, so that a wrong clock cannot make the fullest backup look old."""

    events: int
    at: str
    path: Path


def folder(store: Store) -> Path:
    return store.home / _FOLDER


def after_session(store: Store, campaign_id: UUID) -> list[Text]:
    """Backs a campaign up when a game session ends.

    It returns warnings and never raises, since the action is already committed.
    """
    try:
        _save(store, campaign_id)
    except Refusal as refusal:
        return [_NOT_SAVED(why=refusal.message)]
    except Exception as error:
        return [_NOT_SAVED(why=_UNEXPECTED(error=type(error).__name__))]
    return []


def of_every_campaign(store: Store) -> list[Text]:
    """Backs up each campaign that has changed since its last backup. Gives the reasons for those that failed."""
    saved, faults = inventory.backups_in(folder(store)), []
    for campaign_id in store.ids(None):
        with store.database.read_only() as connection:
            last = last_version(connection, campaign_id)
            as_full = [one for one in saved if (one.header.campaign, one.header.events) == (campaign_id, last)]
            if inventory.held_by(connection, [campaign_id], as_full):
                continue
        try:
            _save(store, campaign_id)
        except Refusal as refusal:
            faults.append(refusal.message)
    return faults


def follows_a_session(store: Store, campaign_id: UUID) -> bool:
    """Whether the campaign has a backup other than those made before upgrades."""
    return any(folder(store).glob(_pattern(campaign_id)))


def _save(store: Store, campaign_id: UUID) -> None:
    with store.database.read_only() as connection:
        stem = _stem(connection, campaign_id)
    path = private_folder(folder(store)) / f"{stem}.jsonl"
    with replacing(path) as out:
        write(store, campaign_id, out, shared=path.with_name(pictures.FOLDER))
    with suppress(OSError, Refusal):  # What cannot be removed today is tried again next time.
        _prune(store, path, campaign_id)


def _pattern(campaign_id: UUID) -> str:
    return f"*_{campaign_id.hex[:12]}.jsonl"


def before_upgrade(connection: Connection, home: Path) -> None:
    """Backs up every campaign before a migration.

    These backups are never pruned. A damaged campaign is written as it is, so that the others are still saved.
    """
    try:
        for campaign_id in campaign_ids(connection):
            with replacing(
                private_folder(home / _FOLDER) / f"{_stem(connection, campaign_id)}_before-upgrade.jsonl"
            ) as out:
                dump(connection, campaign_id, out)
    except Refusal as refusal:
        raise Refusal(_NOT_UPGRADED(why=refusal.message)) from refusal


def _stem(connection: Connection, campaign_id: UUID) -> str:
    words = re.findall("[a-z0-9]+", " ".join(words_of(_name(connection, campaign_id))))
    slug = "-".join(words)[:40] or "campaign"
    return f"{slug}_{now():%Y-%m-%d-%H%M%S}_{last_version(connection, campaign_id)}_{campaign_id.hex[:12]}"


def _name(connection: Connection, campaign_id: UUID) -> str:
    events = stored_events.c
    naming = select(events.state).where(
        events.originator_id == campaign_id,
        events.topic.in_([CampaignStarted.TOPIC, CampaignDefined.TOPIC, CampaignRenamed.TOPIC]),
    )
    body = connection.scalar(naming.order_by(events.originator_version.desc()).limit(1))
    with suppress(msgspec.DecodeError, LookupError, TypeError):
        return str(msgspec.json.decode(body or "")["data"]["name"])
    return ""


def _prune(store: Store, newest: Path, campaign_id: UUID) -> None:
    """Thins the backups that the newest one continues. One that holds other events is neither counted nor removed."""
    found = inventory.backups_in(newest.parent, _pattern(campaign_id))
    with store.database.read_only() as connection:
        continued = inventory.held_by(connection, [campaign_id], found)
    for path in surplus(continued) - {newest}:
        path.unlink(missing_ok=True)


def surplus(backups: Iterable[inventory.BackupFile]) -> set[Path]:
    """Of one campaign's backups, those of game sessions that need not be kept."""
    saved = sorted(
        _Saved(int(parts["events"]), parts["at"], file.path)
        for file in backups
        if (parts := _NAME.fullmatch(file.path.name))
    )
    return {backup.path for backup in saved} - {backup.path for backup in _kept(saved)}


def _kept(saved: Sequence[_Saved]) -> Iterable[_Saved]:
    """The backups to keep: the latest few, the last of each recent month of play, and the last of every year."""
    by_month = {backup.at[:7]: backup for backup in saved}
    by_year = {backup.at[:4]: backup for backup in saved}
    return *saved[-LATEST:], *sorted(by_month.values())[-_MONTHS:], *by_year.values()
