"""All that an audience can get out of a campaign, in a form that can be compared."""

from io import BytesIO

from domain.refusal import Refusal
from domain.text import LANGUAGES
from journal import exporting
from journal.queries import pictures
from journal.queries.dossiers import career, census, described_at, listing
from journal.queries.fight_replay import imagine
from journal.queries.fights import exposure_of
from journal.queries.offers import open_offers
from journal.queries.seat import player_names
from journal.queries.sheets import open_threads, party_members, standing_at
from journal.queries.ties import of_arc, ties
from journal.queries.timeline import timeline
from journal.review.beats import beats
from projections import characters, names, rolls

QUESTIONS = {
    "robur": ("test Ada mental 33", "attack Ada Tom mental 66", "test Spy mental 33", "wound Bo social grave"),
    "reves": ("test Ada force 33", "attack Ada Tom damage=1 11", "test Spy force 33", "hit Bo damage=2"),
    "custom": ("test Ada nerve", "note -- Why not?"),
}


def attempt(call, *arguments, **options):
    """Its result, or the words of its refusal."""
    try:
        return call(*arguments, **options)
    except Refusal as refusal:
        return refusal.message


def recorded(journal, campaign, line):
    """The number of the action, or None if it is refused."""
    return getattr(attempt(journal.do, campaign, line), "number", None)


def everything(reader):
    """The answer of every query, one step past each end included."""
    standing, count = reader.standing(), reader.overview().actions
    sessions, fights = range(1, (standing.session or 0) + 2), range(1, standing.fights + 2)
    questions = QUESTIONS[reader.game.key]
    moments = sorted({count // 2, count - 1, count, count + 1})
    seen = {name: getattr(reader, name)() for name in ("show", "log", "story", "drift", "fights", "sessions")}
    replays = {fight: attempt(reader.replay, fight) for fight in fights}
    glossary = reader.ask(names.glossary, ["Ada, Tom and the Spy"])  # Its ids and places reach no reader.
    return seen | {
        "actions": count,
        "names": reader.ask(characters.names),
        "dossiers": [
            (one, reader.ask(career, one.name), reader.ask(described_at, one) is not None)
            for one in reader.subjects()[:2]
        ],
        "cast": [reader.dossiers(), reader.ask(census), reader.ask(party_members), reader.show(all=True)],
        "tiles": reader.ask(listing, "npc", limit=5),
        "pictures": [reader.ask(pictures.portraits), reader.ask(pictures.shown, "0" * 64)],
        "accounts": [(attempt(reader.summary, n), attempt(reader.ask, open_threads, until=n)) for n in sessions],
        "players": [reader.ask(player_names), attempt(reader.inbox, "Nobody")],
        "no dossier": attempt(reader.about, "Spy"),
        "glossary": (glossary.whole, glossary.short, {name: one.nth for name, one in glossary.meant.items()}),
        "standing": [standing, *(attempt(reader.ask, standing_at, session=n) for n in sessions)],
        "past": [(attempt(reader.show, at), attempt(reader.show, at - 1)) for at in moments],
        "search": [reader.log(search=word) for word in ("zanzibar", "spy", "secret", "ada")],
        "by character": [attempt(reader.log, character=name) for name in ("Ada", "Spy", "T")],
        "by session": [attempt(reader.log, session=n) for n in sessions],
        "by category": [reader.log(category=category) for category in ("roll", "note", "correction")],
        "pages": [reader.log(limit=3), reader.log(after=count // 2, limit=3)],
        "tallies": [reader.ask(rolls.tallies, None), reader.ask(rolls.tallies, 1)],
        "odds": [attempt(reader.odds, line) for line in questions],
        "briefing": attempt(reader.briefing),
        "offers": [(one.name, one.entry, one.accept, one.refuse) for one in reader.ask(open_offers)],
        "timeline": reader.ask(timeline),
        "ties": [reader.ask(ties), reader.ask(of_arc, 0)],
        "beats": [attempt(reader.ask, beats, n) for n in (0, *sessions)],
        "highlights": reader.highlights(),
        "corrected": [attempt(reader.show, at, corrected=True) for at in moments],
        "exposure": [attempt(reader.ask, exposure_of, fight) for fight in fights],
        "replay": replays,
        "what if": [
            attempt(reader.ask, imagine, fight, replays[fight][0].action, line, insert=True)
            for fight in fights[:-1][:2]
            for line in questions
        ],
        "recap": [reader.recap(language=language) for language in LANGUAGES],
    }


def exported(journal, campaign, ending, audience):
    """Without the campaign's name, which two campaigns can't share."""
    out = BytesIO()
    exporting.write(journal.store, campaign, ending, out, audience)
    return out.getvalue().decode().replace(campaign, "")


def assert_alike(journal, one, other, endings=(".md", ".csv")):
    seen, also_seen = (everything(journal.read(campaign, "player")) for campaign in (one, other))
    for view in seen:
        assert seen[view] == also_seen[view], view
    for ending in endings:
        assert exported(journal, one, ending, "player") == exported(journal, other, ending, "player")
