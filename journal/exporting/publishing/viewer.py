"""The `Viewer` of the published file: a player, whose links all lead within it."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, cast
from urllib.parse import quote

from domain.model.names import compact
from domain.refusal import Refusal
from domain.text import Language, Text
from journal.queries.dossiers import dossier, without_entries
from journal.queries.fights import fights_between
from journal.queries.overview import overview_of
from journal.review.arc import arcs
from journal.review.story import contents
from projections.log.entry import Entry
from projections.scope import Scope

T = TypeVar("T")

_ANCHORS = {"entry": "entry", "fight": "fight", "session": "story"}
"""For each parameter that chooses a part of a page, what that part's id starts with."""


def picture_id(picture_hash: str) -> str:
    return f"p{picture_hash[:12]}"


def dossier_id(name: str, nth: int | None) -> str:
    """Namesakes are told apart before the dash, where no name can imitate it."""
    return f"dossier{nth or ''}-{compact(name)}"


class FileViewer:
    is_gm = False

    def __init__(self, scope: Scope, language: Language) -> None:
        self.scope, self.language = scope, language
        self.title, self.arcs = overview_of(scope).title, arcs(scope)
        self.chapters, self.fights = contents(scope), fights_between(scope, until=None)
        self.chapter_titles = {chapter.number: self.say(chapter.text) for chapter in self.chapters}
        self.dossiers = without_entries(scope)
        self.pictures = {one.picture: one.kind for one in self.dossiers.values() if one.picture}
        self._anchors = {dossier_id(one.name, one.nth) for one in self.dossiers.values()}
        self._aside: dict[object, int] = {}
        self._cache: dict[object, Any] = {}

    def set_aside(self, untold: Iterable[Entry]) -> None:
        """From now on, a link to one of these entries leads to its chapter."""
        self._aside |= {entry.number: entry.session or 0 for entry in untold}

    def say(self, text: Text) -> str:
        return text.say(self.language)

    def tr(self, en: str, fr: str) -> str:
        return self.say(Text(en, fr))

    def cached(self, what: object, make: Callable[[], T]) -> T:
        if what not in self._cache:
            self._cache[what] = make()
        made: T = self._cache[what]
        return made

    def url(self, page: str, **asked: object) -> str:
        if page.startswith("picture/"):
            # A blank image. The picture is stored once, as the background of every image that has its id.
            named = picture_id(page.removeprefix("picture/"))
            return f"data:image/svg+xml,%3Csvg%20id=%22{named}%22%20xmlns=%22http://www.w3.org/2000/svg%22/%3E"
        if page == "dossiers" and "name" in asked:
            name, nth = str(asked["name"]), cast(int | None, asked.get("nth"))
            return self.cached(("dossier", name, nth), lambda: self._dossier(name, nth))
        if (entry := asked.get("entry")) in self._aside:
            return f"#story-{self._aside[entry]}"
        parts = _ANCHORS.items() if page in ("story", "fights") else ()
        return next((f"#{part}-{asked[parameter]}" for parameter, part in parts if parameter in asked), f"#{page}")

    def _dossier(self, name: str, nth: int | None) -> str:
        """The anchor of a dossier, even by a former name, which an old chapter may use."""
        if (anchor := dossier_id(name, nth)) in self._anchors:
            return f"#{quote(anchor)}"
        try:
            found = dossier(self.scope, name, nth, limit=1)
        except Refusal:
            return "#dossiers"
        return f"#{quote(dossier_id(found.name, found.nth))}"
