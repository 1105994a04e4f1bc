"""The campaign as a book: its contents, and each game session as a chapter of scenes and beats.

The Story page, the recap, the chronicles and the published file all tell what these two queries give.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil

from domain.model.action import END, StoryPosition, just_after
from domain.story.wording import BEFORE_SESSIONS, GAME_SESSION
from domain.text import Text, joined
from journal.formats.numbers_and_dates import day
from journal.queries.ending import last_reveals
from journal.queries.sheets import standing_at
from journal.queries.story import Summary, summary_of
from projections import chapters, fights, gauges, highlights, inbox, story_pictures
from projections.chapters import Session
from projections.fights import FIGHTING, Fight
from projections.inbox import Whisper
from projections.log import entries
from projections.log.entry import Entry
from projections.scope import Scope
from projections.story_pictures import Picture

UNDER_WAY = Text("under way", "en cours")
MOVES = Text("How the gauges moved", "L’évolution des jauges")
FOR_GM = Text("For the GM alone", "Réservé au MJ")
EPILOGUE = Text("Epilogue", "Épilogue")
THE_END = Text("The End", "Fin")
QUIET = Text("Nothing of note has happened yet.", "Rien de notable pour l’instant.")

HEADINGS = ("session", "end session", "scenario", "scene", "fight", "round", "end fight")
"""The verbs whose sentences a book says with its headings."""
_FIGHT_VERBS = ("fight", "round", "end fight")
_ENDING = ("epilogue", "end campaign")
_ALWAYS_ASIDE = ("sheet", "learn", "gauge")
_ASIDE_WITHOUT_WORDS = (*HEADINGS, "npc", "vehicle", "bench", "enter")
_SHORTEST_RUN = 2
PART = 500
"""How many entries a page takes of a chapter. An evening has fewer, but an imported chat may have thousands."""


@dataclass(frozen=True)
class Heading:
    """A line of the contents. Number 0 is what precedes the first game session."""

    number: int
    title: str = ""
    date: str = ""
    scenario: str = ""

    @property
    def label(self) -> Text:
        return GAME_SESSION(n=self.number) if self.number else BEFORE_SESSIONS

    @property
    def text(self) -> Text:
        return joined([self.label, self.title], " · ")


@dataclass(frozen=True)
class Run:
    """Rolls in a row that nobody put into words."""

    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class FightCard:
    """What one scene holds of a fight. The words that open it and end it are beats of their own, around the card."""

    fight: Fight
    """As the chapter leaves it."""
    entries: tuple[Entry, ...]
    resumed: bool = False
    """It began in an earlier scene or game session."""
    last: bool = True
    """No later scene of the chapter goes on with it, so this card tells how it stands."""


@dataclass(frozen=True)
class Pictures:
    pictures: tuple[Picture, ...]


Beat = Entry | Run | FightCard | Pictures | Whisper
"""Only a chapter that is read from a seat has whispers: that player's own."""


@dataclass(frozen=True)
class Scene:
    title: str
    beats: tuple[Beat, ...]

    @property
    def entries(self) -> list[Entry]:
        """Those of its runs and fights too."""
        return [entry for beat in self.beats for entry in entries_of(beat)]


@dataclass(frozen=True, kw_only=True)
class NetShift:
    """What one game session did to one PC's gauge."""

    character: str
    colour_rank: int | None
    gauge: str
    before: int
    after: int
    causes: tuple[Text, ...]

    @property
    def text(self) -> Text:
        return joined([f"{self.gauge} {self.before} → {self.after} (", joined(self.causes), ")"], "")


@dataclass(frozen=True, kw_only=True)
class Chapter:
    heading: Heading
    open: bool
    """Its game session is being played."""
    summary: Summary
    scenes: tuple[Scene, ...]
    ending: tuple[Entry, ...]
    """The last secrets to come out, the epilogues, then the campaign's last words."""
    bookkeeping: tuple[Entry, ...]
    """What was recorded and tells nothing: sheets, lore, house rules, and what the headings already say."""
    moves: tuple[NetShift, ...]
    notable: frozenset[int]
    """The numbers of its highlights, and of its entries that shift a gauge."""
    part: int = 1
    continues: bool = False
    """It is only a part of the game session, and another follows."""

    @property
    def number(self) -> int:
        return self.heading.number

    @property
    def title(self) -> Text:
        return self.heading.text

    @property
    def subtitle(self) -> Text:
        return joined([self.heading.scenario, day(self.heading.date), UNDER_WAY if self.open else ""], " · ")

    @property
    def beats(self) -> list[Beat]:
        return [beat for scene in self.scenes for beat in scene.beats]

    @property
    def entries(self) -> list[Entry]:
        """All that it tells, without the bookkeeping."""
        return [*(entry for scene in self.scenes for entry in scene.entries), *self.ending]

    @property
    def fights(self) -> list[Fight]:
        return [beat.fight for beat in self.beats if isinstance(beat, FightCard) and beat.last]


