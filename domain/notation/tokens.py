"""The tokeniser: splits a line into words and free text, and accepts the quotes and dashes of word processors."""

import re
from typing import NamedTuple

from domain import limits
from domain.refusal import Refusal
from domain.text import Text, quoted


class Token(NamedTuple):
    text: str
    key: str = ""
    """What stood before `=`."""
    quoted: bool = False
    end: int = 0

    @property
    def bare(self) -> bool:
        return not self.key and not self.quoted


_TOKEN = re.compile(
    r"""[\s\ufeff\u200b]*+(?:
        (?: -- | — | –(?![0-9]) | [−-](?!\S) ) (?P<note>.*)
      | (?:(?P<key>(?:(?!--)[^\s="“”„«—])++) \s*+=(?:\s++(?![^\s="“”„«]++=))?)?
        (?: "(?P<straight>(?:[^"]|"")*+)" | [“„”](?P<curly>[^”“"]*+)[”“"] | «(?P<french>[^»]*+)»
          | (?P<open>["“”„«])
          | (?P<bare>[0-9](?:,\s?[0-9])++(?!\S) | (?:(?!--|—)\S)++) )
    )""",
    re.VERBOSE | re.DOTALL,
)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


def check_text(text: str, longest: int) -> None:
    """Refuses text that is too long, or holds characters that are not text."""
    if len(text) > longest:
        raise Refusal(
            Text(
                "This text has {n} characters, and the limit is {limit}. Shorten it, or split it in several.",
                "Ce texte compte {n} caractères, pour une limite de {limit}. Raccourcissez-le ou scindez-le.",
            )(n=len(text), limit=longest)
        )
    if found := _CONTROL.search(text):
        # This is how Python hands over a byte of an argument that it could not decode.
        if "\udc80" <= found[0] <= "\udcff":
            raise Refusal(
                Text(
                    "Character {at} is not in UTF-8. Set the terminal to UTF-8, or record the text from a file.",
                    "Le caractère {at} n’est pas en UTF-8. Réglez le terminal sur UTF-8, ou passez par un fichier.",
                )(at=found.start() + 1)
            )
        raise Refusal(
            Text(
                "Character {at} is an invisible control code ({code}). Remove it, or type that part again.",
                "Le caractère {at} est un code de contrôle invisible ({code}). Retirez-le, ou retapez ce passage.",
            )(at=found.start() + 1, code="NUL" if found[0] == "\0" else f"U+{ord(found[0]):04X}")
        )


def cut(line: str) -> tuple[list[Token], str]:
    """The words of a line, and the free text after its `--`."""
    check_text(line, limits.LINE + limits.LONG_NOTE)
    tokens: list[Token] = []
    at = 0
    while found := _TOKEN.match(line, at):
        if found["note"] is not None:
            return tokens, found["note"].strip()
        if found["open"]:
            raise Refusal(
                Text("A quote is never closed: {rest}. Close it.", "Un guillemet reste ouvert : {rest}. Fermez-le.")(
                    rest=quoted(line[found.end() :][:40].strip())
                )
            )
        if len(tokens) == limits.WORDS:
            raise Refusal(
                Text(
                    "This line has more than {n} words before its free text.",
                    "Cette ligne compte plus de {n} mots avant son texte libre.",
                ).with_remedy(
                    typed=Text("Put -- before the text.", "Placez -- devant le texte."),
                    on_screen=Text("Move the long text to the note.", "Placez le texte long dans la note."),
                )(n=limits.WORDS)
            )
        at = found.end()
        text = found["bare"] or found["curly"] or found["french"] or (found["straight"] or "").replace('""', '"')
        tokens.append(Token(text.strip(), found["key"] or "", found["bare"] is None, at))
    return tokens, ""


def quote(words: str) -> str:
    """Quotes a name for use in a line. Only a single capitalised word needs no quotes, since keywords are lower case."""
    if words.isalpha() and words.istitle():
        return words
    return '"' + words.replace('"', '""') + '"'
