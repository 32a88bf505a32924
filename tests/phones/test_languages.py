"""Each phone can have its own language."""

import json

from tests.matches.quizzes import asked, attempt, new_quiz
from tests.matches.tables import reply, wonders_asking
from tests.phones.hosting import Phone, fetch, room_of, seated, until
from worldwise_wonders.content.languages import load_language
from worldwise_wonders.content.quiz.wording import posed
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.ui.shell.routes import ToTable
from worldwise_wonders.words import speaking


def question_in(code, match):
    with speaking(load_language(code)):
        return posed(asked(match), match.quiz.deck_of(asked(match))).text


def test_one_class_plays_in_several_languages(ui):
    wishes = {"Ada": "", "Ben": "de", "Zoë": "pl", "Eli": "no such"}
    ui.app.phones.open()
    phones = [Phone(ui, name) for name in wishes]
    for phone in phones:
        phone.knock(code=room_of(ui).code, name=phone.name, language=wishes[phone.name])
    ui.app.go(ToTable(match := new_quiz("capitals", wishes)))
    for screen, codes in (("en", ["en", "de", "en+pl", "en"]), ("fr", ["fr", "de", "fr+pl", "fr"])):
        ui.app.settings.change(language=screen)
        ui.frame()
        for phone, code in zip(phones, codes, strict=True):
            phone.shows(question_in(code, match), 0.05)
        assert match.view(SCREEN).posed.text == question_in(screen, match)
    for phone in phones:
        assert phone.act(f"choice:{attempt(match).index}") == ""
    assert match.view(SCREEN).scores == (1, 1, 1, 1)


def test_a_move_still_counts_after_a_change_of_language(ui):
    (ada, _) = seated(ui, match := wonders_asking("eiffel-tower"))
    assert ada.act("answer", text="Alemania") == ""
    until(ui, lambda: "continue" in ada.offers(), 0.25)
    stamp = ada.page["stamp"]
    assert ada.knock(language="fr")["stamp"] == stamp
    ada.shows("Tour Eiffel", 0.05)
    assert (ada.act("continue", stamp), reply(match)) == ("", None)


def test_a_refusal_at_the_door_is_in_the_phones_language(ui):
    ui.app.phones.open()
    texts = {Phone(ui, "Ada").knock(code="AAAAA", name="Ada", language=it)["text"] for it in ("", "es")}
    assert len(texts) == 2


def test_a_phone_starts_in_its_own_language_unless_that_is_english(ui):
    ui.app.settings.change(language="de")
    ui.app.phones.open()

    def spoken(query):
        with fetch(f"http://127.0.0.1:{ui.app.phones.exchange.port}/words.json?{query}") as response:
            return json.load(response)["id"]

    queries = [
        "",
        "browser=es-MX",
        "browser=en-US",
        "browser=ja",
        "language=en",
        "language=ja",
        "language=..",
    ]
    assert [*map(spoken, queries)] == ["de", "es", "de", "de", "en", "de+ja", "de"]


def test_the_page_changes_language_in_mid_game_and_keeps_it(ui, browser):
    ui.app.phones.open()
    ada, ben = (browser.phone(name) for name in ("Ada", "Ben"))
    ada.shows("Your name")
    ada.page.select_option("#language", "es")
    ada.shows("Tu nombre")
    ada.inspect("join")
    ada.join(), ben.join()
    ui.app.go(ToTable(match := new_quiz("capitals", typed=True)))
    ada.shows(question_in("es", match), 0.05)
    ben.page.select_option("#globe select", "de")
    ben.shows(question_in("de", match), 0.05)
    until(ui, lambda: "Answer" not in ben.text())
    ben.inspect("german")
    ben.reload()
    ben.shows(question_in("de", match), 0.05)
    assert [it.page.get_attribute("html", "lang") for it in (ada, ben)] == ["es", "de"]
    assert ui.app.phones.names == ["Ada", "Ben"]
