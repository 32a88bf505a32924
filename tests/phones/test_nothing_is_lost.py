"""Reloads, dropped networks, double taps, late answers, dead phones and a killed game."""

import os
import re
import socket
import subprocess
import sys
import threading
import time

import pygame
import pytest

from tests.matches.quizzes import attempt, new_quiz
from tests.matches.tables import wonders_asking
from tests.phones.hosting import Phone, host_does, member, open_room, room_of, seated, until
from tests.ui.driver import Driver
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.quiz.turns import AWAY_SECONDS
from worldwise_wonders.phones.handsets import quiz as quiz_handset
from worldwise_wonders.phones.limits import MOST_TABS
from worldwise_wonders.storage.saves import list_saves, read_save
from worldwise_wonders.ui.shell.phones import Listening
from worldwise_wonders.ui.shell.routes import ToSave

LATE = "That came too late: the game had moved on."


def right(match):
    return f"choice:{attempt(match).index}"


def wrong(match):
    return f"choice:{attempt(match, False).index}"


def test_a_move_that_is_sent_again_counts_once(ui):
    ada, _ = seated(ui, match := new_quiz())
    stamp, choice = ada.page["stamp"], right(match)
    taps = [ada.tap(choice, stamp), ada.tap(choice, stamp)]
    assert ada.receipt(taps[1]) == ""
    assert ada.knock()["headline"] == "Your answer is in"
    assert ada.act(choice, stamp) == ""
    assert len(match.history) == 1


def test_an_answer_counts_though_its_tab_closes_at_once(ui):
    ada, _ = seated(ui, match := new_quiz())
    ada.tap(right(match))
    ada.drop()
    while len(ui.app.phones.exchange._server.heard) < 2:  # So that one frame hears of both.
        time.sleep(0.01)
    ui.frame()
    assert (match.view(SCREEN).answered, match.phones.away) == ((True, False), {0})


@pytest.mark.parametrize("names", [("Ada", "Ben"), ("Ada", "Ben", "Cy")])
def test_answers_that_came_before_the_click_on_show_the_answer_count(ui, names):
    ada, ben, *_ = seated(ui, match := new_quiz(names=names))
    ui.frame(1)
    for phone in (ada, ben):
        phone.tap(right(match))
    while len(ui.app.phones.exchange._server.heard) < 2:  # The window was busy meanwhile.
        time.sleep(0.01)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=ui.point_on("reveal"), button=1))
    ui.frame()
    view = match.view(SCREEN)
    assert view.solution and view.round == 0
    assert [it.right for it in view.replies] == [name != "Cy" for name in names]


def test_a_player_who_is_back_keeps_the_seat_that_a_namesake_knocks_for(ui):
    ada, ben = seated(ui, match := new_quiz())
    for phone in (ada, ben):
        phone.drop()
    until(ui, lambda: len(match.phones.away) == 2)
    new_ada, impostor = Phone(ui, "Ada").joined(), Phone(ui, "Ben").joined()
    ben.knock()
    open_room(ui)
    ui.click("let all in")
    new_ada.shows("Question 1")
    assert (ben.act(right(match)), impostor.page["headline"]) == ("", "Knock, knock…")


def test_a_phone_that_locks_does_not_take_the_screens_map_from_its_pinner(ui):
    match = wonders_asking("machu-picchu", names=["Ada", "Ben", "Cy"], everyone_pins=True)
    ada, ben = seated(ui, match, ["Ada", "Ben"])
    ada.act("give up")
    ben.drop()
    until(ui, lambda: match.phones.away)
    assert "Cy, where is it?" in ui.texts()
    ui.click("skip")
    assert "Ben, where is it?" in ui.texts()


def test_a_second_tab_is_the_same_seat_and_has_no_second_answer(ui):
    ada, ben = seated(ui, match := new_quiz())
    tab, stamp = Phone(ui, "Ada", ada.token), ada.page["stamp"]
    assert tab.knock()["stamp"] == stamp
    assert ada.act(wrong(match)) == ""
    tab.shows("Your answer is in")
    assert tab.act(right(match), stamp) == LATE
    ben.act(right(match))
    assert match.view(SCREEN).scores == (0, 1)

    tabs = [Phone(ui, "Ada", ada.token) for _ in range(MOST_TABS - 1)]
    assert all(it.knock()["name"] == "Ada" for it in tabs)
    assert until(ui, lambda: ada.bye)["reason"] == "elsewhere"
    assert len(room_of(ui).members) == 2 and not match.phones.away


