"""Writes a backup. It reads no projection, so it also serves a database that awaits a migration."""

from itertools import takewhile
from pathlib import Path
from typing import BinaryIO
from uuid import UUID

import msgspec
from sqlalchemy import Connection

from domain.refusal import Refusal
from domain.text import Text
from journal.backup import pictures
from journal.backup.chain import Chain
from journal.backup.lines import VERSION, WITHOUT_PICTURES, EventLine, Header, PictureLine, Trailer, encoded
from journal.storage import pictures as stored
from journal.storage.postgres.folders import make_private
from journal.storage.recorder import last_version, stored_rows
from journal.storage.store import Store
from journal.system.progress import Progress, no_progress

_TELL_EVERY = 2000
_DAMAGED = Text(
    "{fault} A backup of this campaign could not be restored, so none is made.",
    "{fault} Une sauvegarde de cette campagne ne pourrait pas être restaurée : elle n’est pas faite.",
).with_remedy(
    typed=Text("Run hubris verify.", "Lancez hubris verify."),
    on_screen=Text(
        "Ask whoever installed Hubris to check the campaign, as the manual explains.",
        "Demandez à qui a installé Hubris de vérifier la campagne, comme l’explique le manuel.",
    ),
)


def write(
    store: Store, campaign: str | UUID, out: BinaryIO, progress: Progress = no_progress, *, shared: Path | None = None
) -> None:
    """The same events always give the same bytes. After a refusal, what `out` holds is to be thrown away.

    With `shared`, the pictures go in that folder and not in the file.
    """
    (campaign_id,) = store.ids(campaign)
    with store.database.read_only() as connection:
        faults = dump(connection, campaign_id, out, progress, shared)
    if faults:
        raise Refusal(_DAMAGED(fault=faults[0]))


def dump(
    connection: Connection,
    campaign_id: UUID,
    out: BinaryIO,
    progress: Progress = no_progress,
    shared: Path | None = None,
) -> list[Text]:
    """Writes the events as they are, and gives the faults in their chain."""
    last = last_version(connection, campaign_id)
    hashes = pictures.named(connection, campaign_id, last)
    header, chain, last_hash = Header.of(campaign_id, last, VERSION if hashes else WITHOUT_PICTURES), Chain(), ""
    out.write(encoded(header))
    for row in takewhile(lambda row: row.originator_version <= header.events, stored_rows(connection, campaign_id)):
        chain.follow(row)
        last_hash = row.hash.hex()
        out.write(encoded(EventLine(row.originator_version, row.topic, msgspec.Raw(row.state), last_hash)))
        if chain.version % _TELL_EVERY == 0 or chain.version == header.events:
            progress(chain.version, header.events)
    for digest in hashes:
        image = stored.get(connection, campaign_id, digest)  # A lost picture must not cost the events their backup.
        if image and shared:
            make_private(shared)
            pictures.keep(shared, image)
        out.write(encoded(PictureLine(digest, None if shared else image)))
    out.write(encoded(Trailer.of(header, last_hash)))
    chain.reach(1)
    return chain.faults
