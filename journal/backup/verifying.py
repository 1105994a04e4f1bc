"""Checks a campaign's events and pictures against their hashes, and what is derived from them against a replay."""

from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import Connection, cast, func, select, types

from domain.refusal import Refusal
from domain.text import Text, joined
from journal.backup import pictures
from journal.backup.chain import Chain
from journal.backup.replaying import ReplayError, replaying
from journal.storage.recorder import stored_rows
from journal.storage.schema import NEWER
from journal.storage.store import Store, lock
from journal.system.progress import Progress, no_progress
from projections import campaigns, tables

_DERIVED = [table.c.campaign_id for table in tables.metadata.sorted_tables]
_UNPLAYABLE = Text(
    "The events cannot be replayed beyond event {n}.",
    "Les événements ne peuvent pas être rejoués au-delà de l’événement {n}.",
)
_DIFFERS = Text(
    "The table {table} differs from a replay of the events.",
    "La table {table} diffère de ce que donnent les événements.",
)
_OUT_OF_STEP = Text(
    "A correction left the sheets other than the story gives them.",
    "Une correction a laissé les fiches dans un autre état que celui que donne l’histoire.",
)
_RESTORE = Text(
    "Restore the latest backup under another name: hubris restore FILE --name NAME",
    "Restaurez la dernière sauvegarde sous un autre nom : hubris restore FICHIER --name NOM",
).or_on_screen(
    Text("Restore the latest backup under another name.", "Restaurez la dernière sauvegarde sous un autre nom.")
)
_REBUILD = Text(
    "The events are whole, so nothing is lost.", "Les événements sont intacts : rien n’est perdu."
).with_remedy(
    typed=Text("Run: hubris rebuild", "Lancez : hubris rebuild"),
    on_screen=Text(
        "Ask whoever installed Hubris to rebuild the campaign, as the manual explains.",
        "Demandez à qui a installé Hubris de reconstruire la campagne, comme l’explique le manuel.",
    ),
)
_LOST_PICTURE = Text("The picture {file} is missing or damaged.", "L’image {file} est absente ou endommagée.")
_RESTORE_PICTURES = Text(
    "Restore a backup that holds it, or add the same picture again.",
    "Restaurez une sauvegarde qui la contient, ou ajoutez de nouveau la même image.",
)


@dataclass(frozen=True)
class Verdict:
    name: str
    events: int
    faults: list[Text]
    mend: Text | None = None
    """What to do about the faults."""


def verify(store: Store, campaign_id: UUID, progress: Progress = no_progress) -> Verdict:
    """Changes nothing. Writers to this campaign wait until it is done; readers do not."""
    with store.database.transaction() as connection:
        lock(connection, campaign_id)
        row = campaigns.find(connection, campaign_id)
        if row and abs(row.layout) > tables.LAYOUT:
            raise Refusal(NEWER)
        name, chain, events = row.name if row else str(campaign_id), Chain(), 0
        for stored in stored_rows(connection, campaign_id):
            chain.follow(stored)
            events += 1
        # A chain that has lost its tail is still a chain: only the projections know how long it was.
        chain.reach(row.version if row else 1)
        if chain.faults:
            return Verdict(name, events, chain.faults, _RESTORE)
        lost = [
            _LOST_PICTURE(file=pictures.file_name(one))
            for one in pictures.lacking(connection, campaign_id, chain.version)
        ]
        live = _live_digests(connection, campaign_id)
        try:
            replayed, in_step = _replay(store, connection, campaign_id, chain.version, progress)
        except ReplayError as error:
            cause = error.__cause__
            fault = cause.message if isinstance(cause, Refusal) else _UNPLAYABLE(n=error.version)
            return Verdict(name, events, [fault], None if isinstance(cause, Refusal) else _RESTORE)
    # No one reads projections of an older layout: they are rebuilt when the campaign is next opened.
    if row and abs(row.layout) < tables.LAYOUT:
        return Verdict(name, events, lost, _RESTORE_PICTURES if lost else None)
    faults = [_DIFFERS(table=table) for table in live if live[table] != replayed[table]]
    faults += [] if in_step else [_OUT_OF_STEP]
    mends = [mend for mend, due in ((_REBUILD, faults), (_RESTORE_PICTURES, lost)) if due]
    return Verdict(name, events, faults + lost, joined(mends, " ") if mends else None)


def _replay(
    store: Store, connection: Connection, campaign_id: UUID, last: int, progress: Progress
) -> tuple[dict[str, int | None], bool]:
    """The digests that a rebuild would give, and whether the aggregate equals the story folded from its start."""
    with connection.begin_nested() as savepoint:
        with replaying(store, connection, campaign_id, last, progress) as work:
            in_step = not work.out_of_step and work.campaign.state == work.campaign.refolded(work.history)
        digests = _digests(connection, campaign_id)
        savepoint.rollback()
    return digests, in_step


def _live_digests(connection: Connection, campaign_id: UUID) -> dict[str, int | None]:
    """Without the mark of a change from outside, which is no fault of the table `campaigns`."""
    row = campaigns.campaigns.c
    with connection.begin_nested() as savepoint:
        unmark = campaigns.campaigns.update().where(row.campaign_id == campaign_id).values(layout=func.abs(row.layout))
        connection.execute(unmark)
        digests = _digests(connection, campaign_id)
        savepoint.rollback()
    return digests


def _digests(connection: Connection, campaign_id: UUID) -> dict[str, int | None]:
    """For each table, the sum of its rows' hashes, which does not depend on their order."""
    return {
        owner.table.name: connection.scalar(
            select(func.sum(func.hashtextextended(cast(owner.table.table_valued(), types.Text), 0))).where(
                owner == campaign_id
            )
        )
        for owner in _DERIVED
    }
