"""Each game from the title screen to its end, with three phones in Chromium."""

import random
from dataclasses import replace

import pytest

from tests.matches.maps import best_claim
from tests.matches.quizzes import asked, attempt
from tests.matches.tables import engine
from tests.phones.hosting import until
from worldwise_wonders.content.questions.asking import pose
from worldwise_wonders.content.quiz.question import Topic
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.rules.quiz.options import Options as QuizOptions
from worldwise_wonders.rules.wonders.state import Phase
from worldwise_wonders.rules.wonders.track import CONTINENTS
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, WILDS
from worldwise_wonders.rules.worldwise.state import Options
from worldwise_wonders.storage.table import HouseRules
from worldwise_wonders.ui.table.result import ResultPage


def gather(ui, browser, game):
    random.seed(7)
    ui.click(game)
    ui.click("phones")
    phones = browser.three()
    phones[0].inspect("lobby")
    ui.click("done")
    return phones


def start(ui):
    until(ui, lambda: not ui.widget("start").disabled, 0.05)
    ui.click("start")
    return ui.app.autosave.match


def someone_to_move(ui, phones, wanted=lambda name: True):
    """The first phone that is offered such a move, with those moves. None once the result shows."""

    def look():
        offered = ((phone, list(filter(wanted, phone.offers()))) for phone in phones)
        return isinstance(ui.scene, ResultPage) or next((it for it in offered if it[1]), None)

    found = until(ui, look, 0.25)
    return None if found is True else found


def test_worldwise(ui, browser):
    ui.app.settings.change(worldwise=HouseRules(options=Options(hand_size=4)))
    phones = gather(ui, browser, "worldwise")
    match, turns = start(ui), 0
    assert [seat.name for seat in match.seats] == ["Ada", "Ben", "Cy"]
    while found := someone_to_move(ui, phones, lambda name: name in ("deck", "keep", "stand", "name")):
        (phone, moves), turns = found, turns + 1
        seat, moves_before = phones.index(phone), len(match.history)
        if turns % 4 == 0:
            phone.reload()
        phone.inspect("hand")
        if "name" in moves:
            phone.inspect("naming")
            phone.settle()
            phone.page.select_option("#fields select", "France")
            phone.page.tap("#fields button")
            phone.sent()
        elif "deck" not in moves:
            phone.tap(moves[0])
        elif turns in (3, 5) and f"question:{seat}" in phone.offers():
            phone.tap(f"question:{seat}")
            phone.shows("Look at the big screen")
            phone.inspect("challenge")
        else:
            card = max(
                match.view(seat).hands[seat],
                key=lambda it: (match.faces[it] == SUPER_WILD, match.faces[it] not in WILDS),
            )
            phone.tap(f"lift:card:{card}")
            if turns < 8 and match.faces[card] not in WILDS:
                phone.tap("turn")
                phone.page.wait_for_selector(".ready img[alt='The back of this card']")
                phone.inspect("back")
                assert (seat, match.faces[card]) in match.looked_up
            phone.tap(f"card:{card}")
        assert len(match.history) == moves_before + 1
        until(ui, lambda: all(is_current(ui, phones, it) for it in phones), 0.25)
    assert {type(move.action).__name__ for move in match.history} >= {"Play", "Question"}
    winner = phones[match.winners[0]]
    winner.shows("You win!")
    winner.inspect("won")


def is_current(ui, phones, phone):
    stamp = ui.app.phones.exchange.handset.stamp(phones.index(phone))
    return phone.page.locator(f'#play[data-stamp="{stamp}"]').count()


def answer_wonder(phone, match, moves):
    """Ada knows everything, and the others nothing."""
    state = engine(match).state
    posed = pose(match.pack, state.question, state.order)
    phone.inspect("choices" if posed.choices else "open question")
    if phone.name != "Ada":
        phone.tap("give up")
    elif posed.choices:
        phone.tap(f"choice:{posed.right_choice}")
    else:
        phone.fill("answer", load_world().name(posed.card.countries[0]) if "map" in moves else posed.answer)


def best_space(match, moves):
    view = match.view(SCREEN)
    wanted = [it for it in view.moves if it.towards not in view.pieces[view.actor]]
    best = max(wanted, key=lambda it: (it.end < len(CONTINENTS), len(it.path)), default=None)
    return f"space:{best.end}" if best else next(it for it in moves if it.startswith("space:"))


