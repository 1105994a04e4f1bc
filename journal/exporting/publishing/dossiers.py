"""The list of dossiers, and one view for each."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from urllib.parse import urlencode

from markupsafe import Markup

from domain.analysis.highlights import LABELS
from domain.model.state import CharacterId
from journal.exporting.publishing.appearances import Appearances, Trail
from journal.exporting.publishing.frame import TABS, view
from journal.exporting.publishing.viewer import FileViewer, dossier_id
from journal.queries.dossiers import Career, Dossier, career, first_appearance
from journal.queries.subject_history import FIGHTS, HIGHLIGHTS, Fought
from journal.queries.ties import ties
from journal.views import dossier
from journal.views.linked_text import Links, links_in
from journal.views.markup import message, tag
from journal.views.subjects import GROUPS, tiles


def views(viewer: FileViewer, appearances: Appearances, advance: Callable[[], None]) -> Iterator[str]:
    careers = _careers(viewer, appearances)
    viewer.set_aside(one.last for one in careers.values() if one.last and one.last.category == "annotation")
    texts = [dossier.texts(found, careers[who]) for who, found in viewer.dossiers.items()]
    links = links_in(viewer, (one for notes, _ in texts for one in notes), (one for _, whole in texts for one in whole))
    groups = {kind: [one for one in viewer.dossiers.values() if one.kind == kind] for kind in GROUPS}
    label = viewer.tr("Find a name", "Chercher un nom")
    yield view(
        "dossiers",
        "dossiers",
        tag("h1", viewer.say(TABS["dossiers"])),
        tag("div.finder.with-script", tag("input", type="search", name="q", placeholder=label, aria_label=label)),
        [
            tag("section.group", tag("h2", viewer.say(GROUPS[kind])), tiles(viewer, group))
            for kind, group in groups.items()
            if group
        ],
        tag("div.nothing", message(viewer.tr("No dossier to show.", "Aucun dossier.")), hidden=bool(viewer.dossiers)),
    )
    for kind in GROUPS:
        for who, found in viewer.dossiers.items():
            if found.kind == kind:
                yield _dossier(viewer, found, careers[who], appearances.trails[who], links)
                advance()


def _careers(viewer: FileViewer, appearances: Appearances) -> dict[CharacterId, Career]:
    """A PC's is the dashboard's. The others may be thousands, so theirs come from what the chapters told."""
    fought = defaultdict(list)
    for fight in reversed(viewer.fights):
        for one in fight.fighters:
            fought[one.name, one.colour_rank].append(Fought(fight.number, fight.title, fight.session, one.fallen))

    tied = ties(viewer.scope)

    def of(who: CharacterId, subject: Dossier, trail: Trail) -> Career:
        if subject.kind == "pc":
            return career(viewer.scope, subject.name, subject.nth)
        return Career(
            arc=[],
            fights=fought[subject.name, subject.sheet.colour_rank][:FIGHTS],
            highlights=[(LABELS["starred"], entry) for entry in trail.starred[::-1][:HIGHLIGHTS]],
            last=trail.last,
            ties=[tie for tie in tied if tie.pc == who],
            inward_ties=[tie for tie in tied if tie.subject == who],
        )

    return {who: of(who, subject, appearances.trails[who]) for who, subject in viewer.dossiers.items()}


def _dossier(viewer: FileViewer, found: Dossier, lived: Career, trail: Trail, links: Links) -> Markup:
    anchor = dossier_id(found.name, found.nth)
    earliest_first = sorted(filter(None, [trail.first, found.first]), key=lambda one: (one.session or 0, one.number))
    found = replace(found, first=first_appearance(earliest_first, found.first))
    every = viewer.tr("See every passage", "Voir tous les passages")
    chapters = [
        tag("li", tag("a", viewer.chapter_titles[number], href=address)) for number, address in trail.chapters.items()
    ]
    appears = tag(
        "section.appearances",
        tag("h2", viewer.tr("In the story", "Dans l’histoire")),
        tag("ul.chapters", chapters),
        trail.numbers and tag("a.button.with-script", every, href=f"#search?{urlencode({'about': anchor})}"),
        data_entries=" ".join(map(str, trail.numbers)),
    )
    is_bare = not (found.kind == "pc" or found.description or found.epilogue or found.picture)
    page = tag(
        "article.dossier-page",
        dossier.heading(viewer, found),
        tag(
            "div.dossier",
            tag("div.writings", dossier.writings(viewer, found, links, {})),
            dossier.margin(viewer, found, lived, links),
            tag("div.doings", dossier.highlights(viewer, lived, links), appears if chapters else None),
        ),
        class_="bare" if is_bare else None,
    )
    return view(anchor, "dossiers", page, dossier.large_picture(viewer, found))
