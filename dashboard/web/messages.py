"""What a browser and the server say to each other. `static/messages.js` describes the same shapes."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple, Protocol
from urllib.parse import parse_qsl

from markupsafe import Markup
from msgspec import Meta, Struct, structs

from dashboard.web.auth import Authorization, Visitor
from domain.text import Language
from journal.commands.new_lore import NewLore
from journal.system.progress import Progress

FormValues = Mapping[str, Sequence[str]]
"""Each field's name, and its values: several boxes may be ticked."""
Fragments = Mapping[str, Markup]
"""HTML by name: `top` is the bar, `page` what is under it, and `forms` each verb's spare form."""


class View(Struct, frozen=True):
    """What a tab wants drawn."""

    href: Annotated[str, Meta(max_length=20_000)]
    number: int = 0
    """Rises with each view that the tab asks for, and comes back in the frame."""
    draft: FormValues = {}
    """The form that is being filled, for odds or a preview."""
    memory: Mapping[str, str] = {}
    """What the tab's last frame asked it to send back."""

    @property
    def path(self) -> str:
        return self.href.partition("?")[0].strip("/")

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(self.href.partition("?")[2], keep_blank_values=True))


class Frame(Struct, frozen=True):
    """A page as it was drawn at one moment."""

    fragments: Fragments
    language: Language
    kept: Mapping[str, str] = {}
    """What the address must hold, so that a reload comes back to the same campaign."""
    memory: Mapping[str, str] = {}
    writer: str | None = None
    """Names the campaign and the seat that this page's writes go to. None if it can't write."""
    saw: str = ""
    """Where the story stood. Each write carries it back, so that a click means what the person saw."""
    widgets: str | None = None
    """If Streamlit's widgets go under the page: a string that changes when they must be drawn again."""

    def digests(self) -> dict[str, str]:
        return {name: f"{hash(html):x}" for name, html in self.fragments.items()}

    def for_tab(self, view: View, held: Mapping[str, str], asked_at: float) -> dict[str, Any]:
        """As it is sent: without the fragments whose digests the tab holds.

        `asked_at` is `monotonic()` before the drawing. It orders the frames of the socket and those of `/act`.
        """
        digests = self.digests()
        changed = {name: html for name, html in self.fragments.items() if held.get(name) != digests[name]}
        return {**structs.asdict(self), "fragments": changed, "digests": digests, "view": view.number, "at": asked_at}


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
    saw: str = ""
    """The `saw` of the frame that was on screen at the click."""
    twins: int = 0
    """How many writes just like it were still waiting when it was made."""


class Answer(NamedTuple):
    recorded: bool
    said: Markup
    query: Mapping[str, str | None] = {}
    """Parameters to put in the tab's address. None removes one."""
    goes_to: str = ""
    """The address of a page to open instead."""


class Act(Struct, frozen=True):
    """The body of `POST /act`: every write that has no answer yet, and what to draw after them."""

    writer: str
    writes: Sequence[Write]
    view: View | None = None
    held: Mapping[str, str] = {}
    """The digests of the fragments on screen."""


class NoLink(Exception):
    """The visitor's cookies don't allow this, or no longer do."""


class Pages(Protocol):
    """What the wire carries. `dashboard.site.Site` is it."""

    def is_light(self, path: str, authorization: Authorization) -> bool: ...

    def draw(self, visitor: Visitor, view: View, *, afresh: bool) -> Frame: ...

    def write(self, visitor: Visitor, query: Mapping[str, str], act: Act, progress: Progress) -> dict[str, Answer]: ...
