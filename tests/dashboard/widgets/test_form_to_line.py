import pytest
from markupsafe import Markup

from dashboard.widgets.form_to_line import FILLED, GROUP_MARK, ROLL, SHEETS, line_for
from dashboard.widgets.forms import Form
from domain.games.registry import game_for
from domain.refusal import Refusal

ROBUR, REVES = game_for("robur").verb, game_for("reves").verb


def test_an_emptied_cell_goes_back_to_the_stand_in():
    values = {FILLED: ["bon_moyen"], "bon_moyen": [""]}
    assert line_for(REVES["thresholds"], values, "en") == "thresholds reset"


def test_faces_are_never_dropped_for_roll_for_me():
    with pytest.raises(Refusal, match="not both"):
        line_for(ROBUR["test"], {"who": ["Ada"], "trait": ["social"], "dice": ["45"], ROLL: ["on"]}, "en")


def test_a_group_goes_with_single_characters():
    assert line_for(ROBUR["bench"], {"who": [GROUP_MARK + "party", "Tom"]}, "en") == "bench Tom group=party"


def test_a_variant_names_its_argument():
    assert line_for(ROBUR["reveal fight"], {"fight": ["2"]}, "en") == "reveal fight=2"


def test_an_emptied_number_of_a_sheet_is_not_silently_kept():
    values = {SHEETS: ['{"Ada": {"armour": ["1"]}}'], "who": ["Ada"], "armour": [""], "job": ["Pilote"]}
    with pytest.raises(Refusal, match="fill in: Armour"):
        line_for(ROBUR["sheet"], values, "en")


def test_a_gauges_reset_has_a_field_though_a_tables_has_none():
    gauge, table = (Form(REVES[key], [], "en").draw(key, "Record", Markup()) for key in ("gauge", "thresholds"))
    assert ('name="reset"' in gauge, 'name="reset"' in table) == (True, False)
