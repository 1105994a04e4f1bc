"""What a campaign already has of a typed journal. Its lines have no keys, so they are compared with earlier files'."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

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


Files = dict[int | None, list[str]]
"""The lines of each typed journal that the campaign has, by its first action."""


def earlier_files(history: StoredHistory) -> Files:
    files: Files = defaultdict(list)
    for action in history.actions(history.index.without_keys(source_keys.NAMED)):
        files[action.head.batch].append(_plain(action.head.line))
    return files


def already_recorded(lines: Sequence[str], files: Files) -> int:
    """How many of the first lines are those of earlier files, end to end: a journal may have grown several times."""
    ours, ends = [_plain(line) for line in lines] if files else [], {0}
    for earlier in files.values():
        ends |= {end + len(earlier) for end in ends if ours[end : end + len(earlier)] == earlier}
    return max(ends) if _is_a_journal(_telling(ours[: max(ends)])) else 0


def repeated(lines: Iterable[str], files: Files) -> Text | None:
    """Says so if these lines and an earlier file's share more than half of the shorter of the two."""
    if not files or not (ours := _telling(map(_plain, lines))):
        return None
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
    return Counter(line for line in lines if len(words := line.split()) >= _TELLING_WORDS or words[:1] in _SESSION)


def _plain(line: str) -> str:
    return " ".join(normalise(line).split())
