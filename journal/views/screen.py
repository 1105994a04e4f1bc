"""The table's screen: a heading, the two sides, and between them what everyone should look at.

Whatever is news is keyed by its action, so the browser makes it anew and its animation plays once.
"""

from collections.abc import Container, Sequence

from markupsafe import Markup

from domain.model.mentions import as_read
from domain.model.telling import Roll
from domain.story.wording import GAME_SESSION
from domain.text import NOTHING, Text, joined
from journal.formats import prose
from journal.queries.offers import OpenOffer
from journal.queries.screen import Display, Fate, Screen, Shown
from journal.views import attrs
from journal.views.cards import card
from journal.views.clocks import segments
from journal.views.emblem import emblem
from journal.views.markup import tag, tint
from journal.views.portraits import portrait, source
from journal.views.rolls import dice
from journal.views.viewer import Viewer
from projections.gauges import Shift
from projections.log.entry import Entry
from projections.names import Glossary

_ONE_COLUMN = 7
_MOST = 16
"""Of a larger side, the fallen and then the latest are only counted."""


def screen(context: Viewer, now: Screen, campaign: str) -> Markup:
    if not (now.stage.in_session or now.display):
        return _title_card(context, now, campaign)
    fight = now.stage.fight
    return tag(
        "div.screen",
        _heading(context, now, campaign),
        _side(context, now.party, "allies", Text("The party", "Le groupe")),
        tag("div.centre", _focus(context, now, campaign), _news(context, now)),
        _side(context, now.foes, "opponents", Text("Facing them", "En face")) if fight else None,
        class_="fighting" if fight else None,
    )


def _title_card(context: Viewer, now: Screen, campaign: str) -> Markup:
    stage = now.stage
    if stage.ended:
        line = Text("The End", "Fin")
    elif stage.session:
        line = Text("To be continued…", "À suivre…")
    else:
        line = Text("The story is about to begin", "L’histoire va commencer")
    party = [
        tag("li", _portrait(context, one), one.sheet.name, **attrs.key(one.sheet.name))
        for one in now.party
        if one.sheet.kind == "pc"
    ]
    return tag(
        "div.screen.title-card",
        tag("div.title", emblem(context.scope.game), tag("h1", campaign), tag("p", context.say(line))),
        tag("ul.company", party) if party else None,
        **attrs.key("title"),
    )


def _title(now: Screen, campaign: str) -> str:
    return now.scene or as_read(now.stage.session_title) or campaign


def _heading(context: Viewer, now: Screen, campaign: str) -> Markup:
    stage, fight = now.stage, now.stage.fight
    session = GAME_SESSION(n=stage.session) if stage.in_session else NOTHING
    above = joined([session, as_read(stage.session_title) if now.scene else ""], " · ")
    title = as_read(fight.title) if fight and fight.title else _title(now, campaign)
    return tag(
        "header", emblem(context.scope.game), tag("h1", title), tag("p", context.say(above)), _counters(context, now)
    )


def _counters(context: Viewer, now: Screen) -> Markup:
    """What the table counts, side by side at the end of the heading."""
    counters = [
        tag(
            "p.thread",
            tag("small", thread.name),
            segments(thread.clock, context.language),
            **attrs.key(f"{thread.name} {thread.clock.filled}"),
        )
        for thread in now.clocks
        if thread.clock
    ]
    if fight := now.stage.fight:
        counters.append(tag("p", context.tr("Round", "Tour"), " ", tag("b", fight.round), **attrs.key(fight.round)))
    return tag("div.counters", counters)


def _side(context: Viewer, side: Sequence[Shown], name: str, label: Text) -> Markup:
    """`--lines` says how tall it is, for the stylesheet to scale it to the screen."""
    shown = side if len(side) <= _MOST else sorted(side, key=lambda one: one.sheet.out)[:_MOST]
    columns = 1 if len(shown) <= _ONE_COLUMN else 2
    lines = sum(3 + sum(f.role == "gauge" for f in one.sheet.figures) + bool(one.sheet.conditions) for one in shown)
    more = Text("and {n} more", "et {n} de plus")(n=len(side) - len(shown))
    return tag(
        "section.side",
        [_card(context, one) for one in shown],
        tag("p.more", context.say(more)) if len(side) > len(shown) else None,
        class_=name + " crowded" * (columns > 1),
        style=f"--lines:{max(1, lines // columns)}",
        aria_label=context.say(label),
        **attrs.key(name),
    )


def _card(context: Viewer, one: Shown) -> Markup:
    acted = context.tr("Has acted", "A agi")
    mark = tag("span.acted", "✓", role="img", aria_label=acted, title=acted) if one.acted else None
    return card(one.sheet, context.language, mark, brief=True, picture=_source(context, one, small=True))


