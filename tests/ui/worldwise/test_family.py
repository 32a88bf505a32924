"""The table as a family meets it."""

import pygame
import pytest

from tests.matches.tables import engine
from tests.ui.worldwise.tables import card_key, play_card, table_with
from tools.measure_worldwise import CLICKS, FAMILY, FamilyTable
from worldwise_wonders.art.decks import deck_map
from worldwise_wonders.art.decks.card_stock import WIDTH
from worldwise_wonders.art.decks.tucked_side import WIDE_BAND
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.rules.worldwise.actions import (
    AskHint,
    Draw,
    LetStand,
    NamePlace,
    Pass,
    Play,
    Question,
    Shed,
)
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, WILD
from worldwise_wonders.storage.table import FAMILY_RULES
from worldwise_wonders.ui.table.result import ResultPage


def ticked(ui):
    """The cards that have a tick on their name's band."""
    widgets = ui.app.widgets()
    ticks = [it.rect for it in widgets if getattr(it, "text", "") == "✓"]
    cards = [it for it in widgets if it.key.startswith("card:")]
    return [min(cards, key=lambda it: abs(it.rect.x - tick.x)).key for tick in ticks]


def family_table(ui, *hands, **how):
    """Ada, who is on turn, is a child."""
    return table_with(ui, *hands, rules=FAMILY_RULES, child=0, **how)


def test_a_whole_family_game_takes_the_clicks_that_are_measured(ui):
    match = WorldWiseMatch.new(load_deck(), list(FAMILY), FAMILY_RULES, 2)
    ui.show(ui.table(match))
    players = FamilyTable(engine(match), FAMILY, 2)
    while match.winners is None:
        ui.settle()
        match move := players.next_move():
            case Play(card) | Shed(card):
                keys = [f"card:{card}", "play"]
            case NamePlace():
                keys = [next(key for key in ui.controls() if key.startswith("own:")), "name"]
            case Question(seat):
                keys = [f"question:{seat}", "continue"]
            case _:
                keys = [{Draw: "deck", Pass: "pass", AskHint: "hint", LetStand: "stand"}[type(move)]]
        moves = len(match.history)
        for key in keys:
            if key == "continue":
                ui.settle()
            ui.click(key)
        assert (len(keys), len(match.history)) == (CLICKS[type(move)], moves + 1)
        players.observe(match.history[-1].events)
    assert {Question, AskHint, NamePlace, Shed} <= {type(move.action) for move in match.history}
    ui.settle()
    assert isinstance(ui.scene, ResultPage)


def test_w26_a_hint_lights_one_card_and_is_spoken(ui):
    table = family_table(ui, ["Italy", "Spain", "North Atlantic Ocean"], ["France"])
    ui.press(pygame.K_h)
    assert ticked(ui) == [card_key(table, "Spain")]
    assert (ui.widget("hint").text, table.speech()) == ("Hint · 4", "Hint: Spain fits on Portugal.")


def test_the_voice_follows_the_moves_and_not_the_clock(ui):
    table = family_table(ui, ["Italy", "Spain"], ["France", "Malta"])
    assert table.speech().splitlines()[1] == "It is Ada’s turn."
    assert "green button" in table.speech()
    assert "Portugal" in table.speech()
    ui.click(card_key(table, "Italy"))
    assert table.speech() == "Italy\nClick it again if you are sure."
    ui.click("play")
    said = table.speech()
    assert said.startswith("Ada plays Italy on Portugal.\nAda has just one card left!\nIt is Ben’s turn.")
    ui.settle()
    assert table.speech() == said
    ui.click("question:1")
    assert ui.scene.speech() == "Ben wants to check Ada’s card.\nDoes Italy touch Portugal?"
    assert "repeat" in ui.controls()
    ui.settle()
    assert ui.scene.speech().startswith("Good try, Ada!\nItaly and Portugal do not touch")


def test_a_hint_that_finds_no_place_lights_the_wilds(ui):
    table = family_table(ui, ["Italy", WILD], ["France"])
    ui.press(pygame.K_h)
    assert ticked(ui) == [card_key(table, WILD)]


def test_after_a_draw_the_other_cards_are_dimmed_and_say_why(ui):
    table = family_table(ui, ["Italy", WILD], ["France"])
    ui.click("deck")
    ui.settle()
    assert [ui.widget(f"card:{card}").dimmed for card in table.hand] == [True, True, False]
    ui.click(card_key(table, WILD))
    assert ui.said[-1] == "After drawing, you may play only the card you drew."


def test_a_card_that_is_pointed_at_is_named_once(ui):
    table = family_table(ui, ["Italy", "Spain"], ["France"])
    ui.hover(card_key(table, "Spain"))
    ui.settle()
    assert ui.said.count("Spain") == 1


