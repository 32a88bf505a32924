import pygame
from typer.testing import CliRunner

from tests.content.sample_pack import PACK, sample_pack
from tests.geodata.user_maps import squares, write_map
from tests.matches.tables import force
from tests.ui.learning.people import give_profile, grasps, practised, stored
from tests.ui.learning.test_screens import links, visit
from tests.ui.wonders.tables import play_pack
from worldwise_wonders import cli
from worldwise_wonders.rules.wonders.actions import Answer, Place, TakeCard
from worldwise_wonders.rules.wonders.track import Continent
from worldwise_wonders.storage.profiles import Border, CardQuestion


def test_a_plan_with_no_place_on_the_globe_has_an_atlas_and_can_be_practised(ui, tmp_path):
    plan = write_map(tmp_path / "plan.shp", squares("ABCDEFGHIJKL", side=500, x=1000), crs=None)
    made = CliRunner().invoke(cli.app, ["new-deck", str(plan), "--name", "Farm"])
    assert made.exit_code == 0, made.output
    far = Border("farm", "A", "L")
    give_profile(ui, missed=[far])
    visit(ui, "atlas", "deck", "deck:farm", "place:C")
    ui.settle()
    assert links(ui) == {"A", "D", "E"}
    for key in ("back", "practice", "pick:Ada", "choice:1"):
        ui.click(key)
    ui.settle()
    assert {fact.deck for fact in practised(ui)} == {"farm"}
    ui.click("continue")
    assert grasps(ui) == {far: "likely"}


def test_a_card_without_coordinates_is_met_shown_and_kept_while_its_pack_is_away(ui, tmp_path):
    pack = sample_pack(tmp_path, PACK.replace("lat = -17.924\nlon = 25.857\n", ""))
    play_pack(ui, ["Ada"], pack, None)
    for action in (Place(Continent.AFRICA), TakeCard(), Answer(False)):
        force(ui.app.autosave.match, action)
    missed = {CardQuestion(ui.app.autosave.match.pack.id, "victoria-falls", 1): "missed"}
    assert grasps(ui) == missed
    ui.show(None)
    visit(ui, "profiles", "profile:Ada", "shows:wonders")
    ui.settle()
    ui.click("wonder:0")
    ui.settle()
    assert "Zambia and Zimbabwe" in ui.texts()
    ui.press(pygame.K_ESCAPE)
    ui.click("practise")
    assert "Victoria Falls" in ui.texts()
    pack.path.unlink()
    ui.show(None)
    visit(ui, "gallery")
    assert ui.scene.met == []
    assert stored(ui).named("Ada").memories
