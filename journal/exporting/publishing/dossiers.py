"""The list of dossiers, and one view for each."""

from collections.abc import Callable, Iterator
from urllib.parse import urlencode

from markupsafe import Markup

from domain.model.names import compact
from journal.exporting.publishing.frame import TABS, view
from journal.exporting.publishing.viewer import FileViewer, dossier_id
from journal.queries import dossiers
from journal.views import dossier
from journal.views.linked_text import links_in
from journal.views.markup import message, tag
from journal.views.subjects import GROUPS, tiles

_LATEST_ENTRIES = 5


def views(viewer: FileViewer, advance: Callable[[], None]) -> Iterator[str]:
    groups = {kind: [one for one in viewer.subjects.values() if one.kind == kind] for kind in GROUPS}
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
        tag("div.nothing", message(viewer.tr("No dossier to show.", "Aucun dossier.")), hidden=bool(viewer.subjects)),
    )
    for group in groups.values():
        for subject in group:
            yield _dossier(viewer, subject.name, subject.nth)
            advance()


def _dossier(viewer: FileViewer, name: str, nth: int | None) -> Markup:
    found = dossiers.dossier(viewer.scope, name, nth, limit=_LATEST_ENTRIES)
    career = dossiers.career(viewer.scope, name, nth)
    links = links_in(viewer, *dossier.texts(found, career))
    every = viewer.tr("See every entry", "Voir toutes les entrées")
    latest = tag(
        "section.appearances",
        tag("h2", viewer.tr("Latest entries", "Dernières entrées")),
        dossier.chronicle(viewer, found.entries, links),
        tag("p.shortcuts.with-script", tag("a.button", every, href=f"#log?{urlencode({'who': compact(name)})}")),
    )
    return view(
        dossier_id(name, nth),
        "dossiers",
        dossier.heading(viewer, found),
        tag(
            "div.dossier",
            tag("div.writings", dossier.writings(viewer, found, links, {})),
            dossier.margin(viewer, found, career),
            tag("div.doings", dossier.highlights(viewer, career, links), latest),
        ),
        dossier.large_picture(viewer, found),
    )
