"""The time and fair dice, which the domain is given with each request."""

from datetime import UTC, datetime
from secrets import randbelow
from uuid import UUID, uuid4

from domain.deciding.requests import ActionRequest


def now() -> datetime:
    return datetime.now(UTC)


def roll_die(sides: int) -> int:
    return randbelow(sides) + 1


def request_for(line: str, id: UUID | None = None, by: str = "") -> ActionRequest:
    """A request to record this line now, with fair dice for the faces that it leaves out."""
    return ActionRequest(id or uuid4(), line, now(), roll_die, by=by)
