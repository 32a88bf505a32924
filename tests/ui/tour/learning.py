"""The atlas, the gallery, practice and the profiles."""

import pygame

from tests.matches.quizzes import asked
from tests.ui.held_build import build_held_back
from tests.ui.tour import quiz, wonders
from worldwise_wonders.content.decks.deck import load_deck


def exploring(visitor):
    """Before any game has been played."""
    visitor.click("explore")
    yield "hub"
    visitor.click("atlas")
    yield "atlas"
    visitor.type("Texas")
    yield "no such place"
    visitor.type("Tur")
    yield "places found"
    visitor.type("Warszawa", enter=True)
    yield "a country"
    visitor.click("card:reference")
    yield "both sides"
    visitor.click("close")
    visitor.type("Pretoria")
    yield "found in the world"
    visitor.press(pygame.K_RETURN)
    yield "several capitals"
    visitor.click("place:Indian Ocean")
    yield "a sea"
    visitor.click("deck")
    visitor.type("Monaco")
    yield "a country with no deck"
    visitor.type("Kenya")
    yield "an older division"
    with build_held_back():
        visitor.click("deck:kenya")
        yield "building a deck"
    visitor.ui.scene.job.result()
    # Provinces' names are data, and a map may break them into lines.
    visitor.own_words.update(" ".join(load_deck("kenya").places).split())
    visitor.wait(1)
    visitor.type("Coast", enter=True)
    yield "a province"
    visitor.click("back", "gallery")
    yield "empty gallery"
    visitor.click("back", "profiles")
    yield "no profiles"
    visitor.click("new")
    yield "new profile"
    visitor.type("Ada", enter=True)
    yield "profile"
    visitor.click("practise")
    yield "border"
    for number in (1, 2, 3):
        visitor.click("choice:0")
        yield f"border {number} answered"
        visitor.click("continue")
    visitor.escape()
    visitor.click("leave", "explore", "profiles", "profile:Ada", "settings")
    yield "profile's settings"
    visitor.click("aids:wonders")
    yield "profile's aids"
    visitor.click("done", "done", "rename")
    yield "rename"
    visitor.click("cancel", "delete")
    yield "delete"
    visitor.click("no", "back", "new")
    visitor.type("Ada")
    yield "name taken"


def practising(visitor):
    yield from wonders.missing_every_kind(visitor)
    visitor.come_back_in(days=2)
    visitor.click("explore")
    yield "hub"
    visitor.click("practice")
    yield "who is practising"
    visitor.choose("pick:", 0)
    yield from _round(visitor)
    yield "summary"
    visitor.click("back", "gallery")
    yield "gallery"
    visitor.click("wonder:0")
    yield "a wonder"
    visitor.click("close", "whose")
    yield "whose wonders"
    visitor.choose("pick:", 1)
    visitor.choose("section:", -1)
    yield "Ancient wonders"
    visitor.click("back", "profiles")
    yield "profiles"
    visitor.choose("profile:", 0)
    yield "borders known"
    visitor.click("map")
    yield "borders of one place"
    visitor.choose("shows:", 1)
    yield "wonders known"


def _round(visitor):
    kinds = set()
    while not visitor.sees("again"):
        question = asked(visitor.ui.scene.match)
        visitor.own_words.update(question.text.split())  # The results cut a long one short.
        if (kind := f"question {question.number}") in kinds:
            quiz.give(visitor, right=True)
        else:
            kinds.add(kind)
            yield kind
            if question.is_typed and not question.places:
                visitor.type(f"{question.answers[0]} and zucchini", enter=True)
            if visitor.sees("give up"):
                visitor.click("give up")
            yield f"{kind}, answered"
        visitor.click("continue")
