"""The form that makes a game, without its widgets."""

from dataclasses import replace
from fractions import Fraction

import pytest

from dashboard.widgets.game_draft import GameDraft, gauge_row, move_row
from domain.analysis.sample_sheet import sample_sheet, usual_score
from domain.games.presets import untranslated
from domain.games.registry import SISTERS, game_for, presets
from domain.model.definition import Faulty


def preset(name, language="en"):
    return next(game for game in presets(language) if game.name == name)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_preset_comes_out_of_the_form_as_it_went_in_and_has_a_sample(language):
    for game in presets(language):
        assert GameDraft(game).definition() == game
        sample = sample_sheet(game_for(game), "Camille", usual_score(game))
        assert [sum(odds.chances.values()) for odds in sample.odds.values()] == [1, 1, 1]


def test_a_roll_under_succeeds_on_the_trait_itself():
    sample = sample_sheet(game_for(preset("d100 sous le trait", "fr")), "Camille", 60)
    assert sample.odds["Corps 60"].chances == {"echec": Fraction(2, 5), "succes": Fraction(3, 5)}


def test_the_sample_shows_how_deadly_fights_are_with_these_dice():
    d20 = preset("Plain d20")
    assert sample_sheet(game_for(d20), "Camille", 4).attacks == {}
    sample = sample_sheet(game_for(replace(d20, fights=SISTERS["jekyll"].fights)), "Camille", 4)
    chances = sample.attacks["Body 4"].chances  # 1d20+4 against a Défense of 9.
    assert (chances["miss"], chances["mortal"]) == (Fraction(4, 20), Fraction(10, 20))


def test_a_sisters_bands_keep_their_keys_when_it_is_edited_in_french():
    draft = GameDraft(shown := preset("Jekyll", "fr"))
    draft.bands[-1].values["name"] = "Triomphe"
    keys = [band.key for band in untranslated(draft.definition(), shown, SISTERS["jekyll"]).bands]
    assert keys == ["critical_failure", "failure", "partial", "success", "triomphe"]


def test_a_new_band_takes_its_place_by_its_top():
    draft = GameDraft(preset("Plain d20"))
    draft.add_band()
    draft.gauges.append(gauge_row())
    assert draft.is_untouched
    draft.bands[1].values |= {"name": "Fumble", "up_to": 3}
    assert [band.name for band in draft.definition().bands] == ["Fumble", "Failure", "Success"]


@pytest.mark.parametrize(
    ("edit", "section", "start"),
    [
        (lambda d: d.whole.values.update(name=" "), "whole", "Game’s name: give a name"),
        (lambda d: d.whole.values.update(dice="2d6+1"), "whole", "Dice: "),
        (lambda d: d.whole.values.update(under=True), "whole", "Fights, with Défense and wounds: "),
        (lambda d: d.traits[0].values.update(name="Secret"), "traits", "Traits: Hubris already uses"),
        (lambda d: d.traits[0].values.update(name="Kind"), "traits", "Traits: Hubris already uses"),
        (lambda d: d.traits[0].values.update(name="Alias"), "traits", "Traits: Hubris already uses"),
        (lambda d: d.bands[1].values.update(up_to=5), "band", "Results › “Failure” › Up to: "),
        (lambda d: d.gauges.append(gauge_row(max=3)), "gauge", "Gauges › 2 › Name: "),
        (lambda d: d.gauges[0].values.update(start=9), "gauge", "Gauges › “Hubris” › Starts at: "),
        (lambda d: d.gauges[0].values.update(glory=500), "gauge", "Gauges › A glorious Joker adds › “Hubris”: "),
        (
            lambda d: d.gauges[0].values["causes"].append(move_row("Applause", 2)),
            "gauge",
            "Gauges › “Hubris” › What moves it: “Applause” is used twice",
        ),
    ],
)
def test_a_fault_is_told_by_the_forms_labels(edit, section, start):
    edit(draft := GameDraft(preset("Robur")))
    with pytest.raises(Faulty) as caught:
        draft.definition()
    where, why = draft.explain(caught.value)
    assert (where, why.en[: len(start)]) == (section, start)
