import pygame
import pytest

from tests.matches.tables import engine, force, new_wonders, posed, reply
from tests.ui.wonders.tables import asking
from worldwise_wonders.art.wonders.spinner import sector_at
from worldwise_wonders.art.world.world_map import anchor_of
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.rules.wonders import events as said
from worldwise_wonders.rules.wonders.actions import Answer, Decline, Place, SetLength
from worldwise_wonders.rules.wonders.cards import Kind
from worldwise_wonders.rules.wonders.options import Answers
from worldwise_wonders.rules.wonders.state import Phase
from worldwise_wonders.rules.wonders.track import CONTINENTS, Continent, SpaceKind, continent_at
from worldwise_wonders.storage.table import OwnAids
from worldwise_wonders.ui.shared import card_face
from worldwise_wonders.ui.table.result import ResultPage
from worldwise_wonders.ui.wonders.question_card import QuestionCard


def events_of(match):
    return [event for step in match.history for event in step.events]


def answer(ui, right, then="continue"):
    asked = posed(ui.app.scenes[1].match)
    if asked.choices:
        ui.press(pygame.K_1 + (asked.right_choice + (not right)) % len(asked.choices))
    else:
        is_country = ui.scene.answering.question.kind is Kind.COUNTRY
        ui.type(
            (load_world().name(asked.card.countries[0]) if is_country else asked.answer)
            if right
            else "Kuwait"
        )
        ui.press(pygame.K_RETURN)
    assert ("Right!" if right else "Not this time") in ui.texts()
    ui.click(next(key for key in ui.controls() if key.startswith((then, "way:"))))


def test_a_whole_game_by_mouse_and_keys(ui, monkeypatch):
    """The rolls of a seed change with the size of the pack, so nobody wins until all kinds are asked."""
    monkeypatch.setattr("random.getrandbits", lambda bits: 3)
    for key in ("wonders", "preset:rulebook", "start"):
        ui.click(key)
    match = ui.scene.match
    game, state = engine(match), engine(match).state
    while not isinstance(ui.scene, ResultPage):
        player = state.players[state.turn]
        unasked = set(Kind) - {e.question.kind for e in events_of(match) if isinstance(e, said.Asked)}
        if isinstance(ui.scene, QuestionCard) and not ui.scene.answering:
            ui.click("go")
        elif isinstance(ui.scene, QuestionCard):
            kind = ui.scene.answering.question.kind
            too_soon = unasked and kind is Kind.COUNTRY and len(player.pieces) == state.options.pieces - 1
            answer(
                ui, right=state.round > 1 and not too_soon and (state.turn == 0 or kind is not Kind.SECOND)
            )
        elif ui.scene.playback.busy:
            ui.press(pygame.K_x)
        elif state.phase is Phase.PLACE:
            ui.click("space:2")
        elif game.flights():
            ui.click(f"pass:{state.turn}")
            ui.click(next(key for key in ui.controls() if key.startswith("space:")))
        elif moves := game.moves():
            asks = {SpaceKind.SPINNER: Kind.ANCIENT, SpaceKind.JOKER: Kind.JOKER}
            best = max(
                moves,
                key=lambda m: (asks.get(state.track.kinds[m.end]) in unasked, m.towards not in player.pieces),
            )
            ui.click(f"space:{best.end}")
        else:
            ui.click(
                {Phase.SPIN: "spinner", Phase.ROLL: "die", Phase.ROLL_AGAIN: "die"}.get(state.phase, "go")
            )
    events = events_of(match)
    assert {said.Spun, said.Flew, said.PieceTaken} <= set(map(type, events))
    assert {event.question.kind for event in events if isinstance(event, said.Asked)} == set(Kind)
    assert said.Ending.TRY_AGAIN in [event.why for event in events if isinstance(event, said.TurnEnded)]
    assert said.Cause.BONUS in [event.cause for event in events if isinstance(event, said.Moved)]
    assert ui.scene.headline == f"{match.seats[game.outcome.winners[0]].name} wins!"


def test_b6_and_b8_nothing_gives_the_answer_away_until_it_is_given(ui):
    match = asking(ui, "taj-mahal")
    card = match.pack.cards["taj-mahal"]
    assert "read by Ben" in ui.texts()
    assert not [word for word in ("India", "Agra", "Photograph") if word in ui.texts()]
    ui.click("give up")
    assert all(text in ui.texts() for text in ("India", card.info, card.photo.credit))


def test_b6_any_of_several_countries_is_right_and_all_are_shown(ui):
    match = asking(ui, "victoria-falls")
    ui.type(" zimbabwe ")
    ui.press(pygame.K_RETURN)
    assert reply(match).right
    assert "Zambia and Zimbabwe" in ui.texts()


