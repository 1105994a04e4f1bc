"""A prepared item on the Table, as a page to run from: before it is played, and while it runs."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import UUID

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import Answer, Write
from dashboard.widgets import handlers
from dashboard.widgets.dossier_edits import display_button
from dashboard.widgets.prep_lines import all_items, as_written, in_words, odds, tried
from domain.story.offers import NO, OFFER, YES
from domain.text import Text, joined
from journal.commands import scenes
from journal.commands.rehearsal import TriedLine
from journal.queries.offers import of_prepared
from journal.queries.scenes import Run, now_running, pictures_of, runs
from journal.views import attrs, portraits
from journal.views.linked_text import Links, links_in
from journal.views.markup import join, message, tag
from journal.views.rolls import told
from projections.characters import last_sheets
from projections.prep import Item

_READ_OUT = Text("To read out", "À lire à voix haute")
NOTES = Text("Your notes", "Vos notes")
CUES = Text("When the moment comes", "Le moment venu")
_PLAYS = Text("What it plays", "Ce qui sera joué")
_CAST = Text("Who and what", "Qui et quoi")


def beside_the_cards(context: Context) -> Markup | None:
    """The item that the GM has opened, or else those that run. In a fight, these are behind one line."""
    items, read = all_items(context), context.query.get("read")
    if read and (opened := [item for item in items if str(item.id) == read]):
        (run,) = runs(context.scope, opened)
        page = _page(context, run, items, attrs.sets_query(read=None), replays=True)
        return tag("div.scene-pages", page, **attrs.key("opened scene"))
    running = context.cached("running", lambda: now_running(context.scope, items))
    if not (running and context.table.stage.in_session):
        return None
    pages: object = [_page(context, run, (), attrs.DISMISSES, replays=False) for run in running]
    if context.table.stage.fight:
        titles = context.say(joined([run.item.title for run in running], " · "))
        pages = tag("details", tag("summary", titles), pages, **attrs.key("folded scene"))
    name = " ".join(f"{run.item.id} {run.began}" for run in running)
    return tag("div.scene-pages", pages, **attrs.dismissible(name), **attrs.key(name))


def _page(context: Context, run: Run, items: Sequence[Item], close: attrs.Attributes, *, replays: bool) -> Markup:
    item, tr = run.item, context.tr
    rehearsal = None if item.played else tried(context, item, items)
    steps = rehearsal.steps if rehearsal else as_written(context, item)
    texts = [*item.lines, item.notes]
    links = links_in(context, (), texts)
    words = [step.note for step in steps if _opens_the_scene(step) and step.note]
    lines = list(zip(item.cues, steps, strict=True))
    opening = [
        tag(
            "div.line",
            in_words(context, replace(step, note="", receipt=None) if _opens_the_scene(step) else step),
            _cautions(context, step),
        )
        for cue, step in lines
        if not cue and replays and (step.fault or not _opens_the_scene(step))
    ]
    named = list(dict.fromkeys(one.name for text in texts for one in links.glossary.find(text) if one.name))
    play = tag(
        "button",
        tr("Play again", "Jouer de nouveau") if item.played else tr("Play", "Jouer"),
        class_=None if item.played else "primary",
        **attrs.does("play", f"{item.id} {item.played}"),
    )
    return tag(
        "section.scene-page",
        tag(
            "header",
            tag("h3", item.title),
            play if replays else None,
            tag("a.quiet", tr("Edit", "Modifier"), href=context.url("prep", item=item.id)),
            tag("button.quiet", tr("Close", "Fermer"), **close),
            class_="sought" if replays else None,
        ),
        _picture(context, links, named, can_show=bool(item.played)),
        _part(context, _READ_OUT, [tag("blockquote", links.words(one)) for one in words]),
        _part(context, NOTES, [tag("div.own-notes", links.markdown(item.notes))] if item.notes else []),
        _part(context, CUES, [_cue(context, run, cue, step, links) for cue, step in lines if cue]),
        _part(context, _PLAYS, opening),
        odds(context, rehearsal) if rehearsal else None,
        _part(context, _CAST, [tag("a.named", name, href=links.address(name)) for name in named]),
        aria_label=item.title,
        **attrs.key(item.id),
    )


def _opens_the_scene(step: TriedLine) -> bool:
    return step.verb is not None and step.verb.key == "scene"


def _part(context: Context, heading: Text, rows: list[Markup]) -> Markup | None:
    return join(tag("h4", context.say(heading)), rows) if rows else None


def _picture(context: Context, links: Links, named: Sequence[str], *, can_show: bool) -> Markup | None:
    """That of the first place or character which its actions or its notes name, and which has one."""
    for name, picture in pictures_of(context.scope, links.glossary, named):
        image = tag("img", src=portraits.source(context, picture, small=False), alt=name)
        who = links.glossary.meant[name].id
        return tag(
            "figure", image, display_button(context, last_sheets(context.scope, [who])[who]) if can_show else None
        )
    return None


def _cautions(context: Context, step: TriedLine) -> list[Markup]:
    """For an offer that would take its PC to an end of their gauge."""
    if not (step.verb and step.verb.key == OFFER and step.values):
        return []
    both = of_prepared(context.scope, step.values)
    return [
        message(context.say(joined([answer, one.caution], " ")), "warning")
        for answer, one in zip((YES, NO), both, strict=False)
        if one.reaches_an_end
    ]


def _cue(context: Context, run: Run, cue: UUID, step: TriedLine, links: Links) -> Markup:
    tr, is_offer = context.tr, step.verb is not None and step.verb.key == OFFER
    tool = None
    if cue in run.given:
        tool = tag("span.tag", tr("Offered", "Proposée") if is_offer else tr("Given", "Donné"))
    elif run.item.played:
        label = tr("Offer", "Proposer") if is_offer else tr("Give", "Donner")
        tool = tag("button", label, **attrs.does("give", f"{run.item.id} {cue}"))
    # Its words are to be read out, so they are never cut short.
    about = in_words(context, replace(step, note="", receipt=None)) if step.values or step.fault else None
    words = tag("div", about, tag("p", links.words(step.note)), None if cue in run.given else _cautions(context, step))
    return tag("div.cue", words, tool, class_="given" if cue in run.given else None, **attrs.key(cue))


@handlers.handles("give")
def _give(context: Context, write: Write) -> Answer:
    item, cue = map(UUID, write.value.split())
    report = scenes.give(context.journal.store, context.campaign_id, item, cue, id=UUID(write.id))
    said = [told(one.sentence, one.note, one.rolls, context.language) for one in report.preview]
    warnings = [handlers.warned(context, warning) for warning in report.warnings]
    return Answer(True, join(tag("p.message.done", said, role="status") if said else None, warnings))
