"""Who appears where, noted as the chapters are written, so that no dossier has to search the story."""

from collections import defaultdict
from dataclasses import dataclass, field

from domain.model.state import CharacterId
from journal.exporting.publishing.viewer import FileViewer
from journal.queries.dossiers import first_appearance
from journal.review.story import Chapter
from journal.views.linked_text import Links, links_in
from projections.log import entries
from projections.log.entry import Entry


@dataclass
class Trail:
    """What the story holds of one subject."""

    chapters: dict[int, str] = field(default_factory=dict)
    """For each chapter that tells of it, the address at which to start reading."""
    numbers: list[int] = field(default_factory=list)
    """Of the entries that involve or mention it."""
    starred: list[Entry] = field(default_factory=list)
    first: Entry | None = None
    last: Entry | None = None


class Appearances:
    def __init__(self, viewer: FileViewer) -> None:
        self._viewer = viewer
        self.trails: dict[CharacterId, Trail] = defaultdict(Trail)

    def add(self, chapter: Chapter) -> None:
        viewer, told, summary = self._viewer, chapter.entries, chapter.summary.text
        links = links_in(viewer, (), [summary, *(entry.words for entry in told)])
        involved = entries.involved(viewer.scope, [entry.number for entry in told])
        opening = viewer.url("story", session=chapter.number)
        # With scripts off, some browsers don't follow a link into a fold.
        unfolded = {beat.number for beat in (*chapter.beats, *chapter.ending) if isinstance(beat, Entry)}
        for who in _mentioned(links.of_session(chapter.number, summary), summary):
            self.trails[who].chapters.setdefault(chapter.number, opening)
            self.trails[who].first = self.trails[who].first or first_appearance(told, None)
        for entry in told:
            address = viewer.url("story", entry=entry.number) if entry.number in unfolded else opening
            for who in {*involved[entry.number], *_mentioned(links.of_entry(entry), entry.words)}:
                trail = self.trails[who]
                trail.chapters.setdefault(chapter.number, address)
                trail.numbers.append(entry.number)
                trail.starred += [entry] * entry.starred
                trail.first, trail.last = trail.first or first_appearance([entry], None), entry


def _mentioned(links: Links, text: str) -> set[CharacterId]:
    return links.glossary.mentioned_in(text) if text else set()
