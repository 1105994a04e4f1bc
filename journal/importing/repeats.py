"""Whether a typed journal looks already imported. Its lines have no keys, so they are compared with earlier files'."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from domain.text import Text, normalise
from journal.formats import source_keys
from journal.storage.history import StoredHistory

_TELLING_WORDS = 3
"""Shorter lines, such as `end fight`, are in every journal. A line that starts a game session counts all the same."""
_SESSION = (["session"], ["seance"])
_DIFFERENT_LINES, _EQUAL_LINES = 3, 6
"""How many shared lines make a journal. Fewer may be ordinary play that happened twice."""
_REPEATED = Text(
    "This journal looks already imported: the file that starts at action {first} has the same lines ({n} of them).",
    "Ce journal semble déjà importé : le fichier qui commence à l’action {first} a les mêmes lignes ({n} en tout).",
)


def repeated(lines: Iterable[str], history: StoredHistory) -> Text | None:
    """Says so if these lines and an earlier file's share more than half of the shorter of the two."""
    if not (ours := _telling(lines)):
        return None
    files = defaultdict[int | None, list[str]](list)
    for action in history.actions(history.index.without_keys(source_keys.NAMED)):
        files[action.head.batch].append(action.head.line)
    for first, earlier in reversed(files.items()):
        theirs = _telling(earlier)
        shared = ours & theirs
        if _is_a_journal(shared) and 2 * shared.total() > min(ours.total(), theirs.total()):
            return _REPEATED(first=first, n=shared.total())
    return None


def _is_a_journal(lines: Counter[str]) -> bool:
    """A game session with a title or a date is played once, so one more line with it is enough."""
    named_session = any(words[:1] in _SESSION and words[1:] for words in map(str.split, lines))
    return len(lines) >= (2 if named_session else _DIFFERENT_LINES) or lines.total() >= _EQUAL_LINES


def _telling(lines: Iterable[str]) -> Counter[str]:
    split = (normalise(line).split() for line in lines)
    return Counter(" ".join(words) for words in split if len(words) >= _TELLING_WORDS or words[:1] in _SESSION)
