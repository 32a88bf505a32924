"""The committed catalogues are whole and sound, and the tool that keeps them so."""

import re
import shutil
from dataclasses import replace

import pytest
from babel.messages import Message

from tools import translations
from tools.translations import faults_in, template_text, templates, unfinished_in, updated_text
from worldwise_wonders.art.printing.wonder_cards import SMALLEST_READABLE_TYPE, set_questions
from worldwise_wonders.content.catalogues import (
    CARDS,
    MESSAGES,
    PLACES,
    has_sound_placeholders,
    read_catalogue,
)
from worldwise_wonders.content.languages import BUNDLED, load_language
from worldwise_wonders.content.names import words
from worldwise_wonders.content.questions.card_languages import in_language
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.words import speaking

SHIPPED = ("de", "es", "fr")
FOLDERS = sorted(file.parent for file in BUNDLED.glob(f"*/{MESSAGES}"))
ADVICE = "Run python -m tools.translations"
ARTICLES = "der die das den dem des ein eine le la les l un une du de d el los las una del"


@pytest.fixture(scope="module")
def made():
    return templates()


def test_the_templates_and_catalogues_are_up_to_date(made):
    for name, template in made.items():
        assert (BUNDLED / f"{name}t").read_text(encoding="utf-8") == template_text(template), ADVICE
        for folder in FOLDERS:
            # By their entries, since Poedit and Weblate lay a file out in their own ways.
            entries = [
                {(it.context, it.id) for it in each} for each in (read_catalogue(folder / name), template)
            ]
            assert not (folder / name).exists() or entries[0] == entries[1], f"{folder / name}: {ADVICE}"


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda it: it.name)
def test_no_placeholder_form_or_card_is_broken(folder):
    assert list(faults_in(folder)) == []


@pytest.mark.parametrize("code", SHIPPED)
def test_all_is_translated_but_for_cards_whose_english_has_changed(code):
    assert [unfinished_in(BUNDLED / code / name) for name in (MESSAGES, PLACES)] == [0, 0]
    assert [it.context for it in read_catalogue(BUNDLED / code / CARDS) if not it.string] == []


@pytest.mark.quick
@pytest.mark.parametrize(
    ("english", "translation", "is_sound"),
    [
        ("{name} passes.", "{name} passt.", True),
        ("{name} passes.", "{Name} passt.", False),
        ("{name} passes.", "Passt.", False),
        ("{name} passes.", "{name passt.", False),
        ("{name} passes.", "{name.__class__} {name}", False),
        ("{name} passes.", "{name:dat} passt.", False),
        ("Pass", "{0} passen", False),
        ("Find {place:the}.", "Wo {place:liegt/liegen} {place:nom}?", True),
        ("Find {place:the}.", "{place:Nom}?", True),
        ("Find {place:the}.", "Wo {place:liegt/liegen} das?", False),
        ("Find {place:the}.", "Finde {place:the}.", False),
        ("Is it {text!r}?", "Ist es „{text}“?", True),
        (("{count} card", "{count} cards"), ("eine Karte", "{count} Karten"), True),
        (("{count} card", "{count} cards"), ("eine Karte", "Karten"), False),
    ],
)
def test_a_broken_placeholder_is_found(english, translation, is_sound):
    assert has_sound_placeholders(Message(english, translation), {"nom", "dat"}) is is_sound


def test_the_tool_reports_a_broken_placeholder_and_a_broken_card(tmp_path):
    folder = shutil.copytree(BUNDLED / "de", tmp_path / "de")
    for name, old, new in (
        (MESSAGES, r'(msgstr ".*){name}', r"\1{nmae}"),
        (CARDS, r'(?s)(msgstr ""\n"[^\n]*\\n"\n")\+', r"\1-"),
    ):
        (folder / name).write_text(re.sub(old, new, (folder / name).read_text("utf-8"), count=1), "utf-8")
    assert [fault.partition(":")[0] for fault in faults_in(folder)] == [MESSAGES, CARDS]


def test_a_card_whose_english_changes_is_marked_stale_and_shown_in_english(tmp_path, monkeypatch):
    card, other = list(load_pack().cards.values())[:2]
    first, second = card.questions
    swapped = replace(first, right=first.wrong[0], wrong=(first.right, first.wrong[1]))
    changed = replace(card, questions=(swapped, second))
    with speaking(load_language("de")):
        assert in_language(card).questions != card.questions
        assert in_language(changed) == changed
    monkeypatch.setattr(translations, "_all_cards", lambda: [changed, other])
    path = shutil.copytree(BUNDLED / "de", tmp_path / "de") / CARDS
    path.write_text(updated_text(path, translations._cards_template()), encoding="utf-8")
    (stale,) = [it for it in read_catalogue(path) if it.id and it.fuzzy]
    assert (stale.context, bool(stale.string)) == (f"{card.id} question 2", True)


def test_a_new_language_gets_empty_catalogues_with_its_own_plurals(tmp_path, made):
    (path := tmp_path / "pl" / MESSAGES).parent.mkdir()
    path.write_text(updated_text(path, made[MESSAGES]), encoding="utf-8")
    assert (read_catalogue(path).num_plurals, unfinished_in(path)) == (3, len(made[MESSAGES]))


def telling(text):
    return [word for word in words(re.sub("['’]", " ", text)) if word not in ARTICLES.split()]


def mentions(text, phrase):
    return bool(telling(phrase)) and f" {' '.join(telling(phrase))} " in f" {' '.join(telling(text))} "


@pytest.mark.parametrize("code", SHIPPED)
def test_no_translation_gives_its_answer_away(code):
    leaks = []
    with speaking(load_language(code)):
        for card in map(in_language, load_pack().cards.values()):
            joker, front = card.joker, f"{card.name} {card.info}"
            leaks += [(card.id, it.right) for it in card.questions if mentions(front, it.right)]
            leaks += [
                (card.id, it) for it in joker.answers if mentions(f"{front} {joker.text} {joker.clue}", it)
            ]
            for country in map(load_world().name, card.countries):
                # The stem catches most adjectives too.
                stem = "".join(words(country)).removesuffix("en").rstrip("aeioy")
                if mentions(card.name, country) or (
                    len(stem) > 3 and any(it.startswith(stem) for it in words(card.name))
                ):
                    leaks.append((card.id, country))
    assert leaks == []


@pytest.mark.parametrize("code", SHIPPED)
def test_the_right_choice_cannot_be_told_by_its_length(code):
    with speaking(load_language(code)):
        cards = [*load_pack().cards.values(), *load_pack().ancient.values()]
        questions = [question for card in cards for question in in_language(card).questions]
    assert all(len({choice.casefold() for choice in it.choices}) == 3 for it in questions)
    assert sum(len(it.right) > max(map(len, it.wrong)) for it in questions) < 0.4 * len(questions)
    assert sum(len(it.right) < min(map(len, it.wrong)) for it in questions) < 0.4 * len(questions)


@pytest.mark.parametrize("code", SHIPPED)
def test_every_card_can_be_printed_in_readable_type(code):
    with speaking(load_language(code)):
        cards = map(in_language, [*load_pack().cards.values(), *load_pack().ancient.values()])
        settings = {card.id: set_questions(card) for card in cards}
    assert [key for key, it in settings.items() if it.spare < 0 or it.size < SMALLEST_READABLE_TYPE] == []