def test_a_late_answer_is_not_taken_for_the_next_question(ui):
    ada, ben = seated(ui, match := new_quiz(seconds=10))
    stamp = ben.page["stamp"]
    ada.act(right(match))
    ben.shows("Time is up", 0.5)
    ui.click("continue")
    ben.shows("Question 2")
    assert ben.act("choice:0", stamp) == LATE
    assert match.view(SCREEN).answered == (False, False)
    assert ben.act(right(match)) == ""


def test_an_answer_counts_while_the_host_has_a_dialog_open(ui):
    ada, ben = seated(ui, match := new_quiz(seconds=10))
    until(ui, lambda: "seconds" in ada.page, 0.01)
    open_room(ui)
    ui.frame(60)
    assert "seconds" not in ada.catch_up()
    assert (ada.act(right(match)), ben.act(wrong(match))) == ("", "")
    ui.click("done")
    assert "1 of 2 right" in ui.texts()


def test_a_dead_phone_is_waited_for_once_and_can_come_back(ui):
    ada, ben = seated(ui, match := new_quiz())
    ben.drop()
    until(ui, lambda: match.phones.away and ui.scene.stage.is_ready(match.view(SCREEN)))
    ada.act(right(match))
    ui.frame(AWAY_SECONDS - 1)
    assert not match.view(SCREEN).solution
    ui.frame(1.1)
    assert match.view(SCREEN).replies[1].absent
    ui.click("continue")
    ada.shows("Question 2")
    ada.act(right(match))
    until(ui, lambda: ui.scene.stage.is_ready(match.view(SCREEN)))
    began = ui.time
    ada.shows("Right!", 0.1)
    assert ui.time - began < AWAY_SECONDS / 2
    ui.click("continue")
    assert ben.knock()["headline"] == "Question 3 of 3"


def test_a_phone_that_reads_nothing_holds_nobody_up(ui):
    ada, ben = seated(ui, match := new_quiz(count=20))
    ben.drop()
    deaf = socket.create_connection(("127.0.0.1", ada.port))
    hello = f'{{"type":"hello","token":"{ben.token}"}}'.encode()
    deaf.sendall(
        f"GET /socket HTTP/1.1\r\nHost: 127.0.0.1:{ada.port}\r\nOrigin: http://127.0.0.1:{ada.port}\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
    )
    assert b"101" in deaf.recv(12)
    deaf.sendall(bytes([0x81, 0x80 + len(hello), 0, 0, 0, 0]) + hello)
    until(ui, lambda: len(ui.app.phones.exchange._members) == 2 and not match.phones.away)
    for number in range(1, 4):
        ada.shows(f"Question {number} ")
        assert ada.act(right(match)) == ""
        ui.click("reveal")
        ui.click("continue")
    assert match.view(SCREEN).scores == (3, 0)
    deaf.close()


def test_the_host_takes_a_seat_over_and_gives_it_back(ui):
    ada, ben = seated(ui, match := new_quiz())
    open_room(ui)
    host_does(ui, "Ben", "take_over")
    ui.click("done")
    stamp = ben.page["stamp"] if "stamp" in ben.page else ui.app.phones.exchange.handset.stamp(1)
    ben.shows("Play at the big screen")
    assert ben.act(right(match), stamp) == LATE
    ui.click(right(match))
    ada.act(wrong(match))
    assert match.view(SCREEN).scores == (0, 1)
    open_room(ui)
    host_does(ui, "Ben", "admit")
    ben.shows("Right!")


def test_a_phone_that_has_lost_its_token_gets_its_seat_from_the_host(ui):
    _, ben = seated(ui, match := new_quiz())
    ben.drop()
    until(ui, lambda: match.phones.away)
    again = Phone(ui, " ben ").joined()
    again.shows("Knock, knock")
    ui.click("notice:remedy")
    host_does(ui, "ben", "admit")
    again.shows("Question 1")
    assert ben.knock()["reason"] == "stranger"
    assert not ui.app.notices.waiting


