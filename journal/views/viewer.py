"""What a view needs to know of whoever is looking."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from domain.text import Language, Text
from projections.scope import Scope

T = TypeVar("T")


class Viewer(Protocol):
    @property
    def language(self) -> Language: ...

    @property
    def scope(self) -> Scope: ...

    @property
    def is_gm(self) -> bool: ...

    def say(self, text: Text) -> str: ...

    def tr(self, en: str, fr: str) -> str: ...

    def url(self, page: str, **asked: object) -> str:
        """Where a page is, with what is asked of it."""

    def cached(self, what: object, make: Callable[[], T]) -> T: ...
