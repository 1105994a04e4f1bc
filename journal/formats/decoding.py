"""Reads a file within the size limit, and decodes it. Every importer's bytes become text here."""

import codecs
import re
from pathlib import Path
from typing import BinaryIO, NamedTuple

import chardet

from domain.refusal import Refusal
from domain.text import Text, quoted
from journal.formats import limits

_UNICODE = ("ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = (*_UNICODE, "cp1252", "mac_roman", "cp850")
_LINE_END = re.compile("\r\n?|[\n\x85\u2028\u2029]")

_NOT_TEXT = Text(
    "This file is not plain text. Open it in the program that made it, and save it as text (.txt or .csv) in UTF-8.",
    "Ce fichier n’est pas du texte brut. Ouvrez-le dans le logiciel qui l’a créé, et enregistrez-le comme texte "
    "(.txt ou .csv) en UTF-8.",
)
_READ_AS = Text(
    "The file is not in UTF-8, and is read as {encoding}. If its accents come out wrong, save it as UTF-8.",
    "Le fichier n’est pas en UTF-8 : il est lu en {encoding}. Si ses accents sont faux, enregistrez-le en UTF-8.",
)


class Decoded(NamedTuple):
    text: str
    warnings: tuple[Text, ...] = ()


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(limits.FILE + 1)
    limits.check_size(len(data))
    return data


def read_file(path: Path) -> bytes:
    try:
        limits.check_size(path.stat().st_size)
        with path.open("rb") as stream:
            return read_stream(stream)
    except FileNotFoundError:
        cause = Text("There is no file {path}. Check its name.", "Le fichier {path} n’existe pas. Vérifiez son nom.")
    except (OSError, ValueError):
        cause = Text(
            "{path} can’t be read. Check that it is a file, that you may open it, and that no program holds it.",
            "{path} est illisible. Vérifiez que c’est un fichier, que vous pouvez l’ouvrir et qu’aucun logiciel ne "
            "le retient.",
        )
    raise Refusal(cause(path=quoted(str(path))))


def decode(data: str | bytes) -> Decoded:
    limits.check_size(len(data))
    if isinstance(data, str):
        return Decoded(data.lstrip("\ufeff").removesuffix("\x1a"))
    # Neither a byte-order mark nor the Ctrl-Z with which DOS programs end a file is part of the text.
    text, warnings = _decode(data.removeprefix(codecs.BOM_UTF8).removesuffix(b"\x1a"))
    return Decoded(decode(text).text, warnings)


def lines_of(text: str) -> list[str]:
    lines = _LINE_END.split(text, maxsplit=limits.ROWS + 1)
    limits.check_rows(len(lines) - (not lines[-1]))
    return lines


def _decode(data: bytes) -> Decoded:
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) or 1)["encoding"]
    # RTF, which a Mac's TextEdit saves by default, is valid text but not the user's words.
    if encoding is None or data.startswith(b"{\\rtf"):
        raise Refusal(_NOT_TEXT)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise Refusal(_NOT_TEXT) from None
    return Decoded(text, () if encoding.lower() in _UNICODE else (_READ_AS(encoding=encoding),))
