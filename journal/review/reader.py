"""The reader that `Journal.read` gives."""

from copy import copy
from typing import Self
from uuid import UUID

from domain.model.wording import Audience
from domain.text import Language
from journal.queries.reader import Reader
from journal.queries.timeline import Highlight
from journal.review import beats
from journal.review.beats import Beats
from journal.storage.store import Store


class ReviewReader(Reader):
    """Adds to a `Reader` the documented methods that are worked out from its other answers."""

    def __init__(self, store: Store, campaign: str | UUID, audience: Audience | None) -> None:
        """With no audience it is the GM's, except that what is made to be shown is the players' version."""
        super().__init__(store, campaign, audience or "gm")
        self._shown_to: Audience = audience or "player"

    def for_players(self) -> Self:
        """The players' reader of the same campaign, at the same moment if this one is held to one."""
        theirs = copy(self)
        theirs.audience = "player"
        return theirs

    def recap(self, session: int | None = None, language: Language = "en", *, audience: Audience | None = None) -> str:
        """A game session as Markdown; by default the latest. It holds secrets only if the GM's was asked for."""
        from journal.review.markdown import recap_markdown

        reader = self if (audience or self._shown_to) == "gm" else self.for_players()
        return recap_markdown(reader, session, language)

    def beats(self, session: int) -> Beats:
        """A game session of the corrected story, action by action. Session 0 is what comes before the first."""
        with self._scope() as scope:
            return beats.beats(scope, session)

    def highlights(self, session: int | None = None) -> list[Highlight]:
        """The best moments of a game session, or of each one, in the story's order."""
        with self._scope() as scope:
            return beats.best_moments(scope, session)
