"""One dossier: everything about a character or some lore. The GM's buttons are given by the page."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from markupsafe import Markup

from domain.model.clock import CLOCK
from domain.model.sheet_view import Figure
from domain.text import Text, joined
from journal.queries.dossiers import Career, Dossier, Subject, described_at
from journal.queries.subject_history import GaugeStep
from journal.views import attrs, portraits, ties
from journal.views.cards import card
from journal.views.clocks import segments
from journal.views.entries import entry, session_heading
from journal.views.linked_text import Links
from journal.views.markup import join, tag, tint
from journal.views.subjects import kind_and_standing, thumbnail, tiles
from journal.views.viewer import Viewer
from projections.log.entry import Entry

_UNSHOWN = Text(
    "Players know the name, but lack this description or this picture.",
    "Les joueurs connaissent ce nom, mais ne voient pas cette description ou cette image.",
)
_HELD = Text(
    "Players don’t get this description yet, since it names something hidden.",
    "Les joueurs ne voient pas encore cette description, qui nomme quelque chose de caché.",
)
_ALSO = Text("Also called {names}", "Autres noms : {names}")
_FORMERLY = Text("Formerly {names}", "Auparavant {names}")
_WIDE_PICTURES = ("place", "item", "faction", "thread", "vehicle")
_ARC_WIDTH, _ARC_HEIGHT, _ARC_MARGIN = 300, 90, 8
_NAMESAKES = 6
_SESSION = Text("Session {n}", "Séance {n}")
_ARMOUR = Text("armour {n}", "armure {n}")


def texts(dossier: Dossier, career: Career) -> tuple[list[str], list[str]]:
    """What `links_in` needs: the entries' words, and the texts that are shown whole."""
    entries = (*dossier.entries, *(shown for _, shown in career.highlights))
    of_ties = (tie.words for tie in (*career.ties, *career.inward_ties))
    return [shown.note for shown in entries], [dossier.description, dossier.epilogue, dossier.secret or "", *of_ties]


def heading(context: Viewer, dossier: Subject, tools: object = None) -> Markup:
    face = portraits.portrait(dossier.sheet, thumbnail(context, dossier))
    others = {_ALSO: dossier.aliases, _FORMERLY: dossier.former_names} if isinstance(dossier, Dossier) else {}
    return tag(
        "header.masthead",
        _opens_large(context, face) if dossier.picture else face,
        tag(
            "div",
            kind_and_standing(context, dossier.sheet),
            tag("h1", dossier.name),
            [tag("p.help", context.say(label(names=", ".join(names)))) for label, names in others.items() if names],
        ),
        tag("div.deeds", tools) if tools else None,
        style=tint(dossier.sheet.colour_rank),
    )


def large_picture(context: Viewer, dossier: Subject) -> Markup | None:
    """The picture over the whole window, if there is one."""
    if not dossier.picture:
        return None
    address = portraits.source(context, dossier.picture, small=False)
    return tag(
        "div.lightbox",
        tag("button", context.tr("✕ Close", "✕ Fermer"), **attrs.sets_query(large=None)),
        tag("img", src=address, alt=dossier.name, **attrs.sets_query(large=None)),
        role="dialog",
        aria_label=dossier.name,
    )


def _opens_large(context: Viewer, picture: Markup) -> Markup:
    label = context.tr("Enlarge the picture", "Agrandir l’image")
    return tag("button.enlarge", picture, aria_label=label, **attrs.sets_query(large=1))


def writings(context: Viewer, dossier: Dossier, links: Links, editors: Mapping[str, Markup]) -> Markup:
    """A dossier's texts. `editors` holds a button for each of `description`, `secret` and what is `unshown`."""
    both = f"{dossier.description} {dossier.secret or ''}"
    epilogue = dossier.epilogue and _section(context.tr("Epilogue", "Épilogue"), links.markdown(dossier.epilogue))
    plate, links = None, links.written_at(both, lambda scope: described_at(scope, dossier))
    if dossier.picture and dossier.kind in _WIDE_PICTURES:
        plate = tag("img", src=portraits.source(context, dossier.picture, small=False), alt=dossier.name)
    nothing = tag("p.help", context.tr("Nothing is written yet.", "Rien n’est encore écrit."))
    withheld = context.tr(
        "Written with a secret sheet, so players don’t read it. Edit it to give them one.",
        "Écrite avec une fiche secrète : les joueurs ne la lisent pas. Modifiez-la pour leur en donner une.",
    )
    description = tag(
        "section.description",
        tag("h2", "Description", editors.get("description")),
        tag("p.help", withheld) if dossier.withheld else None,
        links.markdown(dossier.description) if dossier.description else nothing,
    )
    secret = tag(
        "section.for-gm",
        tag("h2", context.tr("For the GM alone", "Réservé au MJ"), editors.get("secret")),
        links.markdown(dossier.secret) if dossier.secret else None,
    )
    unshown = tag("p.message.warning", context.say(_HELD if dossier.held_in else _UNSHOWN), " ", editors.get("unshown"))
    return join(
        unshown if dossier.unshown else None,
        tag("figure.plate", _opens_large(context, plate)) if plate else None,
        description if dossier.description or editors else None,
        epilogue,
        secret if dossier.secret or editors else None,
    )


