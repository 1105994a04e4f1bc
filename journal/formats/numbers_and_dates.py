"""Numbers and dates as each language writes them."""

from datetime import date
from fractions import Fraction

from babel.dates import format_date
from babel.numbers import format_decimal, format_percent

from domain.text import LANGUAGES, NOTHING, Text


def percent(chance: Fraction | float) -> Text:
    """Only what is impossible reads 0%, and only what is certain 100%."""
    pattern = "0.##" if 0 < chance < 0.01 or 0.99 < chance < 1 else "0"
    shown = float(chance) if chance in (0, 1) else min(max(float(chance), 0.0001), 0.9999)
    return Text(format_percent(shown, f"{pattern}%", "en"), format_percent(shown, f"{pattern}\u202f%", "fr"))


def decimal(number: Fraction | float) -> Text:
    return Text(*(format_decimal(float(number), "0.00", language) for language in LANGUAGES))


def day(iso: str) -> Text:
    return (
        Text(*(format_date(date.fromisoformat(iso), "long", locale) for locale in ("en_GB", "fr"))) if iso else NOTHING
    )