def contents(scope: Scope) -> list[Heading]:
    """Every chapter, oldest first."""
    return [Heading(0)] * has_prologue(scope) + _headings(scope)


def heading(scope: Scope, session: int) -> Heading:
    return _headings(scope, session)[0] if session else Heading(0)


def _headings(scope: Scope, only: int | None = None) -> list[Heading]:
    return [Heading(one.session, one.title, one.date, one.scenario) for one in chapters.outline(scope, only)]


def has_prologue(scope: Scope) -> bool:
    return entries.any_before(scope, chapters.stretch(scope, 0)[1])


def chapter(scope: Scope, session: int, part: int | None = None) -> Chapter:
    """One game session, which knows nothing of later ones. 0 is what precedes the first. Its parts count from 1."""
    opening, closing = start, stop = chapters.stretch(scope, session)
    if part:
        start = min(entries.place_after(scope, opening, (part - 1) * PART), closing) if part > 1 else opening
        stop = min(entries.place_after(scope, start, PART), closing)
    following, continues = None if stop == END else stop, stop < closing
    happened, today = entries.between(scope, start, stop), standing_at(scope)
    shifts, marked = gauges.shifts(scope, opening, following), highlights.reasons(scope, start, stop)
    notable = {happened[place].number for place in marked if place in happened} | {one.action for one in shifts}
    numbers = {entry.fight for entry in happened.values() if entry.fight}
    fought = fights.between(scope, min(numbers), max(numbers), following) if numbers else []
    asides: list[tuple[StoryPosition, Picture | Whisper]] = [
        *story_pictures.between(scope, start, stop),
        *(inbox.between(scope, start, stop) if scope.player else ()),
    ]
    revealed = last_reveals(scope, list(happened.values()))
    played = [placed for placed in happened.items() if all(placed[1].number != one.number for one in revealed)]
    in_order = [item for _, item in sorted([*played, *asides], key=lambda placed: placed[0])]
    scenes = tuple(_scenes(in_order, {fight.number: fight for fight in fought}, notable, session))
    ending = [*revealed, *(one for verb in _ENDING for one in happened.values() if one.verb == verb)]
    told = {entry.number for scene in scenes for entry in scene.entries} | {entry.number for entry in ending}
    return Chapter(
        heading=heading(scope, session),
        open=today.in_session and today.session == session,
        summary=summary_of(scope, session) if start == opening else Summary(),
        scenes=scenes,
        ending=tuple(ending),
        bookkeeping=tuple(entry for entry in happened.values() if entry.number not in told),
        moves=() if continues else tuple(_net_shifts(shifts, {gauge.key: gauge.name for gauge in today.gauges})),
        notable=frozenset(notable),
        part=part or 1,
        continues=continues,
    )


def has_chapter(scope: Scope, session: int) -> bool:
    return bool(_headings(scope, session)) if session else has_prologue(scope)


def parts(scope: Scope, session: int) -> int:
    return _parts_until(scope, *chapters.stretch(scope, session))


def whereabouts(scope: Scope, number: int) -> tuple[int, int] | None:
    """The chapter and the part that hold an entry, or what it is about. None for an undo, and what it struck out."""
    if (place := entries.place_in_story(scope, number)) is None:
        return None
    session = chapters.session_at(scope, just_after(place))
    return session, _parts_until(scope, chapters.stretch(scope, session)[0], just_after(place))


def _parts_until(scope: Scope, start: StoryPosition, stop: StoryPosition) -> int:
    return max(1, ceil(entries.count_between(scope, start, stop) / PART))


