"""The page by itself: joining, mishaps, the map, and text that looks like markup."""

import re

from tests.matches.quizzes import attempt, new_quiz
from tests.phones.hosting import host_does, open_room, room_of, until
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.ui.shell.routes import ToTable


def playing(ui, browser, match):
    ui.app.phones.open()
    phones = [browser.phone(seat.name).join() for seat in match.seats]
    ui.app.go(ToTable(match))
    for phone in phones:
        phone.shows("Question 1", 0.05)
    return phones


def test_joining_by_the_short_address(ui, browser):
    ui.app.phones.open()
    for name in ("Ada", "Ben"):
        phone = browser.phone(name, ui.app.phones.link.rpartition("/")[0] + "/")
        phone.page.fill("#code", "AAAAA")
        phone.page.fill("#nickname", name)
        phone.page.keyboard.press("Enter")
        phone.shows("That is not the room’s code")
        phone.inspect("join")
        phone.page.fill("#code", room_of(ui).code.lower())
        phone.join().shows("You are in!")
    phone.tap("leave")
    phone.shows("Your name")
    phone.join("Benedict")
    assert ui.app.phones.names == ["Ada", "Benedict"]
    ui.app.phones.close(for_good=True)
    phone.shows("The host has closed the room")


def test_each_mishap_leaves_one_answer(ui, browser):
    ada, ben = playing(ui, browser, match := new_quiz(count=5))

    def choice():
        return f"choice:{attempt(match).index}"

    def double_tap():
        ada.settle()
        ada.control(choice()).evaluate("it => { it.click(); it.click(); it.nextSibling?.click() }")

    def no_network():
        ada.context.set_offline(True)
        ada.page.evaluate("line.close()")
        ada.shows("Your seat is kept")
        ada.inspect("offline")
        ada.settle()
        ada.control(choice()).tap()
        until(ui, lambda: match.phones.away)
        ada.context.set_offline(False)

    def lost_receipt():
        ada.page.evaluate("line.deaf = true")
        ada.tap(choice())  # It ends once the page has given that line up, and sent the answer again.

    def locked():
        phone = ada.context.new_cdp_session(ada.page)
        ada.page.evaluate("line.close()")
        phone.send("Page.setWebLifecycleState", {"state": "frozen"})
        until(ui, lambda: match.phones.away)
        phone.send("Page.setWebLifecycleState", {"state": "active"})
        until(ui, lambda: not match.phones.away)
        ada.tap(choice())

    def second_tab():
        ada.second_tab().tap(choice())

    for number, mishap in enumerate((double_tap, no_network, lost_receipt, locked, second_tab), 1):
        for phone in (ada, ben):
            phone.shows(f"Question {number}")
        mishap()
        ada.shows("Your answer is in")
        assert not ada.text("#notice"), mishap
        ben.tap("give up")
        ui.click("continue")
    assert match.view(SCREEN).scores == (5, 0)
    assert [move.actor for move in match.history if hasattr(move.action, "reply")] == [0, 1] * 5


def test_the_map_is_pinched_and_can_be_worked_by_keys(ui, browser):
    ada, ben = playing(ui, browser, match := new_quiz("find", seconds=600))
    before = ada.picture()["width"]
    ada.pinch(3)
    assert 2.9 < ada.picture()["width"] / before < 3.1
    assert not ada.page.locator(".pin").count()
    ada.tap("map")
    assert ada.text("#notice") == "Put your pin on the map first."
    ben.picture()
    ben.settle()
    ben.page.focus(".glass")
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        ben.page.keyboard.press(key)
    ben.shows("Your answer is in")
    assert match.view(SCREEN).answered == (False, True)
    ada.touch_map(0.5, 0.5)
    ada.inspect("pinched")
    until(ui, lambda: match.phones_time_left)
    ui.frame(match.phones_time_left.end - ui.time - 1)
    ada.page.evaluate("line.close()")  # The page that it comes back to has one second left.
    ada.shows("Find")
    assert until(ui, lambda: match.view(SCREEN).replies)[0].place


def test_names_questions_and_answers_stay_text(ui, browser):
    name, question = "<img src=x onerror=a()>", "<script>a()</script> <b>" + "Llanfairpwllgwyngyll" * 4
    first, second = playing(ui, browser, new_quiz([(question, "<i>&amp;</i>")], (name, "Ada")))
    assert (first.text("#name"), second.text("#question")) == (name, question)
    second.inspect("long words")
    second.control("answer").locator("input").fill("<u>half typed")
    first.fill("answer", "<a href=x>")
    assert second.control("answer").locator("input").input_value() == "<u>half typed"
    second.tap("give up")
    first.shows("You said: <a href=x>")
    first.shows("The answer: <i>&amp;</i>")
    assert not re.search("<(script|i|a|u)[ >]|<img src=.x", first.page.inner_html("main"))
    open_room(ui)
    host_does(ui, "Ada", "remove")
    second.shows("The host has removed you")
    second.reload()
    second.inspect("removed")
    assert "removed" in second.text()
