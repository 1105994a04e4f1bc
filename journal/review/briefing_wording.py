"""The briefing in plain sentences, each with the scene or the offer that would answer it."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nlargest
from math import inf
from textwrap import shorten

from domain.model.mentions import as_read
from domain.model.state import Gauge
from domain.notation.tokens import quote
from domain.text import NOTHING, Text, counted, joined, quoted, same, signed
from journal.review.briefing import ASLEEP, PcBriefing, ThreadBriefing, TieBriefing
from projections.gauges import Shift

THREADS_ASLEEP = Text("Threads asleep", "Intrigues en sommeil")
_LONGEST_QUOTE = 160
_A_MOMENT = Text("A moment for {name}", "Un moment pour {name}")
_A_CHOICE = Text("A choice for {name}", "Un choix pour {name}")
_TIES_TOLD = 4
"""Of a PC's ties, those that have been absent the longest."""
_A_NEW_TURN = Text("A new turn", "Un rebondissement")


@dataclass(frozen=True)
class Draft:
    """A prepared item, for the GM to word. Players will read its line, so that never names a secret."""

    title: Text
    """The GM's alone."""
    line: Text
    is_offer: bool = False


@dataclass(frozen=True)
class Point:
    text: Text
    draft: Draft | None = None
    pressing: bool = False


def about_pc(gauge: Gauge | None, pc: PcBriefing) -> Iterator[Point]:
    name = pc.character
    if gauge and pc.value is not None:
        yield Point(_standing(gauge, pc), None if pc.offers else _offer(name, gauge))
    if pc.warnings:
        brink = Text("{name} on the brink", "{name} au bord du gouffre")(name=name)
        yield Point(joined(pc.warnings, " "), _scene(brink, brink, name), pressing=True)
    for words in pc.offers:
        waits = Text("An offer awaits their answer: {words}", "Une offre attend sa réponse : {words}")
        yield Point(waits(words=_quoted(words)), pressing=True)
    yield Point(_moment(pc.sessions_without_moment), _scene(_A_MOMENT(name=name), _A_MOMENT(name=name), name))
    absent = (tie for tie in pc.bonds if tie.sessions_unseen is None or tie.sessions_unseen >= ASLEEP)
    told = nlargest(_TIES_TOLD, absent, key=lambda tie: inf if tie.sessions_unseen is None else tie.sessions_unseen)
    yield from (_absent(name, tie) for tie in pc.bonds if tie in told)


def about_thread(thread: ThreadBriefing) -> Point:
    told = Text("{name}: last mentioned {when}.", "{name} : dernière mention {when}.")
    title = same(thread.name)
    draft = _scene(title, _A_NEW_TURN, None) if thread.hidden else _scene(title, title, thread.name)
    return Point(told(name=thread.name, when=_ago(thread.sessions_asleep)), draft)


def _standing(gauge: Gauge, pc: PcBriefing) -> Text:
    stands = joined([Text("{gauge} at {n}", "{gauge} à {n}")(gauge=gauge.name, n=pc.value), pc.end or NOTHING])
    if not pc.shifts:
        still = Text(
            "{stands}, unmoved since their arrival{when}.", "{stands}, sans changement depuis son arrivée{when}."
        )
        return still(stands=stands, when=joined([" ", _ago(pc.sessions_unmoved)], "") if pc.sessions_unmoved else "")
    last, *earlier = map(_why, pc.shifts)
    moved = Text("{stands}. Last shift {when}: {why}", "{stands}. Dernière variation {when} : {why}")
    before = [Text("Before that: {why}", "Auparavant : {why}")(why=why) for why in earlier]
    return joined([moved(stands=stands, when=_ago(pc.sessions_unmoved or 0), why=last), *before], " ")


def _why(shift: Shift) -> Text:
    cause = joined([shift.cause_label, signed(shift.requested)], " ")
    return joined([cause, _quoted(shift.note)]) if shift.note else joined([cause, "."], "")


def _moment(sessions: int | None) -> Text:
    if sessions is None:
        return Text("No moment of their own lately.", "Aucun moment au premier plan ces derniers temps.")
    return Text("Last moment of their own: {when}.", "Dernier moment au premier plan : {when}.")(when=_ago(sessions))


def _absent(pc: str, tie: TieBriefing) -> Point:
    anchors = Text("{name} brings them back", "{name} lui sert d’ancrage")
    pull = (tie.lure.reminder if tie.lure else anchors)(name=tie.name)
    if tie.sessions_unseen is None:
        told = Text("{pull}, and has yet to appear.", "{pull} : aucune apparition pour l’instant.")(pull=pull)
    else:
        seen = Text("{pull}, and last appeared {when}.", "{pull} : dernière apparition {when}.")
        told = seen(pull=pull, when=_ago(tie.sessions_unseen))
    both = Text("{pc} and {name}", "{pc} et {name}")(pc=pc, name=tie.name)
    return Point(told, _scene(both, _A_MOMENT(name=pc), pc) if tie.secret else _scene(both, both, tie.name))


def _ago(sessions: int) -> Text:
    if not sessions:
        return Text("in the latest session", "à la dernière séance")
    return counted(
        sessions, Text("{n} session ago", "il y a {n} séance"), Text("{n} sessions ago", "il y a {n} séances")
    )


def _quoted(words: str) -> Text:
    return quoted(shorten(as_read(words), _LONGEST_QUOTE, placeholder="…"))


def _scene(title: Text, shown_as: Text, about: str | None) -> Draft:
    """Its words start with whom it is about, so that playing it counts as a mention."""
    words = f" -- {about}…" if about else ""
    return Draft(title, Text(*(f"scene {quote(shown)}{words}" for shown in shown_as)))


def _offer(name: str, gauge: Gauge) -> Draft:
    title, shift = _A_CHOICE(name=name), "-1" if gauge.direction == "down" else "+1"
    return Draft(title, Text(*(f"offer {quote(name)} accept={shift} -- {words}…" for words in title)), is_offer=True)
