"""The campaign as data for the player: its outline, and a reel for each game session.

A reel holds the sheets at its start and its steps. A step holds only the sheets that it changes.
"""

from collections.abc import Iterator, Sequence

from domain.analysis.highlights import WEIGHTS
from domain.model.action import END, StoryPosition
from domain.model.sheet_view import SheetView
from domain.model.telling import Roll
from domain.refusal import Refusal
from domain.secrets import disclosure
from domain.story.ending import END_CAMPAIGN, EPILOGUE
from domain.story.wording import BEFORE_SESSIONS, GAME_SESSION
from domain.text import Language, Text, joined
from journal.formats import prose
from journal.formats.numbers_and_dates import day
from journal.queries.ending import Ending, ending
from journal.queries.fights import fights_between
from journal.queries.overview import overview_of
from journal.queries.sheets import sheets_at, standing_at
from journal.queries.timeline import Point, headings, timeline
from journal.review import fight_wording
from journal.review.beats import Beat, Beats, beats, best_moments
from journal.views import emblem
from journal.views.replay import step_data
from journal.views.replay.step_data import Data, compact
from journal.views.replay.words import WORDS
from projections.chapters import Heading, sessions
from projections.fights import FIGHTING, Fight
from projections.log import entries
from projections.log.entries import Filter
from projections.log.entry import Entry
from projections.scope import Scope

_IN_SHORT = 4
_FIGHT = Text("Fight {n}", "Combat {n}")
_NO_SESSION = Text(
    "There is no game session {n}. Choose one on the timeline.",
    "Il n’y a pas de séance {n}. Choisissez-en une sur la chronologie.",
)


def words(language: Language) -> Data:
    return compact(language, **WORDS)


def look(scope: Scope, language: Language) -> Data:
    """What the player needs, besides a reel, to draw it."""
    return {"words": words(language), "emblem": emblem.outline(scope.game)}


def outline(scope: Scope, language: Language) -> Data:
    """All that the timeline shows before any game session is loaded."""
    chapters, standing = [], dict[int, Point]()
    for chapter in timeline(scope):
        marks = [
            *(
                {"fight": f.number, "label": joined([_FIGHT(n=f.number), f.title], " · ").say(language)}
                for f in chapter.fights
            ),
            *({"action": mark.action, "label": mark.label.say(language)} for mark in chapter.landmarks),
        ]
        points = [*standing.values(), *chapter.points]
        standing = {who: last for who, last in {point.who: point for point in points}.items() if not last.leaves}
        shown = compact(
            language,
            title=_title(chapter.number, chapter.title),
            scenario=chapter.scenario,
            marks=marks,
            levels=_levels(points),
        )
        chapters.append({"session": chapter.number} | shown)
    return look(scope, language) | {"chapters": chapters, "previously": _last_played(scope)}


def _last_played(scope: Scope) -> int:
    """The latest game session, or the one before if it has only just begun: it is open, and has no highlight yet."""
    standing = standing_at(scope)
    latest = standing.session or 0
    before = max((one.number for one in sessions(scope) if one.number < latest), default=0)
    return before if before and standing.in_session and not best_moments(scope, latest) else latest


def corrected(scope: Scope, session: int, language: Language, stop: StoryPosition = END) -> Data:
    """A game session of the corrected story, between a title and a closing frame. `stop` cuts it short.

    The last one of a campaign that has ended goes on to its ending.
    """
    chapter, played = _chapter(scope, session), beats(scope, session, stop)
    last = ending(scope) if session == headings(scope)[-1].session else None
    steps = list(_steps(scope, played, last, language))
    name = GAME_SESSION(n=session) if session else BEFORE_SESSIONS
    heading = chapter.title if session else overview_of(scope).title
    title = compact(
        language,
        kind="title",
        kicker=joined([chapter.scenario, name if heading else ""], " · "),
        text=heading or name,
        note=day(chapter.date),
    )
    best = _in_short(played, language)
    kicker = Text("In short", "En bref") if best else Text("End of the game session", "Fin de la séance")
    closing = compact(
        language,
        kind="closing",
        kicker=kicker,
        text=_title(session, chapter.title),
        best=best,
        silent=not (best or (session and not last)),
    )
    everyone = [*played.sheets.values(), *(view for beat in played.beats for view in beat.sheets.values() if view)]
    gauges = (figure.label for view in everyone for figure in view.figures if figure.role == "gauge")
    return compact(
        language,
        title=joined([_title(session, chapter.title), day(chapter.date)], " · "),
        legend=next(gauges, None),
        sheets=step_data.sheets(played.sheets, language),
        steps=[title, *steps, closing, *(_last_frames(scope, last, language) if last else ())],
    )


