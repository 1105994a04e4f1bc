"""The story as a book: its contents, and a chapter. It needs no script, since whatever folds is a `<details>`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup

from domain.model.mentions import as_read
from domain.notation.verb import CATEGORIES
from domain.text import Text, counted, joined
from journal.formats import prose
from journal.formats.numbers_and_dates import day
from journal.review import fight_wording
from journal.review.story import (
    FOR_GM,
    MOVES,
    QUIET,
    THE_END,
    UNDER_WAY,
    Beat,
    Chapter,
    FightCard,
    Heading,
    NetShift,
    Pictures,
    Run,
    Scene,
)
from journal.views import attrs, entries, portraits
from journal.views.controls import who
from journal.views.linked_text import Links, links_in
from journal.views.markup import join, tag
from journal.views.viewer import Viewer
from projections.fights import Fight
from projections.inbox import Whisper
from projections.log.entry import Entry
from projections.story_pictures import Picture

CONTENTS = Text("Contents", "Sommaire")
_BOOKKEEPING = Text("Sheets, lore and other records", "Fiches, univers et autres entrées")
_QUOTED = 2
"""How many of its highlights a fight's card shows while it is closed."""
_FACES = ("pc", "npc", "person")


@dataclass(frozen=True, kw_only=True)
class Extras:
    """What a page or a file adds to a chapter. The default is a chapter to read, and no more."""

    entry: Callable[[Entry, Links], Markup] | None = None
    """Draws an entry, where it comes with tools."""
    chosen: int | None = None
    """The number of an entry to unfold down to."""
    summary: Markup | None = None
    """Takes the place of the summaries, as the form that edits one does."""
    under_title: Markup | None = None
    in_fight: Callable[[Fight], Markup | None] | None = None
    """What closes a fight's card, such as its chart. By default, a link to its replay."""
    unfolded: bool = False
    """For paper, where nothing opens."""
    bookkeeping: bool = True
    level: int = 1
    """Of the chapter's title."""


def contents(viewer: Viewer, headings: Iterable[Heading], current: int | None = None) -> Markup:
    def line(heading: Heading) -> Markup:
        link = tag(
            "a",
            tag("span.folio", heading.number or ""),
            tag("span.name", as_read(heading.title) or viewer.say(heading.label)),
            tag("small", viewer.say(day(heading.date))),
            href=viewer.url("story", session=heading.number),
            aria_current="page" if heading.number == current else None,
        )
        return tag("li", link, **attrs.key(heading.number))

    parts = [
        (tag("p.part", as_read(scenario)) if scenario else None, tag("ol", map(line, run)))
        for scenario, run in groupby(headings, lambda heading: heading.scenario)
    ]
    return tag("nav.story-contents", parts, aria_label=viewer.say(CONTENTS))


def chapter(viewer: Viewer, told: Chapter, extras: Extras | None = None) -> Markup:
    return _Typesetter(viewer, told, extras or Extras()).chapter()


def title(viewer: Viewer, told: Chapter, level: int = 1) -> Markup:
    heading = told.heading
    over = joined([heading.label if heading.title else "", day(heading.date), UNDER_WAY if told.open else ""], " · ")
    return join(
        tag("p.over-title", viewer.say(over)) if over.en else None,
        tag(f"h{level}.chapter-title", as_read(heading.title) or viewer.say(heading.label)),
    )


def summary(viewer: Viewer, text: str, links: Links, *, secret: bool = False) -> Markup | None:
    if not text:
        return None
    mark = tag("span.tag.secret", viewer.say(FOR_GM)) if secret else None
    return tag("div.account", mark, links.markdown(text), class_="for-gm" if secret else None, **attrs.key(secret))


def gauge_moves(viewer: Viewer, moves: Iterable[NetShift]) -> Markup:
    def line(move: NetShift) -> Markup:
        journey = tag("b", f"{move.gauge} {move.before} → {move.after}")
        causes = tag("small", viewer.say(joined(move.causes)))
        return tag("li", who(move.character, move.colour_rank), " ", journey, " ", causes)

    return tag("ul.gauge-moves", map(line, moves))


def whisper(viewer: Viewer, said: Whisper, links: Links) -> Markup:
    label = viewer.tr("Your note", "Votre note") if said.by else viewer.tr("Whispered to you", "En aparté")
    return tag("div.own-whisper", tag("span.tag.secret", label), tag("p", links.words(said.text)))


