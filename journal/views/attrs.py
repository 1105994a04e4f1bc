"""Builds the `data-*` attributes that our scripts act on: `tag("button", "Undo", **attrs.records("undo 12"))`.

A plain `<a href="/page?…">` needs none: it changes page without a reload.
"""

import json
from collections.abc import Iterable, Mapping

Attributes = Mapping[str, object]

NAVIGATES: Attributes = {"data-goes": True}
"""A `<select>` of addresses, which opens the chosen one."""
FACES: Attributes = {"data-faces": True}
"""The field for dice. A digit typed in a row of choices jumps to it."""
WAITING: Attributes = {"data-waiting": True, "hidden": True}
"""Shown while answers are overdue, with the entries that wait for them in its `<ol>`."""
TAKES_BACK: Attributes = {"data-takes-back": True}
"""While entries wait for an answer, this button takes back the latest of them."""
DISMISSES: Attributes = {"data-dismisses": True}
"""The button that puts a `dismissible` element away."""
KEEPS_PLACE: Attributes = {"data-keeps-place": True}
"""A list of entries, paged by `before`. The browser keeps the one being read in sight, and asks for it if it leaves."""
CHOOSABLE: Attributes = {"data-choosable": True, "tabindex": 0}
"""An entry of the Story page. A tap or Enter puts its number in the address as `chosen`, or takes it out."""
SLOW_DOWNLOAD: Attributes = {"data-slow-download": True, "download": True}
"""A link to a file that takes a while to make. The `.when-working`, `-saved`, `-large` or `-failed` message shows."""
LONG: Attributes = {"data-long": True}
"""A box for pages of text: Enter breaks the line, and Ctrl+Enter records."""
SAVES_ITSELF: Attributes = {"data-saves-itself": True}
"""A form that is also sent when the reader leaves a field that they have changed."""
SWAPS: Attributes = {"data-swaps": True}
"""A panel whose form can be swapped for one in the page's `forms` fragment."""
FEEDBACK: Attributes = {"data-feedback": "page"}
"""Where the answer to the latest write is shown."""
SPARE_FEEDBACK: Attributes = {"data-feedback": "spare"}
"""Where a refusal is shown if the page has no `FEEDBACK`."""


def picks(verb: str, param: str, prepared: Iterable[str] = ()) -> Attributes:
    """The box lists whom this argument can name, from the server, and then these names."""
    return {"data-picks": json.dumps({"verb": verb, "param": param, "prepared": [*prepared]}, ensure_ascii=False)}


def excludes(names: Iterable[str]) -> Attributes:
    """Giving this field a value empties the fields of these names, and the other way round."""
    return {"data-excludes": " ".join(names) or None}


def lists_forms(menu: object) -> Attributes:
    """A click opens this `Menu` of `dashboard/static/more.js`, and shows the form that is chosen in it."""
    return {"data-menu": json.dumps(menu, ensure_ascii=False)}


def offers_name(name: str, verb: str) -> Attributes:
    """A click on this card chooses the name in the panel's form; or in this verb's, if that one asks for nobody."""
    return {"data-offers": name, "data-verb": verb}


def takes_name(field: str, hint: str) -> Attributes:
    """The row of a field that names a character. Beside cards it shows only who is chosen, and the hint."""
    return {"data-names": field, "data-hint": hint}


def shortcut(key: int | str) -> Attributes:
    """Alt and the key of this digit or capital letter click the element. A key is known by its place on QWERTY."""
    return {"data-shortcut": key, "aria-keyshortcuts": f"Alt+{key}"}


def key(identity: object) -> Attributes:
    """Matches an element with itself from one render to the next, so that it keeps its focus and its text."""
    return {"data-key": identity}


def sets_query(**params: object) -> Attributes:
    """A click puts these parameters in the address. None removes one."""
    return {"data-ask": json.dumps({name: None if value is None else str(value) for name, value in params.items()})}


def closes(*params: str) -> Attributes:
    """Once a write made inside this element is recorded, these parameters leave the address."""
    return {"data-closes": " ".join(params)}


def island(module: str, data: object) -> Attributes:
    """The element is left to `dashboard/static/islands/MODULE.js`, which is given `data` and each change to it."""
    return {"data-island": module, "data-given": json.dumps(data, ensure_ascii=False)}


def lands_on(entry: int) -> Attributes:
    """With `sets_query`: the new page opens with this entry in the middle of the screen."""
    return {"data-lands-on": entry}


def query_field(name: str, *resets: str) -> Attributes:
    """The field's value goes in the address under `name`, and the parameters in `resets` leave it."""
    return {"data-asks": name, "data-resets": json.dumps(dict.fromkeys(resets))}


def records(line: str) -> Attributes:
    return {"data-line": line}


def does(handler: str, value: object = "") -> Attributes:
    """A click on this button, or sending this form, calls a handler that is registered with `handlers.handles`."""
    return {"data-handler": handler, "data-value": str(value)}


def opens(verb: str, /, **chosen: object) -> Attributes:
    """A click shows the verb's form with these fields chosen, and the focus on the first that is still empty.

    A field that is chosen as "" takes the focus instead.
    """
    return {"data-opens": json.dumps({name: [str(value)] for name, value in {**chosen, "verb": verb}.items()})}


def dismissible(name: str) -> Attributes:
    """Once its `DISMISSES` button is clicked, this browser no longer shows the element of this name."""
    return {"data-dismissible": name}


def copies(text: str) -> Attributes:
    return {"data-copy": text}


def form(*, focus: bool = False, once: bool = False, drafts: Iterable[str] | None = None) -> Attributes:
    """A form that records an action, and is then cleared for the next unless it serves only `once`.

    A change to a field named in `drafts` sends the unfinished form to the server, for odds or a preview.
    """
    watched = None if drafts is None else " ".join(drafts)
    return {"data-form": True, "data-focus": focus, "data-once": once, "data-drafts": watched}


def focus_past(field: str | None) -> Attributes:
    """The page has filled this field of the form in, so the focus starts on another."""
    return {"data-focus-past": field}


def sticky(keeps: bool) -> Attributes:
    """Whether the field keeps its value when its form is cleared."""
    return {"data-sticky": keeps}


def names_readers(*, everyone: str, player: str, secret: str) -> Attributes:
    """A note's button takes one of these labels, as its form is filled in. `{name}` stands for the player."""
    return {"data-readers": json.dumps({"everyone": everyone, "player": player, "secret": secret}, ensure_ascii=False)}


def takes_card(takes: bool) -> Attributes:
    """Whether a click on a card writes its name in this box."""
    return {"data-takes-card": takes}


def list_page(number: int | str) -> Attributes:
    """Which page of a list this is. When it changes, the window scrolls to the top."""
    return {"data-page": number}
