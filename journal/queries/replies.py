"""What players have written to the GM, who has yet to read it."""

from typing import NamedTuple
from uuid import UUID

from journal.queries import requests
from projections.scope import Scope

REPLY = "reply"
"""The kind of request. Its subject is the id of the private note that holds the words."""


class Reply(NamedTuple):
    id: UUID
    player: str
    words: str


def waiting(scope: Scope) -> list[Reply]:
    """A note that has been taken back is left out."""
    history = scope.history
    return [
        Reply(request.id, request.player, note.head.command.note)
        for request in requests.waiting(scope, REPLY)
        if (note := history.with_id(UUID(request.subject))) and not history.struck_by(note.number)
    ]