def test_w15_the_next_turn_is_not_announced_while_a_computer_may_still_question(ui):
    hands = ["Spain", "Italy"], ["France", "Malta"], ["Norway", "Sweden"]
    table = family_table(ui, *hands, names=("Ada", "Ben", "computer:expert"))
    play_card(ui, card_key(table, "Spain"))
    for _ in range(5):
        ui.frame(1)
        assert "Ben’s turn" not in ui.texts() + table.speech()
    ui.settle()
    assert table.speech().startswith("It is Ben’s turn.")


def test_a_second_click_names_the_super_wild_but_a_double_click_does_not(ui):
    table = family_table(ui, [SUPER_WILD, "Spain"], ["France"])
    play_card(ui, card_key(table, SUPER_WILD))
    ui.settle()
    ui.click("own:Spain")
    ui.click("own:Spain")
    assert ui.scene is not table
    ui.settle()
    ui.click("own:Spain")
    assert table.view.up == "Spain"


def test_a_childs_miss_is_told_kindly_from_the_challenge_to_the_review(ui):
    table = family_table(ui, ["Italy", "Spain"], ["France", "Malta"])
    play_card(ui, card_key(table, "Italy"))
    ui.click("question:1")
    seen = ""
    for key in ("continue", "log", "menu", "end", "yes", "review", "tab:bluffs", "back"):
        ui.settle()
        seen += ui.texts()
        ui.click(key)
    assert "Ada takes it back and draws 1 card." in seen
    assert seen.count("Good try") >= 3
    assert "bluff" not in seen.lower()


def test_faces_tell_nothing_of_a_bluff_until_it_is_turned_over(ui):
    table = table_with(ui, ["Italy", "Spain", "Malta"], ["France"])
    play_card(ui, card_key(table, "Italy"))
    ui.click("question:1")
    assert not table._moods
    ui.settle()
    assert {seat: mood for seat, (mood, _) in table._moods.items()} == {0: "groan", 1: "cheer"}


@pytest.mark.parametrize("other", ["Italy", WILD])
def test_in_expert_a_super_wild_is_named_from_cards_and_no_map_is_drawn(ui, monkeypatch, other):
    monkeypatch.setattr(deck_map, "render_deck_map", pytest.fail)
    table = family_table(ui, [SUPER_WILD, other], ["France"])
    play_card(ui, card_key(table, SUPER_WILD))
    ui.settle()
    assert "map" not in ui.controls()
    key = next(key for key in ui.controls() if key.startswith("own:"))
    ui.click(key)
    assert ui.scene.speech().splitlines()[0] == key.removeprefix("own:")
    ui.click("name")
    assert f"own:{engine(table.match).state.up}" == key


def test_the_map_looks_the_same_while_a_play_is_open_and_then_takes_its_ink(ui):
    table = family_table(ui, ["Spain", "Italy"], ["France", "Malta"])

    def picture():
        ui.post(pygame.WINDOWLEAVE)
        ui.settle()
        painter = ui.app.painter
        rect = painter.px_rect(table.layout(painter.area).map)
        return pygame.image.tobytes(painter.compositor.screen.subsurface(rect), "RGB")

    before = picture()
    play_card(ui, card_key(table, "Spain"))
    assert picture() == before
    ui.click("deck")
    assert picture() != before


def test_rulebook_has_larger_cards_in_place_of_the_map_and_either_log_folds(ui):
    widths = []
    for open_table, has_log in ((family_table, False), (table_with, True)):
        table = open_table(ui, ["Spain", "Italy"], ["France"])
        assert ("deals" in ui.texts()) == (table.layout(ui.app.painter.area).map is None) == has_log
        ui.click("log")
        assert ("deals" in ui.texts()) != has_log
        widths.append([ui.widget(key).rect.w for key in ("pile", card_key(table, "Spain"))])
    assert all(small < large for small, large in zip(*widths, strict=True))


@pytest.mark.parametrize("count", [10, 12, 18, 25])
def test_no_name_in_a_hand_is_covered_even_beside_a_lifted_card(ui, count):
    places = [place for place in load_deck().places if place != "Portugal"]
    table = table_with(ui, places[:count], [places[-1]])
    ui.click(f"card:{table.hand[count // 2]}")
    rects = [ui.widget(f"card:{card}").rect for card in table.hand]
    for card, rect, following in zip(table.hand, rects, rects[1:], strict=False):
        needed = WIDE_BAND / WIDTH if card in table._cards._tucked else 1
        assert following.x - rect.x >= rect.w * needed - 3
    assert ui.app.painter.area.contains(rects[0].unionall(rects))


def test_p3_the_table_shows_the_rounds_left(ui):
    table = family_table(ui, ["Spain", "Italy"], ["France"])
    for key in ("menu", "length", "pick:length:1"):
        ui.click(key)
    assert "This round, and 1 more" in ui.texts()
    for key in ("deck", "pass") * 2:
        ui.click(key)
    assert "Last round!" in ui.texts()
    assert "last round" in table.speech()
