"""What the whole table looks at now, on its screen and its phones. Whoever asks, it is read as players read it."""

from dataclasses import dataclass

from domain.model.action import StoryPosition
from domain.model.mentions import as_read
from domain.model.sheet_view import SheetView
from domain.model.state import CharacterId, Stage
from domain.story.lore_verbs import DISPLAY
from domain.text import Text
from journal.queries import subject_search
from journal.queries.offers import OpenOffer, open_offers
from journal.queries.table import Table, table_of, who_has_acted
from projections import chapters, characters, descriptions, gauges, names
from projections.gauges import Shift
from projections.log import entries
from projections.log.entry import Entry
from projections.scope import Scope

_CLEARS_THE_SCREEN = ("end session", "end campaign")
"""As a new scene does."""
END_FIGHT = "end fight"
_CLOCKS = 6


@dataclass(frozen=True, kw_only=True)
class Shown:
    """Someone or something in everyone's sight."""

    sheet: SheetView
    picture: str | None
    acted: bool = False
    """They have taken their turn in this round of the fight."""


@dataclass(frozen=True, kw_only=True)
class Display:
    subject: Shown
    description: str
    """In Markdown."""
    entry: Entry
    """The `display` itself, whose note is the caption."""


@dataclass(frozen=True, kw_only=True)
class Fate:
    """A PC has just reached an end of a gauge that the game has a name for, such as Némésis."""

    who: Shown
    name: Text
    shift: Shift


@dataclass(frozen=True, kw_only=True)
class Screen:
    stage: Stage
    """The game session, the scene and the fight."""
    place: Shown | None
    """The first place with a picture that the scene's title names."""
    display: Display | None
    party: tuple[Shown, ...]
    """The PCs at the table, then the vehicles whose sheets players know."""
    foes: tuple[Shown, ...]
    """In a fight, all the others at the table, fallen or not."""
    offers: tuple[OpenOffer, ...]
    """Those that wait for an answer."""
    roll: Entry | None
    """The latest roll of the scene or the fight, or a Joker or a talent since, which may undo it."""
    shifts: tuple[Shift, ...]
    """Those of its latest action to move a gauge."""
    fate: Fate | None
    """It lasts until the next roll, shift or display, and takes the place of an earlier display."""
    outcome: Entry | None
    """The end of a fight, until the next roll, shift, display or scene."""
    clocks: tuple[SheetView, ...]
    """The latest open threads to have a clock, the oldest first."""

    @property
    def scene(self) -> str:
        return as_read(self.stage.scene_title)


def screen_of(scope: Scope) -> Screen:
    scope = scope.for_players()
    table = table_of(scope)
    stage, at_the_table, since = table.stage, _at_the_table(scope, table), _last_cleared(scope, table.stage)
    party = [one for one in at_the_table if one.sheet.kind == "pc" or (one.sheet.kind == "vehicle" and one.sheet.guard)]
    since, outcome = entries.latest_since(scope, since, [END_FIGHT]) or (since, None)
    display = _display(scope, since)
    roll, shifts = (_roll(scope, since), _shifts(scope, since)) if stage.in_session else (None, ())
    latest = max(display.entry.number if display else 0, roll.number if roll else 0)
    fate = _fate(scope, party, [shift for shift in shifts if shift.action >= latest])
    return Screen(
        stage=stage,
        place=_place(scope, stage.scene_title),
        display=None if fate else display,
        party=tuple(party),
        foes=tuple(one for one in at_the_table if stage.fight and one not in party),
        offers=tuple(open_offers(scope)),
        roll=roll,
        shifts=shifts,
        fate=fate,
        outcome=outcome if stage.in_session and not (display or roll or shifts) else None,
        clocks=_clocks(scope),
    )


def _clocks(scope: Scope) -> tuple[SheetView, ...]:
    found = subject_search.subjects(scope, *subject_search.OPEN_THREADS, subject_search.CLOCKED, limit=_CLOCKS)
    return tuple(reversed(found.values()))


def _last_cleared(scope: Scope, stage: Stage) -> StoryPosition:
    """Where the latest scene or fight starts. Nothing earlier is on the screen."""
    scene = chapters.start_of_scene(scope)
    fight = entries.start_of_round(scope, stage.fights, 1) if stage.fights else None
    return max(scene, fight or scene)


def _at_the_table(scope: Scope, table: Table) -> list[Shown]:
    sheets = {who: sheet for who, sheet in table.sheets.items() if not sheet.benched}
    written, acted = descriptions.latest(scope, sheets, only_pictures=True), who_has_acted(scope)
    shown = (Shown(sheet=sheet, picture=written[who].picture, acted=who in acted) for who, sheet in sheets.items())
    return sorted(shown, key=lambda one: one.sheet.order)


def _place(scope: Scope, title: str) -> Shown | None:
    known = names.glossary(scope, [title])
    named: list[CharacterId] = [known.meant[mention.name].id for mention in known.find(title) if mention.name]
    if not named:
        return None
    sheets, written = characters.last_sheets(scope, named), descriptions.latest(scope, named, only_pictures=True)
    places = (who for who in named if sheets[who].kind == "place" and written[who].picture)
    return next((Shown(sheet=sheets[who], picture=written[who].picture) for who in places), None)


def _display(scope: Scope, since: StoryPosition) -> Display | None:
    found = entries.latest_since(scope, since, (DISPLAY.key, *_CLEARS_THE_SCREEN))
    if found is None or found[1].verb != DISPLAY.key:
        return None
    _, entry = found
    (who,) = entries.involved(scope, [entry.number])[entry.number]
    sheet, written = characters.last_sheets(scope, [who])[who], descriptions.latest(scope, [who])[who]
    return Display(subject=Shown(sheet=sheet, picture=written.picture), description=written.description, entry=entry)


def _roll(scope: Scope, since: StoryPosition) -> Entry | None:
    found = entries.latest_since(scope, since, (v.key for v in scope.game.verbs if v.category in ("roll", "joker")))
    return found[1] if found else None


def _shifts(scope: Scope, since: StoryPosition) -> tuple[Shift, ...]:
    moved = [shift for shift in gauges.shifts(scope, since, None) if shift.cause != "reset"]
    return tuple(shift for shift in moved if shift.action == moved[-1].action)


def _fate(scope: Scope, party: list[Shown], shifts: list[Shift]) -> Fate | None:
    for shift in shifts:
        name = scope.game.gauge_ends.get((shift.gauge, shift.after))
        who = next((one for one in party if one.sheet.name == shift.character), None)
        if name and who and shift.before != shift.after:
            return Fate(who=who, name=name, shift=shift)
    return None
