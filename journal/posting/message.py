"""What a post holds. It is one message, so that it arrives whole or not at all, and it is made as players read."""

from dataclasses import dataclass, replace
from io import BytesIO
from uuid import UUID

from domain.text import Language, Text
from journal.exporting import publishing
from journal.exporting.publishing.pictures import DISCORD_LIMIT
from journal.review import story
from journal.review.charts.arcs_picture import arcs_picture
from journal.review.discord import messages
from journal.review.markdown import recap_markdown
from journal.storage.store import Store
from projections.scope import Scope

PICTURE, JOURNAL = "arcs.png", "journal.html"
_PARTS = 3
"""A message's own text and two embeds. Discord's limit for embeds leaves room for the line below."""
_CUT = Text("*The rest is in the players’ journal.*", "*La suite est dans le journal des joueurs.*")


@dataclass(frozen=True)
class Message:
    text: tuple[str, ...]
    """The short recap, in parts of a size that Discord takes."""
    picture: bytes | None
    edition: int
    """The players' change counter when it was made."""
    journal: bytes | None = None

    @property
    def files(self) -> dict[str, bytes]:
        return {name: data for name, data in ((PICTURE, self.picture), (JOURNAL, self.journal)) if data}


def preview(scope: Scope, session: int, language: Language) -> Message | None:
    """All but the journal, which is slow to write. None for a game session that players don't know."""
    scope = scope.for_players()
    if not (session and story.has_chapter(scope, session)):
        return None
    parts = messages(recap_markdown(scope, session, language, short=True))
    if len(parts) > _PARTS:
        parts = [*parts[: _PARTS - 1], f"{parts[_PARTS - 1]}\n\n{_CUT.say(language)}"]
    return Message(tuple(parts), arcs_picture(scope, session, language), scope.change_counter)


def compose(store: Store, campaign_id: UUID, session: int, language: Language) -> Message | None:
    """The preview with the journal of the same moment, if that is within Discord's limit."""
    with store.read_transaction(campaign_id) as pinned, pinned.reading(campaign_id, "player") as scope:
        if (message := preview(scope, session, language)) is None:
            return None
        publishing.write(pinned, campaign_id, journal := BytesIO(), language)
    return replace(message, journal=journal.getvalue()) if journal.tell() <= DISCORD_LIMIT else message