def test_b7_a_false_statement_is_starred_and_corrected(ui):
    cards = new_wonders().pack.cards.values()
    card = next(card for card in cards if card.questions[0].asks_for_the_false_one)
    asking(ui, card.id)
    answer(ui, right=True)
    ui.settle()
    assert "*" not in ui.texts()
    ui.click("choice:0")
    assert f"{card.questions[0].right}*" in ui.texts()
    assert f"* {card.questions[0].footnote}" in ui.texts()


def test_a_slip_or_an_ambiguous_name_costs_nothing(ui):
    match = asking(ui, "uluru")
    ui.type("Korea")
    ui.press(pygame.K_RETURN)
    assert {ui.widget(f"offer:{index}").text for index in (0, 1)} == {"North Korea", "South Korea"}
    ui.press(pygame.K_a, pygame.KMOD_CTRL)
    ui.type("Austrailia")
    ui.press(pygame.K_RETURN)
    assert reply(match) is None
    ui.click("offer:0")
    assert reply(match).right


@pytest.mark.parametrize("code", ["AUS", "MLT", "VAT", "SGP", "NRU"])
def test_b10_even_a_tiny_country_can_be_clicked_on_the_map(ui, code):
    match = asking(ui, "uluru")
    world_map = ui.scene.form.map

    def click_country():
        corner = pygame.Vector2(ui.app.painter.px_point(ui.widget("map").rect.topleft))
        ui.click_at(tuple(map(round, corner + world_map.view.to_pixel(anchor_of(code)))))

    for _ in range(2):
        click_country()
        ui.click("zoom:+")
    click_country()
    ui.click("submit")
    assert (reply(match).country, reply(match).right) == (code, code == "AUS")


def test_b10_the_table_can_overrule_the_judge(ui):
    match = asking(ui, "uluru")
    ui.type("Austria")
    ui.press(pygame.K_RETURN)
    assert reply(match).right is False
    ui.click("overrule")
    ui.click("continue")
    assert engine(match).state.players[0].pieces == [Continent.AFRICA]


@pytest.mark.parametrize("right", [True, False])
def test_b10_spoken_answers_need_no_keyboard(ui, right):
    match = asking(ui, "uluru", answers=Answers.SPOKEN)
    assert "answer" not in ui.controls()
    ui.click("continue")
    assert "Ben, was that right?" in ui.texts()
    ui.click(f"mark:{right}")
    assert bool(engine(match).state.players[0].pieces) is right


def test_b23_a_joker_with_guesses_left_keeps_its_answer_hidden(ui):
    match = asking(ui, "uluru", joker=True, aids=OwnAids(joker_attempts=3, joker_clues=True))
    joker = match.pack.cards["uluru"].joker
    assert joker.clue in ui.texts()
    for guesses_left in (True, True, False):
        ui.type("Big Red")
        ui.press(pygame.K_RETURN)
        assert (joker.answers[0] not in ui.texts()) is guesses_left
        ui.click("continue")
    assert engine(match).actor == 1


def test_b23_giving_up_on_a_joker_shows_its_answer_and_ends_the_guessing(ui):
    match = asking(ui, "uluru", joker=True, aids=OwnAids(joker_attempts=3))
    ui.click("give up")
    ui.click("continue")
    assert engine(match).actor == 1


def test_b23_four_countries_and_the_right_continent(ui):
    asking(ui, "uluru", aids=OwnAids(four_countries=True))
    assert sum(key.startswith("choice:") for key in ui.controls()) == 4
    match = asking(ui, "uluru", aids=OwnAids(continent_is_enough=True))
    ui.type("oceania")
    ui.press(pygame.K_RETURN)
    assert reply(match).right


@pytest.mark.parametrize("flick", [None, 0, 80, -80])
def test_b18_the_needle_stops_on_the_sector_that_the_engine_drew(ui, flick):
    match = new_wonders(seed=flick or 7)
    force(match, Place(Continent.ASIA))
    force(match, Place(Continent.ASIA))
    engine(match).state.phase, engine(match).state.towards = Phase.SPIN, Continent.EUROPE
    table = ui.show(ui.table(match))
    x, y = ui.point_on("spinner")
    ui.drag("spinner", (x + flick, y)) if flick else ui.click("spinner" if flick is None else "small spinner")
    spun = match.history[-1].events[0]
    ui.frame(2.61)
    assert table.playback.event == spun
    assert sector_at(table.playback.needle_now()) == spun.sector


