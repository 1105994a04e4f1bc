"""Importing Markdown notes: a file, a folder or a zip."""

from journal.importing.notes.files import Files, from_bytes, from_file, from_folder, from_zip
from journal.importing.notes.importer import NotesImporter

__all__ = ["Files", "NotesImporter", "from_bytes", "from_file", "from_folder", "from_zip"]
