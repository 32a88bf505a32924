"""Choosing a language, adding one, and its grammar."""

import re
from datetime import date

import pytest

from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.languages import best_id, id_for, load_language, translated_codes
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import alphabetical, listed, long_date, numeral, speaking, together, tr, trn
from worldwise_wonders.words.messages import filled

pytestmark = pytest.mark.quick

POLISH = r"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "Settings"
msgstr "Ustawienia gry – więcej"

msgid "{count} point"
msgid_plural "{count} points"
msgstr[0] "{count} punkt"
msgstr[1] "{count} punkty"
msgstr[2] "{count} punktów"

msgid "{name}’s turn"
msgstr "Kolej: {imię}"

#, fuzzy
msgid "Quit"
msgstr "Koniec"
"""


def add_language(home, data):
    (folder := home / "languages" / "pl").mkdir(parents=True)
    (folder / "messages.po").write_bytes(data)
    return folder


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        ("de", "de"),
        ("DE-at", "de"),
        ("es_419.UTF-8", "es"),
        ("fr_FR@euro", "fr"),
        ("en_US", "en"),
        ("pl", "en+pl"),
        ("zh_TW", "en+zh_Hant"),
        ("de+tr", "de+tr"),
        ("de+de", "de"),
        ("de+en", "de+en"),
        ("pl+de", None),
        ("../de", None),
        ("klingon", None),
        ("", None),
    ],
)
def test_codes_as_people_and_systems_write_them(wanted, found):
    assert id_for(wanted) == found


def test_the_first_of_the_systems_languages_that_the_game_has_is_taken():
    assert (best_id(["tlh", "fr_CA", "de"]), best_id(["C.UTF-8"]), best_id([])) == ("fr", "en", "en")


@pytest.mark.parametrize(
    ("code", "message", "places", "said"),
    [
        ("en", "{p:The} {p:is/are}", ["North Sea"], "The North Sea is"),
        ("de", "{p:Nom} {p:liegt/liegen}", ["Netherlands"], "Die Niederlande liegen"),
        ("de", "an {p:akk}", ["Switzerland", "Spain"], "an die Schweiz und Spanien"),
        ("de", "{p:an}", ["Black Sea"], "am Schwarzen Meer"),
        ("de", "{p:von}", ["Turkey"], "von der Türkei"),
        ("de", "{p:gen}", ["Netherlands", "Spain"], "der Niederlande und von Spanien"),
        ("fr", "{p:de}", ["Portugal", "Spain", "Malta"], "du Portugal, de l’Espagne et de Malte"),
        ("fr", "{p:Le}", ["North Sea"], "La mer du Nord"),
        ("es", "{p:el}", ["Spain", "Italy"], "España e Italia"),
        ("es", "{p:de}", ["North Sea"], "del mar del Norte"),
        ("de+pl", "an {p:akk}", ["Switzerland"], "an „Szwajcaria“"),
        ("de+he", "{p:akk}", ["Spain"], "„\u2068ספרד\u2069“"),
        ("en+pl", "{p:the}", ["Netherlands"], "Holandia"),
    ],
)
def test_a_place_takes_its_article_and_case(code, message, places, said):
    with speaking(load_language(code)):
        assert filled(message, {"p": together([load_deck().in_sentence(it) for it in places])}) == said


def test_a_state_is_not_taken_for_the_country_of_its_name():
    with speaking(load_language("de")):
        assert [load_deck(it).name_of("Georgia") for it in ("asia", "united-states")] == [
            "Georgien",
            "Georgia",
        ]


def test_a_users_own_place_keeps_its_name_and_is_quoted(tiny_deck):
    with speaking(load_language("fr")):
        assert (tiny_deck.name_of("A1"), f"{tiny_deck.in_sentence('A1'):de}") == ("A1", "de «\u00a0A1\u00a0»")


@pytest.mark.parametrize(
    ("code", "name", "said"), [("fr", "Anna", "D’Anna, monde Anna"), ("fr", "Léa", "De Léa, monde Léa")]
)
def test_a_word_is_elided_only_before_a_vowel(code, name, said):
    with speaking(load_language(code)):
        assert filled("De {name}, monde {name}", {"name": name}) == said


@pytest.mark.parametrize(
    ("code", "number", "day", "names", "order"),
    [
        ("en", "12,345.5", "1 March 2027", "A, B and C", ["Ñandú", "Nube", "Österreich", "Polen"]),
        ("de", "12.345,5", "1. März 2027", "A, B und C", ["Ñandú", "Nube", "Österreich", "Polen"]),
        ("es", "12\u00a0345,5", "1 de marzo de 2027", "A, B y C", ["Nube", "Ñandú", "Österreich", "Polen"]),
        ("fr", "12\u00a0345,5", "1 mars 2027", "A, B et C", ["Ñandú", "Nube", "Österreich", "Polen"]),
    ],
)
def test_numbers_dates_lists_and_sorting_follow_the_language(code, number, day, names, order):
    with speaking(load_language(code)):
        assert (numeral(12345.5), long_date(date(2027, 3, 1)), listed("ABC")) == (number, day, names)
        assert filled("{size:,.1f}", {"size": 12345.5}) == number
        assert sorted(set(order), key=alphabetical) == order


def test_french_counts_nought_as_singular():
    with speaking(load_language("fr")):
        assert [trn("{count} point", "{count} points", it) for it in (0, 2)] == ["0 point", "2 points"]


@pytest.mark.parametrize(
    "data", [POLISH.encode(), POLISH.replace("\n", "\r\n").encode("utf-8-sig"), POLISH.encode("utf-16")]
)
def test_a_language_is_added_by_one_file_and_what_it_lacks_is_english(home, data):
    add_language(home, data)
    assert "pl" in translated_codes()
    with speaking(load_language(id_for("pl"))):
        assert (tr("Settings"), load_deck().name_of("Germany")) == ("Ustawienia gry – więcej", "Niemcy")
        points = [trn("{count} point", "{count} points", it) for it in (1, 3, 5)]
        assert points == ["1 punkt", "3 punkty", "5 punktów"]
        assert (tr("Quit"), tr("Done"), tr("{name}’s turn", name="Ada")) == ("Quit", "Done", "Ada’s turn")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("messages.po", "Settings = Ustawienia"),
        ("messages.po", POLISH.replace("n==1 ?", "n==1 ? ?")),
        ("cards.po", "msgstr[x] oops"),
        ("grammar.toml", 'format = 1\n[[liaison]]\nword = "a"\nstart = "["\nbecomes = "b"'),
        ("grammar.toml", "format = 1\nleters = {}"),
    ],
)
def test_a_broken_file_is_named(home, name, text):
    (add_language(home, POLISH.encode()) / name).write_text(text, encoding="utf-8")
    with pytest.raises(UserError, match=re.escape(name)):
        load_language("pl")
