from dataclasses import replace

import pygame
import pytest

from tests.content.sample_pack import PACK, sample_pack
from tests.matches.tables import engine, force, hand_over, new_wonders, posed
from tests.ui.wonders.tables import asking
from tests.ui.worldwise.tables import table_with
from worldwise_wonders.art.decks.deck_map import render_deck_map
from worldwise_wonders.content.decks.deck import deck_ids, load_deck
from worldwise_wonders.content.world.board import load_board
from worldwise_wonders.matches.findings import do_not_touch
from worldwise_wonders.matches.results import Award
from worldwise_wonders.matches.seating import seats_named
from worldwise_wonders.matches.wonders.match import WondersMatch
from worldwise_wonders.matches.wonders.misses import misses
from worldwise_wonders.matches.worldwise.journey import Way
from worldwise_wonders.opponents.wonders_player import WondersPlayer
from worldwise_wonders.rules.wonders.actions import Answer, Place, Spin, TakeCard
from worldwise_wonders.rules.wonders.options import Options
from worldwise_wonders.rules.wonders.state import Phase
from worldwise_wonders.rules.wonders.track import Continent
from worldwise_wonders.rules.worldwise.actions import LetStand, NamePlace, Play, Question, Shed
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, WILD
from worldwise_wonders.ui.table.result import ResultPage
from worldwise_wonders.ui.wonders.review import WondersReview
from worldwise_wonders.ui.worldwise.review import WorldWiseReview


def play(match, *moves):
    """Cards by their faces, or actions."""
    state = engine(match).state
    for move in moves:
        if isinstance(move, str):
            move = Play(next(card for card in state.hands[state.turn] if state.faces[card] == move))
        force(match, move)


@pytest.fixture
def played(ui):
    ada, ben = (
        ["Spain", WILD, SUPER_WILD, "Norway", "Malta"],
        ["Poland", "Greece", "Italy", "Finland", "Iceland"],
    )
    match = table_with(ui, ada, ben).match
    play(match, "Spain", "Poland", WILD, "Italy", SUPER_WILD, NamePlace("Sweden"), "Greece", Question(0))
    play(match, Shed(None), "Norway", "Finland", "Malta", LetStand())
    ui.settle()
    assert isinstance(ui.scene, ResultPage)
    return match


def test_the_journey_tells_every_way_of_going_apart(played):
    assert [(leg.way, leg.start, leg.end) for leg in played.journey()] == [
        (Way.START, None, "Portugal"),
        (Way.BORDER, "Portugal", "Spain"),
        (Way.BLUFF, "Spain", "Poland"),
        (Way.WILD, "Poland", None),
        (Way.JUMP, "Poland", "Italy"),
        (Way.JUMP, "Italy", "Sweden"),
        (Way.CAUGHT, "Sweden", "Greece"),
        (Way.BORDER, "Sweden", "Norway"),
        (Way.BORDER, "Norway", "Finland"),
        (Way.BLUFF, "Finland", "Malta"),
    ]
    assert played.result().awards == {
        0: Award("PATHFINDER", "2 borders crossed"),
        1: Award("POKER FACE", "1 card slipped through"),
    }


def test_the_journey_plays_itself_and_can_be_stepped_through(ui, played):
    assert all(text in ui.texts() for text in ("Ada wins!", "POKER FACE", "PATHFINDER"))
    ui.click("review")
    assert "Turns up Portugal" in ui.texts()
    ui.settle()
    assert "PLAY 9 OF 9" in ui.texts()
    for key in ("start", "later", "later"):
        ui.click(key)
    assert "Bluffs with Poland on Spain, and gets away with it!" in ui.texts()
    ui.click("timeline")
    assert ui.scene.replay.at in (4, 5)
    ui.press(pygame.K_END)
    assert "PLAY 9 OF 9" in ui.texts()
    ui.press(pygame.K_ESCAPE)
    assert isinstance(ui.scene, ResultPage)


def test_only_the_bluffs_that_got_through_are_listed_with_their_gaps(ui, played):
    for key in ("review", "tab:bluffs", "entry:1"):
        ui.click(key)
    ui.settle()
    assert [key for key in ui.controls() if key.startswith("entry:")] == ["entry:0", "entry:1"]
    assert "Malta and Finland do not touch: they are about 2,700 km apart." in ui.texts()


def test_a_deck_with_no_place_on_the_globe_is_given_no_distances(ui):
    table = table_with(ui, ["Poland", "Malta"], ["Greece", "Italy"])
    table.match.deck = replace(table.match.deck, on_globe=False)
    play(table.match, "Poland", "Greece")
    table.send(0, Question(0))
    ui.settle()
    assert "Greece and Poland do not touch." in ui.texts()
    play(table.match, Shed(None), "Malta", LetStand())
    ui.show(WorldWiseReview(ui.app.screen, table.match))
    ui.click("tab:bluffs")
    ui.settle()
    assert "Poland and Portugal do not touch." in ui.texts()


