"""Writing in the dossier of someone whom an item has yet to bring in: each part becomes a line of that item."""

from uuid import UUID

from domain.notation.tokens import quote
from journal.commands import prep
from journal.commands.record import recording
from journal.formats.pictures import LARGE, scaled
from journal.queries import prepared_subjects
from journal.queries.prepared_subjects import Part
from journal.storage import pictures
from journal.storage.store import Store


def write(store: Store, campaign_id: UUID, item: UUID, name: str, part: Part, line: str) -> None:
    """In place of the line that wrote this part, or else just after their entrance, so that a reveal shows it."""
    with store.reading(campaign_id, "gm") as scope:
        subject = prepared_subjects.find(scope, item, name)
    lines, at = list(subject.item.lines), subject.lines.get(part, subject.made_at + 1)
    lines[at : at + (part in subject.lines)] = [line]
    prep.rewrite(store, campaign_id, subject.item, lines, check=at)


def attach(store: Store, campaign_id: UUID, item: UUID, name: str, data: bytes) -> None:
    image = scaled(data, LARGE)
    with recording(store, campaign_id) as into:
        digest = pictures.put(into.work.connection, campaign_id, image)
    write(store, campaign_id, item, name, "picture", f"picture {quote(name)} picture={digest}")