def test_a_latecomer_joins_a_quiz_under_way_and_is_saved_with_it(ui):
    phones = seated(ui, match := new_quiz())
    for phone in phones:
        phone.act(right(match))
    ui.click("continue")
    cy = Phone(ui, "Cy").joined()
    cy.shows("Question 2")
    cy.act(right(match))
    match.slot.wait()
    saved = read_save(match.slot.path)
    assert ([seat.name for seat in saved.seats], saved.state.scores()[0]) == (["Ada", "Ben", "Cy"], 1)
    assert type(match).restored(saved).replayed


def continued(path):
    ui = Driver()
    ui.app.phones.listening = Listening()  # As when no flag is given.
    ui.app.go(ToSave(path))
    ui.frame()
    return ui


@pytest.mark.parametrize("ending", ["window", "leave", "close room"])
def test_a_game_opens_its_room_again_only_if_its_window_ended_with_it_open(ending):
    ui = Driver()
    ada, _ = seated(ui, match := new_quiz())
    path, stamp, choice = match.slot.path, ada.page["stamp"], right(match)
    if ending != "window":
        ui.click("menu")
        for key in ["leave"] if ending == "leave" else ["phones", "close room", "yes"]:
            ui.click(key)
    ui.app.close()
    assert ada.token not in path.read_text()
    ada.ui = ui = continued(path)
    try:
        assert bool(room_of(ui)) == (ending == "window")
        if ending == "window":
            assert ada.knock()["stamp"] == stamp
            assert ada.act(choice, stamp) == ""
            assert not member(ui, "Ben").is_online
    finally:
        ui.app.close()


def run_game(*arguments):
    command = [sys.executable, "-m", "worldwise_wonders", "play", *arguments]
    game = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ)
    return game, re.search(r"http://\S+", game.stdout.readline())[0]


def test_phones_come_back_by_themselves_to_a_game_that_was_killed(browser):
    browser.ui = None  # That window runs by itself.
    game, link = run_game(
        "quiz", "--topic=flags", "--players=Ada,Ben", "--phones", "--host=127.0.0.1", "--port=0"
    )
    try:
        ada, ben = (browser.phone(name, link).join() for name in ("Ada", "Ben"))
        ada.tap("choice:0")
        until(browser.ui, lambda: any(read_save(path).actions for path in list_saves(print)))
        game.kill()
        game.wait()
        ben.shows("Your seat is kept")
        ben.settle()
        ben.control("choice:1").tap()  # With no game to hear it.
        game, again = run_game("--continue")
        assert again == link
        for phone in (ada, ben):
            phone.shows("The answer:")
        (path,) = until(
            browser.ui, lambda: [it for it in list_saves(print) if len(read_save(it).actions) == 2]
        )
        saved = read_save(path)
        assert [it.reply.said for it in saved.actions] == list(saved.questions[0].choices[:2])
    finally:
        game.kill()
        game.wait()


def test_no_time_runs_until_the_phones_map_is_drawn(ui, monkeypatch):
    may_draw, draw = threading.Event(), quiz_handset._blank_map
    monkeypatch.setattr(quiz_handset, "_blank_map", lambda deck: may_draw.wait(60) and draw(deck))
    ada, _ = seated(ui, match := new_quiz("find", seconds=10))
    until(ui, lambda: ui.scene.stage.is_ready(match.view(SCREEN)))
    ui.frame(30)
    pin = ada.tap("map", at=[0.5, 0.5])
    may_draw.set()
    assert ada.receipt(pin) == ""
    assert match.view(SCREEN).answered == (True, False)


@pytest.mark.parametrize("deck_id", ["europe", "world"])
def test_every_place_can_be_pinned_on_the_phones_map(deck_id):
    deck = load_deck(deck_id)
    _, place_at = quiz_handset._blank_map(deck)
    assert [place for place in deck.places if place_at(*place_at.__self__.spot(place)) != place] == []