def test_an_honest_game_says_so(ui):
    play(table_with(ui, ["Spain"], ["Italy"]).match, "Spain", LetStand())
    ui.settle()
    ui.click("review")
    ui.click("tab:bluffs")
    assert "An honest game" in ui.texts()


@pytest.mark.parametrize(
    ("km", "ending"),
    [(None, "touch."), (0.4, "less than 1 km apart."), (3.6, "4 km apart."), (1749, "1,700 km apart.")],
)
def test_a_gap_is_rounded_or_left_out(km, ending):
    assert do_not_touch(load_deck(), "Spain", "Italy", km).endswith(ending)


@pytest.mark.parametrize("name", deck_ids())
def test_every_place_is_marked_on_itself(name):
    deck = load_deck(name)
    deck_map = render_deck_map(deck, (860, 620))
    spots = {place: deck_map.spot(place) for place in deck.places}
    assert all(0 <= x < 860 and 0 <= y < 620 for x, y in spots.values())
    # A tiny neighbour's dot reaches further than it is drawn.
    astray = [place for place, spot in spots.items() if deck_map.place_at(*spot) != place]
    assert all(deck_map.place_at(*spots[place]) in deck.graph[place] for place in astray)
    assert len(astray) <= len(spots) // 10


def finish(match, wrong):
    """The first `wrong` answers are wrong. Gives those questions, as they were posed."""
    missed = []
    while not engine(match).outcome:
        if engine(match).state.phase is not Phase.ANSWER:
            force(match, WondersPlayer("regular", 1).choose(engine(match).view(engine(match).actor)))
        elif len(missed) < wrong:
            missed.append(posed(match))
            force(match, Answer(False))
        else:
            force(match, Answer(True))
    return missed


def test_every_missed_card_is_shown_with_its_answer_over_several_pages(ui):
    match = new_wonders(pieces=3)
    missed = finish(match, 14)
    ui.show(ui.table(match))
    ui.click("review")
    assert "14 questions to remember" in ui.texts()
    for index, miss in enumerate(missed):
        if f"entry:{index}" not in ui.controls():
            ui.click(next(w.key for w in ui.app.widgets() if getattr(w, "text", "") == "→"))
        ui.click(f"entry:{index}")
        assert all(text in ui.texts() for text in (miss.title, miss.text, miss.answer))
    ui.click("back")
    assert isinstance(ui.scene, ResultPage)


def test_the_review_has_what_humans_answered_and_a_line_for_each_player(ui):
    match = asking(ui, "uluru", names=["Ada", "computer"])
    ui.type("Brazil")
    ui.click("submit")
    ui.click("continue")
    for action in (TakeCard(), Answer(False), TakeCard(), Answer(True)):
        force(match, action)
    ui.show(WondersReview(ui.app.screen, match))
    for text in ("1 question to remember", "Ada answered: Brazil", "1 of 2 right", "0 of 1 right"):
        assert text in ui.texts()
    hand_over(match, ["regular", "regular"])
    assert [miss.seats for miss in misses(match)] == [[0], [1]]


def test_a_faultless_game_has_nothing_to_review(ui):
    match = new_wonders(names=["Ada"], pieces=3)
    finish(match, 0)
    answers = sum(isinstance(step.action, Answer) for step in match.history)
    assert [award.deed for award in match.result().awards.values()] == [
        f"{answers} answers right in a row",
    ]
    ui.show(ui.table(match))
    ui.click("review")
    assert "Not one card was missed" in ui.texts()


def test_a_users_card_without_coordinates_and_an_ancient_wonder(ui, tmp_path):
    pack = sample_pack(tmp_path, PACK.replace("lat = -17.924\nlon = 25.857\n", ""))
    match = WondersMatch.new(pack, load_board(), seats_named(["Ada"], range(1, 7)), Options(), seed=1)
    for action in (Place(Continent.ASIA), TakeCard(), Answer(False)):
        force(match, action)
    engine(match).state.phase, engine(match).state.towards = Phase.SPIN, Continent.EUROPE
    force(match, Spin())
    ancient = posed(match)
    force(match, Answer(False))
    ui.show(WondersReview(ui.app.screen, match))
    ui.settle()
    assert "Zambia and Zimbabwe" in ui.texts()
    ui.click("entry:1")
    ui.settle()
    assert ancient.answer in ui.texts()
