"""Tells whether one backup holds anything that another lacks, without replaying either."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

import msgspec

from journal.backup.lines import FORMAT, LONGEST_LINE, Header


def lines_of(file: BinaryIO) -> Iterator[bytes]:
    """Without the BOM, carriage returns and blank lines that editors, mail and git add."""
    while raw := file.readline(LONGEST_LINE):
        if line := raw.removeprefix(BOM_UTF8).strip():
            yield line


def header_of(lines: Iterator[bytes]) -> Header | None:
    """Takes the first line. None if the file is no backup."""
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        header = msgspec.json.decode(next(lines, b""), type=Header)
        if header == Header.of(header.campaign, header.events, header.version) and header.format == FORMAT:
            return header
    return None


def first_lacking(old: Iterator[bytes], new: Iterator[bytes]) -> bytes | None:
    """The first event or picture of the old backup that is not in the new one. Both headers have been taken.

    A campaign's backups all give these lines in the same order. The old one's last line may be cut short.
    """
    held = (line for line in old if not (line.startswith(b'{"end"') or _is_absent_picture(line)))
    return next((line for line in held if not any(other.startswith(line) for other in new)), None)


def is_picture(line: bytes) -> bool:
    return line.startswith(b'{"picture"')


def _is_absent_picture(line: bytes) -> bool:
    return is_picture(line) and line.endswith(b'"data":null}')