def entries_of(beat: Beat) -> tuple[Entry, ...]:
    if isinstance(beat, Entry):
        return (beat,)
    return beat.entries if isinstance(beat, Run | FightCard) else ()


def session_title(session: Session | None) -> Text:
    return (Heading(session.number, session.title) if session else Heading(0)).text


_Item = Entry | Picture | Whisper


def _scenes(items: Iterable[_Item], fought: Mapping[int, Fight], notable: set[int], session: int) -> Iterator[Scene]:
    parts: list[tuple[str, list[_Item]]] = [("", [])]
    for item in items:
        if isinstance(item, Entry) and item.scene != parts[-1][0]:
            parts.append((item.scene, []))
        parts[-1][1].append(item)
    carded = [(title, list(_with_cards(part, fought))) for title, part in parts]
    cards = [card for _, part in carded for card in part if isinstance(card, FightCard)]

    def placed(card: FightCard) -> FightCard:
        same = [other for other in cards if other.fight is card.fight]
        resumed = card is not same[0] or (card.fight.session or 0) < session
        return replace(card, resumed=resumed, last=card is same[-1])

    for title, part in carded:
        beats = tuple(_folded((placed(one) if isinstance(one, FightCard) else one for one in part), notable))
        if beats or title:
            yield Scene(title, beats)


def _with_cards(items: Sequence[_Item], fought: Mapping[int, Fight]) -> Iterator[_Item | FightCard]:
    """One scene without its bookkeeping. A fight's card runs from its first blow to its last, ended or not."""
    spans: dict[int, tuple[int, int]] = {}
    for at, item in enumerate(items):
        if isinstance(item, Entry) and item.fight in fought and _is_fighting(item):
            assert item.fight is not None
            spans[item.fight] = spans.get(item.fight, (at,))[0], at + 1
    done = 0
    for number, (first, stop) in spans.items():
        during = list(filter(_is_told, items[first:stop]))
        opening = [item for item in during if isinstance(item, Entry) and item.verb == "fight"]
        blows = [item for item in during if isinstance(item, Entry) and item.verb not in ("fight", "end fight")]
        yield from (*filter(_is_told, items[done:first]), *opening, FightCard(fought[number], tuple(blows)))
        yield from (item for item in during if not isinstance(item, Entry) or item.verb == "end fight")
        done = stop
    yield from filter(_is_told, items[done:])


def _is_fighting(entry: Entry) -> bool:
    return entry.category in FIGHTING or entry.verb in _FIGHT_VERBS


def _is_told(item: _Item) -> bool:
    """Whether it belongs in a scene, rather than with the bookkeeping or the ending."""
    if not isinstance(item, Entry):
        return True
    if item.verb in _ENDING:
        return False
    aside = not item.happens or item.category == "rule" or item.verb in _ALWAYS_ASIDE
    return item.starred or not (aside or (item.verb in _ASIDE_WITHOUT_WORDS and not item.note))


def _folded(items: Iterable[_Item | FightCard], notable: set[int]) -> Iterator[Beat]:
    def is_plain_roll(item: object) -> bool:
        plain = isinstance(item, Entry) and item.category in ("roll", "wound")
        return plain and isinstance(item, Entry) and not item.note and item.number not in notable

    for (plain, pictured), group in groupby(items, lambda item: (is_plain_roll(item), isinstance(item, Picture))):
        run = list(group)
        if pictured:
            yield Pictures(tuple(item for item in run if isinstance(item, Picture)))
        elif plain and len(run) >= _SHORTEST_RUN:
            yield Run(tuple(item for item in run if isinstance(item, Entry)))
        else:
            yield from (item for item in run if not isinstance(item, Picture))


def _net_shifts(shifts: Iterable[gauges.Shift], names: Mapping[str, str]) -> Iterator[NetShift]:
    own: dict[tuple[str, int | None, str], list[gauges.Shift]] = {}
    for shift in shifts:
        own.setdefault((shift.gauge, shift.colour_rank, shift.character), []).append(shift)
    for gauge, rank, character in sorted(own, key=lambda key: (list(names).index(key[0]), key[1] or 0)):
        moved = own[gauge, rank, character]
        yield NetShift(
            character=character,
            colour_rank=rank,
            gauge=names[gauge],
            before=moved[0].before,
            after=moved[-1].after,
            causes=tuple(dict.fromkeys(shift.cause_label for shift in moved)),
        )
