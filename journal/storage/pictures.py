"""Pictures as they lie in Postgres: WebP bytes under their hash, for each campaign. None is ever removed."""

from hashlib import sha256
from uuid import UUID

from sqlalchemy import ColumnElement, Connection, select
from sqlalchemy.dialects.postgresql import insert

from domain.deciding.requests import Amend, AsPlayed, FromAFile, Insert, Request
from domain.notation.parser import Line
from domain.refusal import Refusal
from domain.story import lore_verbs
from domain.text import Text, normalise
from journal.storage.tables import pictures

HASH = "[0-9a-f]{64}"

_NOT_STORED = Text(
    "This campaign does not store that picture.", "Cette campagne ne contient pas cette image."
).with_remedy(
    typed=Text(
        "Add the picture with: hubris picture CAMPAIGN NAME FILE",
        "Ajoutez l’image avec : hubris picture CAMPAGNE NOM FICHIER",
    ),
    on_screen=Text("Add the picture from the dossier.", "Ajoutez l’image depuis le dossier."),
)


def hash_of(image: bytes) -> str:
    return sha256(image).hexdigest()


def put(connection: Connection, campaign_id: UUID, image: bytes) -> str:
    """Gives the picture's hash. A damaged copy is replaced."""
    digest = hash_of(image)
    new = insert(pictures).values(campaign_id=campaign_id, hash=digest, image=image)
    differs = pictures.c.image != new.excluded.image
    connection.execute(
        new.on_conflict_do_update(constraint=pictures.primary_key, set_={"image": new.excluded.image}, where=differs)
    )
    return digest


def get(connection: Connection, campaign_id: UUID, digest: str) -> bytes | None:
    """None if it is missing or damaged."""
    image: bytes | None = connection.scalar(select(pictures.c.image).where(_is(campaign_id, digest)))
    return image if image and hash_of(image) == digest else None


def require_named(connection: Connection, campaign_id: UUID, asked: Request | FromAFile) -> None:
    """Refuses a `picture` line, in a correction or not, unless this campaign stores its picture."""
    asked = asked.asked if isinstance(asked, AsPlayed) else asked
    line = asked.line if isinstance(asked, Amend | Insert) else asked
    if not isinstance(line, Line) or line.verb.rule is not lore_verbs.picture:
        return
    (param,) = (param for param in line.verb.params if param.key == "picture")
    hashes = [token.text for token in line.tokens if normalise(token.key) in param.spellings]
    if not hashes or not all(connection.scalar(select(pictures.c.hash).where(_is(campaign_id, h))) for h in hashes):
        raise Refusal(_NOT_STORED)


def _is(campaign_id: UUID, digest: str) -> ColumnElement[bool]:
    return (pictures.c.campaign_id == campaign_id) & (pictures.c.hash == digest)
