"""Phones: the room, a family at a table, and a class."""

import random

from tests.matches.quizzes import asked, attempt
from tests.phones.hosting import Phone, member, room_of, until
from worldwise_wonders.content.quiz.question import Topic
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.rules.quiz.options import Options


def _open(visitor, game):
    visitor.click(game)
    visitor.ui.app.phones.open()
    room_of(visitor.ui).code = "KFPTZ"
    visitor.own_words |= {"KFPTZ", "\N{THIN SPACE}".join("KFPTZ")}
    visitor.click("phones")


def _join(visitor, *names):
    visitor.own_words.update(names)
    phones = [Phone(visitor.ui, name).joined() for name in names]
    visitor.wait()
    return phones


def _start(visitor, phones):
    visitor.click("start")
    until(visitor.ui, lambda: all(it.page.get("stamp") for it in phones), 0.05)
    return visitor.ui.app.autosave.match


def a_family_by_phone(visitor):
    ui = visitor.ui
    _open(visitor, "wonders")
    yield "empty room"
    ui.app.phones.addresses = lambda: ["192.168.1.20", "10.0.0.7", "172.17.0.1"]
    visitor.frame(31)
    visitor.click("look again")
    yield "nobody can join"
    phones = _join(visitor, "Ada", "Ben", "Cy")
    yield "three phones"
    visitor.click("done", "preset:family")
    yield "seats with phones"
    match = _start(visitor, phones)
    yield "table with phones"
    while not ((question := match.view(SCREEN).answering) and question.pinners):
        visitor.wait()
        phone = phones[match.view(SCREEN).actor]
        if phone.catch_up() and (moves := [it for it in phone.offers() if it != "undo"]):
            phone.act("give up" if "give up" in moves else moves[0])
    visitor.wait()
    yield "phones pin"
    phones[question.pinners[0]].drop()
    until(ui, lambda: match.phones.away)
    visitor.wait()
    yield "a pinner is away"
    phones += _join(visitor, phones[question.pinners[0]].name, "Dot")
    yield "a knock"
    visitor.click("notice:ok", "menu")
    yield "menu with phones"
    visitor.click("phones")
    yield "room in a game"
    visitor.click(f"member:{member(ui, 'Dot').key[:12]}")
    yield "what the host can do"
    visitor.click("pick:seat")
    yield "which seat"
    visitor.click("cancel", "close room")
    yield "close the room"
    visitor.click("yes")


def _answer(visitor, match, phones):
    question, names = asked(match), [seat.name for seat in match.seats]
    right, chance = question.answers[0], random.Random(len(phones))
    typed = [right] * 5 + [f"{right[:-3]}q{right[-2]}", "Paris", "Paris"]
    visitor.own_words.update(typed)
    for phone in phones:
        phone.shows(visitor.ui.app.phones.exchange.handset.stamp(names.index(phone.name)))
        if question.choices:
            phone.act(f"choice:{chance.choice([attempt(match).index] * 3 + [0, 1, 2])}")
        else:
            phone.act("answer", text=chance.choice([*typed, phone.name]))
    visitor.wait(1)


def a_class_by_phone(visitor):
    settings = visitor.ui.app.settings
    settings.change(topic=Topic.CAPITALS, quiz=Options(count=2, seconds=60))
    _open(visitor, "quiz")
    phones = _join(visitor, *(f"Kit {number}" for number in range(1, 29)))
    yield "a class in the room"
    visitor.click("done")
    yield "a class at set-up"
    visitor.click("at the screen", "add computer")
    yield "players at the screen"
    visitor.click("done")
    match = _start(visitor, phones)
    for number in range(2):
        _answer(visitor, match, phones[:17])
        visitor.wait_for("reveal")
        if not number:
            yield "who has answered"
        _answer(visitor, match, phones[17:-1])
        visitor.click("reveal")
        yield f"spread and leaders {number}"
        visitor.click("continue")
    yield "podium of a class"
    visitor.click("answers")
    yield "results of a class"
    visitor.click("back")
    yield "title with a room"

    phones += _join(visitor, *(f"Kit {number}" for number in range(29, 61)))
    settings.change(quiz=Options(count=1, typed=True))
    visitor.click("quiz")
    yield "sixty at set-up"
    visitor.click("teams:6")
    yield "teams at set-up"
    match = _start(visitor, phones)
    _answer(visitor, match, phones[:41])
    yield "sixty answer"
    visitor.click("phones")
    yield "sixty in the room"
    visitor.click("done")
    _answer(visitor, match, phones[41:])
    yield "typed spread and teams"
    visitor.click("continue")
    yield "podium of teams"
    visitor.click("answers")
    yield "results of teams"