def margin(context: Viewer, dossier: Dossier, career: Career, links: Links, untie: ties.Tool | None = None) -> Markup:
    """The sheet and the facts."""
    tied = ties.listed(context, career.ties, links, inward=career.inward_ties, tool=untie)
    sheet, namesakes = dossier.sheet, dossier.namesakes[-_NAMESAKES:]
    items = [
        tag(
            "li",
            _named(context, item.name, item.nth),
            f" ({context.say(_ARMOUR(n=item.armour))})" if item.armour else None,
        )
        for item in dossier.items
    ]
    fights = [
        tag(
            "li",
            tag(
                "a",
                fight.title or context.say(Text("Fight {n}", "Combat {n}")(n=fight.number)),
                href=context.url("fights", fight=fight.number),
            ),
            tag("small", " ", context.say(_SESSION(n=fight.session))) if fight.session else None,
            [" ", tag("span.tag.out", context.tr("Fell", "Hors combat"))] if fight.fallen else None,
        )
        for fight in career.fights
    ]
    return tag(
        "aside",
        card(sheet, context.language) if sheet.figures or sheet.details else None,
        tag("dl.facts", [(tag("dt", label), tag("dd", fact)) for label, fact in _facts(context, dossier, career)]),
        _section(context.say(ties.TIES), tied) if tied else None,
        _section(context.tr("Items", "Objets"), tag("ul", items)) if items else None,
        [_arc(context, figure, career.arc) for figure in sheet.figures if figure.role == "gauge"],
        _section(context.tr("Latest fights", "Derniers combats"), tag("ul", fights)) if fights else None,
        _section(context.tr("Of the same name", "Homonymes"), tiles(context, namesakes)) if namesakes else None,
        style=tint(sheet.colour_rank),
    )


def _facts(context: Viewer, dossier: Dossier, career: Career) -> Iterator[tuple[str, object]]:
    if clock := dossier.sheet.clock:
        yield context.say(CLOCK), join(segments(clock, context.language), " ", context.say(clock.shown))
    if dossier.kind == "item":
        holder = (
            _named(context, dossier.holder, dossier.holder_nth) if dossier.holder else context.tr("Nobody", "Personne")
        )
        yield context.tr("Held by", "Détenu par"), holder
    if dossier.armour:
        yield context.tr("Armour", "Armure"), dossier.armour
    moments = (
        (Text("First appearance", "Première apparition"), dossier.first),
        (Text("Last appearance", "Dernière apparition"), career.last),
    )
    for label, shown in moments:
        if shown:
            when = joined([_SESSION(n=shown.session), shown.session_title], " · ") if shown.session else None
            words = context.say(when or session_heading(shown))
            yield context.say(label), tag("a", words, href=context.url("story", entry=shown.number))


def _named(context: Viewer, name: str, nth: int | None) -> Markup:
    return tag("a", name, href=context.url("dossiers", name=name, nth=nth))


def _section(title: str, *body: object) -> Markup:
    return tag("section", tag("h2", title), body)


def _arc(context: Viewer, gauge: Figure, every_step: Sequence[GaugeStep]) -> Markup | None:
    """A stepped line between the gauge's two ends. Each point leads to its entry."""
    if not (steps := [step for step in every_step if step.gauge == gauge.key]):
        return None
    stride = (_ARC_WIDTH - 3 * _ARC_MARGIN) / len(steps)

    def x(at: int) -> int:
        return round(2 * _ARC_MARGIN + at * stride)

    def y(value: int) -> int:
        return round(_ARC_MARGIN + (gauge.full - value) * (_ARC_HEIGHT - 2 * _ARC_MARGIN) / (gauge.full - gauge.low))

    ends = [
        (tag("text", end, x=0, y=y(end) + 4), tag("path.end", d=f"M{x(0)} {y(end)}H{_ARC_WIDTH}"))
        for end in (gauge.low, gauge.full)
    ]
    line = f"M{x(0)} {y(steps[0].before)}" + "".join(f"H{x(at)}V{y(s.after)}" for at, s in enumerate(steps, 1))
    points = [
        tag(
            "a",
            tag("title", f"{context.say(context.scope.game.causes[step.cause])} ({step.before} → {step.after})"),
            tag("circle", cx=x(at), cy=y(step.after), r=3.5),
            href=context.url("story", entry=step.action),
        )
        for at, step in enumerate(steps, 1)
    ]
    return _section(
        f"{context.say(gauge.label)} {steps[0].before} → {steps[-1].after}",
        tag("svg.small-arc", ends, tag("path", d=line), points, viewBox=f"0 0 {_ARC_WIDTH} {_ARC_HEIGHT}"),
    )


def highlights(context: Viewer, career: Career, links: Links) -> Markup | None:
    rows = [
        entry(context, shown, None if shown.starred else tag("small", context.say(label)), links=links)
        for label, shown in career.highlights
    ]
    return tag("section.highlights", tag("h2", context.tr("Highlights", "Temps forts")), rows) if rows else None


def chronicle(context: Viewer, entries: Sequence[Entry], links: Links) -> Markup:
    """A dossier's entries, newest first, by game session."""
    return join(
        [
            (tag("h3", context.say(title)), [entry(context, shown, links=links) for shown in run])
            for title, run in groupby(reversed(entries), session_heading)
        ]
    )
