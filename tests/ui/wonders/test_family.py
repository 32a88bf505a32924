"""Pins, tailwinds, a child's aids and the voice, in the window."""

import threading

import pygame
import pytest

from tests.matches.tables import engine, force, new_wonders, posed, reply
from tests.ui.wonders.family import pin_at, play
from tests.ui.wonders.tables import asking
from worldwise_wonders.art.world import world_map
from worldwise_wonders.matches.actions import SCREEN, EndEarly
from worldwise_wonders.rules.wonders import events as said
from worldwise_wonders.rules.wonders.actions import Place
from worldwise_wonders.rules.wonders.state import Phase
from worldwise_wonders.rules.wonders.track import CONTINENTS, Continent
from worldwise_wonders.storage.table import OwnAids
from worldwise_wonders.ui.shared import card_face
from worldwise_wonders.ui.table.result import ResultPage

THREE = ["Ada", "Ben", "Zoë"]


def answered(ui, text="Peru", names=THREE, **how):
    match = asking(ui, "machu-picchu", names=names, everyone_pins=True, **how)
    ui.type(text)
    ui.press(pygame.K_RETURN)
    return match


def pinners(match):
    return match.view(SCREEN).answering.pinners


def test_a_family_plays_a_whole_game_with_one_mouse(ui):
    match, counts = play(ui, seed=2)
    assert {said.PinsShown, said.Ended} <= {type(it) for _, it in match.events_since(0)}
    assert counts["clicks"] / counts["turns"] < 8


def test_b25_one_click_each_then_the_pins_are_measured_and_only_then_comes_the_verdict(ui):
    match = answered(ui)
    assert "Ben, where is it?" in ui.texts()
    pin_at(ui, 49, 2)
    assert "Zoë, where is it?" in ui.texts()
    pin_at(ui, -12, -77)
    assert ui.scene.speech() == ""
    assert not [word for word in ("Peru", "Right", "km") if word in ui.texts()]
    ui.settle()
    near, far = match.view(SCREEN).answering.pins.pins
    assert (near.seat, near.km, far.km) == (2, pytest.approx(500, abs=80), pytest.approx(10_000, abs=150))
    for words in ("Right!", "Peru", "Zoë wins a tailwind!"):
        assert words in ui.texts() and words in ui.scene.speech()
    ui.click("decline")
    assert [key for key in ui.controls() if key.startswith("tailwinds:")] == ["tailwinds:2"]


def test_b25_not_a_pixel_a_sound_or_a_word_tells_the_answer_or_the_last_pin(ui, monkeypatch):
    def shown(text, lat, lon, zoom):
        sounds = []
        monkeypatch.setattr(ui.app.sounds, "play", sounds.append)
        answered(ui, text)
        ui.frame(1)
        if zoom:
            ui.click("zoom:+")
        pin_at(ui, lat, lon)
        ui.settle()
        assert "Zoë, where is it?" in ui.scene.speech()
        card = ui.app.painter.compositor.screen.subsurface((40, 30, 944, 580))
        return hash(pygame.image.tobytes(card, "RGB")), sounds, ui.scene.speech()

    assert shown("Peru", -13, -72, zoom=False) == shown("Chad", 20, 20, zoom=True)


def test_b25_pins_by_keyboard_with_a_skip_and_no_pin_by_a_double_press(ui):
    match = answered(ui)
    ui.press(pygame.K_RETURN)
    assert pinners(match) == (1, 2)
    ui.frame(0.5)
    for key in [pygame.K_LEFT] * 13 + [pygame.K_DOWN] * 3 + [pygame.K_RETURN] * 2:
        ui.press(key)
    assert pinners(match) == (2,)
    ui.frame(0.5)
    ui.press(pygame.K_s)
    assert [pin.seat for pin in match.view(SCREEN).answering.pins.winners] == [1]


