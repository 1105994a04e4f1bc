"""What the browser sends to the server. `scripts/live.js` writes these messages."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from journal.commands.new_lore import NewLore

FormValues = Mapping[str, Sequence[str]]
"""Each field's name, and its values: several boxes may be ticked."""


class Write(Struct, frozen=True):
    """An action to record: a button's `line`, or a form's `values`. Sent again, it has the same id."""

    id: Annotated[str, Meta(pattern="^[0-9a-f]{32}$")]
    line: str = ""
    values: FormValues = {}
    lore: Sequence[NewLore] = ()
    """What was made with `@` in the form's words."""
    typed: str = ""
    """The form as the GM read it, to say which entry was refused."""
    handler: str = ""
    value: str = ""
    """With `handler`, what `attrs.does` named: the write is then not a line."""


class Post(Struct, frozen=True, tag="post"):
    """Every action that has no answer yet, and the form that is being filled."""

    writes: Sequence[Write]
    campaign: str | None = None
    draft: FormValues | None = None


class Refresh(Struct, frozen=True, tag="refresh"):
    """The campaign has changed. Any message redraws the page, so this one needs no handling."""


Message = Post | Refresh


def decode(sent: object) -> Message | None:
    """None for anything that our script would not send."""
    try:
        message: Message = msgspec.convert(sent, Message)
    except msgspec.ValidationError:
        return None
    return message
