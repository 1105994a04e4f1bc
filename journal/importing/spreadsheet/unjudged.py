"""Logs a row of anyone's roll sheet under its name. No rule judges it, and no sheet changes."""

import re

from domain.notation.verb import HIDDEN, SECRET
from domain.story.events import RollLogged
from domain.text import Text, normalise, words_of
from journal.formats import cells
from journal.formats.chat_notation import Chat
from journal.formats.columns import Column
from journal.importing.batch import Batch
from journal.importing.spreadsheet.rows import Row

# 1,234 and 1.234 may be a thousand or one, and so stay words.
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}(?:[.,][0-9]{1,2})?")
_SECRECY = {normalise(word) for flag in (SECRET, HIDDEN) for word in flag.spellings}
_WHISPER = re.compile(r"\b(?:to|a|pour)\s*=|\b(?:whisper|chuchot|murmur|gmroll|blind ?roll|privat|privee?\b)")
_NOTHING_TO_LOG = Text(
    "The row has a name but no action, total or note in the columns that are read: it is left out.",
    "La ligne a un nom, mais ni action, ni total, ni note dans les colonnes lues : elle est ignorée.",
)


def read(row: Row) -> tuple[Chat, str]:
    """A row with a number for its total is a roll, and any other is words."""
    speaker, total = row[Column.CHARACTER], normalise(cells.whole(row[Column.TOTAL]))
    what = " ".join(filter(None, [row[Column.ACTION], row[Column.TRAIT]]))
    what += f" → {row[Column.TARGET]}" if row[Column.TARGET] else ""
    # The sheet doesn't say how many sides its dice have, so their faces are kept as words.
    words = [row.labelled(column) for column in (Column.DICE, Column.OPTIONS, Column.OUTCOME)] + [row[Column.NOTE]]
    if _NUMBER.fullmatch(total):
        number = int(total) if total.lstrip("+-").isdigit() else float(total.replace(",", "."))
        chat = Chat(rolls=(RollLogged(speaker=speaker, formula=what.strip(), dice=(), total=number),))
    else:
        chat, words = Chat(speaker), [what.strip(), row[Column.TOTAL], *words]
    return chat, " — ".join(filter(None, words))


def log(row: Row, key: str, batch: Batch, *, secret: bool) -> bool:
    """Returns whether it added an action."""
    chat, note = read(row)
    if not note and not chat.rolls:
        if chat.speaker and not row[Column.GM_NOTE]:
            batch.remarks.add(row.where, _NOTHING_TO_LOG)
        return False
    batch.log(chat.events(note), note, key, secret=secret or is_secret(row, batch), chat=False)
    return True


def is_secret(row: Row, batch: Batch) -> bool:
    """As the rules would have it: the row says so in our own words, is a whisper, or names a hidden character.

    The only argument that such a row keeps is whom it is whispered to.
    """
    if row.arguments or _WHISPER.search(normalise(f"{row[Column.ACTION]} {row[Column.OPTIONS]}")):
        return True
    if not _SECRECY.isdisjoint(words_of(f"{row[Column.ACTION]} {row[Column.OPTIONS]}")):
        return True
    return any(row.hidden_cast(batch.state))
