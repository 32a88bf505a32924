"""Starts a quiz of what one player has missed."""

from datetime import UTC, datetime

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.quiz.dealing import new_chance
from worldwise_wonders.learning.library import Library
from worldwise_wonders.learning.practice import practice_quiz
from worldwise_wonders.learning.rounds import decks_to_build, last_deck_id, new_round
from worldwise_wonders.matches.quiz.match import QuizMatch
from worldwise_wonders.rules.quiz.options import Options
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.storage.profiles import Profile
from worldwise_wonders.ui.shared.deck_opening import open_deck
from worldwise_wonders.ui.shared.dialogs import attempt, tell
from worldwise_wonders.ui.shell.routes import ToTable
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.words import tr


def open_practice(
    screen: Screen, profiles: ProfileBook, library: Library, profile: Profile, deck: Deck | None = None
) -> None:
    """New borders come from `deck`, or else from the deck that the player met last."""
    profile = profiles.profile_set.existing(profile.name)  # The file may have been read again since.
    deck_id, now = deck.lasting_id if deck else last_deck_id(profile, library), datetime.now(UTC)
    if unbuilt := decks_to_build(profile, library, deck_id, now):

        def go_on(built: Deck | None = None) -> None:
            library.keep(unbuilt[0], built)
            open_practice(screen, profiles, library, profile, deck)

        # If the build fails, the round goes on without that deck.
        open_deck(screen, unbuilt[0], go_on, go_on)
        return
    usual, chance = library.deck(deck_id) or library.first_deck, new_chance()

    def begin() -> None:
        quiz = practice_quiz(profile, new_round(profile, library, usual, now, chance), library, chance)
        if quiz.questions:
            screen.nav.go(ToTable(QuizMatch.new(quiz, [profile.seat], Options())))
        else:
            text = tr("Nothing is due, and {deck} has no border left to learn.", deck=usual.shown_title)
            tell(screen, tr("Nothing to practise"), text)

    attempt(screen, begin)