def test_wonders(ui, browser):
    phones = gather(ui, browser, "wonders")
    ui.click("preset:family")
    ui.scene.rules = replace(ui.scene.rules, pieces=3)
    match, steps, pinned_at_once = start(ui), 0, 0
    while found := someone_to_move(ui, phones, lambda name: name not in ("undo", "leave")):
        (phone, moves), steps = found, steps + 1
        seat, view = phones.index(phone), match.view(SCREEN)
        if steps % 9 == 0:
            phone.reload()
        if f"pin:{seat}" in moves and pinned_at_once < 2:
            pinners = [phones[it] for it in view.answering.pinners]
            for pinner in pinners:
                pinner.touch_map(0.52, 0.3)
                pinner.inspect("pin")
            for pinner in pinners:
                pinner.tap(f"pin:{phones.index(pinner)}")
            pinned_at_once += 1
            pins = match.view(SCREEN).answering.pins.pins
            assert len(pins) == 2 and all(25 < it.spot.lat < 60 and -20 < it.spot.lon < 45 for it in pins)
        elif f"skip:{seat}" in moves:
            phone.tap(f"skip:{seat}")
        elif "give up" in moves:
            answer_wonder(phone, match, moves)
        elif view.phase is Phase.ROLL or not any(it.startswith("space:") for it in moves):
            phone.inspect("verdict" if view.answering else view.phase.name.lower())
            phone.tap(
                next(it for it in ("decline" if view.answering else "go", "continue", "go") if it in moves)
            )
        else:
            phone.picture()
            phone.inspect(view.phase.name.lower())
            space = best_space(match, moves)
            if view.phase is Phase.PLACE:  # By its mark on the board, which takes two taps.
                mark = phone.page.locator(".spot").nth(int(space[6:])).bounding_box()
                for _ in range(2):
                    assert match.view(SCREEN).spaces[seat] is None
                    phone.settle()
                    phone.page.touchscreen.tap(mark["x"] + 15, mark["y"] + 15)
                    phone.sent()
                assert match.view(SCREEN).spaces[seat] == int(space[6:])
            else:
                phone.tap(space)
        until(ui, lambda: all(is_current(ui, phones, it) for it in phones), 0.25)
    assert (match.winners, pinned_at_once) == ((0,), 2)
    phones[0].shows("You win!")
    phones[1].shows("Well played!")


def test_mapmaker(ui, browser):
    ui.app.settings.change(games={"mapmaker": {"length": "short", "call_seconds": 0}}, reduced_motion=True)
    phones = gather(ui, browser, "mapmaker")
    match = start(ui)
    exchange, expected = ui.app.phones.exchange, [0, 0, 0]

    def touch(phone, place):
        until(ui, lambda: ui.app.phones.are_ready and is_current(ui, phones, phone), 0.25)
        drawn = exchange.handset._sheet().drawn.result()
        x, y = drawn.reading.spots[place]
        phone.touch_map(x / drawn.size[0], y / drawn.size[1])
        phone.sent()

    for turn in range(12):
        seat, (card, *touching) = match.view(SCREEN).marker, best_claim(match)
        phone = phones[seat]
        until(ui, lambda: is_current(ui, phones, phone) and not phone.page.locator(".waiting").count(), 0.25)  # noqa: B023
        if turn == 4:
            phone.reload()
        phone.inspect("row")
        if turn == 2:
            taken = match.view(SCREEN).row[0]
            phone.tap(f"lift:card:{taken}")
            phone.tap(f"card:{taken}")
            phone.tap("put_back")
        phone.tap(f"lift:card:{card}")
        phone.tap(f"card:{card}")
        for place in touching[1:2]:
            touch(phone, place)
            phone.shows("Marked:")
            expected[seat] += 1
        phone.picture()
        phone.inspect("marking")
        phone.tap("finish")
        first, second = match.view(SCREEN).deciding
        until(ui, lambda: all(is_current(ui, phones, it) for it in phones), 0.25)
        phones[second].picture()
        phones[second].inspect("calling")
        if turn == 5:  # From the list, and ahead of its turn.
            phones[second].settle()
            phones[second].page.select_option("#fields select", touching[0])
            phones[second].page.tap("#fields button")
            phones[second].sent()
            expected[second] += 1
        else:
            phones[second].tap("pass")
        if turn < 3:
            touch(phones[first], touching[0])
            expected[first] += 1
        else:
            phones[first].tap("pass")
        assert list(match.view(SCREEN).scores) == expected
    phones[match.winners[0]].shows("You win!", 0.25)


@pytest.mark.parametrize("topic", [Topic.CAPITALS, Topic.FIND])
def test_quiz(ui, browser, topic):
    ui.app.settings.change(topic=topic, quiz=QuizOptions(count=3, seconds=60, seas=False))
    phones = gather(ui, browser, "quiz")
    match = start(ui)
    for number in range(3):
        for phone in phones:
            phone.shows(f"Question {number + 1} of 3", 0.02)
        phones[number].reload()
        for phone in phones:
            if phone.name == "Cy":
                phones[0].inspect("answered")
                phone.inspect("question")
                phone.tap("give up")
            elif topic is Topic.FIND:
                phone.touch_map(*spot_of(ui, match, asked(match).places[0]))
                phone.inspect("pinned")
                phone.tap("map")
            else:
                phone.inspect("choices")
                phone.tap(f"choice:{attempt(match, phone.name == 'Ada' or number == 0).index}")
        phones[0].shows("Right!")
        phones[2].shows("Not this time")
        for phone in phones:
            phone.inspect("verdict")
        ui.click("continue")
    assert match.view(SCREEN).scores == (3, 3 if topic is Topic.FIND else 1, 0)
    phones[0].shows("You win!")
    phones[2].shows("Well played!")
    assert "Rank" not in phones[2].text()


def spot_of(ui, match, place):
    deck = match.quiz.deck_of(asked(match))
    drawn = ui.app.phones.exchange.pictures.order(deck, None).drawn.result()
    x, y = drawn.reading.__self__.spot(place)
    return x / drawn.size[0], y / drawn.size[1]
