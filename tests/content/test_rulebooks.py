import gettext

import pytest

from tools.messages import entries_in_data
from worldwise_wonders import words
from worldwise_wonders.art.printing.worldwise_kit import deck_facts
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.rulebooks import printed_rules, screen_rules

each_game = pytest.mark.parametrize("game", ["worldwise", "wonders"])


def on_paper(game):
    return printed_rules(game, deck_facts(load_deck()) | {"cards": 240, "ancient": 21})


def outline(chapters):
    return [(it.id, [(part.id, part.is_ruling) for part in it.paragraphs]) for it in chapters]


class Starred(gettext.NullTranslations):
    """Puts a star before each message that the catalogue tool finds."""

    def __init__(self):
        super().__init__()
        self._known = {(entry.context, entry.message) for entry in entries_in_data()}

    def pgettext(self, context, message):
        return f"*{message}" if (context, message) in self._known else message


@each_game
def test_every_heading_and_paragraph_is_translated_and_the_outline_stays(game):
    english = outline([*screen_rules(game).chapters.values(), *on_paper(game)])
    words.use(words.Language(catalogue=Starred()))
    rules = screen_rules(game)
    chapters = [*rules.chapters.values(), *on_paper(game)]
    texts = [rules.title, *(it.heading for it in chapters)]
    texts += [paragraph.text for it in chapters for paragraph in it.paragraphs]
    assert [text for text in texts if not text.startswith("*")] == []
    assert outline(chapters) == english


@pytest.mark.quick
@each_game
def test_just_the_paragraphs_that_say_so_are_flagged_as_rulings(game):
    for chapter in (*screen_rules(game).chapters.values(), *on_paper(game)):
        for paragraph in chapter.paragraphs:
            assert paragraph.is_ruling == paragraph.text.startswith("Our ruling: ")


@pytest.mark.quick
def test_paper_adds_chapters_replaces_chapters_and_rewords_paragraphs():
    screen = screen_rules("wonders").chapters
    paper = {chapter.id: chapter for chapter in on_paper("wonders")}
    assert list(paper) == ["idea", "making", "setting-up", *list(screen)[1:-3], "house-rules"]
    assert "240" in paper["setting-up"].paragraphs[0].text
    assert not set(paper["answering"].paragraphs) & set(screen["answering"].paragraphs)
    pairs = zip(screen["moving"].paragraphs, paper["moving"].paragraphs, strict=True)
    assert [old.id for old, new in pairs if old != new] == ["roll", "fly"]
