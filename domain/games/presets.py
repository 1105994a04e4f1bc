"""Definitions from which a GM can start their own game, with names in the GM's language."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from domain.games.engine import terms
from domain.model.definition import Band, Definition, key_of
from domain.text import Language, Text

_TRAITS = (Text("Body", "Corps"), Text("Wits", "Esprit"), Text("Charm", "Charme"))
# Its name, its dice and their sides, whether it rolls under, and the top of each band but the last.
_PLAIN = (
    (Text("Plain 2d6", "2d6 simple"), 2, 6, False, {"failure": 6, "partial": 9}),
    (Text("Plain d20", "d20 simple"), 1, 20, False, {"failure": 10}),
    (Text("Roll-under d100", "d100 sous le trait"), 1, 100, True, {"failure": -1}),
)


def plain(language: Language) -> Iterator[Definition]:
    for name, dice, sides, under, tops in _PLAIN:
        yield Definition(
            name=name.say(language),
            traits=tuple(trait.say(language) for trait in _TRAITS),
            dice=dice,
            sides=sides,
            under=under,
            bands=tuple(
                Band(name=terms.BANDS[key].say(language).capitalize(), up_to=top, fails=key == "failure")
                for key, top in {**tops, "success": None}.items()
            ),
        )


def translated(game: Definition, causes: Iterable[Text], language: Language) -> Definition:
    """A game of the line names its bands and its causes in English."""
    words = {key: label.say(language).capitalize() for key, label in terms.BANDS.items()}
    words |= {key_of(cause.en): cause.say(language) for cause in causes}
    return replace(
        game,
        bands=tuple(replace(band, name=words.get(band.key, band.name)) for band in game.bands),
        gauges=tuple(
            replace(one, causes=tuple(replace(cause, name=words.get(cause.key, cause.name)) for cause in one.causes))
            for one in game.gauges
        ),
    )


def untranslated(edited: Definition, shown: Definition, stored: Definition) -> Definition:
    """A band that was only shown in the GM's language keeps its stored name, and so its key in earlier rolls."""
    names = {one.name: band.name for one, band in zip(shown.bands, stored.bands, strict=True)}
    return replace(edited, bands=tuple(replace(band, name=names.get(band.name, band.name)) for band in edited.bands))