def _focus(context: Viewer, now: Screen, campaign: str) -> Markup | None:
    if now.fate:
        return _fate(context, now.fate)
    if now.display:
        return _display(context, now.display)
    if now.outcome:
        return _outcome(context, now.outcome)
    if now.place:
        picture = tag("img", src=_source(context, now.place, small=False), alt=now.place.sheet.name)
        return tag("figure.focus.scenery", picture, **attrs.key(now.place.picture))
    if now.roll or now.stage.fight:
        return None
    title = _title(now, campaign)
    return tag("div.focus.title", emblem(context.scope.game), tag("h2", title), **attrs.key(title))


def _fate(context: Viewer, fate: Fate) -> Markup:
    who = fate.who
    return tag(
        "div.focus.fate",
        portrait(who.sheet, _source(context, who, small=False)),
        tag("p", who.sheet.name),
        tag("h2", context.say(fate.name)),
        class_="height" if fate.shift.after > fate.shift.before else None,
        **attrs.key(f"fate {fate.shift.action}"),
    )


def _outcome(context: Viewer, entry: Entry) -> Markup:
    told = tag("h2", context.say(entry.sentence))
    return tag(
        "div.focus.title", emblem(context.scope.game), told, _words(entry.note), **attrs.key(f"outcome {entry.number}")
    )


def _display(context: Viewer, display: Display) -> Markup:
    subject, caption = display.subject, prose.caption(display.entry.note)
    picture = _source(context, subject, small=False)
    description = "" if picture or caption else prose.opening(display.description)
    return tag(
        "figure.focus.displayed",
        tag("img", src=picture, alt="") if picture else _portrait(context, subject),
        tag(
            "figcaption",
            tag("h2", subject.sheet.name),
            tag("p", caption) if caption else prose.markdown(description, Glossary({}, {}), lambda _: None),
        ),
        **attrs.key(f"display {display.entry.number}"),
    )


def _news(context: Viewer, now: Screen) -> Markup:
    """A display or a fate takes the place of whatever came before it."""
    since = max(now.display.entry.number if now.display else 0, now.fate.shift.action if now.fate else 0)
    roll = now.roll if now.roll and now.roll.number >= since else None
    shifts = [shift for shift in now.shifts if shift.action >= max(since, roll.number if roll else 0)]
    return tag(
        "div.news",
        [_offer(context, offer) for offer in now.offers],
        _roll(context, roll, {one.sheet.name for one in now.party}) if roll else None,
        _shifts(context, shifts, with_words=not roll or roll.number != shifts[0].action) if shifts else None,
        aria_live="polite",
        **attrs.key("news"),
    )


def _offer(context: Viewer, offer: OpenOffer) -> Markup:
    choice = Text("must choose", "doit choisir")
    return tag(
        "div.moves",
        tag("p.move", tag("b", offer.name), tag("span", context.say(choice)), style=tint(offer.colour_rank)),
        _words(offer.words),
        **attrs.key(f"offer {offer.entry.number}"),
    )


def _roll(context: Viewer, entry: Entry, party: Container[str]) -> Markup:
    return tag(
        "div.landing",
        tag("div.throws", [_throw(context, roll, party, named=len(entry.rolls) > 1) for roll in entry.rolls]),
        tag("div.said", _words(entry.note), tag("p", context.say(entry.sentence))),
        **attrs.key(entry.number),
    )


def _throw(context: Viewer, roll: Roll, party: Container[str], *, named: bool) -> Markup:
    """Players don't see the faces of a foe whose sheet is secret. Only the party's success is good news."""
    tone = "failed" if roll.failed else "succeeded"
    return tag(
        "div.throw",
        tag("small", roll.character) if named else None,
        dice(roll, context.language) or tag("span.roll", tag("span.sum", tag("b", roll.total))),
        tag("em", context.say(roll.outcome_label), class_=tone if roll.character in party else None),
    )


def _shifts(context: Viewer, shifts: Sequence[Shift], *, with_words: bool) -> Markup:
    gauges = {gauge.key: gauge.name for gauge in (*context.scope.game.gauges, *context.scope.present().stage.gauges)}
    moves = [
        tag(
            "p.move",
            tag("b", shift.character),
            tag("span", gauges[shift.gauge], " ", shift.before, " → ", tag("strong", shift.after)),
            style=tint(shift.colour_rank),
        )
        for shift in shifts
    ]
    return tag("div.moves", moves, _words(shifts[0].note) if with_words else None, **attrs.key(shifts[0].action))


def _words(note: str) -> Markup | None:
    return tag("p.own-words", prose.caption(note)) if note else None


def _portrait(context: Viewer, one: Shown) -> Markup:
    return portrait(one.sheet, _source(context, one, small=True))


def _source(context: Viewer, one: Shown, *, small: bool) -> str | None:
    return source(context, one.picture, small=small) if one.picture else None