def test_b25_a_slip_of_the_mouse_can_be_undone(ui):
    match = new_wonders(THREE, everyone_pins=True)
    ui.show(ui.table(match))
    for key in ("space:0", "space:1", "space:2", "go", "give up"):
        ui.click(key)
    pin_at(ui, 0, 0)
    ui.click("undo")
    assert "Ben, where is it?" in ui.texts()


def test_b25_the_click_that_skips_the_zoom_leaves_a_computers_answer_to_be_read(ui):
    match = asking(ui, "machu-picchu", names=["computer", "Ben"], everyone_pins=True)
    ui.frame(0.1)
    ui.click("continue")
    pin_at(ui, 0, 0)
    ui.press(pygame.K_x)
    ui.frame(0.1)
    assert reply(match) and "Peru" in ui.texts()


def test_b25_no_map_is_drawn_on_the_windows_thread(ui, monkeypatch):
    threads, paint = set(), world_map.paint_countries
    monkeypatch.setattr(
        world_map, "paint_countries", lambda *given: threads.add(threading.current_thread()) or paint(*given)
    )
    answered(ui, names=["Ada", "computer"])
    for _ in range(30):
        ui.app.pictures.finish()
        ui.frame(0.1)
    assert ui.scene.reveal.done
    assert threads and threading.main_thread() not in threads


def test_b25_a_tailwind_costs_no_extra_click(ui):
    match = new_wonders(["Ada"])
    force(match, Place(Continent.AFRICA))
    state = engine(match).state
    state.phase, state.steps, state.players[0].tailwinds = Phase.MOVE, 2, 1
    ui.show(ui.table(match))
    blown = [key for key in ui.controls() if "with a tailwind" in ui.widget(key).hint]
    assert len(blown) == 6
    ui.click(blown[0])
    assert state.players[0].tailwinds == 0


def test_b24_a_child_answers_by_a_flag_on_the_map_hears_only_open_choices_and_is_told_kindly(ui):
    match = asking(ui, "eiffel-tower", ages=["child"], family=True)
    ui.settle()
    assert all(choice in ui.said[-1] for choice in ("Eiffel Tower", *posed(match).choices))
    ui.click(f"flag:{posed(match).right_choice}")
    ui.click("continue")
    asked = posed(match)
    assert [choice in ui.said[-1] for choice in asked.choices] == [it != asked.struck for it in range(3)]
    ui.press(pygame.K_1 + asked.struck)
    assert reply(match) is None
    ui.press(pygame.K_1 + 3 - asked.struck - asked.right_choice)
    count = len(ui.said)
    ui.settle()
    assert "Good try!" in ui.texts() and "Not this time" not in ui.texts()
    assert "Good try!" in ui.said[-1] and asked.answer in ui.said[-1]
    assert len(ui.said) == count


def test_b8_a_joker_with_choices_has_no_flags_and_an_open_one_no_answer_map(ui, monkeypatch):
    asking(ui, "uluru", joker=True, aids=OwnAids(four_countries=True, joker_choices=True))
    ui.settle()
    assert [key for key in ui.controls() if ":" in key] == ["choice:0", "choice:1", "choice:2"]
    drawn, render = [], card_face.render_site_map
    monkeypatch.setattr(
        card_face, "render_site_map", lambda card, size: drawn.append(card.id) or render(card, size)
    )
    asking(ui, "uluru", joker=True)
    ui.click("give up")
    ui.settle()
    assert drawn == ["uluru"]


@pytest.mark.parametrize(("ends_early", "pieces"), [(False, 6), (True, 2)])
def test_the_winning_question_gets_its_moment_and_the_result_shows_the_puzzle(ui, ends_early, pieces):
    match = asking(ui, "uluru", pieces=3)
    engine(match).state.players[0].pieces = list(CONTINENTS[1:3])
    table = ui.show(ui.table(match))
    assert "For the win!" in ui.texts()
    if ends_early:
        table.send(SCREEN, EndEarly())
    else:
        ui.type("Australia")
        ui.press(pygame.K_RETURN)
        assert "Ada wins the game!" in ui.texts()
        ui.click("continue")
    ui.settle()
    assert isinstance(ui.scene, ResultPage) and "Ada’s puzzle" in ui.texts()
    assert len(table._trophy.pieces) == pieces


