"""What the environment says: where the data lives, and which language to speak."""

import locale
import os
from pathlib import Path

from platformdirs import user_data_path

from domain.text import Language


def home() -> Path:
    given = os.environ.get("HUBRIS_HOME")
    return Path(given).expanduser().absolute() if given else user_data_path("hubris", appauthor=False)


def database_url() -> str | None:
    return os.environ.get("HUBRIS_DATABASE_URL") or None


def chosen_language() -> Language | None:
    return language_of(os.environ["HUBRIS_LANG"]) if os.environ.get("HUBRIS_LANG") else None


def language() -> Language:
    named = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return chosen_language() or language_of(next(filter(None, named), None) or locale.getlocale()[0] or "")


def language_of(locale_name: str) -> Language:
    return "fr" if locale_name.lower().startswith("fr") else "en"
