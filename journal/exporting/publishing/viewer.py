"""The `Viewer` of the published file: a player, whose links all lead within it."""

from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import quote

from domain.model.names import compact
from domain.refusal import Refusal
from domain.text import Language, Text
from journal.queries.dossiers import dossier, subjects
from journal.queries.fights import fights_between
from journal.queries.timeline import timeline
from projections.scope import Scope

T = TypeVar("T")

_ANCHORS = {"log": ("entry", "entry"), "recap": ("session", "recap"), "fights": ("fight", "fight")}
"""For each page, the parameter that chooses a part of it, and what that part's id starts with."""


def picture_id(picture_hash: str) -> str:
    return f"p{picture_hash[:12]}"


def dossier_id(name: str) -> str:
    return f"dossier-{compact(name)}"


class FileViewer:
    is_gm = False

    def __init__(self, scope: Scope, language: Language) -> None:
        self.scope, self.language = scope, language
        self.chapters, self.fights = timeline(scope), fights_between(scope, until=None)
        self._cache: dict[object, Any] = {}
        everyone = subjects(scope)
        # As in the dashboard, a name leads to one dossier: that of whoever is there, else of its latest holder.
        by_name = {compact(one.name): one for one in everyone}
        by_name |= {compact(one.name): one for one in everyone if not {"retired", "dead"} & set(one.sheet.tags)}
        self.subjects = by_name
        self.pictures = {one.picture: one.kind for one in everyone if one.picture}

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
            return self.cached(("dossier", asked["name"]), lambda: self._dossier(str(asked["name"])))
        parameter, part = _ANCHORS.get(page, ("", ""))
        return f"#{part}-{asked[parameter]}" if parameter in asked else f"#{page}"

    def _dossier(self, name: str) -> str:
        """The anchor of a dossier, even by a former name, which an old recap may use."""
        try:
            present = name if compact(name) in self.subjects else dossier(self.scope, name, limit=1).name
        except Refusal:
            return "#dossiers"
        return f"#{quote(dossier_id(present))}"
