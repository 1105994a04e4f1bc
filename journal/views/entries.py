"""Log entries, as every page shows them."""

from markupsafe import Markup

from domain.analysis.highlights import LABELS
from domain.story.wording import BEFORE_SESSIONS, GAME_SESSION
from domain.text import NOTHING, Text, joined
from journal.formats.numbers_and_dates import day
from journal.review.story import HEADINGS
from journal.views import attrs
from journal.views.linked_text import NO_LINKS, Links, folded
from journal.views.markup import tag
from journal.views.replay.words import WORDS
from journal.views.rolls import told
from journal.views.viewer import Viewer
from projections.log.entry import Entry

_HELD = Text("Words held", "Texte retenu")
_SHOW_WORDS = Text("Show these words", "Montrer ce texte")
_SAID_BY_A_HEADING = (*HEADINGS, "end campaign")
_ENTERED_BY = Text("Entered by {name}", "Saisie par {name}")


def entry(
    context: Viewer,
    shown: Entry,
    *tools: object,
    links: Links = NO_LINKS,
    sought: bool = False,
    whole: bool = False,
    in_story: bool = False,
    linked: bool = True,
    **attributes: object,
) -> Markup:
    """`whole` sends even a very long text. `in_story` sets it as a book does: its words lead, and it has no number.

    Unless `linked`, its number leads nowhere.
    """
    is_secret = shown.secret and not shown.revealed
    marks = [
        tag("span.tag.starred", "★ ", context.say(LABELS["starred"])) if shown.starred else None,
        tag("span.tag.by", context.say(_ENTERED_BY(name=shown.by))) if shown.by else None,
        tag("span.tag.secret", context.say(_secrecy(shown))) if is_secret and not shown.held else None,
        tag("span.tag.secret", context.say(_HELD)) if shown.held else None,
        tag("span.tag", context.tr("Secret, revealed", "Secret révélé")) if shown.revealed else None,
        tag("span.tag", context.tr("Struck out", "Rayée")) if shown.retracted else None,
    ]
    address, verb = context.url("story", entry=shown.number), context.scope.game.verb.get(shown.verb)
    markdown = verb is not None and verb.long_note
    elsewhere = None if sought or whole else address
    note = shown.note and folded(context, shown.note, links.of_entry(shown), markdown=markdown, elsewhere=elsewhere)
    sentence = NOTHING if in_story and note and shown.verb in _SAID_BY_A_HEADING else shown.sentence
    introduces = shown.category == "note" or shown.verb == "epilogue"
    words = told(sentence, note, shown.rolls, context.language, words_first=in_story and not introduces)
    if shown.retracted:  # Players keep only its number, and the mark says it all.
        words = tag("s", words) if context.is_gm else Markup()
    return tag(
        "div.entry",
        None if in_story else tag("a.number", shown.number, href=address if linked and address else None),
        tag("div.words", marks, words, _release_button(context, shown)),
        tag("div.tools", tools) if tools or not in_story else None,
        id=f"entry-{shown.number}" if in_story else None,
        class_=shown.category + " sought" * sought + " kept" * shown.kept,
        **attrs.key(shown.number),
        **attributes,
    )


def _release_button(context: Viewer, shown: Entry) -> Markup | None:
    if not shown.held or shown.category == "correction":
        return None
    return tag("button.release", context.say(_SHOW_WORDS), **attrs.records(f"reveal {shown.number}"))


def _secrecy(shown: Entry) -> Text:
    if not shown.whispered:
        return Text("Secret", "Secret")
    return Text("In private", "En privé") if shown.by else Text("Whisper", "Aparté")


def star_button(context: Viewer, shown: Entry) -> Markup | None:
    """The button that stars an entry. None for players, and for what is no moment of the story."""
    if not context.is_gm or shown.retracted or shown.category in ("annotation", "correction"):
        return None
    verb = "unstar" if shown.starred else "star"
    return tag("button.quiet", context.say(WORDS[verb]), **attrs.records(f"{verb} {shown.number}"))


def session_heading(shown: Entry) -> Text:
    if shown.session is None:
        return BEFORE_SESSIONS
    return joined([GAME_SESSION(n=shown.session), shown.session_title, day(shown.date)], " · ")