def as_known(scope: Scope, session: int, language: Language) -> Data:
    """What was written during a game session, mistakes and corrections included, with the sheets as they then stood."""
    chapter, keys = _chapter(scope, session), dict[object, int]()

    def known(at: int) -> dict[int, SheetView]:
        return {
            keys.setdefault(s.name if s.colour_rank is None else s.colour_rank, len(keys)): s
            for s in sheets_at(scope, at)
        }

    openings = {0: 1} | {one.number: one.opening for one in sessions(scope)}
    start = openings[session]
    stop = min((opening for opening in openings.values() if opening > start), default=None)
    first = before = known(start - 1)
    steps = []
    for entry in entries.page(scope, Filter(after=start - 1, before=stop), None):
        after = known(entry.number)
        changed = {who: after.get(who) for who in before | after if before.get(who) != after.get(who)}
        sentence, rolls = _as_written(scope, entry)
        struck = Text("since struck out", "rayée depuis") if entry.retracted else ""
        steps.append(
            compact(
                language,
                action=entry.number,
                step=entry.player_number,
                kicker=joined([f"Action {entry.number}", struck], " · "),
                text=sentence,
                note=prose.caption(entry.note),
                secret=entry.secret and not entry.revealed,
                rolls=[step_data.roll(roll, language) for roll in rolls],
                sheets=step_data.sheets(changed, language, details=True),
            )
        )
        before = after
    return compact(
        language,
        title=_title(session, chapter.title),
        everyone=True,
        sheets=step_data.sheets(first, language, details=True),
        steps=steps,
    )


def _as_written(scope: Scope, entry: Entry) -> tuple[Text, Sequence[Roll]]:
    """An action in the words that it had when it was recorded. The log's have followed every correction since."""
    action = scope.history.action(entry.number)
    if action.looks_back:
        return step_data.beside_bars(entry.sentence) if entry.category != "correction" else entry.sentence, entry.rolls
    before = scope.history.state_after(entry.number - 1) if entry.number > 1 else scope.game.start
    told = disclosure.tell(scope.game, action.played(before), scope.audience)
    return step_data.beside_bars(told.sentence), told.rolls


def session_of(scope: Scope, action: int) -> int:
    """The game session during which an action was written."""
    return max(((one.opening, one.number) for one in sessions(scope) if one.opening <= action), default=(0, 0))[1]


def open_step(scope: Scope, action: int) -> Data:
    """Where the players' replay shows an action that this audience numbers so, or the last open one before it."""
    asked = entries.page(scope, Filter(before=action + 1), 1)
    if not asked:
        return {}
    session, told = asked[0].session, entries.story(scope, asked[0].session)
    upto = next((at + 1 for at, entry in enumerate(told) if entry.number == action), None)
    earlier = told[:upto] if upto else [entry for entry in told if entry.number < action]
    step = next((entry.player_number for entry in reversed(earlier) if entry.player_number and entry.happens), None)
    return {"session": session or 0, "step": step, "action": None}


def _chapter(scope: Scope, session: int) -> Heading:
    if found := next((one for one in headings(scope) if one.session == session), None):
        return found
    raise Refusal(_NO_SESSION(n=session))


def _title(session: int, title: str) -> Text:
    return joined([GAME_SESSION(n=session), title], " · ") if session else BEFORE_SESSIONS


def _levels(points: Sequence[Point]) -> list[Data]:
    """The values that each PC's first gauge takes, from 0 to 1."""
    found: dict[int, Data] = {}
    for point in points:
        for gauge in point.gauges[:1]:
            curve = found.setdefault(point.who, step_data.portrait(point.name, point.colour_rank) | {"levels": []})
            curve["levels"].append(round((gauge.value - gauge.low) / (gauge.full - gauge.low or 1), 3))
    return list(found.values())


def _label(beat: Beat) -> Text:
    """Why it is a highlight. A gauge's end goes by the game's own name for it."""
    return joined([move.end for move in beat.ends]) if beat.ends and beat.reason else beat.label


def _about(beat: Beat) -> Sequence[int]:
    """Whom its label is about: whoever falls or reaches a gauge's end, and otherwise whoever acts."""
    if beat.ends:
        return [move.who for move in beat.ends]
    if beat.reason == "fall":
        return [who for who in beat.involves if (sheet := beat.sheets.get(who)) and sheet.out][-1:]
    return beat.involves[:1]


