"""Starts each game session that the campaign lacks, and writes its summaries."""

from collections.abc import Mapping, Set

from domain import limits
from domain.notation.tokens import quote
from domain.story.annotations import Summarised, SummarisedForGm
from domain.text import Text
from journal.importing.batch import Batch
from journal.importing.notes.accounts import Account, Standing, Teller
from journal.importing.notes.earlier import Imported, about
from projections import annotations, chapters

NOTHING_LEFT = "—"
"""A summary can be replaced, but not emptied."""
_SET_ASIDE = Text(
    "It is yours alone, so it starts no game session, and is a secret note in your log. Once that game session has "
    "begun, import it again to make it the secret summary.",
    "Cette note vous est réservée : elle n’ouvre aucune séance, et devient une note secrète de votre journal. Une fois "
    "la séance commencée, importez-la de nouveau pour en faire le récit secret.",
)
_ALREADY_THERE = Text(
    "The campaign already has game session {n}, so this becomes its summary.",
    "La campagne a déjà une séance {n} : cette note en devient le récit.",
)
_REPLACED = Text(
    "It replaces the summary of game session {n}. Your log keeps the earlier one.",
    "Cette note remplace le récit de la séance {n}. Votre journal garde le précédent.",
)
_WITHHELD = Text(
    "Players keep only the sentences that they already had, and that this note still leaves open.",
    "Les joueurs ne gardent que les phrases qu’ils avaient déjà, et que cette note leur laisse encore.",
).with_remedy(
    typed=Text("To show them the new ones, add --open.", "Pour leur montrer les nouvelles, ajoutez --open."),
    on_screen=Text(
        "To show them the new ones, tick “Players may read these notes or messages”.",
        "Pour leur montrer les nouvelles, cochez « Les joueurs peuvent lire ces notes ou messages ».",
    ),
)


def slots(number: int) -> tuple[str, str]:
    """Those of the players' summary and of the GM's."""
    return f"summary.{number}", f"gm-summary.{number}"


def standings(placed: Mapping[int, int], batch: Batch, imported: Imported) -> dict[int, Standing]:
    """By the notes' numbers."""
    scope = batch.work.scope("gm")
    headings = {heading.session: heading for heading in chapters.outline(scope)}
    summaries, gm_summaries = (annotations.latest(scope, kind) for kind in (Summarised, SummarisedForGm))
    known = {one.number for one in chapters.sessions(batch.work.scope("player"))}
    begun = {one.number: one for one in chapters.sessions(scope)}
    secret = {number: one for number, one in begun.items() if number not in known}
    found = dict.fromkeys(placed, Standing())
    for number, session in placed.items():
        if heading := headings.get(session):
            summary = summaries.get(heading.place, "")
            is_ours = not summary or imported.holds(slots(number)[0], summary)
            gm_summary = gm_summaries.get(heading.place, "")
            title, date = ("", "") if session in secret else (heading.title, heading.date or "")
            found[number] = Standing(
                title, date, summary, gm_summary, is_ours, secret.get(session), begun[session].opening
            )
    return found


def was_opened(number: int, standing: Standing, imported: Imported) -> bool:
    """Whether an earlier import gave players anything of this game session."""
    return slots(number)[0] in imported or (f"session.{number}" in imported and bool(standing.title or standing.date))


def aside(number: int) -> str:
    """The slot of a private note that has no game session yet."""
    return f"gm-note.{number}"


def set_aside(number: int, account: Account, choices: Set[str], batch: Batch, imported: Imported) -> None:
    """Keeps a private note in the GM's log: as several entries, if it is longer than one may be."""
    before, text = batch.work.campaign.actions, account.hidden
    for start in range(0, len(text), limits.NOTE):
        slot, part = aside(number) + (f".{start}" if start else ""), text[start : start + limits.NOTE]
        if part.strip() and not imported.holds(slot, part):
            imported.record(account.path, slot, "note secret", part, choices)
    if batch.work.campaign.actions == before:
        batch.skipped += 1
    else:
        batch.warnings.append(about(account.path, _SET_ASIDE))


def write(number: int, teller: Teller, account: Account, batch: Batch, imported: Imported, *, is_held: bool) -> None:
    """The game session is secret until an import opens it. `is_held`: the players' summary names something hidden."""
    session, choices, old = teller.session, teller.keys, teller.standing
    opens = batch.options.open and not teller.is_private
    before, (for_players, for_gm) = batch.work.campaign.actions, slots(number)
    start, is_new = f"session.{number}", session > batch.state.stage.session
    if not (is_new or start in imported or for_players in imported or for_gm in imported):
        batch.warnings.append(about(account.path, _ALREADY_THERE(n=session)))
    is_opened = bool(opens and old.secret and start in imported)
    # A heading that the GM has amended by hand stands, until they change the note's plan or keep its title back.
    is_changed = account.path in imported.changed or "" != old.title == account.gm_title != account.title
    follows = start in imported and not is_new and (is_changed or not imported.was_amended(start, old.opening))
    for_the_gm = f"{_line(account.gm_title, account.gm_date)} secret"
    if is_new:
        imported.record(account.path, start, _line(account.title, account.date) if opens else for_the_gm)
    elif is_opened:  # Unlike a correction, this belongs to the import: undoing that makes it secret again.
        imported.record(account.path, start, f"amend {old.opening} open keep {_line(account.title, account.date)}")
    elif old.secret and follows and (old.secret.title, old.secret.date) != (account.gm_title, account.gm_date):
        imported.amend(start, for_the_gm, old.opening)
    # The title or the date that the note once gave players, and no longer does, is taken back.
    date = account.date if opens and is_changed else account.date and old.date
    is_outdated = follows and not old.secret and (old.title not in ("", account.title) or date != old.date)
    title = account.title if is_new or is_opened or is_outdated else old.title
    is_headed = account.title not in ("", title) and (batch.options.open or old.is_ours)
    heading = f"# {account.title}\n\n" if is_headed else ""
    if account.is_withheld:
        batch.warnings.append(about(account.path, _WITHHELD))
    summaries = (
        (for_players, (heading + account.open).strip(), old.summary, ""),
        (for_gm, account.hidden, old.gm_summary, " secret"),
    )
    for slot, text, standing, secret in summaries:
        text = text or (NOTHING_LEFT if slot in imported else "")
        is_freed = opens and not is_held and imported.is_held(slot)
        if not text or (not is_freed and (text == standing or (standing and imported.holds(slot, text)))):
            continue
        if standing and not imported.holds(slot, standing):
            batch.warnings.append(about(account.path, _REPLACED(n=session)))
        imported.record(account.path, slot, f"summary session={session}{secret}", text, choices)
    if choices != imported.choices(for_players, for_gm):  # They changed no text, and must hold all the same.
        text = account.hidden or NOTHING_LEFT
        imported.record(account.path, for_gm, f"summary session={session} secret", text, choices)
    if is_outdated:
        imported.amend(start, _line(title, date), old.opening)
    batch.skipped += batch.work.campaign.actions == before


def _line(title: str, date: str) -> str:
    return " ".join(filter(None, ["session", title and quote(title), date and f"date={date}"]))