def test_a_starting_space_can_be_undone_but_not_a_question(ui):
    match = new_wonders()
    ui.show(ui.table(match))
    ui.click("space:1")
    assert continent_at(engine(match).state.players[0].space) is Continent.ASIA
    ui.click("undo")
    assert [player.space for player in engine(match).state.players] == [None, None]
    for key in ("space:3", "space:3", "go", "give up", "continue"):
        ui.click(key)
    assert "hidden" in ui.widget("undo").disabled


def test_b23_a_joker_overruled_after_its_answer_was_shown_gets_no_more_guesses(ui):
    match = asking(ui, "uluru", joker=True, aids=OwnAids(joker_attempts=3))
    ui.type(posed(match).answer)
    ui.press(pygame.K_RETURN)
    ui.click("overrule")
    assert "Guesses left" not in ui.texts()
    ui.click("continue")
    assert engine(match).actor == 1


@pytest.mark.parametrize("joker", [False, True])
def test_b3_a_card_names_no_continent_that_could_be_taken_for_a_clue(ui, joker):
    asking(ui, "taj-mahal", joker=joker)
    words = " ".join(getattr(widget, "text", "") for widget in ui.app.widgets())
    assert "Prize" in words and ("anywhere" in words) is not joker
    assert not [continent for continent in CONTINENTS if continent in words]


def test_b12_one_card_stays_open_from_question_1_to_3_and_the_route_is_chosen_on_it(ui):
    match = asking(ui, "uluru")
    card = ui.scene
    answer(ui, right=True)
    ui.press(pygame.K_1 + posed(match).right_choice)
    spaces = [key for key in ui.controls() if key.startswith("space:")]
    assert len(spaces) == 3
    ui.click(spaces[-1])
    ui.settle()
    assert f"space:{engine(match).state.players[0].space}" == spaces[-1]
    ui.click("go")
    assert (ui.scene, card.answering.question.kind) == (card, Kind.THIRD)
    answer(ui, right=True)
    assert card not in ui.app.scenes


def test_b21_the_bar_has_a_fly_button_just_while_a_flight_is_possible(ui):
    match = new_wonders(names=["Ada"])
    force(match, Place(Continent.AFRICA))
    ui.show(ui.table(match))
    assert "fly" not in ui.controls()
    ui.click("go")
    ui.settle()
    answer(ui, right=True, then="decline")
    ui.settle()
    assert "or fly to" in ui.texts()
    assert "Roll now." not in ui.texts()
    for lit in (True, False, True):
        ui.click("fly")
        spaces = [key for key in ui.controls() if key.startswith("space:")]
        assert bool(spaces) is lit
    ui.click(spaces[0])
    assert said.Flew in map(type, events_of(match))
    for action in (Answer(True), Decline()):
        force(match, action)
    ui.show(ui.table(match))
    assert "go" in ui.controls() and "fly" not in ui.controls()


def test_b23_one_click_gives_everyone_four_countries_even_those_who_sit_down_later(ui):
    for key in ("wonders", "house_rules", "four:True", "done", "add"):
        ui.click(key)
    ui.type("Ada")
    ui.click("start")
    assert [seat.aids.four_countries for seat in ui.scene.match.seats] == [True] * 3
    ui.settle()
    ui.app.autosave.profiles.flush()
    assert ui.app.autosave.profiles.refresh().named("Ada").aids == OwnAids()


def test_an_empty_box_is_not_called_an_unknown_country(ui):
    asking(ui, "uluru")
    ui.press(pygame.K_RETURN)
    assert "Type an answer first." in ui.texts()


def test_the_map_says_whose_wrong_answer_it_shows_until_that_is_overruled(ui, monkeypatch):
    drawn, render = [], card_face.render_answer_map

    def noting(card, answered, size, player):
        drawn.append((answered, player))
        return render(card, answered, size, player)

    monkeypatch.setattr(card_face, "render_answer_map", noting)
    match = asking(ui, "uluru")
    ui.type("Brazil")
    ui.press(pygame.K_RETURN)
    ui.settle()
    ui.click("overrule")
    ui.settle()
    assert drawn == [("BRA", "Ada"), (None, "Ada")]
    ui.click("continue")
    ui.settle()
    assert "Ada gets question 1 right: Uluru." in [line.text for line in match.log()]


@pytest.mark.parametrize("pieces", [3, 4])
def test_the_board_says_how_many_pieces_win(ui, pieces):
    match = new_wonders()
    match.submit(SCREEN, SetLength(pieces))
    ui.show(ui.table(match))
    assert f"The first with {pieces} pieces of the puzzle wins." in ui.texts()
    assert f"0 of {pieces} pieces" in ui.texts()