def _is_saved(beats: Sequence[Beat], fall: int) -> bool:
    """Whether the next thing to happen to whoever falls is a Joker or a talent that puts them back on their feet."""
    for who in _about(beats[fall]):
        for beat in beats[fall + 1 :]:
            if beat.category in FIGHTING and (sheet := beat.sheets.get(who)):
                return beat.category == "joker" and not sheet.out
    return False


def _in_short(played: Beats, language: Language) -> list[Data]:
    """The few heaviest open highlights, in the story's order, and in the GM's words where there are some."""
    beats = played.beats
    names = {
        who: view.name for views in (played.sheets, *(b.sheets for b in beats)) for who, view in views.items() if view
    }
    weights = {
        at: WEIGHTS[beat.reason]
        for at, beat in enumerate(beats)
        if beat.reason and not beat.secret and not (beat.reason == "fall" and _is_saved(beats, at))
    }
    kept = sorted(weights, key=lambda at: (weights[at], bool(beats[at].note), at))[-_IN_SHORT:]
    return [
        compact(
            language,
            reason=joined([_label(beat), *(names.get(who, "") for who in _about(beat) if beat.note)], " · "),
            text=prose.caption(beat.note) or step_data.beside_bars(beat.sentence),
        )
        for beat in (beats[at] for at in sorted(kept))
    ]


def _steps(scope: Scope, played: Beats, last: Ending | None, language: Language) -> Iterator[Data]:
    numbers = [beat.fight for beat in played.beats if beat.fight]
    found = fights_between(scope, min(numbers), max(numbers), until=played.session or None) if numbers else []
    fights, opened = {fight.number: fight for fight in found}, set[int]()
    revealed_last = {entry.number for entry in last.revealed} if last else set()
    for beat in played.beats:
        fight = fights.get(beat.fight or 0)
        closes = fight and beat.verb == "end fight" and bool(fight.outcome or beat.note)
        if closes or not _is_fighting(beat):
            fight = None
        opens = fight if fight and fight.number not in opened else None
        opened.update([fight.number] if fight else ())
        framed = beat.verb in ("session", "end session") and not (beat.note or beat.moves or beat.reason)
        told_last = last and (beat.verb in (EPILOGUE.key, END_CAMPAIGN.key) or beat.number in revealed_last)
        yield compact(
            language,
            action=beat.number,
            step=beat.player_number,
            kind=beat.verb == "scene" and "scene",
            silent=framed or told_last,
            kicker=Text("Scene", "Scène") if beat.verb == "scene" else beat.scene,
            text=beat.scene if beat.verb == "scene" else step_data.beside_bars(beat.sentence),
            note=prose.caption(beat.note),
            secret=beat.secret,
            starred=beat.starred,
            reason=beat.reason and _label(beat),
            grave=beat.reason and (bool(beat.ends) or beat.reason in ("threshold", "fate")),
            rolls=[step_data.roll(roll, language) for roll in beat.rolls],
            clock=step_data.clock(beat.clock),
            sheets=step_data.sheets(beat.sheets, language),
            fight=fight and fight.number,
            opens=opens and _poster(opens, language),
            closes=closes,
        )


def _is_fighting(beat: Beat) -> bool:
    """Whether a fight's one frame stands for this beat. Notes and scenes have their own, even in the midst of it."""
    return beat.verb in ("fight", "round", "end fight") or beat.category not in ("note", "story")


def _poster(fight: Fight, language: Language) -> Data:
    """A fight as it begins, without those who will join it unannounced."""
    return {
        "number": fight.number,
        "title": fight_wording.title(fight).say(language),
        "fighters": [
            step_data.portrait(one.name_at_start, one.colour_rank) for one in fight.fighters if one.name_at_start
        ],
    }


def _last_frames(scope: Scope, last: Ending, language: Language) -> Iterator[Data]:
    for entry in last.revealed:
        yield compact(
            language,
            kind="ending",
            kicker=Text("The truth comes out", "La vérité éclate"),
            lines=[entry.sentence.say(language)],
            note=prose.caption(entry.note),
        )
    for one in last.epilogues:
        yield compact(
            language,
            kind="ending",
            kicker=Text("Epilogue", "Épilogue"),
            who=step_data.portrait(one.sheet.name, one.sheet.colour_rank),
            text=one.sheet.name,
            note=step_data.unmarked(one.text),
        )
    title = overview_of(scope).title
    yield compact(
        language, kind="ending", kicker=title, text=Text("The End", "Fin"), note=step_data.unmarked(last.words)
    )