def test_p3_ending_from_the_menu_in_mid_pinning_lets_a_winning_answer_win(ui):
    match = answered(ui, pieces=3)
    engine(match).state.players[0].pieces = list(CONTINENTS[1:3])
    for key in ("menu", "end", "yes"):
        ui.click(key)
    ui.settle()
    assert (ui.scene.headline, match.winners) == ("Ada wins!", (0,))


def test_the_voice_says_whose_turn_it_is_and_a_card_waits_until_it_has_finished(ui, monkeypatch):
    match = new_wonders(["Mia"], ages=["child"], family=True)
    ui.show(ui.table(match))
    assert ui.said[-1].endswith(" wins.\nMia’s turn\nClick a continent’s large space to start there.")
    monkeypatch.setattr(type(ui.app.voice), "speaking", True)
    ui.click("space:0")
    for _ in range(5):
        ui.frame(2)
    assert (match.view(SCREEN).card, ui.said[1:]) == (None, ["Mia’s turn\nHere comes your card."])
    monkeypatch.setattr(type(ui.app.voice), "speaking", False)
    ui.settle()
    assert match.view(SCREEN).card


def test_a_readers_mark_gets_its_sound(ui, monkeypatch):
    sounds = []
    asking(ui, "uluru")
    monkeypatch.setattr(ui.app.sounds, "play", sounds.append)
    ui.click("aloud")
    ui.click("mark:False")
    assert sounds == ["wrong"]


def test_a_piece_is_announced_and_the_usual_corner_never_overrules(ui):
    match = asking(ui, "machu-picchu", ages=["child", "adult"])
    ui.type("Peru")
    ui.press(pygame.K_RETURN)
    assert "Ada wins a piece of the puzzle!" in ui.said[-1]
    corner = ui.widget("continue").rect.move(-10, 0).midright
    ui.click("continue")
    ui.click(f"choice:{next(it for it in posed(match).open_choices if it != posed(match).right_choice)}")
    ui.click("overrule")
    assert not ui.widget("overrule").rect.collidepoint(corner)


def test_choices_are_not_said_aloud_and_the_right_one_is_not_overruled(ui):
    match = asking(ui, "machu-picchu")
    ui.type("Peru")
    ui.press(pygame.K_RETURN)
    assert "overrule" in ui.controls()
    ui.click("continue")
    assert "aloud" not in ui.controls()
    ui.click(f"choice:{posed(match).right_choice}")
    assert "overrule" not in ui.controls()


def test_every_space_can_be_clicked_at_its_centre(ui):
    match = new_wonders()
    for _ in match.seats:
        force(match, Place(Continent.AFRICA))
    state = engine(match).state
    for space in range(len(state.track.kinds)):
        state.players[0].space, state.phase, state.steps = space, Phase.MOVE, 1
        ui.show(ui.table(match))
        widgets = [it for it in reversed(ui.app.widgets()) if it.key]
        for target in (it for it in widgets if it.key.startswith("space:")):
            assert next(it for it in widgets if it.contains(target.rect.center)) is target


def test_a_click_on_the_far_end_of_a_flight_offers_it(ui):
    match = new_wonders()
    for _ in match.seats:
        force(match, Place(Continent.AFRICA))
    engine(match).state.phase = Phase.ROLL
    table = ui.show(ui.table(match))
    pixel = ui.point_on(next(key for key in ui.controls() if key.startswith("fly:")))
    ui.click_at(pixel)
    ui.click_at(pixel)
    assert (table.boarding, match.view(SCREEN).passes[0]) == (True, True)
    ui.frame(1)
    ui.click_at(pixel)
    assert not match.view(SCREEN).passes[0]