class _Typesetter:
    def __init__(self, viewer: Viewer, told: Chapter, extras: Extras) -> None:
        self._viewer, self._told, self._extras = viewer, told, extras
        shown = [*told.entries, *(told.bookkeeping if extras.bookkeeping else ())]
        whole = [
            *(one.note for one in shown if self._is_whole(one)),
            *(beat.text for beat in told.beats if isinstance(beat, Whisper)),
            *(told.summary.text, told.summary.secret),
        ]
        self._links = links_in(viewer, (one.note for one in shown), whole)

    def chapter(self) -> Markup:
        viewer, told, extras = self._viewer, self._told, self._extras
        summaries = extras.summary or join(
            summary(viewer, told.summary.text, self._links.of_session(told.number, told.summary.text)),
            summary(viewer, told.summary.secret, self._links.of_session(told.number, told.summary.secret), secret=True),
        )
        is_empty = not (told.scenes or told.ending or told.summary.text)
        moves = tag("section.moves", self._subheading(viewer.say(MOVES)), gauge_moves(viewer, told.moves))
        return tag(
            "article.story-chapter",
            tag("header", title(viewer, told, extras.level), extras.under_title),
            tag("section.summaries", summaries, **attrs.key("summaries")) if summaries else None,
            map(self._scene, told.scenes),
            tag("p.help.quiet-chapter", viewer.say(QUIET)) if is_empty else None,
            moves if told.moves else None,
            self._bookkeeping() if told.bookkeeping and extras.bookkeeping else None,
            self._ending() if told.ending else None,
            **attrs.key(f"chapter {told.number}"),
        )

    def _subheading(self, words: str) -> Markup:
        return tag(f"h{self._extras.level + 1}", words)

    def _scene(self, scene: Scene) -> Markup:
        heading = self._subheading(as_read(scene.title)) if scene.title else None
        return tag("section.story-scene", heading, map(self._beat, scene.beats), **attrs.key(f"scene {scene.title}"))

    def _beat(self, beat: Beat) -> Markup:
        if isinstance(beat, Entry):
            return self._entry(beat)
        if isinstance(beat, Run):
            return self._run(beat)
        if isinstance(beat, FightCard):
            return self._fight(beat)
        if isinstance(beat, Pictures):
            return tag("div.pictures", map(self._picture, beat.pictures))
        return whisper(self._viewer, beat, self._links.of_session(self._told.number, beat.text))

    def _entry(self, shown: Entry) -> Markup:
        if self._extras.entry:
            return self._extras.entry(shown, self._links)
        return entries.entry(self._viewer, shown, links=self._links, in_story=True, whole=self._is_whole(shown))

    def _is_whole(self, shown: Entry) -> bool:
        """Without tools there is no choosing an entry, so none may keep its end for then."""
        return self._extras.entry is None or shown.number == self._extras.chosen

    def _fold(self, kind: str, label: object, inside: Sequence[Entry], body: object, *, live: bool = False) -> Markup:
        is_open = live or self._extras.unfolded or any(one.number == self._extras.chosen for one in inside)
        key = f"{kind} {inside[0].number if inside else ''}"
        return tag(f"details.{kind}", tag("summary", label), body, open=is_open, **attrs.key(key))

    def _is_being_played(self, beat: Beat) -> bool:
        return self._told.open and beat is self._told.beats[-1]

    def _run(self, run: Run) -> Markup:
        names = dict.fromkeys(roll.character for one in run.entries for roll in one.rolls if roll.character)
        rolls = sum(one.category == "roll" for one in run.entries)
        count = counted(rolls, Text("{n} roll", "{n} jet"), Text("{n} rolls", "{n} jets"))
        wounds = CATEGORIES["wound"] if rolls < len(run.entries) else ""
        label = self._viewer.say(joined([count if rolls else "", wounds, joined(names)], " · "))
        return self._fold("run", label, run.entries, map(self._entry, run.entries), live=self._is_being_played(run))

    def _fight(self, card: FightCard) -> Markup:
        viewer, fight = self._viewer, card.fight
        notable = [one for one in card.entries if one.category == "joker" or one.number in self._told.notable]
        said = [one for one in notable if one.note and not (one.secret or one.held)][-_QUOTED:]
        kicker = Text("The fight, continued", "Suite du combat") if card.resumed else Text("A fight", "Un combat")
        label = [
            tag("small", viewer.say(joined([kicker, fight_wording.rounds(fight) if card.last else ""], " · "))),
            tag("strong", as_read(fight.title)) if fight.title else None,
            tag("span.fighters", [join(who(one.name, one.colour_rank), " ") for one in fight.fighters])
            if card.last
            else None,
            [tag("span.quoted", prose.caption(one.note), tag("small", viewer.say(one.sentence))) for one in said],
            tag("span.result", viewer.say(fight_wording.result(fight))) if card.last else None,
        ]
        closing = (self._extras.in_fight or self._replay_link)(fight) if card.last else None
        body = tag("div.blows", self._rounds(card.entries), closing)
        return self._fold("fight-card", label, card.entries, body, live=self._is_being_played(card))

    def _rounds(self, blows: Sequence[Entry]) -> Iterator[Markup]:
        several = len({one.round for one in blows}) > 1
        for number, run in groupby(blows, lambda one: one.round):
            if several and number:
                yield tag("p.round", self._viewer.say(Text("Round {n}", "Tour {n}")(n=number)), **attrs.key(-number))
            yield from map(self._entry, run)

    def _replay_link(self, fight: Fight) -> Markup | None:
        address = self._viewer.url("fights", fight=fight.number)
        link = tag("a.button", self._viewer.tr("Replay this fight", "Rejouer ce combat"), href=address)
        return tag("p.to-replay.with-script", link) if address and fight.fighters else None

    def _picture(self, picture: Picture) -> Markup | None:
        is_face = picture.kind in _FACES
        if not (source := portraits.source(self._viewer, picture.digest, small=False)):
            return None
        address = self._viewer.url("dossiers", name=picture.present_name, nth=picture.nth)
        caption = tag("a.mention", picture.name, href=address) if address else picture.name
        image = tag("img", src=source, alt="", loading="lazy")
        return tag("figure", image, tag("figcaption", caption), class_="face" if is_face else "plate")

    def _bookkeeping(self) -> Markup:
        kept = self._told.bookkeeping
        is_open = any(one.number == self._extras.chosen for one in kept)
        label = tag("summary", self._viewer.say(_BOOKKEEPING))
        return tag("details.bookkeeping", label, map(self._entry, kept), open=is_open, **attrs.key("bookkeeping"))

    def _ending(self) -> Markup:
        ending = self._told.ending
        return tag(
            "section.ending",
            [(tag("div.flourish") if one.verb == "end campaign" else None, self._entry(one)) for one in ending],
            tag("p.the-end", self._viewer.say(THE_END)) if ending[-1].verb == "end campaign" else None,
        )
